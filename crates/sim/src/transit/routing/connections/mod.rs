//! What a local knows beyond the lines and their trains: where to change on foot, what the signs
//! say, and what catches visitors out.

mod file;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use serde::Deserialize;

use crate::base::text::Localised;
use crate::language::WordId;
use crate::transit::network::{LineId, Minutes, StationId};
use crate::transit::theme::Theme;

#[derive(Clone, Debug)]
pub(crate) struct Connections {
    pub(crate) costs: Costs,
    /// The stations that each line's signs put before 方面, besides its ends.
    pub(crate) signs: BTreeSet<(LineId, StationId)>,
    /// One for each station.
    surroundings: Vec<Surroundings>,
    /// The most particular first.
    pub(crate) traps: Vec<Trap>,
}

/// What a route is weighed by, besides its waits, rides and walks.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Costs {
    /// From one platform to another.
    pub change: Minutes,
    /// What a traveller would give on top of that, to be spared the change.
    pub bother: Minutes,
    /// What they would give to start and end at the very stations that they named.
    pub walk_at_an_end: Minutes,
    /// For buying an express's ticket.
    pub booking: Minutes,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Surroundings {
    /// The other stations that one can change to on foot, and the minutes to each.
    pub walks: BTreeMap<StationId, u8>,
    /// The extra way to some lines' platforms.
    far: BTreeMap<LineId, Minutes>,
    pub theme: Option<Theme>,
    /// What its exits lead to.
    pub sights: Vec<WordId>,
}

impl Surroundings {
    pub fn way_to(&self, line: LineId) -> Minutes {
        self.far.get(&line).copied().unwrap_or(0)
    }
}

impl Index<StationId> for Connections {
    type Output = Surroundings;

    fn index(&self, id: StationId) -> &Surroundings {
        &self.surroundings[id.index()]
    }
}

/// A warning for the rides that meet all of its conditions.
#[derive(Clone, Debug)]
pub(crate) struct Trap {
    pub line: Option<LineId>,
    /// The ride begins or ends at one of these, if there are any.
    pub at: BTreeSet<StationId>,
    /// The ride ends at one of these, if there are any.
    pub to: BTreeSet<StationId>,
    pub text: Localised,
}
