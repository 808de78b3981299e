//! The row of things to do under the board.

use crate::campaign::endless::Endless;
use crate::campaign::{Screen, mode, story};
use crate::game::{Context, Go, Viewing};
use crate::input::Action;
use crate::settings::{self, Mode};
use crate::{kit, study, trip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Words,
    Review,
    Skills,
    Wardrobe,
    Phone,
    Navigation,
    Trip,
    Settings,
    Endless,
    NewGamePlus,
}

impl Tool {
    const ALL: [Self; 10] = [
        Self::Words,
        Self::Review,
        Self::Skills,
        Self::Wardrobe,
        Self::Phone,
        Self::Navigation,
        Self::Trip,
        Self::Settings,
        Self::Endless,
        Self::NewGamePlus,
    ];

    pub(super) fn offered(cx: Viewing) -> Vec<Self> {
        let is_offered = |tool: &Self| match tool {
            Self::Endless => story::has_been_told(cx),
            Self::NewGamePlus => story::is_over(cx),
            _ => true,
        };
        Self::ALL.into_iter().filter(is_offered).collect()
    }

    pub(in crate::campaign) fn short_cut(self) -> Option<Action> {
        Some(match self {
            Self::Words => Action::Words,
            Self::Review => Action::Review,
            Self::Skills => Action::Skills,
            Self::Wardrobe => Action::Wardrobe,
            Self::Phone => Action::Phone,
            Self::Navigation => Action::Navigation,
            Self::Trip => return None,
            Self::Settings => Action::Settings,
            Self::Endless => Action::Endless,
            Self::NewGamePlus => Action::NewGamePlus,
        })
    }

    /// Where a switch stands: the card is in the phone, or the way is found by the signs.
    pub(super) fn switch(self, cx: Viewing) -> Option<bool> {
        match self {
            Self::Phone => Some(cx.save.progress.phone),
            Self::Navigation => Some(mode(cx) == Mode::Sign),
            _ => None,
        }
    }

    /// There are points to spend in it, or words waiting.
    pub(super) fn beckons(self, cx: Viewing) -> bool {
        match self {
            Self::Words => cx.save.japanese.points > 0,
            Self::Review => cx.save.reviews.due(cx) > 0,
            Self::Skills => cx.save.kit.skill_points() > 0,
            _ => false,
        }
    }

    /// The keys of its name and of what it is for.
    pub(super) fn text_keys(self, cx: Viewing) -> (&'static str, &'static str) {
        let on = self.switch(cx) == Some(true);
        match self {
            Self::Words => ("board.words", "board.words.text"),
            Self::Review => ("board.review", "board.review.text"),
            Self::Skills => ("board.skills", "board.skills.text"),
            Self::Wardrobe => ("board.wardrobe", "board.wardrobe.text"),
            Self::Phone if on => ("board.phone.on", "board.phone.on.text"),
            Self::Phone => ("board.phone.off", "board.phone.off.text"),
            Self::Navigation if on => ("board.navigation.sign", "board.navigation.sign.text"),
            Self::Navigation => ("board.navigation.list", "board.navigation.list.text"),
            Self::Trip => ("title.trip", "board.trip.text"),
            Self::Settings => ("title.settings", "board.settings.text"),
            Self::Endless => ("endless.name", "board.endless.text"),
            Self::NewGamePlus => ("board.new_game", "board.new_game.text"),
        }
    }

    pub(super) fn work(self, cx: &mut Context) -> Go {
        match self {
            Self::Words => return Go::push(study::Screen::word_list(cx)),
            Self::Review => return Go::push(study::Screen::review(cx)),
            Self::Skills => return Go::push(kit::Screen::skills(cx)),
            Self::Wardrobe => return Go::push(kit::Screen::wardrobe(cx)),
            Self::Trip => return Go::push(trip::Screen::planner(cx)),
            Self::Settings => return Go::push(settings::Screen::new(cx)),
            Self::Endless => return Go::push(Screen::Endless(Endless::resume(cx))),
            Self::Phone => cx.save.progress.phone ^= true,
            Self::Navigation => switch_mode(cx),
            Self::NewGamePlus => story::start_again(cx),
        }
        cx.events.save();
        Go::Stay
    }
}

fn switch_mode(cx: &mut Context) {
    cx.save.settings.mode = Some(match mode(cx.viewing()) {
        Mode::List => Mode::Sign,
        Mode::Sign => Mode::List,
    });
    cx.session.mode = None;
}
