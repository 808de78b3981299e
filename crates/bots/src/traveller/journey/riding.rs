//! On the train: telling the stop to get off at.

use sim::input::Action;
use sim::minigame::{RidePhase, RideView};
use sim::run::About;
use sim::units::Percent;
use sim::{Key, Keys};

use super::Wayfarer;
use super::eyes::Fit;
use crate::Player;
use crate::traveller::attention::Attention;
use crate::traveller::sight::Sight;
use crate::week::Solution;

/// Someone who cannot read which stop is meant gets off at one of the first so many.
const STOPS_WORTH_A_GUESS: u32 = 6;

impl Wayfarer {
    pub fn ride(&mut self, ride: &RideView, sight: &Sight, attention: &Attention) -> Keys {
        // On a wrong train, the bar turns to the stop that comes next.
        self.is_astray |= self.card.read_the_bar(sight);
        self.errand.1 |= self.is_astray;
        let regretted = self.notes.wanted_track().filter(|_| self.is_astray);
        self.regrets.extend(regretted.map(|track| (sight.hud.station.into(), track)));
        let is_ours = match (self.eyes.see_the_stop(&ride.stop.name, &self.card), sight.route_map) {
            _ if self.is_astray => true,
            _ if let Some(clue) = sight.solution_about(About::Stop) => self.is_the_stop(clue, ride),
            (Fit::Maybe, Some(map)) => map.stops.get(map.here).is_some_and(|stop| stop.is_wanted),
            (Fit::Maybe, None) => return attention.tap_for(Action::Map),
            (fit, _) => fit == Fit::Yes,
        };
        // The way may end on foot, with no exit to get wrong, so a right train is left at a wrong stop.
        let strays = self.player == Player::Stray && !self.errand.1 && sight.hud.via.is_some();
        let is_ours = is_ours != strays;
        self.has_left_early |= strays && is_ours;
        match ride.phase {
            RidePhase::Moving => Key::Right.into(),
            _ if is_ours => attention.tap(Key::Enter),
            _ if ride.hurrying => Key::Right.into(),
            _ if ride.excuse_me.is_some() => attention.tap(Key::Left),
            _ if ride.can_ride_on => attention.tap(Key::Right),
            _ => Key::Right.into(),
        }
    }

    fn is_the_stop(&self, clue: &Solution, ride: &RideView) -> bool {
        let stop = &ride.stop.name.ja;
        match clue {
            Solution::Count(stops) => ride.passed + 1 == *stops,
            Solution::Sign { .. } => clue.allows(stop),
            Solution::Shapes(shapes) if shapes.is_empty() => {
                u32::from(ride.passed) == self.seed.rng("stop").below(STOPS_WORTH_A_GUESS)
            }
            Solution::Shapes(_) => clue.allows(stop) && self.seed.rng(stop).chance(Percent(50)),
        }
    }
}
