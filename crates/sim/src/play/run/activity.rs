//! What the party is busy with.

use crate::base::input::{Direction, Pad};
use crate::base::text::Text;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::play::context::Viewing;
use crate::play::minigame::{Minigame, Ride};

/// How often the words on a minigame's screen are noted as met.
const GLANCE: Ticks = Ticks(45);

#[derive(Clone, Debug, Default, Hash)]
pub(super) enum Activity {
    #[default]
    Walking,
    Waiting(Wait),
    Playing(Box<Visit>),
}

impl Activity {
    pub fn waiting(kind: WaitKind, lasts: Ticks) -> Self {
        Self::Waiting(Wait::new(kind, lasts))
    }

    pub fn playing(game: Minigame) -> Self {
        Self::Playing(Box::new(Visit { game, asking: None, explained: false, age: Ticks::ZERO }))
    }

    pub fn riding(ride: Ride) -> Self {
        Self::playing(Minigame::Ride(Box::new(ride)))
    }

    /// Esc backs out of a minigame, but there is no backing out of a moving train.
    pub fn pauses_on_esc(&self) -> bool {
        !matches!(self, Self::Playing(visit) if !visit.game.is_ride())
    }

    pub fn runs_the_clock(&self) -> bool {
        !matches!(self, Self::Playing(visit) if visit.game.stops_clock())
    }

    /// Whether trains come and go, and meters fall. They wait while the party boards and rides.
    pub fn is_in_the_station(&self) -> bool {
        !matches!(self, Self::Playing(visit) if visit.game.stops_clock() || visit.game.is_on_a_train())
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
    /// These three are spent in the street.
    WrongStreet,
    OnFoot,
    Arriving,
    /// For the first train.
    Night,
    Suspension,
}

/// Something that only takes time.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Wait {
    pub kind: WaitKind,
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
    fn new(kind: WaitKind, lasts: Ticks) -> Self {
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
            WaitKind::WrongStreet => Text::JourneyWrongStreet,
            WaitKind::OnFoot => Text::JourneyOnFoot,
            WaitKind::Arriving => Text::JourneyArriving,
            WaitKind::Night => Text::JourneyNight,
            WaitKind::Suspension => Text::JourneySitting,
        };
        WaitView {
            kind: self.kind,
            label: cx.say(key),
            done: Percent::share(self.elapsed.0, self.lasts.0),
            age: self.elapsed,
        }
    }
}

/// Whether the player has just made to walk off.
pub(super) fn walks_away(pad: &Pad) -> bool {
    pad.tapped_pixel().is_some()
        || Direction::ALL.into_iter().any(|direction| pad.walk_pressed(direction))
}

/// A minigame being played within the run.
#[derive(Clone, Debug, Hash)]
pub(super) struct Visit {
    pub game: Minigame,
    /// The minigame waits for the answer.
    pub asking: Option<Wait>,
    pub explained: bool,
    age: Ticks,
}

impl Visit {
    pub fn can_ask(&self, content: &Content) -> bool {
        !self.explained && self.asking.is_none() && !self.game.words(content).is_empty()
    }

    pub fn ask(&mut self, time: Ticks, content: &Content) {
        if self.can_ask(content) {
            self.asking = Some(Wait::new(WaitKind::Asking, time));
        }
    }

    /// Lets a tick pass, and says whether the words in sight are taken in during it.
    pub fn glances(&mut self) -> bool {
        self.age.tick();
        self.age.0.is_multiple_of(GLANCE.0)
    }
}
