//! The game that runs inside a cabinet.

use super::Cabinet;
use super::boxwars::Arena;
use super::stick::Stick;
use super::zombies::Yard;
use crate::game::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Cleared,
    Died,
}

#[derive(Clone, Debug, Hash)]
pub enum Field {
    Zombies(Yard),
    BoxWars(Arena),
}

impl Field {
    pub(super) fn new(cabinet: Cabinet, cx: &mut Context) -> Self {
        let (seed, tuning) = (cx.session.next_seed(), &cx.content.arcade);
        match cabinet {
            Cabinet::Zombies => {
                let level = tuning.zombies.first_level.get().into();
                Self::Zombies(Yard::new(level, seed, &tuning.zombies))
            }
            Cabinet::BoxWars => Self::BoxWars(Arena::new(seed, &tuning.boxwars)),
        }
    }

    /// What Play starts once this has ended.
    pub(super) fn next(&self, cx: &mut Context) -> Self {
        match self {
            Self::Zombies(yard) => {
                Self::Zombies(yard.next(cx.session.next_seed(), &cx.content.arcade.zombies))
            }
            Self::BoxWars(_) => Self::new(Cabinet::BoxWars, cx),
        }
    }

    pub(super) fn step(&mut self, stick: Stick, cx: &mut Context) {
        match self {
            Self::Zombies(yard) => yard.step(stick, &cx.content.arcade.zombies, cx.events),
            Self::BoxWars(arena) => arena.step(stick, &cx.content.arcade.boxwars, cx.events),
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
    pub(super) fn reached(&self) -> u32 {
        match self {
            Self::Zombies(yard) => yard.cleared() + 1,
            Self::BoxWars(arena) => arena.wave.number,
        }
    }
}
