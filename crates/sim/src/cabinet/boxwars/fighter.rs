//! The human, an orc or a skeleton: a solid body with hit points and a cooldown.

use super::BODY;
use super::crowd::Crowd;
use crate::base::input::Direction;
use crate::base::rng::Rng;
use crate::base::units::Ticks;
use crate::cabinet::tuning::{self, BoxWarsTuning};
use crate::cabinet::{Heading, Vector, Walker};

/// Healing stops here.
pub const MOST_HIT_POINTS: u8 = 100;
/// How long a fighter shows a blow.
const SMARTING: Ticks = Ticks(8);
/// How long an enemy whose way is blocked walks sideways.
const DETOUR: Ticks = Ticks(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Race {
    Human,
    Orc,
    Skeleton,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub race: Race,
    pub body: Walker,
    pub hit_points: u8,
    pub full_hit_points: u8,
    /// Until the next attack.
    pub cooldown: Ticks,
    /// Above zero just after a blow.
    pub smarting: Ticks,
    /// The speed that the last blow has left.
    recoil: Vector,
    /// The step that leads round whoever is in the way, and for how long to take it.
    detour: (Vector, Ticks),
}

impl Fighter {
    pub(super) fn new(race: Race, at: Vector, tuning: &BoxWarsTuning) -> Self {
        let hit_points = tuning.of(race).hit_points.get().min(MOST_HIT_POINTS);
        Self {
            race,
            body: Walker::new(at, Direction::Down),
            hit_points,
            full_hit_points: hit_points,
            cooldown: Ticks::ZERO,
            smarting: Ticks::ZERO,
            recoil: Vector::ZERO,
            detour: (Vector::ZERO, Ticks::ZERO),
        }
    }

    pub fn is_dead(&self) -> bool {
        self.hit_points == 0
    }

    pub(super) fn touches(&self, other: Vector) -> bool {
        self.body.at.apart(other) <= BODY
    }

    /// Attacks if the cooldown allows it, and says whether it did.
    pub(super) fn attack(&mut self, tuning: &BoxWarsTuning) -> bool {
        let ready = self.cooldown == Ticks::ZERO;
        if ready {
            self.cooldown = tuning.of(self.race).cooldown;
        }
        ready
    }

    /// Takes a blow that travels this way.
    pub(super) fn suffer(&mut self, damage: u8, way: Vector, tuning: &BoxWarsTuning) {
        self.hit_points = self.hit_points.saturating_sub(damage);
        self.smarting = SMARTING;
        self.recoil = way.scaled_to(tuning.of(self.race).recoil.into());
    }

    pub(super) fn heal(&mut self, amount: u8) {
        self.hit_points = self.hit_points.saturating_add(amount).min(self.full_hit_points);
    }

    /// Plays one tick: takes as much of a step as the other bodies allow.
    pub(super) fn advance(&mut self, step: Vector, crowd: &mut Crowd) {
        self.body.walk_to(crowd.shift(self.body.at, step + self.recoil));
        self.recoil = Vector::new(self.recoil.x * 3 / 4, self.recoil.y * 3 / 4);
        self.cooldown.count_down();
        self.smarting.count_down();
    }

    /// Heads for a target, and round those in the way, so that a queue becomes a crowd.
    pub(super) fn chase(&mut self, target: Vector, speed: i32, crowd: &mut Crowd, rng: &mut Rng) {
        let (from, way) = (self.body.at, target - self.body.at);
        let straight = way.scaled_to(speed);
        let step = if self.detour.1.count_down() { straight } else { self.detour.0 };
        self.body.facing = Heading::nearest_straight(way).unwrap_or(self.body.facing);
        self.advance(step, crowd);
        let blocked = 3 * self.body.at.apart(from) < speed && self.smarting == Ticks::ZERO;
        if blocked && self.detour.1 == Ticks::ZERO && !self.touches(target) {
            let hand = if rng.below(2) == 0 { 1 } else { -1 };
            self.detour = (Vector::new(-straight.y, straight.x) * hand, DETOUR);
        }
    }
}

impl BoxWarsTuning {
    pub(super) fn of(&self, race: Race) -> &tuning::Fighter {
        match race {
            Race::Human => &self.human,
            Race::Orc => &self.orc,
            Race::Skeleton => &self.skeleton,
        }
    }
}
