//! A zombie, and how it wanders.

use super::{BODY, WALKABLE};
use crate::base::input::Direction;
use crate::base::rng::Rng;
use crate::base::units::Ticks;
use crate::cabinet::tuning::ZombiesTuning;
use crate::cabinet::{Heading, Vector, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pace {
    Slow,
    Fast,
}

impl Pace {
    fn speed(self, tuning: &ZombiesTuning) -> i32 {
        let player = i32::from(tuning.speed.get());
        match self {
            Self::Slow => player - 1,
            Self::Fast => player + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zombie {
    pub pace: Pace,
    pub body: Walker,
    /// The step that it takes each tick, once it has stopped hesitating.
    pub step: Vector,
    pub hesitating: Ticks,
    until_turn: Ticks,
}

impl Zombie {
    pub(super) fn new(pace: Pace, at: Vector) -> Self {
        let body = Walker::new(at, Direction::Down);
        Self { pace, body, step: Vector::ZERO, hesitating: Ticks::ZERO, until_turn: Ticks::ZERO }
    }

    pub(super) fn wander(&mut self, tuning: &ZombiesTuning, rng: &mut Rng) {
        let ahead = self.body.at + self.step;
        if self.hesitating > Ticks::ZERO {
            self.hesitating.count_down();
        } else if self.until_turn.count_down() || !WALKABLE.contains(ahead) {
            self.turn(tuning, rng);
        } else {
            self.body.walk_to(ahead);
        }
    }

    fn turn(&mut self, tuning: &ZombiesTuning, rng: &mut Rng) {
        let is_open = |way: &Heading| WALKABLE.contains(self.body.at + way.step(BODY));
        let ways: Vec<_> = Direction::ALL.into_iter().map(Heading::from).filter(is_open).collect();
        let facing = rng.pick(&ways).copied().unwrap_or(self.body.facing);
        let spread = tuning.longest_walk - tuning.shortest_walk;
        self.body = Walker { facing, stride: 0, ..self.body };
        self.step = facing.step(self.pace.speed(tuning));
        self.hesitating = tuning.hesitation;
        self.until_turn = tuning.shortest_walk + Ticks(rng.below(spread.0));
    }
}
