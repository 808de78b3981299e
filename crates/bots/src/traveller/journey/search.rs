//! Choosing where to walk next: to the aim if the way is known, and otherwise where the arrows agree.

use sim::run::Errand;
use sim::station::{Fixture, Pos, Tile};

use super::Wayfarer;
use super::card::Aim;
use super::eyes::Fit;
use super::notes::{Clue, Promise};
use crate::traveller::atlas::Survey;
use crate::traveller::feet::{Plan, Purpose};
use crate::traveller::lead::Lead;
use crate::traveller::sight::Sight;

/// How many of the latest arrows are kept in mind.
const ARROWS_IN_MIND: usize = 3;

// What speaks for and against a place to look at next, counted in steps.
const A_PROMISING_SIGN: i32 = -8;
const ANY_SIGN: i32 = 30;
const AN_UNTRIED_PLATFORM: i32 = 30;
const AN_UNNAMED_EXIT: i32 = 15;
const AN_EXIT_OF_ANOTHER_NAME: i32 = 400;
const A_GATE: i32 = 15;
const GOING_IN_FOR_NOTHING: i32 = 400;

impl Wayfarer {
    pub(super) fn make_plan(&self, sight: &Sight) -> Option<Plan> {
        let may_pass_gates = self.card.errand != Some(Errand::AdjustFare);
        let survey = self.feet.atlas.survey(sight.leader, may_pass_gates);
        let choice = self.aim_in_reach(&survey).or_else(|| self.most_promising(sight, &survey))?;
        Some(Plan::new(choice, &survey))
    }

    fn aim_in_reach(&self, survey: &Survey) -> Option<(Purpose, Pos)> {
        match (self.card.errand, &self.notes.aim) {
            (Some(Errand::AdjustFare), _) => self.feet.nearest(Fixture::Adjuster, survey),
            (Some(_), _) => self.feet.nearest(Fixture::Machine, survey),
            (None, Aim::Unknown) => None,
            (None, Aim::Train(_)) => {
                let platform = Tile::Platform(self.notes.wanted_track()?);
                survey.nearest(|at| {
                    (self.feet.atlas.map[at] == platform).then_some(Purpose::Platform)
                })
            }
            // With the riddle unsolved, only an exit that a friend has led to is known to fit.
            (None, Aim::Exit(_) | Aim::AnyExit | Aim::Puzzle) => survey.nearest(|at| {
                let (purpose, fit) = self.exit_beside(at)?;
                (fit == Fit::Yes).then_some(purpose)
            }),
        }
    }

    fn exit_beside(&self, at: Pos) -> Option<(Purpose, Fit)> {
        let side = self.feet.facing(at, Fixture::Exit)?;
        let exit = at.beside(side);
        let fit = match self.notes.aim {
            _ if self.notes.exits_tried.contains(&exit) => return None,
            Aim::AnyExit => Fit::Yes,
            _ => self.notes.exits.get(&exit).copied().unwrap_or(Fit::Maybe),
        };
        Some((Purpose::Use(Fixture::Exit, side), fit))
    }

    fn most_promising(&self, sight: &Sight, survey: &Survey) -> Option<(Purpose, Pos)> {
        let leads = self.leads(sight, survey);
        let wants_in = self.card.errand.is_none() && matches!(self.notes.aim, Aim::Train(_));
        let gates = |at| match survey.gates(at) {
            gates if wants_in => gates * A_GATE,
            gates => (gates - i32::from(sight.hud.inside_gates)).max(0) * GOING_IN_FOR_NOTHING,
        };
        let rated = survey.reached.iter().filter_map(|&at| {
            let (purpose, interest) = self.interest(at)?;
            let strays: i32 = leads.iter().map(|lead| lead.strays(at)).sum();
            Some((survey.steps(at) + gates(at) + interest + strays, purpose, at))
        });
        rated.min_by_key(|&(rating, ..)| rating).map(|(_, purpose, at)| (purpose, at))
    }

    /// The latest arrows to the most exact subject that has any. One that was read across a wall is no
    /// help until there is a known way to it.
    fn leads(&self, sight: &Sight, survey: &Survey) -> Vec<Lead> {
        let to = |subject| {
            let clues = self.notes.clues.iter().rev();
            clues.filter(move |clue| clue.subject == subject && survey.reaches(clue.at))
        };
        let subjects = self.notes.subjects(self.card.errand, sight.hud.inside_gates);
        let subject = subjects.into_iter().find(|&subject| to(subject).next().is_some());
        let follow = |clue: &Clue| Lead::new(clue.at, clue.arrow, &self.feet.atlas);
        subject.into_iter().flat_map(to).take(ARROWS_IN_MIND).map(follow).collect()
    }

    /// Why it could be worth going to a tile, and what speaks against it.
    fn interest(&self, at: Pos) -> Option<(Purpose, i32)> {
        let (atlas, notes) = (&self.feet.atlas, &self.notes);
        let aim = if self.card.errand.is_some() { &Aim::Unknown } else { &notes.aim };
        let reason = match (atlas.map[at], aim) {
            (Tile::Sign, _) => match notes.promise(at) {
                Promise::Much => Some((Purpose::Read, A_PROMISING_SIGN)),
                Promise::Little => Some((Purpose::Read, ANY_SIGN)),
                Promise::Nothing => None,
            },
            (Tile::Platform(track), Aim::Train(_)) => {
                let is_open = notes.wanted_track().is_none() && !notes.has_judged(track);
                is_open.then_some((Purpose::Platform, AN_UNTRIED_PLATFORM))
            }
            (_, Aim::Exit(_)) => self.exit_beside(at).map(|(purpose, fit)| {
                let is_likely = fit == Fit::Maybe && notes.mischief.is_none();
                (purpose, if is_likely { AN_UNNAMED_EXIT } else { AN_EXIT_OF_ANOTHER_NAME })
            }),
            _ => None,
        };
        let look = atlas.is_frontier(at).then_some((Purpose::Look, 0));
        reason.into_iter().chain(look).min_by_key(|&(_, interest)| interest)
    }
}
