//! The skits on the way of an errand of the week: when each is due, and playing it.

use std::sync::Arc;

use super::{Activity, Exit, Run, WaitKind};
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Hindrance, Refusal};
use crate::play::skit::{Backdrop, Next, Performance};
use crate::scenario::brief::{Brief, Moment};

/// A party that has walked this far without coming up to a word has it pointed out.
const STEPS_TO_A_SIGN: u32 = 45;

impl Run {
    /// Nothing unless this is an errand of the week.
    pub(super) fn brief(&self) -> Option<&Brief> {
        self.plan.level.brief()
    }

    pub(crate) fn is_of_the_week(&self) -> bool {
        self.brief().is_some()
    }

    pub(super) fn begin_an_interlude_if_due(&mut self, cx: &mut Context) {
        let (Some(brief), Some(today)) = (self.brief(), &cx.save.week.today) else { return };
        let unplayed = brief.interludes.iter().enumerate();
        let unplayed = unplayed.filter(|(place, _)| !today.interludes.contains(place));
        let Some((_, due)) = unplayed.clone().find(|(_, it)| self.has_come_to(&it.moment)) else {
            return;
        };
        // Those that come to everybody keep their order, though the party has hurried past one.
        let is_next = |moment: &Moment| {
            if due.moment.is_certain() { moment.is_certain() } else { *moment == due.moment }
        };
        let Some((place, next)) = unplayed.clone().find(|(_, it)| is_next(&it.moment)) else {
            return;
        };
        let backdrop = Backdrop {
            station: self.station.leg.station,
            time: self.station.timetable.time_of_day().unwrap_or_default(),
            is_raining: brief.is_raining,
            absent: brief.absent,
            is_secret: false,
        };
        self.interlude = Some((place, Performance::at(0, Arc::clone(&next.skit), backdrop, cx)));
        self.footpath = None;
        self.station.walker.gather(&self.station.leg);
    }

    /// A note would tell in English what such a skit has the player read.
    pub(super) fn has_a_skit_on(&self, happening: Happening) -> bool {
        let Happening::Hindered(hindrance) = happening else { return false };
        let mut interludes = self.brief().into_iter().flat_map(|brief| &brief.interludes);
        hindrance != Hindrance::ClosedExit && interludes.any(|it| it.moment == Moment::Hindered)
    }

    /// Whether every party's interludes have been played.
    pub(super) fn has_told_its_story(&self, cx: Viewing) -> bool {
        let (Some(brief), Some(today)) = (self.brief(), &cx.save.week.today) else { return false };
        let mut interludes = brief.interludes.iter().enumerate();
        interludes.all(|(place, it)| !it.moment.is_certain() || today.interludes.contains(&place))
    }

    fn has_come_to(&self, moment: &Moment) -> bool {
        let Some(travel) = &self.travel else { return false };
        let steps = self.log.steps - self.steps_at_the_last_interlude;
        let is_on_foot = matches!(self.activity, Activity::Walking) && !self.is_newly_arrived();
        let has_happened = |is_it: fn(&Happening) -> bool| self.happenings.iter().any(is_it);
        match moment {
            Moment::Steps(due) => is_on_foot && steps >= *due,
            Moment::Sees(word) => {
                is_on_foot && (self.sightings.has_in_sight(*word) || steps >= STEPS_TO_A_SIGN)
            }
            Moment::Platform => {
                let track = self.station.platform().map(|platform| platform.track);
                // An errand may begin beside open doors, and this skit must not follow it in.
                let is_setting_out = self.is_on_the_doorstep() && self.wants_a_train();
                (is_on_foot || (is_setting_out && matches!(self.activity, Activity::Walking)))
                    && track.is_some()
                    && track == self.track_to_take()
            }
            Moment::Aboard => self.ride_at_hand().is_some(),
            Moment::Alighted => is_on_foot && travel.has_ridden_to_the_goal(),
            Moment::Outside(sign) => {
                self.activity.wait().is_some_and(|wait| wait.kind == WaitKind::WrongStreet)
                    && travel.is_at_the_goal()
                    && travel.outdoors(&self.station.leg).is_some_and(|it| it.name.sign() == sign)
            }
            Moment::Hindered => has_happened(|it| matches!(it, Happening::Hindered(_))),
            Moment::ShortOfTheFare => {
                has_happened(|it| matches!(it, Happening::RefusedAtGate(Refusal::FareShort { .. })))
            }
        }
    }

    pub(super) fn step_interlude(&mut self, cx: &mut Context) -> Option<Exit> {
        let (place, skit) = self.interlude.as_mut()?;
        match skit.step(cx) {
            Next::Stay => return None,
            Next::Page(page) => return Some(Exit::Page(page)),
            Next::Over | Next::GivenUp => {}
        }
        if let Some(today) = &mut cx.save.week.today {
            today.interludes.insert(*place);
        }
        (self.interlude, self.steps_at_the_last_interlude) = (None, self.log.steps);
        // The skit has shown the wrong street, so there is no need to stand in it.
        if self.activity.wait().is_some_and(|wait| wait.kind == WaitKind::WrongStreet) {
            self.activity = Activity::Walking;
            self.leave_the_street(WaitKind::WrongStreet, cx.viewing());
        }
        None
    }
}
