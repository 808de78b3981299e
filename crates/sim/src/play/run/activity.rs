//! What the party is busy with.

use super::Exit;
use super::Run;
use super::minigames::Visit;
use crate::base::event::Cue;
use crate::base::input::Direction;
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks};
use crate::play::context::{Context, Viewing};
use crate::play::party::Need;

#[derive(Clone, Debug, Default, Hash)]
pub(super) enum Activity {
    #[default]
    Walking,
    Waiting(Wait),
    Playing(Box<Visit>),
}

impl Activity {
    /// Esc backs out of a minigame, but there is no backing out of a moving train.
    pub fn pauses_on_esc(&self) -> bool {
        !matches!(self, Self::Playing(visit) if !visit.game.is_ride())
    }

    pub fn runs_the_clock(&self) -> bool {
        !matches!(self, Self::Playing(visit) if visit.game.stops_clock())
    }

    /// Whether trains come and go, and meters fall. They wait while the party boards and rides.
    pub fn is_in_the_station(&self) -> bool {
        !matches!(self, Self::Playing(visit) if visit.game.stops_clock() || visit.track.is_some())
    }

    pub fn wait(&self) -> Option<&Wait> {
        match self {
            Self::Walking => None,
            Self::Waiting(wait) => Some(wait),
            Self::Playing(visit) => visit.asking.as_ref(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WaitKind {
    Asking,
    Toilet,
    Staff,
    Rescan,
    RidingBack,
}

/// Something that only takes time.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Wait {
    kind: WaitKind,
    elapsed: Ticks,
    lasts: Ticks,
}

#[derive(Clone, Debug)]
pub struct WaitView<'a> {
    pub kind: WaitKind,
    pub label: &'a str,
    pub done: Percent,
    pub age: Ticks,
}

impl Wait {
    pub fn new(kind: WaitKind, lasts: Ticks) -> Self {
        Self { kind, elapsed: Ticks::ZERO, lasts }
    }

    /// Lets a tick pass, and says whether the wait is over.
    pub fn step(&mut self) -> bool {
        self.elapsed.tick();
        self.elapsed >= self.lasts
    }

    pub fn ends_by_walking_away(self) -> bool {
        matches!(self.kind, WaitKind::Asking | WaitKind::Staff)
    }

    pub fn view(self, cx: Viewing<'_>) -> WaitView<'_> {
        let key = match self.kind {
            WaitKind::Asking => Text::WaitAsking,
            WaitKind::Toilet => Text::WaitToilet,
            WaitKind::Staff => Text::WaitStaff,
            WaitKind::Rescan => Text::WaitRescan,
            WaitKind::RidingBack => Text::WaitRidingBack,
        };
        WaitView {
            kind: self.kind,
            label: cx.say(key),
            done: Percent::share(self.elapsed.0, self.lasts.0),
            age: self.elapsed,
        }
    }
}

impl Run {
    pub(super) fn begin_wait(&mut self, kind: WaitKind, lasts: Ticks) {
        self.activity = Activity::Waiting(Wait::new(kind, lasts));
    }

    pub(super) fn wait(&mut self, mut wait: Wait, cx: &mut Context) -> Option<Exit> {
        if wait.ends_by_walking_away()
            && Direction::ALL.into_iter().any(|direction| cx.pad.walk_pressed(direction))
        {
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
                cx.events.sound(Cue::Flush);
            }
            WaitKind::Staff => self.release_cards(cx),
            WaitKind::Rescan | WaitKind::RidingBack => {}
        }
        None
    }
}
