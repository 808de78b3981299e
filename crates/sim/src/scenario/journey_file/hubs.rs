//! The great stations, which are drawn and not generated. Every journey passes through these.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::station::StationFile;
use crate::base::files::{Fault, Faults, Files};
use crate::base::units::Percent;
use crate::place::leg::Leg;
use crate::scenario::level::file::ExitFile;
use crate::scenario::level::{self, Flaw, Names, flaw};
use crate::scenario::rehearsal;
use crate::transit::network::{Network, StationId};
use crate::transit::world::World;

const FOLDER: &str = "data/hubs/";

/// As they are written. One is built when a party comes to it.
#[derive(Clone, Debug, Default)]
pub struct Hubs(BTreeMap<StationId, Hub>);

#[derive(Clone, Debug)]
struct Hub {
    name: String,
    file: Arc<StationFile>,
}

impl Hubs {
    pub(crate) fn load(files: &Files, network: &Network) -> Result<Self, Fault> {
        let mut hubs = BTreeMap::new();
        for name in files.below(FOLDER) {
            let file: StationFile = files.json(name)?;
            let refuse = |cause| Fault::new(name, "station", cause);
            let id = network.station(&file.station);
            let id = id.ok_or_else(|| refuse("the network has none of that Japanese name"))?;
            if hubs.insert(id, Hub { name: name.into(), file: Arc::new(file) }).is_some() {
                return Err(refuse("another file draws it too"));
            }
        }
        Ok(Self(hubs))
    }

    pub fn ids(&self) -> impl Iterator<Item = StationId> {
        self.0.keys().copied()
    }

    /// A whole station, drawn or generated, with English on this share of its signs.
    pub(crate) fn station(
        &self,
        id: StationId,
        english: Percent,
        world: World,
    ) -> Result<Arc<Leg>, Faults> {
        let Some(hub) = self.0.get(&id) else { return rehearsal::station(id, english, world) };
        let leg = hub.file.build(id, english, None, world);
        leg.map(Arc::new).map_err(|flaws| level::in_file(&hub.name, flaws))
    }

    /// A station's exits, without the time that it takes to build it.
    pub(crate) fn exits(&self, id: StationId, world: World) -> Vec<ExitFile> {
        match self.0.get(&id) {
            Some(hub) => hub.file.exits(id, world).flatten().collect(),
            None => rehearsal::exits_of(id, world),
        }
    }

    pub(crate) fn faults(&self, names: &Names, world: World) -> Vec<Fault> {
        let faults = self.0.iter().flat_map(|(&id, hub)| {
            let leg = hub.file.build(id, Percent::FULL, Some(names), world);
            let flaws = leg.map_or_else(|flaws| flaws, |leg| lacking_exits(id, &leg, world));
            level::in_file(&hub.name, flaws).0
        });
        faults.collect()
    }
}

/// A trip's card may name the exit of any place at the station.
fn lacking_exits(id: StationId, leg: &Leg, world: World) -> Vec<Flaw> {
    let places = world.guide.places().map(|(_, place)| place).filter(|it| it.station == id);
    let needed = places.flat_map(|place| place.exits().map(move |exit| (exit.sign(), &place.en)));
    let lacking = needed.filter(|(sign, _)| leg.exit(sign).is_none());
    lacking.map(|(sign, place)| flaw("exits", format!("{place} needs exit {sign}"))).collect()
}
