//! What a run is to be.

use std::sync::Arc;

use crate::base::rng::Seed;
use crate::profile::settings::Mode;
use crate::scenario::level::Level;

/// Why a level is being played, which decides what its result counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Story,
    /// A level that is still locked: nothing of it is saved.
    Practice,
    Endless,
    Trip,
    Week,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Plan {
    pub level: Arc<Level>,
    pub seed: Seed,
    pub mode: Mode,
    pub occasion: Occasion,
    /// The allowance grows to fit a party that is larger than the level's own.
    pub friends: u8,
    /// Show tips, and mark the destination on signs.
    pub tips: bool,
}

impl Plan {
    pub fn new(level: Arc<Level>, seed: Seed, mode: Mode, occasion: Occasion) -> Self {
        Self { friends: level.friends, tips: level.tips, level, seed, mode, occasion }
    }
}
