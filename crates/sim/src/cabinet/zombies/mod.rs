//! Zombies: fetch the key and reach the exit without being caught.

#[cfg(test)]
mod tests;
mod zombie;

pub use zombie::{Pace, Zombie};

use super::burst::Bursts;
use super::stick::Stick;
use super::tuning::ZombiesTuning;
use super::{Area, Burst, BurstKind, Ending, Shot, Vector, Walker};
use crate::base::event::{Cue, Events};
use crate::base::input::Direction;
use crate::base::rng::{Rng, Seed};
use crate::base::units::Ticks;

/// The side of the field, walls included.
pub const SIDE: i32 = 800;
/// What the walls leave. The top one shows its face, and so takes more.
pub const FLOOR: Area = Area::new(30, 80, SIDE - 30, SIDE - 30);
/// The side of a body: a little less than its picture, so that a close shave is a miss.
pub const BODY: i32 = 26;
/// Where the middle of a body can be.
pub const WALKABLE: Area = FLOOR.inset(20);
/// How near a door or the key the player is when on it, and a shot when it hits.
const REACH: i32 = 32;

/// One level being played.
#[derive(Clone, Debug, Hash)]
pub struct Yard {
    pub level: u32,
    /// How often the player has been caught since the first level.
    pub deaths: u32,
    pub player: Walker,
    pub zombies: Vec<Zombie>,
    pub shots_left: u32,
    pub shot: Option<Shot>,
    /// Where the key lies, until it is picked up.
    pub key: Option<Vector>,
    pub start: Vector,
    pub exit: Vector,
    pub ending: Option<Ending>,
    pub age: Ticks,
    bursts: Bursts,
    wandering: Rng,
}

impl Yard {
    pub(super) fn new(level: u32, seed: Seed, tuning: &ZombiesTuning) -> Self {
        let (rng, clearance) = (&mut seed.rng("layout"), tuning.clearance.into());
        let mut door = |y| Vector { y, ..WALKABLE.inset(REACH).spot(rng) };
        let (start, exit) = (door(WALKABLE.max.y - 10), door(WALKABLE.min.y));
        let key = WALKABLE.inset(2 * REACH).spot_away_from(start, clearance, rng);
        let paces = (0..level).flat_map(|_| [Pace::Fast, Pace::Slow, Pace::Slow]);
        let zombie = |pace| Zombie::new(pace, WALKABLE.spot_away_from(start, clearance, rng));
        Self {
            level,
            deaths: 0,
            player: Walker::new(start, Direction::Up),
            zombies: paces.map(zombie).collect(),
            shots_left: level + 1,
            shot: None,
            key: Some(key),
            start,
            exit,
            ending: None,
            age: Ticks::ZERO,
            bursts: Bursts::default(),
            wandering: seed.rng("wandering"),
        }
    }

    /// The level after this one if it was cleared, or else the same one laid out anew.
    pub(super) fn next(&self, seed: Seed, tuning: &ZombiesTuning) -> Self {
        Self { deaths: self.deaths, ..Self::new(self.cleared() + 1, seed, tuning) }
    }

    /// The highest level that the player has got through.
    pub(super) fn cleared(&self) -> u32 {
        self.level - u32::from(self.ending != Some(Ending::Cleared))
    }

    /// Whether someone here is on the start door, and can neither be caught nor shoot.
    pub fn is_safe(&self, at: Vector) -> bool {
        at.apart(self.start) < REACH
    }

    pub fn is_at_exit(&self) -> bool {
        self.player.at.apart(self.exit) < REACH
    }

    pub fn bursts(&self) -> &[Burst] {
        self.bursts.as_slice()
    }

    pub(super) fn step(&mut self, stick: Stick, tuning: &ZombiesTuning, events: &mut Events) {
        self.age.tick();
        self.bursts.age();
        if self.ending.is_some() {
            return;
        }
        self.walk(stick, tuning, events);
        if stick.fire_pressed {
            self.shoot(events);
        }
        for zombie in &mut self.zombies {
            zombie.wander(tuning, &mut self.wandering);
        }
        self.fly(tuning, events);
        if self.key.is_none() && self.is_at_exit() {
            self.ending = Some(Ending::Cleared);
            events.sound(Cue::StageClear);
        } else if self.is_caught() {
            self.ending = Some(Ending::Died);
            self.deaths += 1;
            self.bursts.add(BurstKind::Hurt, self.player.at, events);
        }
    }

    fn walk(&mut self, stick: Stick, tuning: &ZombiesTuning, events: &mut Events) {
        let was_at_exit = self.is_at_exit();
        let step = stick.steer(&mut self.player, tuning.speed.get());
        self.player.walk_to(WALKABLE.clamp(self.player.at + step));
        if let Some(key) = self.key.take_if(|key| key.apart(self.player.at) < REACH) {
            self.bursts.add(BurstKind::KeyFound, key, events);
        }
        if self.key.is_some() && self.is_at_exit() && !was_at_exit {
            events.sound(Cue::DoorLocked);
        }
    }

    fn shoot(&mut self, events: &mut Events) {
        if self.shots_left == 0 || self.is_safe(self.player.at) {
            events.sound(Cue::Denied);
        } else if self.shot.is_none() {
            self.shots_left -= 1;
            self.shot = Some(Shot::fired_by(self.player));
            self.bursts.add(
                BurstKind::Fired,
                self.player.at + self.player.facing.step(BODY),
                events,
            );
        }
    }

    fn fly(&mut self, tuning: &ZombiesTuning, events: &mut Events) {
        let Some(shot) = &mut self.shot else { return };
        shot.fly(tuning.shot_speed.get());
        for zombie in self.zombies.extract_if(.., |zombie| zombie.body.at.apart(shot.at) < REACH) {
            self.bursts.add(BurstKind::ZombieDown, zombie.body.at, events);
        }
        if let Some(shot) = self.shot.take_if(|shot| !FLOOR.contains(shot.at)) {
            self.bursts.add(BurstKind::Ricochet, FLOOR.clamp(shot.at), events);
        }
    }

    fn is_caught(&self) -> bool {
        let at = self.player.at;
        !self.is_safe(at) && self.zombies.iter().any(|zombie| zombie.body.at.apart(at) < BODY)
    }
}
