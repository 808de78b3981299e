//! Choosing where to walk next.

use sim::party::Need;
use sim::station::{Fixture, Pos, Tile, Track};

use super::Seeker;
use super::notes::Opinion;
use crate::traveller::atlas::Survey;
use crate::traveller::feet::{Plan, Purpose};
use crate::traveller::lead::Lead;
use crate::traveller::sight::Sight;

/// The longest way to a toilet or a kiosk that is worth a friend's speed, in steps.
const WORTHWHILE_DETOUR: i32 = 7;
/// The allowance covers two rounds, and a journey may have two stations.
const MOST_KIOSK_ROUNDS: u8 = 1;

// What speaks for and against a place to look at next, counted in steps.
const AN_UNREAD_SIGN: i32 = -10;
const AN_UNTRIED_PLATFORM: i32 = 10;
const A_DOUBTFUL_PLATFORM: i32 = 45;
const GOING_IN: i32 = 25;
const GOING_IN_AGAIN: i32 = 90;
const GOING_OUT: i32 = 160;

impl Seeker {
    pub(super) fn make_plan(&self, sight: &Sight) -> Option<Plan> {
        let needs_machine = sight.has_errand();
        let survey = self.feet.atlas.survey(sight.leader, !needs_machine || sight.hud.inside_gates);
        let errand = || {
            if needs_machine {
                self.feet.nearest(Fixture::Machine, &survey)
            } else {
                self.wanted_platform(&survey)
            }
        };
        let choice = self
            .relief(sight, &survey)
            .or_else(errand)
            .or_else(|| self.most_promising(sight, &survey))?;
        Some(Plan::new(choice, &survey))
    }

    fn relief(&self, sight: &Sight, survey: &Survey) -> Option<(Purpose, Pos)> {
        let can_buy = sight.hud.inside_gates && self.kiosk_rounds < MOST_KIOSK_ROUNDS;
        let remedies = sight.needs().filter_map(|need| match need {
            Need::Toilet => Some(Fixture::Toilet),
            Need::Food | Need::Drink => can_buy.then_some(Fixture::Kiosk),
            Need::Distracted => None,
        });
        let is_close = |at| survey.gates(at) == 0 && survey.steps(at) <= WORTHWHILE_DETOUR;
        // With the train this near, speed no longer matters.
        let is_nearly_there = || {
            self.wanted_platform(survey)
                .is_some_and(|(_, at)| survey.steps(at) < 4 * WORTHWHILE_DETOUR)
        };
        remedies
            .filter_map(|fixture| self.feet.nearest(fixture, survey))
            .find(|&(_, at)| is_close(at))
            .filter(|_| !is_nearly_there())
    }

    fn wanted_platform(&self, survey: &Survey) -> Option<(Purpose, Pos)> {
        survey.nearest(|at| match self.feet.atlas.map[at] {
            Tile::Platform(track) if self.notes.wants(track) => Some(Purpose::Platform),
            _ => None,
        })
    }

    fn most_promising(&self, sight: &Sight, survey: &Survey) -> Option<(Purpose, Pos)> {
        let lead = self
            .notes
            .lead(sight, survey)
            .map(|clue| Lead::new(clue.at, clue.arrow, &self.feet.atlas));
        let gate = match self.entries {
            _ if sight.hud.inside_gates => GOING_OUT,
            0 => GOING_IN,
            _ => GOING_IN_AGAIN,
        };
        let rated = survey.reached.iter().filter_map(|&at| {
            let (purpose, interest) = self.interest(at, sight)?;
            let effort = survey.steps(at) + survey.gates(at) * gate;
            let off_the_lead = lead.as_ref().map_or(0, |lead| lead.strays(at) + lead.drifts(at));
            Some((effort + interest + off_the_lead, purpose, at))
        });
        rated.min_by_key(|&(rating, ..)| rating).map(|(_, purpose, at)| (purpose, at))
    }

    /// Why it could be worth going to a tile, and what speaks against it.
    fn interest(&self, at: Pos, sight: &Sight) -> Option<(Purpose, i32)> {
        let tries_platforms = || !sight.has_errand() && self.notes.best_opinion().is_none();
        let reason = match self.feet.atlas.map[at] {
            Tile::Sign if self.is_worth_reading(at, sight) => Some((Purpose::Read, AN_UNREAD_SIGN)),
            Tile::Platform(track) if sight.hud.inside_gates || departs(track, sight) => {
                match self.notes.opinions.get(&track) {
                    None if tries_platforms() => Some((Purpose::Platform, AN_UNTRIED_PLATFORM)),
                    Some(Opinion::Doubtful) if tries_platforms() => {
                        Some((Purpose::Platform, A_DOUBTFUL_PLATFORM))
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        reason.or_else(|| self.feet.atlas.is_frontier(at).then_some((Purpose::Look, 0)))
    }

    fn is_worth_reading(&self, sign: Pos, sight: &Sight) -> bool {
        self.feet.atlas.unread.contains(&sign)
            && self.eye.leaves_a_question(sign, &self.notes, sight)
    }
}

fn departs(track: Track, sight: &Sight) -> bool {
    sight.departures().any(|departure| departure.track == track)
}
