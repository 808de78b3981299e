//! Seeing a wait or a minigame through, and what follows from how it ends.

use super::activity::{Activity, Visit, Wait, walks_away};
use super::learning::{self, Student};
use super::{Ending, Exit, Run, WaitKind};
use crate::base::input::Action;
use crate::base::utterance::Speaker;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Mistake, ReadingSpot};
use crate::play::minigame::{CarChoice, Load, Minigame, Outcome, Play, Progress};
use crate::play::party::Need;
use crate::scenario::friend::FriendId;

impl Run {
    pub(super) fn wait(&mut self, mut wait: Wait, cx: &mut Context) -> Option<Exit> {
        if wait.ends_by_walking_away() && walks_away(cx.pad) {
            return self.walk(cx);
        }
        if !wait.step() {
            self.activity = Activity::Waiting(wait);
            return None;
        }
        match wait.kind {
            WaitKind::Asking => self.hear_about_the_sign(cx),
            WaitKind::Toilet => {
                self.party.relieve(Need::TOILET);
                self.happenings.push(Happening::UsedToilet);
            }
            WaitKind::Staff => {
                self.gates.release();
                self.happenings.push(Happening::LetOutByStaff);
            }
            WaitKind::WrongStreet | WaitKind::OnFoot | WaitKind::Arriving => {
                self.leave_the_street(wait.kind, cx.viewing());
            }
            WaitKind::Night | WaitKind::Suspension => self.end_the_long_wait(cx.content),
            WaitKind::Rescan | WaitKind::RidingBack => {}
        }
        None
    }

    fn hear_about_the_sign(&mut self, cx: &mut Context) {
        let Some(spot) = ReadingSpot::at_hand(&self.station) else { return };
        self.learning.explain(spot);
        let words = spot.words(&self.station, cx.content);
        self.learning.pointed_out.extend(&words);
        Student::new(cx, &mut self.happenings).hear_answer(words, &self.effects);
    }

    pub(super) fn play_minigame(&mut self, mut visit: Box<Visit>, cx: &mut Context) {
        let progress = match visit.asking.take() {
            Some(wait) => self.wait_for_help(wait, &mut visit, cx),
            None if cx.pad.action(Action::Ask) && visit.can_ask(cx.content) => Progress::Ask,
            None => self.step_minigame(&mut visit, cx),
        };
        if let (Some(travel), Minigame::Ride(ride)) = (&mut self.travel, &visit.game) {
            travel.follow(ride, &mut self.station, cx.content);
            self.shows_minimap ^= cx.pad.action(Action::Map);
        }
        match progress {
            Progress::Playing => self.activity = Activity::Playing(visit),
            Progress::Ask if self.is_a_journey() => {
                self.activity = Activity::Playing(visit);
                self.begin_asking(cx.viewing());
            }
            Progress::Ask => {
                visit.ask(learning::asking_time(&self.effects, cx.viewing()), cx.content);
                self.activity = Activity::Playing(visit);
            }
            Progress::Says(text) => {
                cx.speak(cx.content.utter(&text, Speaker::Person));
                self.activity = Activity::Playing(visit);
            }
            Progress::BackedOut => {}
            Progress::Done(outcome) => self.conclude(outcome, cx),
        }
    }

    fn step_minigame(&mut self, visit: &mut Visit, cx: &mut Context) -> Progress {
        if visit.glances() {
            let words = visit.game.words(cx.content);
            Student::new(cx, &mut self.happenings).meet(&words);
        }
        visit.game.step(&mut Play {
            content: cx.content,
            pad: cx.pad,
            events: cx.events,
            happenings: &mut self.happenings,
            wallet: &mut self.wallet,
            assists: cx.save.settings.assists,
            penalty: &mut self.clock,
        })
    }

    fn wait_for_help(&mut self, mut wait: Wait, visit: &mut Visit, cx: &mut Context) -> Progress {
        if wait.step() {
            visit.explained = true;
            let words = visit.game.words(cx.content);
            Student::new(cx, &mut self.happenings).hear_answer(words, &self.effects);
        } else if !cx.pad.back() && !walks_away(cx.pad) {
            visit.asking = Some(wait);
        }
        Progress::Playing
    }

