//! Box Wars: survive waves of orcs and skeletons in a closed arena.

mod crowd;
mod fighter;
mod pacer;
#[cfg(test)]
mod tests;
mod wave;

pub use fighter::{Fighter, MOST_HIT_POINTS, Race};
pub use pacer::Pacer;
pub use wave::{Omen, Wave};

use super::burst::Bursts;
use super::stick::Stick;
use super::tuning::BoxWarsTuning;
use super::{Area, Burst, BurstKind, Shot, Vector};
use crate::base::event::{Cue, Events};
use crate::base::rng::{Rng, Seed};
use crate::base::units::Ticks;
use crowd::Crowd;

/// The units in a pixel.
pub const PIXEL: i32 = 16;
pub const FLOOR: Area = Area::new(0, 0, 304 * PIXEL, 132 * PIXEL);
/// The side of everyone's box.
pub const BODY: i32 = 9 * PIXEL;
/// Where the middle of a body can be.
pub const WALKABLE: Area = FLOOR.inset(BODY / 2);
/// How near the middle of a body a shot must come. It is generous, since there are only eight aims.
pub const SHOT_REACH: i32 = 7 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heart {
    pub at: Vector,
    /// Until it fades.
    pub left: Ticks,
}

/// One game being played.
#[derive(Clone, Debug, Hash)]
pub struct Arena {
    pub player: Fighter,
    pub enemies: Vec<Fighter>,
    pub shots: Vec<Shot>,
    pub hearts: Vec<Heart>,
    pub wave: Wave,
    pub kills: u32,
    pub age: Ticks,
    bursts: Bursts,
    arrivals: Rng,
    detours: Rng,
    drops: Rng,
}

impl Arena {
    pub(super) fn new(seed: Seed, tuning: &BoxWarsTuning) -> Self {
        Self {
            player: Fighter::new(Race::Human, FLOOR.centre(), tuning),
            enemies: Vec::new(),
            shots: Vec::new(),
            hearts: Vec::new(),
            wave: Wave::new(1, &tuning.waves),
            kills: 0,
            age: Ticks::ZERO,
            bursts: Bursts::default(),
            arrivals: seed.rng("arrivals"),
            detours: seed.rng("detours"),
            drops: seed.rng("drops"),
        }
    }

    pub fn bursts(&self) -> &[Burst] {
        self.bursts.as_slice()
    }

    pub(super) fn step(&mut self, stick: Stick, tuning: &BoxWarsTuning, events: &mut Events) {
        self.age.tick();
        self.bursts.age();
        if self.player.is_dead() {
            return;
        }
        self.move_player(stick, tuning, events);
        self.pick_up_hearts(tuning, events);
        self.fly(tuning, events);
        self.bury(tuning, events);
        self.move_enemies(tuning);
        self.take_blows(tuning, events);
        self.bring_enemies(tuning, events);
    }

    fn move_player(&mut self, stick: Stick, tuning: &BoxWarsTuning, events: &mut Events) {
        let step = stick.steer(&mut self.player.body, tuning.human.speed);
        let mut crowd = Crowd::new(self.places());
        self.player.advance(step, &mut crowd);
        if stick.fire_held && self.player.attack(tuning) {
            let body = self.player.body;
            self.shots.push(Shot::fired_by(body));
            self.bursts.add(BurstKind::Fired, body.at + body.facing.step(SHOT_REACH), events);
        }
    }

    fn pick_up_hearts(&mut self, tuning: &BoxWarsTuning, events: &mut Events) {
        let at = self.player.body.at;
        for heart in self.hearts.extract_if(.., |heart| heart.at.apart(at) < BODY) {
            self.player.heal(tuning.hearts.heal);
            self.bursts.add(BurstKind::Healed, heart.at, events);
        }
        self.hearts.retain_mut(|heart| !heart.left.count_down());
    }

    fn fly(&mut self, tuning: &BoxWarsTuning, events: &mut Events) {
        self.shots.retain_mut(|shot| {
            shot.fly(tuning.shot_speed.get());
            let distance = |enemy: &Fighter| enemy.body.at.apart(shot.at);
            let in_reach = self.enemies.iter_mut().filter(|enemy| distance(enemy) < SHOT_REACH);
            let struck = in_reach.filter(|enemy| !enemy.is_dead()).min_by_key(|e| distance(e));
            if let Some(enemy) = struck {
                enemy.suffer(tuning.human.damage, shot.heading.step(BODY), tuning);
                self.bursts.add(BurstKind::Hit, shot.at, events);
                return false;
            }
            let flies_on = FLOOR.contains(shot.at);
            if !flies_on {
                self.bursts.add(BurstKind::Ricochet, FLOOR.clamp(shot.at), events);
            }
            flies_on
        });
    }

    fn bury(&mut self, tuning: &BoxWarsTuning, events: &mut Events) {
        for Fighter { race, body, .. } in self.enemies.extract_if(.., |enemy| enemy.is_dead()) {
            let kind = if race == Race::Orc { BurstKind::OrcDown } else { BurstKind::SkeletonDown };
            self.kills += 1;
            self.bursts.add(kind, body.at, events);
            if self.drops.chance(tuning.hearts.chance) {
                self.hearts.push(Heart { at: body.at, left: tuning.hearts.last });
            }
        }
    }

    fn move_enemies(&mut self, tuning: &BoxWarsTuning) {
        let target = self.player.body.at;
        let mut crowd = Crowd::new(self.places());
        for enemy in &mut self.enemies {
            let speed = self.wave.hurry(tuning.of(enemy.race).speed, &tuning.waves);
            enemy.chase(target, speed, &mut crowd, &mut self.detours);
        }
    }

    fn take_blows(&mut self, tuning: &BoxWarsTuning, events: &mut Events) {
        let at = self.player.body.at;
        for enemy in &mut self.enemies {
            if enemy.touches(at) && enemy.attack(tuning) {
                self.player.suffer(tuning.of(enemy.race).damage, at - enemy.body.at, tuning);
                self.bursts.add(BurstKind::Hurt, at, events);
            }
        }
    }

    fn bring_enemies(&mut self, tuning: &BoxWarsTuning, events: &mut Events) {
        for omen in self.wave.step(self.player.body.at, &tuning.waves, &mut self.arrivals) {
            if self.places().all(|place| place.apart(omen.at) >= BODY) {
                self.enemies.push(Fighter::new(omen.race, omen.at, tuning));
            } else {
                self.wave.put_off(omen);
            }
        }
        if self.enemies.is_empty() && self.wave.to_come() == 0 {
            self.wave = Wave::new(self.wave.number + 1, &tuning.waves);
            events.sound(Cue::StageClear);
        }
    }

    fn places(&self) -> impl Iterator<Item = Vector> {
        self.enemies.iter().chain([&self.player]).map(|fighter| fighter.body.at)
    }
}
