//! What a guidebook adds to the network: places to go, and all that they and the stations are called.

mod entry;
mod exits;
mod gazetteer;
mod names;
mod places;

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::OnceLock;

pub use gazetteer::{Found, Gazetteer, Miss};
pub use places::{Exit, Place, PlaceId, PlaceKind, Spot, WayOut};

use exits::RealExit;
use places::Guidebook;

use super::network::{Network, StationId};
use crate::base::files::{Fault, Files};
use crate::language::Dictionary;

#[derive(Clone, Debug)]
pub struct Guide {
    book: Guidebook,
    exits: BTreeMap<StationId, Vec<RealExit>>,
    /// Made when a name is first looked for, since most games never look for one.
    gazetteer: OnceLock<Gazetteer>,
}

impl Guide {
    pub(crate) fn load(files: &Files, network: &Network) -> Result<Self, Fault> {
        let book = Guidebook::load(files, network)?;
        Ok(Self { exits: exits::load(files, &book, network)?, book, gazetteer: OnceLock::new() })
    }

    /// From west to east. Most stations above ground have none on record.
    pub(crate) fn exits(&self, station: StationId) -> &[RealExit] {
        self.exits.get(&station).map_or(&[], Vec::as_slice)
    }

    /// The exit with this sign, if it is a number or a name whose English is known.
    pub(crate) fn exit(&self, sign: &str) -> Option<Exit> {
        self.book.exit(sign)
    }

    pub(crate) fn gazetteer(&self, network: &Network, dictionary: &Dictionary) -> &Gazetteer {
        self.gazetteer.get_or_init(|| Gazetteer::new(&self.book, network, dictionary))
    }

    /// One kind after another, and the best known of each first.
    pub fn places(&self) -> impl Iterator<Item = (PlaceId, &Place)> {
        (0..).map(PlaceId).zip(&self.book.places)
    }

    pub fn place(&self, spot: Spot) -> Option<&Place> {
        match spot {
            Spot::Station(_) => None,
            Spot::Place(id) => Some(&self[id]),
        }
    }

    pub fn station(&self, spot: Spot) -> StationId {
        match spot {
            Spot::Station(id) => id,
            Spot::Place(id) => self[id].station,
        }
    }
}

impl Index<PlaceId> for Guide {
    type Output = Place;

    fn index(&self, id: PlaceId) -> &Place {
        &self.book.places[usize::from(id.0)]
    }
}
