//! What has just happened on the floor: a sound when it happens, and a mark for a while after.

use super::Vector;
use crate::base::event::{Cue, Events};
use crate::base::units::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BurstKind {
    Fired,
    /// A shot has struck a wall.
    Ricochet,
    Hit,
    ZombieDown,
    OrcDown,
    SkeletonDown,
    Hurt,
    Healed,
    KeyFound,
}

impl BurstKind {
    fn cue(self) -> Option<Cue> {
        match self {
            Self::Fired => Some(Cue::Shot),
            Self::Ricochet => None,
            Self::Hit => Some(Cue::Hit),
            Self::ZombieDown => Some(Cue::ZombieDown),
            Self::OrcDown => Some(Cue::OrcDown),
            Self::SkeletonDown => Some(Cue::SkeletonDown),
            Self::Hurt => Some(Cue::Hurt),
            Self::Healed => Some(Cue::Heal),
            Self::KeyFound => Some(Cue::KeyFound),
        }
    }

    fn lasts(self) -> Ticks {
        match self {
            Self::ZombieDown | Self::OrcDown | Self::SkeletonDown => Ticks::seconds(6),
            _ => Ticks(30),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Burst {
    pub kind: BurstKind,
    pub at: Vector,
    pub age: Ticks,
}

/// The bursts that still show, oldest first.
#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Bursts(Vec<Burst>);

impl Bursts {
    pub fn add(&mut self, kind: BurstKind, at: Vector, events: &mut Events) {
        self.0.push(Burst { kind, at, age: Ticks::ZERO });
        if let Some(cue) = kind.cue() {
            events.sound(cue);
        }
    }

    pub fn age(&mut self) {
        self.0.retain_mut(|burst| {
            burst.age.tick();
            burst.age < burst.kind.lasts()
        });
    }

    pub fn as_slice(&self) -> &[Burst] {
        &self.0
    }
}
