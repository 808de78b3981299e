//! The things that work in a whole station. Each is a small piece of reading, and none can be lost.

mod chart;
mod drinks;
mod lift;
mod lockers;
mod window;

pub(crate) use chart::Chart;
pub use chart::{ChartRow, ChartStation, ChartView};
pub(crate) use drinks::Drinks;
pub use drinks::{CanView, DrinksView, ShelfView};
pub(crate) use lift::Lift;
pub use lift::{FloorButton, LiftFocus, LiftView};
pub(crate) use lockers::{Bag, Lockers};
pub use lockers::{LockerView, LockersFocus, LockersView};
pub use window::WindowView;
pub(crate) use window::{Enquiry, Window};

use super::{Play, Progress};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::{Reader, WordId};
use crate::play::context::Viewing;
use crate::play::happening::Happening;
use crate::play::party::Figure;
use crate::play::wallet::Purse;
use crate::scenario::cast::Actor;
use crate::scenario::friend::FriendId;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Amenity {
    Drinks(Drinks),
    Lockers(Lockers),
    Lift(Lift),
    Window(Window),
    Chart(Chart),
}

#[derive(Clone, Debug)]
pub enum AmenityView<'a> {
    Drinks(DrinksView<'a>),
    Lockers(LockersView<'a>),
    Lift(LiftView<'a>),
    Window(WindowView<'a>),
    Chart(ChartView<'a>),
}

impl AmenityView<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Drinks(_) => "drinks",
            Self::Lockers(_) => "lockers",
            Self::Lift(_) => "lift",
            Self::Window(_) => "window",
            Self::Chart(_) => "chart",
        }
    }
}

/// What one of the party wants of a machine, or makes of what it did.
#[derive(Clone, Debug)]
pub struct Remark<'a> {
    pub speaker: Figure<'a>,
    pub text: String,
}

impl<'a> Remark<'a> {
    /// With no friend to make it, it is the leader's.
    fn new(friend: Option<FriendId>, text: impl Into<String>, cx: Viewing<'a>) -> Self {
        let speaker = Figure::of(friend.map_or(Actor::Leader, Actor::Friend), cx);
        Self { speaker, text: text.into() }
    }
}

impl Amenity {
    pub fn step(&mut self, play: &mut Play) -> Progress {
        match self {
            Self::Drinks(drinks) => drinks.step(play),
            Self::Lockers(lockers) => lockers.step(play),
            Self::Lift(lift) => lift.step(play),
            Self::Window(window) => window.step(play),
            Self::Chart(chart) => chart.step(play),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>, reader: Reader<'a>) -> AmenityView<'a> {
        match self {
            Self::Drinks(drinks) => AmenityView::Drinks(drinks.view(cx, reader)),
            Self::Lockers(lockers) => AmenityView::Lockers(lockers.view(cx, reader)),
            Self::Lift(lift) => AmenityView::Lift(lift.view(cx, reader)),
            Self::Window(window) => AmenityView::Window(window.view(cx, reader)),
            Self::Chart(chart) => AmenityView::Chart(chart.view(cx, reader)),
        }
    }

    pub fn words(&self, content: &Content) -> Vec<WordId> {
        match self {
            Self::Drinks(drinks) => drinks.words(content),
            Self::Lockers(lockers) => lockers.words(content),
            Self::Lift(lift) => lift.words(content),
            Self::Window(window) => window.words(),
            Self::Chart(chart) => chart.words(content),
        }
    }
}

fn words_of<'a>(texts: impl IntoIterator<Item = &'a str>, content: &Content) -> Vec<WordId> {
    texts.into_iter().filter_map(|text| content.dictionary.find(text).ok()).collect()
}

fn back_out(play: &mut Play) -> Progress {
    play.events.sound(Cue::MenuBack);
    Progress::BackedOut
}

/// In coins, so that the card keeps its fare, or else from the card. Says whether either could pay.
fn pay(price: Yen, play: &mut Play) -> bool {
    let paid = play.wallet.pay(Purse::Cash, price) || play.wallet.pay(Purse::OWN_CARD, price);
    play.happenings.extend(paid.then_some(Happening::Paid(price)));
    paid
}

fn keys_for_buttons(cx: Viewing<'_>) -> Vec<Prompt<'_>> {
    vec![
        cx.prompt(Control::Arrows, Text::MinigameChoose),
        cx.prompt(Control::Confirm, Text::MachinePress),
        cx.prompt(Control::Back, Text::MinigameLeave),
    ]
}
