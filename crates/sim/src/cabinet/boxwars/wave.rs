//! A wave: who is still to come, and where they will rise.

use super::{Race, WALKABLE};
use crate::base::rng::Rng;
use crate::base::units::Ticks;
use crate::cabinet::Vector;
use crate::cabinet::tuning::Waves;

/// A mark on the floor, from which an enemy is about to rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Omen {
    pub race: Race,
    pub at: Vector,
    pub left: Ticks,
}

#[derive(Clone, Debug, Hash)]
pub struct Wave {
    pub number: u32,
    pub omens: Vec<Omen>,
    /// The quiet that is left before it begins.
    pub rest: Ticks,
    /// Those who have no omen yet, the next one last.
    waiting: Vec<Race>,
    until_next: Ticks,
}

impl Wave {
    pub(super) fn new(number: u32, tuning: &Waves) -> Self {
        let is_orc = |place: u32| place.is_multiple_of(tuning.one_orc_in.get().into());
        let race = |place| if is_orc(place) { Race::Orc } else { Race::Skeleton };
        let waiting = (1..=tuning.size(number)).rev().map(race).collect();
        Self { number, omens: Vec::new(), rest: tuning.rest, waiting, until_next: Ticks::ZERO }
    }

    pub(super) fn to_come(&self) -> usize {
        self.waiting.len() + self.omens.len()
    }

    /// An enemy's speed in this wave. It rises without end, so that every game has one.
    pub(super) fn hurry(&self, speed: u8, tuning: &Waves) -> i32 {
        let percent = 100 + u32::from(tuning.speed_up) * (self.number - 1);
        ((u32::from(speed) * percent + 50) / 100).min(u8::MAX.into()).cast_signed()
    }

    /// Plays one tick, and hands over the omens whose time has come.
    pub(super) fn step(&mut self, player: Vector, tuning: &Waves, rng: &mut Rng) -> Vec<Omen> {
        if self.rest.count_down()
            && self.until_next.count_down()
            && let Some(race) = self.waiting.pop()
        {
            let at = WALKABLE.spot_away_from(player, tuning.clearance.into(), rng);
            self.omens.push(Omen { race, at, left: tuning.warning });
            self.until_next = Ticks(tuning.arrival.0 / tuning.size(self.number));
        }
        self.omens.extract_if(.., |omen| omen.left.count_down()).collect()
    }

    /// Someone stands on the omen, so its enemy tries elsewhere.
    pub(super) fn put_off(&mut self, omen: Omen) {
        self.waiting.push(omen.race);
    }
}
