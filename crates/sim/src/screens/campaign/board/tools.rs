//! The row of things to do under the board.

use crate::base::input::Action;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::profile::settings::Mode;
use crate::screens::campaign::story;
use crate::screens::go::{Go, To};
use crate::screens::study::has_words_to_review;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Words,
    Review,
    ReadingTest,
    Skills,
    Wardrobe,
    Phone,
    Navigation,
    Trip,
    Settings,
    Endless,
    NewGamePlus,
    Notebook,
}

impl Tool {
    const ALL: [Self; 12] = [
        Self::Words,
        Self::Review,
        Self::ReadingTest,
        Self::Notebook,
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

    pub(in crate::screens::campaign) fn short_cut(self) -> Option<Action> {
        Some(match self {
            Self::Words => Action::Words,
            Self::Review => Action::Review,
            Self::Notebook => Action::Notebook,
            Self::Skills => Action::Skills,
            Self::Wardrobe => Action::Wardrobe,
            Self::Phone => Action::Phone,
            Self::Navigation => Action::Navigation,
            Self::ReadingTest | Self::Trip => return None,
            Self::Settings => Action::Settings,
            Self::Endless => Action::Endless,
            Self::NewGamePlus => Action::NewGamePlus,
        })
    }

    /// Where a switch stands: the card is in the phone, or the way is found by the signs.
    pub(super) fn switch(self, cx: Viewing) -> Option<bool> {
        match self {
            Self::Phone => Some(cx.save.progress.phone),
            Self::Navigation => Some(cx.mode() == Mode::Sign),
            _ => None,
        }
    }

    /// There are points to spend in it, or words waiting.
    pub(super) fn beckons(self, cx: Viewing) -> bool {
        match self {
            Self::Words => cx.save.japanese.points > 0,
            Self::Review => has_words_to_review(cx),
            Self::Notebook => cx.leafing().open().next().is_some(),
            Self::Skills => cx.save.kit.skill_points() > 0,
            _ => false,
        }
    }

    /// The keys of its name and of what it is for.
    pub(super) fn text_keys(self, cx: Viewing) -> (Text, Text) {
        let on = self.switch(cx) == Some(true);
        match self {
            Self::Words => (Text::BoardWords, Text::BoardWordsText),
            Self::Review => (Text::BoardReview, Text::BoardReviewText),
            Self::ReadingTest => (Text::TestTitle, Text::TestOnTheBoard),
            Self::Notebook => (Text::NotebookName, Text::NotebookAbout),
            Self::Skills => (Text::BoardSkills, Text::BoardSkillsText),
            Self::Wardrobe => (Text::BoardWardrobe, Text::BoardWardrobeText),
            Self::Phone if on => (Text::BoardPhoneOn, Text::BoardPhoneOnText),
            Self::Phone => (Text::BoardPhoneOff, Text::BoardPhoneOffText),
            Self::Navigation if on => (Text::BoardNavigationSign, Text::BoardNavigationSignText),
            Self::Navigation => (Text::BoardNavigationList, Text::BoardNavigationListText),
            Self::Trip => (Text::TitleTrip, Text::BoardTripText),
            Self::Settings => (Text::TitleSettings, Text::BoardSettingsText),
            Self::Endless => (Text::EndlessName, Text::BoardEndlessText),
            Self::NewGamePlus => (Text::BoardNewGame, Text::BoardNewGameText),
        }
    }

    pub(super) fn work(self, cx: &mut Context) -> Go {
        match self {
            Self::Words => return Go::Push(To::WordList),
            Self::Review => return Go::Push(To::Review),
            Self::ReadingTest => return Go::Push(To::ReadingTest),
            Self::Notebook => return Go::Push(To::Notebook(Vec::new())),
            Self::Skills => return Go::Push(To::Skills),
            Self::Wardrobe => return Go::Push(To::Wardrobe),
            Self::Trip => return Go::Push(To::MyTrips),
            Self::Settings => return Go::Push(To::Settings),
            Self::Endless => return Go::Push(To::Endless),
            Self::Phone => cx.save.progress.phone ^= true,
            Self::Navigation => switch_mode(cx),
            Self::NewGamePlus => story::start_again(cx),
        }
        cx.events.save();
        Go::Stay
    }
}

fn switch_mode(cx: &mut Context) {
    cx.save.settings.mode = Some(match cx.viewing().mode() {
        Mode::List => Mode::Sign,
        Mode::Sign => Mode::List,
    });
    cx.session.mode = None;
}
