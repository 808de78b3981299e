//! What a run does on a journey from door to door, where a level would do otherwise.

use super::activity::Activity;
use super::travel::Travel;
use super::{Ending, Gates, Run, Step, WaitKind, pace};
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::WordId;
use crate::place::map::Track;
use crate::place::station::Station;
use crate::place::train::Halt;
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Objection};
use crate::play::minigame::{Duty, Minigame};
use crate::profile::diary::ErrandReport;

impl Run {
    /// A trip or an errand, and no level against the clock.
    pub(super) fn is_a_journey(&self) -> bool {
        self.travel.is_some()
    }

    /// The station that the party means to get off at next.
    pub(super) fn wanted(&self) -> WordId {
        match self.directions() {
            Some(Step::Ride(ride)) => ride.to(),
            _ => self.station.leg.destination,
        }
    }

    /// As [`Self::wanted`], but it gives away no stop that is the player's to find.
    pub(super) fn wanted_aloud(&self) -> WordId {
        let is_a_riddle =
            self.travel.as_ref().is_some_and(|travel| travel.gap_in_stops().is_some());
        if is_a_riddle { self.station.leg.station } else { self.wanted() }
    }

    pub(super) fn is_outdoors(&self) -> bool {
        self.travel.as_ref().is_some_and(|travel| travel.outdoors(&self.station.leg).is_some())
    }

    pub(super) fn is_queueing(&self, content: &Content) -> bool {
        self.travel.as_ref().is_some_and(|travel| travel.is_queueing(&self.station, content))
    }

    /// Someone who has just got off a train, or is on the way out, looks for the signs instead.
    pub(super) fn minds_the_trains(&self) -> bool {
        !self.is_a_journey()
            || self.station.faces_the_rails()
            || (self.wants_a_train() && self.station.walker.has_moved())
    }

    pub(super) fn wants_a_train(&self) -> bool {
        matches!(self.directions(), Some(Step::Ride(_)))
    }

    /// Lets the clock skip what need not be waited for.
    pub(super) fn pass_the_time(&mut self, cx: &Context) {
        let Some(travel) = &mut self.travel else { return };
        let pad = matches!(self.activity, Activity::Walking).then_some(cx.pad);
        let pace = travel.wait(&self.station, pad, cx.content, &mut self.happenings);
        if matches!(travel.next_step(), Step::Ride(_)) || self.station.faces_the_rails() {
            self.station.timetable.skip(pace - Ticks::ONE);
        }
        let kind = match travel.long_wait(&self.station, cx.content) {
            Some(Halt::Night { .. }) => WaitKind::Night,
            Some(Halt::Suspension { .. }) => WaitKind::Suspension,
            None => return,
        };
        self.activity = Activity::waiting(kind, cx.content.tuning.journey.long_wait);
    }

    pub(super) fn end_the_long_wait(&mut self, content: &Content) {
        let Station { timetable, leg, .. } = &self.station;
        let track = self.station.platform().map(|platform| platform.track);
        let Some(halt) = track.and_then(|it| timetable.halt(leg, it, &content.tuning.trains))
        else {
            return;
        };
        let (Halt::Night { until } | Halt::Suspension { until }) = halt;
        self.station.timetable.skip_to(until - Ticks::ONE);
        let all_night = matches!(halt, Halt::Night { .. });
        self.happenings.push(Happening::WaitedItOut { all_night });
    }

    pub(super) fn get_off(&mut self, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        let station = travel.get_off(&mut self.wallet, cx.content, &mut self.happenings);
        self.come_to(station, cx);
        self.happenings.push(Happening::Alighted);
    }

    /// With no station to come to, the journey cannot go on.
    pub(super) fn come_to(&mut self, station: Option<Station>, cx: Viewing) {
        let Some(station) = station else { return self.end(Ending::Left) };
        self.log.leave(&self.station);
        self.station = station;
        self.gates = Gates::new(&self.station.leg, None);
        self.learning.reach_another_station();
        self.attempt = None;
        pace::look_around(&mut self.station, &self.effects, &cx.content.tuning.walking);
    }

    pub(super) fn use_adjuster(&mut self, cx: Viewing) {
        match self.travel.as_ref().and_then(|travel| travel.adjustment(&self.wallet)) {
            Some((duty, fare, lacking)) => self.use_machine_for(duty, fare, lacking, cx),
            None => self.happenings.push(Happening::Declined(Objection::NothingToAdjust)),
        }
    }

    /// A friend lends what the party lacks of `needed`, so that nobody is ever stranded.
    pub(super) fn use_machine_for(&mut self, duty: Duty, fare: Yen, needed: Yen, cx: Viewing) {
        self.happenings.extend(self.wallet.borrow_up_to(needed).map(Happening::Borrowed));
        let seed = self.minigame_seeds.seed();
        let machine = Minigame::machine_for(duty, fare, seed, cx.content, &self.wallet);
        self.activity = Activity::playing(machine);
        self.happenings.push(Happening::WentToMachine);
    }

    /// What the directions say to do next, on a journey.
    pub fn directions(&self) -> Option<Step<'_>> {
        self.travel.as_ref().map(Travel::next_step)
    }

    /// Where the train that the directions name really leaves from.
    pub fn track_to_take(&self) -> Option<Track> {
        self.travel.as_ref()?.track(&self.station.leg)
    }

    /// Whether the train that is at a track, or comes next, stops where the party is to get off.
    pub fn is_train_to_take(&self, track: Track, content: &Content) -> bool {
        let Station { timetable, leg, .. } = &self.station;
        let train = timetable.train(leg, track, &content.tuning.trains);
        let both = self.travel.as_ref().zip(leg.platform(track));
        both.is_some_and(|(travel, platform)| travel.is_right(platform, train, content))
    }

    /// How it has gone with each of a journey's goals.
    pub fn errands(&self) -> &[ErrandReport] {
        self.travel.as_ref().map_or(&[], |travel| &travel.diary.errands)
    }
}
