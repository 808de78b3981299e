//! Playing a minigame within a run, and acting on how it ends.

use super::Exit;
use super::{Activity, Run, Wait, WaitKind};
use crate::base::input::{Action, Direction};
use crate::base::units::Ticks;
use crate::place::map::Track;
use crate::play::context::Context;
use crate::play::minigame::{Minigame, Outcome, Play, Progress};
use crate::scenario::friend::FriendId;

/// How often the words on a minigame's screen are noted as met.
const GLANCE: Ticks = Ticks(45);

#[derive(Clone, Debug, Hash)]
pub(super) struct Visit {
    pub game: Minigame,
    /// The platform whose train is being boarded or ridden.
    pub track: Option<Track>,
    /// The minigame waits for the answer.
    pub asking: Option<Wait>,
    pub explained: bool,
    age: Ticks,
}

impl Visit {
    pub fn can_ask(&self, content: &crate::content::Content) -> bool {
        !self.explained && self.asking.is_none() && !self.game.words(content).is_empty()
    }
}

impl Run {
    pub(super) fn begin_minigame(&mut self, game: Minigame, track: Option<Track>) {
        self.activity = Activity::Playing(Box::new(Visit {
            game,
            track,
            asking: None,
            explained: false,
            age: Ticks::ZERO,
        }));
    }

    pub(super) fn play_minigame(
        &mut self,
        mut visit: Box<Visit>,
        cx: &mut Context,
    ) -> Option<Exit> {
        let progress = match visit.asking.take() {
            Some(wait) => self.wait_for_help(wait, &mut visit, cx),
            None if cx.pad.action(Action::Ask) && visit.can_ask(cx.content) => Progress::Ask,
            None => self.step_minigame(&mut visit, cx),
        };
        match progress {
            Progress::Playing => self.activity = Activity::Playing(visit),
            Progress::Ask => {
                self.activity = Activity::Playing(visit);
                self.ask_in_minigame(cx);
            }
            Progress::BackedOut => {}
            Progress::Done(outcome) => self.conclude(outcome, cx),
        }
        None
    }

    fn step_minigame(&mut self, visit: &mut Visit, cx: &mut Context) -> Progress {
        visit.age.tick();
        if visit.age.0.is_multiple_of(GLANCE.0) {
            self.learning.meet(visit.game.words(cx.content), cx);
        }
        let (wallet, assists, penalty) =
            (&mut self.wallet, cx.save.settings.assists, &mut self.clock);
        visit.game.step(&mut Play {
            content: cx.content,
            pad: cx.pad,
            events: cx.events,
            wallet,
            assists,
            penalty,
        })
    }

    pub(super) fn ask_in_minigame(&mut self, cx: &Context) {
        let wait = Wait::new(WaitKind::Asking, self.asking_time(cx));
        if let Activity::Playing(visit) = &mut self.activity
            && visit.can_ask(cx.content)
        {
            visit.asking = Some(wait);
        }
    }

    fn wait_for_help(&mut self, mut wait: Wait, visit: &mut Visit, cx: &mut Context) -> Progress {
        let gives_up = cx.pad.back()
            || Direction::ALL.into_iter().any(|direction| cx.pad.walk_pressed(direction));
        if wait.step() {
            visit.explained = true;
            self.learn_from_the_answer(visit.game.words(cx.content), cx);
        } else if !gives_up {
            visit.asking = Some(wait);
        }
        Progress::Playing
    }

    fn conclude(&mut self, outcome: Outcome, cx: &mut Context) {
        match outcome {
            Outcome::Machine { sulking: None } => {}
            Outcome::Machine { sulking: Some(friends) } => self.seat(&friends, cx),
            Outcome::Paid => self.serve_snacks(cx),
            Outcome::Car(car) => self.take_car(car, cx),
            Outcome::Squeezed => self.ride(cx),
            Outcome::SqueezeMissed => self.miss_squeeze(cx),
            Outcome::GotOff { at } => self.end_ride(Some(at), cx),
            Outcome::RodeOn => self.end_ride(None, cx),
            Outcome::Guessed { word, right } => self.conclude_guess(word, right, cx),
        }
    }

    fn seat(&mut self, sulking: &[FriendId], cx: &Context) {
        self.log.sulking = sulking.len() as u8;
        sulking.iter().for_each(|&friend| self.party.sulk(friend, &cx.content.tuning.party));
    }
}
