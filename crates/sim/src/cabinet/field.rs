//! The game that runs inside a cabinet.

use serde::{Deserialize, Serialize};

use super::boxwars::Arena;
use super::stick::Stick;
use super::zombies::Yard;
use super::{Ending, Tuning};
use crate::base::event::Events;
use crate::base::rng::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cabinet {
    Zombies,
    BoxWars,
}

#[derive(Clone, Debug, Hash)]
pub enum Field {
    Zombies(Yard),
    BoxWars(Arena),
}

impl Field {
    pub(crate) fn new(cabinet: Cabinet, seed: Seed, tuning: &Tuning) -> Self {
        match cabinet {
            Cabinet::Zombies => {
                let level = tuning.zombies.first_level.get().into();
                Self::Zombies(Yard::new(level, seed, &tuning.zombies))
            }
            Cabinet::BoxWars => Self::BoxWars(Arena::new(seed, &tuning.boxwars)),
        }
    }

    /// What Play starts once this has ended.
    pub(crate) fn next(&self, seed: Seed, tuning: &Tuning) -> Self {
        match self {
            Self::Zombies(yard) => Self::Zombies(yard.next(seed, &tuning.zombies)),
            Self::BoxWars(_) => Self::new(Cabinet::BoxWars, seed, tuning),
        }
    }

    pub(crate) fn step(&mut self, stick: Stick, tuning: &Tuning, events: &mut Events) {
        match self {
            Self::Zombies(yard) => yard.step(stick, &tuning.zombies, events),
            Self::BoxWars(arena) => arena.step(stick, &tuning.boxwars, events),
        }
    }

    pub fn cabinet(&self) -> Cabinet {
        match self {
            Self::Zombies(_) => Cabinet::Zombies,
            Self::BoxWars(_) => Cabinet::BoxWars,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Zombies(yard) => yard.ending,
            Self::BoxWars(arena) => arena.player.is_dead().then_some(Ending::Died),
        }
    }

    /// The level or wave that the player has got to.
    pub(crate) fn reached(&self) -> u32 {
        match self {
            Self::Zombies(yard) => yard.cleared() + 1,
            Self::BoxWars(arena) => arena.wave.number,
        }
    }
}
