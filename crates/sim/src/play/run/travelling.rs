//! What a run does on a journey from door to door, where a level would do otherwise.

use super::activity::Activity;
use super::travel::{Resumed, Travel, WayOut};
use super::{Ending, Gates, Run, Step, WaitKind, pace};
use crate::base::clock::TimeOfDay;
use crate::base::input::Direction;
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::StreetExit;
use crate::place::map::{Fixture, Pos, Tile, Track};
use crate::place::station::Station;
use crate::place::train::Halt;
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Hindrance, Mistake, Objection};
use crate::play::minigame::{Duty, Minigame};
use crate::play::wallet::{Purse, Wallet};
use crate::profile::diary::ErrandReport;
use crate::profile::save::Save;

/// While nothing else happens, the save is written after so many steps.
const STEPS_BETWEEN_SAVES: u32 = 25;
/// On the pavement, so many steps from an exit are as good as out of it.
const IN_THE_STREET: u16 = 7;
const DOORWAY_IS_SAFE: Ticks = Ticks::seconds(5);

impl Run {
    /// Begins the level's journey, if it has one, or goes on with it from where the save has it.
    pub(super) fn set_out(&mut self, cx: &Context) {
        let Some(journey) = self.plan.level.journey.clone() else { return };
        let (travels, content) = (&cx.save.travels, cx.content);
        let bookmark = match &journey.brief {
            Some(_) => cx.save.week.today.as_ref().and_then(|today| today.bookmark.as_ref()),
            None => travels.bookmark.as_ref(),
        };
        self.party.absent = journey.brief.as_ref().and_then(|brief| brief.absent);
        let resumed = bookmark.and_then(|it| Travel::resume(it, &self.plan, content));
        if let Some(Resumed { travel, station, wallet, ride, played }) = resumed {
            (self.travel, self.station, self.wallet, self.clock) =
                (Some(travel), station, wallet, played);
            self.activity = ride.map_or(Activity::Walking, Activity::riding);
        } else if let Some((travel, station)) =
            Travel::begin(&journey, self.plan.seed, self.plan.friends, content)
        {
            let own = journey.card.or(travels.card).unwrap_or(content.tuning.journey.new_card);
            let cards = std::iter::once(own).chain(self.wallet.cards()[1..].iter().copied());
            self.wallet = Wallet::new(self.wallet.balance(Purse::Cash), cards.collect());
            (self.travel, self.station) = (Some(travel), station);
        } else {
            self.end(Ending::Left);
        }
        self.gates = Gates::new(&self.station.leg, None);
        self.shows_minimap = false;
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
        self.travel.is_none()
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
    fn come_to(&mut self, station: Option<Station>, cx: Viewing) {
        let Some(station) = station else { return self.end(Ending::Left) };
        self.log.leave(&self.station);
        self.station = station;
        self.gates = Gates::new(&self.station.leg, None);
        self.learning.reach_another_station();
        self.attempt = None;
        pace::look_around(&mut self.station, &self.effects, &cx.content.tuning.walking);
    }

    pub(super) fn go_out(&mut self, cx: Viewing) {
        // An errand that begins in a doorway begins with Enter pressed to be rid of a skit.
        if self.brief().is_some() && self.log.steps == 0 && self.clock < DOORWAY_IS_SAFE {
            return;
        }
        let leader = self.leader();
        let sides = std::iter::once(self.station.walker.facing()).chain(Direction::ALL);
        let mut exits = sides.filter(|&it| self.station.fixture_towards(it) == Some(Fixture::Exit));
        match exits.next().filter(|_| self.travel.is_some()) {
            Some(side) => self.go_out_at(leader.beside(side), cx),
            None => self.happenings.push(Happening::Declined(Objection::StreetExit)),
        }
    }

    fn go_out_at(&mut self, exit: Pos, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        let kind = match travel.go_out(exit, &self.station, cx.content) {
            WayOut::Shut => {
                return self.happenings.push(Happening::Hindered(Hindrance::ClosedExit));
            }
            WayOut::WrongStreet if travel.is_at_the_goal() => {
                self.happenings.push(Happening::WentAstray(Mistake::WrongExit));
                WaitKind::WrongStreet
            }
            WayOut::WrongStreet => WaitKind::WrongStreet,
            WayOut::ToAnotherStation => WaitKind::OnFoot,
            WayOut::TheGoal => WaitKind::Arriving,
        };
        travel.settle(&mut self.wallet, &mut self.happenings);
        // An errand of the week has a scene of its own to arrive in.
        let has_a_scene = kind == WaitKind::Arriving && self.brief().is_some();
        let lasts = if has_a_scene { Ticks::ONE } else { cx.content.tuning.journey.street };
        self.activity = Activity::waiting(kind, lasts);
    }

    /// An errand of the week is over once nothing is left to read: off the train if any exit will
    /// do, and otherwise in the street outside the right one.
    pub(super) fn arrive_if_found(&mut self, cx: Viewing) {
        let Some(Step::Leave(sign)) = self.brief().and(self.directions()) else { return };
        let (leg, leader) = (&self.station.leg, self.leader());
        let exit = match sign {
            Some(sign) => leg.exit(sign).filter(|exit| {
                let steps = exit.at.x.abs_diff(leader.x) + exit.at.y.abs_diff(leader.y);
                leg.map[leader] == Tile::Pavement
                    && exit.at.floor == leader.floor
                    && steps <= IN_THE_STREET
            }),
            None => leg
                .exits
                .first()
                .filter(|_| !self.is_newly_arrived() && self.has_told_its_story(cx)),
        };
        let is_open = |exit: &&StreetExit| {
            self.plan.level.journey.as_ref().is_some_and(|it| {
                leg.id.is_some_and(|here| it.instead_of(here, exit.name.sign()).is_none())
            })
        };
        if let (Some(exit), Activity::Walking) = (exit.filter(is_open), &self.activity) {
            self.go_out_at(exit.at, cx);
        }
    }

    /// The party has seen enough of a street.
    pub(super) fn leave_the_street(&mut self, kind: WaitKind, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        travel.come_back();
        if kind == WaitKind::OnFoot {
            let station = travel.walk_over(&self.station, cx.content);
            self.come_to(station, cx);
            self.happenings.push(Happening::WalkedOver);
        }
        let has_arrived = |it: &&mut Travel| kind != WaitKind::WrongStreet && it.is_at_the_goal();
        let Some(travel) = self.travel.as_mut().filter(has_arrived) else { return };
        if travel.finish_an_errand(cx.content) {
            self.happenings.push(Happening::ErrandDone);
        } else {
            self.end(Ending::Won);
        }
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

    /// Keeps the save's bookmark and card up with the journey.
    pub(super) fn keep_the_place(&mut self, cx: &mut Context) {
        let Some(travel) = &mut self.travel else { return };
        let is_new = travel.reaches_a_milestone(&self.wallet);
        let Save { travels, week, .. } = &mut *cx.save;
        let is_in_the_week = self.plan.level.brief().is_some();
        let bookmark = match &mut week.today {
            Some(today) if is_in_the_week => &mut today.bookmark,
            _ => &mut travels.bookmark,
        };
        let minute = self.station.timetable.time_of_day().map(TimeOfDay::minutes);
        let is_on_time = bookmark.as_ref().map(|it| it.time.minutes()) == minute;
        if !is_new && is_on_time && self.happenings.is_empty() && self.ending.is_none() {
            return;
        }
        if self.plan.level.journey.as_ref().is_some_and(|journey| journey.card.is_none()) {
            travels.card = Some(self.wallet.balance(Purse::OWN_CARD));
        }
        // A trip that is left is given up, but a day waits.
        let goes_on = self.ending.is_none_or(|ending| is_in_the_week && ending == Ending::Left);
        *bookmark = goes_on.then(|| {
            travel.bookmark(&self.plan, &self.station, &self.wallet, self.clock, cx.content)
        });
        let is_worth_saving = |happening: &Happening| match happening {
            Happening::Stepped { .. } => self.log.steps.is_multiple_of(STEPS_BETWEEN_SAVES),
            Happening::Paused | Happening::StoppedToRead(_) => true,
            _ => false,
        };
        if is_new || self.ending.is_some() || self.happenings.iter().any(is_worth_saving) {
            cx.events.save();
        }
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