    pub(super) fn conclude(&mut self, outcome: Outcome, cx: &mut Context) {
        match outcome {
            Outcome::Machine { sulking: None } => {}
            Outcome::Machine { sulking: Some(friends) } => self.seat(&friends, cx.viewing()),
            Outcome::Paid => self.serve_snacks(cx.viewing()),
            Outcome::Car(car) => self.take_car(car, cx.viewing()),
            Outcome::Squeezed => self.ride(cx.viewing()),
            Outcome::SqueezeMissed => self.miss_squeeze(cx.viewing()),
            Outcome::GotOff { at } => self.end_ride(Some(at), cx.viewing()),
            Outcome::RodeOn => self.end_ride(None, cx.viewing()),
            Outcome::Guessed { word, right } => self.conclude_guess(word, right, cx),
            Outcome::BoughtDrink => self.party.relieve(&[Need::Drink]),
            Outcome::LeftBag => self.note_the_bag(true, cx.content),
            Outcome::FetchedBag => self.note_the_bag(false, cx.content),
            Outcome::TookLift { to } => self.step_out_of_the_lift(to, cx.content),
        }
    }

    fn seat(&mut self, sulking: &[FriendId], cx: Viewing) {
        for &friend in sulking {
            self.party.sulk(friend, &cx.content.tuning.party);
        }
        self.happenings.push(Happening::Seated { sulking: sulking.len() as u8 });
    }

    pub(super) fn serve_snacks(&mut self, cx: Viewing) {
        self.party.relieve(Need::KIOSK);
        let spoilt = self.mishaps.strikes(cx.content.tuning.party.food_poisoning, &self.effects);
        self.happenings.push(Happening::SnacksServed { spoilt });
    }

    fn conclude_guess(&mut self, word: WordId, right: bool, cx: &mut Context) {
        let sign = ReadingSpot::sign_at_hand(&self.station);
        self.learning.conclude_guess(
            sign,
            word,
            right,
            &mut Student::new(cx, &mut self.happenings),
        );
        if !right {
            self.clock += cx.content.tuning.reading.wrong_guess;
        }
    }

    fn take_car(&mut self, car: CarChoice, cx: Viewing) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.car = Some(car);
        if car.pushed {
            self.happenings.push(Happening::PushedOn);
        }
        self.get_in(cx);
    }

    pub(super) fn get_in(&mut self, cx: Viewing) {
        let Some(attempt) = &self.attempt else { return };
        match attempt.squeeze(self.effects.luck, self.party.size()) {
            Some(setup) => self.activity = Activity::playing(Minigame::squeeze(setup, cx.content)),
            None => self.ride(cx),
        }
    }

    fn miss_squeeze(&mut self, cx: Viewing) {
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.miss() {
            self.happenings.push(Happening::FailedToSqueezeIn);
            self.get_in(cx);
        } else {
            // The timetable stood still during the struggle.
            self.station.let_train_go(attempt.track(), &cx.content.tuning.trains);
            self.happenings.push(Happening::LeftBehind);
        }
    }

    fn ride(&mut self, cx: Viewing) {
        let Some(attempt) = &self.attempt else { return };
        let leg = &self.station.leg;
        let setup = attempt.ride(leg, &self.plan, &cx.content.network);
        self.activity = match &mut self.travel {
            None => Activity::playing(Minigame::ride(setup, leg.edition, cx.content)),
            Some(travel) => match travel.board(setup, &self.station, &self.wallet, cx.content) {
                Some(ride) => Activity::riding(ride),
                None => return,
            },
        };
        self.shows_minimap &= !self.is_a_journey();
        self.happenings.push(Happening::Boarded(attempt.track()));
        if self.travel.as_ref().is_some_and(|travel| travel.is_too_slow(cx.content)) {
            self.happenings.push(Happening::WentAstray(Mistake::TooSlow));
        }
        if let Some(car) = attempt.car {
            self.sit_in(car, cx);
        }
    }

    fn sit_in(&mut self, car: CarChoice, cx: Viewing) {
        if car.women_only && self.party.has_a_man(cx.content) {
            self.happenings.push(Happening::TookWomenOnlyCar);
        } else if car.load == Load::Quiet {
            self.happenings.push(Happening::TookQuietCar);
        }
        if car.load == Load::Full
            && self.mishaps.strikes(cx.content.tuning.party.sweaty, &self.effects)
        {
            self.happenings.push(Happening::GotSweaty);
        }
    }

    fn end_ride(&mut self, got_off: Option<WordId>, cx: Viewing) {
        self.happenings.extend(got_off.map(|at| Happening::GotOff { at }));
        if self.is_a_journey() {
            return self.get_off(cx);
        }
        let Some(attempt) = &self.attempt else { return };
        match attempt.judge(&self.station.leg, got_off) {
            Ok(()) => self.arrive(cx),
            Err(loss) if cx.save.settings.assists.second_chance => {
                self.happenings.push(Happening::Strayed(loss));
                self.activity =
                    Activity::waiting(WaitKind::RidingBack, cx.content.tuning.trains.second_chance);
            }
            Err(loss) => self.end(Ending::Lost(loss)),
        }
    }
}
