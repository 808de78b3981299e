//! Waiting on a platform: the clock skips the lulls, and goes faster still for someone in a hurry.

use crate::base::input::{Direction, Key, Pad};
use crate::base::tuning::Tuning;
use crate::base::units::Ticks;
use crate::place::leg::Service;
use crate::place::station::Station;
use crate::place::train::{Phase, Train};

/// Someone who taps to hurry takes this long to see that a train is in, and must not wave it on.
const TIME_TO_STOP_TAPPING: Ticks = Ticks(45);

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Queue {
    /// How long the leader has stood still on a platform.
    pub stood_for: Ticks,
    still_tapping_for: Ticks,
    /// The train that the player has waved on, by its number.
    waved_on: Option<u32>,
    /// Those of the platform's trains that they have waved on and were right to. They need no
    /// deciding about again.
    known: Vec<usize>,
}

impl Queue {
    pub fn step(&mut self, is_standing: bool) {
        if is_standing {
            self.stood_for.tick();
        } else {
            *self = Self::default();
        }
    }

    /// At the edge of a platform that trains leave from, and facing the rails. The right arrow then
    /// hurries, and does not walk.
    pub fn is_joined(&self, station: &Station, tuning: &Tuning) -> bool {
        let platform = station.platform().filter(|it| it.service != Service::ArrivalOnly);
        let edge = platform.map(|platform| platform.edge.west_end.y);
        let is_at_the_edge = edge == Some(station.walker.at().y);
        is_at_the_edge && station.faces_the_rails() && self.stood_for >= tuning.reading.settle
    }

    /// How much of the clock's time this tick takes. It never runs on into the train's next phase.
    pub fn pace(
        &mut self,
        train: Train,
        hurry: Option<&Pad>,
        is_right: impl FnOnce() -> bool,
        tuning: &Tuning,
    ) -> Ticks {
        self.still_tapping_for.count_down();
        let is_pressed = hurry.is_some_and(|pad| pad.walk_pressed(Direction::Right));
        if is_pressed && !train.is_in() {
            self.still_tapping_for = TIME_TO_STOP_TAPPING;
        } else if is_pressed && self.still_tapping_for == Ticks::ZERO {
            self.waved_on = Some(train.number);
            self.known.extend(train.working.filter(|it| !self.known.contains(it) && !is_right()));
        }
        let is_waved_on = train.is_in() && self.waved_on == Some(train.number);
        let is_known = train.working.is_some_and(|working| self.known.contains(&working));
        let hurries =
            hurry.is_some_and(|pad| pad.walk_held(Direction::Right) || pad.is_latched(Key::Right));
        let unhurried = match train.phase {
            Phase::Away => train.lasts.0.div_ceil(tuning.journey.lull.0.max(1)),
            _ => 1,
        };
        let pace = match is_waved_on || (hurries && (is_known || !train.is_in())) {
            true => unhurried.saturating_mul(tuning.journey.hurry),
            false => unhurried,
        };
        Ticks(pace).min(train.lasts - train.elapsed).max(Ticks::ONE)
    }
}
