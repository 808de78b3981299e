//! What a local knows beyond the map of the lines: where to change, how long things take, and what
//! catches visitors out.

mod file;

use std::collections::{BTreeMap, BTreeSet};

use super::search::Gazetteer;
use crate::base::text::Localised;
use crate::language::WordId;
use crate::transit::network::{Heading, Line, LineId, Network};
use crate::transit::theme::Theme;

/// Small, so that no sum along a route can overflow.
pub type Minutes = u8;

#[derive(Clone, Debug)]
pub(crate) struct Connections {
    /// What a traveller would give to be spared a change of trains.
    pub(crate) change: Minutes,
    /// What they would give to start and end at the very stations that they named.
    pub(crate) walk_at_an_end: Minutes,
    /// Every line but the buses.
    pub(crate) railways: BTreeMap<LineId, Railway>,
    pub(crate) stations: BTreeMap<WordId, Station>,
    /// From a train that has arrived to the same train leaving along another line.
    pub(crate) through: Vec<(Berth, Berth)>,
    /// The most particular first.
    pub(crate) traps: Vec<Trap>,
    pub(crate) gazetteer: Gazetteer,
}

impl Connections {
    pub(crate) fn walk(&self, from: WordId, to: WordId) -> Option<Minutes> {
        self.stations[&from].walks.get(&to).copied()
    }
}

/// A train at a station: its line, its place in that line's list, and the way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Berth {
    pub line: LineId,
    pub position: usize,
    pub heading: Heading,
}

impl Berth {
    fn all(id: LineId, line: &Line) -> impl Iterator<Item = Self> + use<> {
        (0..line.stops.len()).flat_map(move |position| {
            [Heading::Forward, Heading::Backward].map(|heading| Self {
                line: id,
                position,
                heading,
            })
        })
    }

    pub fn station(self, network: &Network) -> WordId {
        network[self.line].stops[self.position].station
    }

    pub fn next(self, network: &Network) -> Option<Self> {
        let position = network[self.line].onward(self.position, self.heading).next()?;
        Some(Self { position, ..self })
    }
}

#[derive(Clone, Debug)]
pub struct Railway {
    /// As the signs to its gates put it.
    pub company: Option<String>,
    pub stop_seconds: u16,
    /// For a train, with any surcharge counted as time.
    pub wait: Minutes,
    /// The stations that its signs put before 方面, besides its ends.
    pub signs: BTreeSet<WordId>,
    /// From a station to the next in the line's list, where that is not the usual time.
    pub hops: BTreeMap<WordId, Minutes>,
    /// The extra way to its platforms.
    pub far: BTreeMap<WordId, Minutes>,
    /// Where it has a station of its own that only shares the name of the others'.
    pub apart: BTreeSet<WordId>,
}

#[derive(Clone, Debug, Default)]
pub struct Station {
    pub departures: Vec<Berth>,
    /// The stations with other names that one can change to on foot.
    pub walks: BTreeMap<WordId, Minutes>,
    pub theme: Option<Theme>,
    /// What its exits lead to.
    pub sights: Vec<WordId>,
    pub aliases: Vec<String>,
}

/// A warning for the rides that meet all of its conditions.
#[derive(Clone, Debug)]
pub struct Trap {
    pub line: Option<LineId>,
    /// The ride begins or ends at one of these, if there are any.
    pub at: BTreeSet<WordId>,
    /// The ride ends at one of these, if there are any.
    pub to: BTreeSet<WordId>,
    pub text: Localised,
}
