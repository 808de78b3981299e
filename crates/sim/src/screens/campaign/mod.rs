//! The journey around the levels: title, board, results, ending and endless mode.
//!
//! The title lies at the bottom of the stack of screens and the board on top of it. A run is pushed
//! from the board and is replaced by its result, so leaving the result leads back to the board.

pub mod board;
pub mod ending;
pub mod endless;
pub mod language;

pub mod result;
mod rewards;
mod story;
#[cfg(test)]
mod tests;
pub mod title;
pub mod tutorial;

use self::board::{Board, BoardView};
use self::ending::{EndingView, Homecoming};
use self::endless::{Endless, EndlessView};
use self::language::{LanguageQuestion, LanguageView};
use self::result::{ResultScreen, ResultView};
use self::title::{Title, TitleView};
use self::tutorial::{Tutorial, TutorialView};
use crate::base::event::{Ambience, Music};
use crate::base::text::Text;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::play::options::StartError;
use crate::play::run::{Ending, Occasion, Plan, Report};
use crate::profile::progress::Rank;
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    Language(LanguageQuestion),
    Title(Title),
    Tutorial(Tutorial),
    Board(Board),
    Result(Box<ResultScreen>),
    Ending(Homecoming),
    Endless(Endless),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    Language(LanguageView<'a>),
    Title(TitleView<'a>),
    Tutorial(TutorialView<'a>),
    Board(BoardView<'a>),
    Result(ResultView<'a>),
    Ending(EndingView<'a>),
    Endless(EndlessView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Language(_) => "language",
            Self::Title(_) => "title",
            Self::Tutorial(_) => "tutorial",
            Self::Board(_) => "board",
            Self::Result(_) => "result",
            Self::Ending(_) => "ending",
            Self::Endless(_) => "endless",
        }
    }
}

impl Screen {
    /// The title, once a language has been chosen.
    pub fn first(cx: &Context) -> Self {
        match cx.session.lang.or(cx.save.settings.lang) {
            Some(_) => Self::title(),
            None => Self::Language(LanguageQuestion::default()),
        }
    }

    pub fn title() -> Self {
        Self::Title(Title::default())
    }

    pub fn tutorial() -> Self {
        Self::Tutorial(Tutorial::default())
    }

    pub fn board(cx: &Context) -> Self {
        Self::Board(Board::new(cx.viewing()))
    }

    pub fn board_at(level: &str, cx: &Context) -> Self {
        Self::Board(Board::at(level, cx.viewing()))
    }

    pub fn ending(cx: &mut Context) -> Self {
        Self::Ending(Homecoming::new(cx))
    }

    pub fn credits() -> Self {
        Self::Ending(Homecoming::credits())
    }

    pub fn endless(cx: &mut Context) -> Self {
        Self::Endless(Endless::resume(cx))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match self {
            Self::Language(screen) => screen.step(cx),
            Self::Title(screen) => screen.step(cx),
            Self::Tutorial(screen) => screen.step(cx),
            Self::Board(screen) => screen.step(cx),
            Self::Result(screen) => screen.step(cx),
            Self::Ending(screen) => screen.step(cx),
            Self::Endless(screen) => screen.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::Language(screen) => View::Language(screen.view(cx)),
            Self::Title(screen) => View::Title(screen.view(cx)),
            Self::Tutorial(screen) => View::Tutorial(screen.view(cx)),
            Self::Board(screen) => View::Board(screen.view(cx)),
            Self::Result(screen) => View::Result(screen.view(cx)),
            Self::Ending(screen) => View::Ending(screen.view(cx)),
            Self::Endless(screen) => View::Endless(screen.view(cx)),
        }
    }

    pub fn ambience(&self) -> Ambience {
        // A result has its fanfare and its stars to be heard.
        let music = (!matches!(self, Self::Result(_))).then_some(Music::Board);
        Ambience { music, murmur: 0 }
    }
}

pub(crate) fn start_level(id: &str, cx: &mut Context) -> Result<Plan, StartError> {
    let content = cx.content;
    let level = content.level(id).ok_or_else(|| {
        let ids: Vec<_> = content.levels.iter().map(|level| level.id.as_str()).collect();
        StartError(format!("there is no level `{id}`: choose from {}", ids.join(", ")))
    })?;
    Ok(story::start(level, cx.session.next_seed(), cx))
}

/// Settles a run that has ended or been left, and gives the screen that tells of it, if any does.
pub(crate) fn after_run(report: Report, cx: &mut Context) -> Option<Screen> {
    cx.session.tally = Some(report.tally(cx.content));
    let rewards = match (report.plan.occasion, report.ending) {
        (Occasion::Endless, _) => return Some(Screen::Endless(Endless::after(&report, cx))),
        (_, Ending::Left) => return None,
        (Occasion::Story, _) => Some(rewards::settle(&report, cx)),
        (Occasion::Practice | Occasion::Trip | Occasion::Week, _) => None,
    };
    Some(Screen::Result(Box::new(ResultScreen::new(report, rewards))))
}

/// A station as its name board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StationName<'a> {
    pub ja: &'a str,
    pub name: &'a str,
}

impl<'a> StationName<'a> {
    fn new(station: WordId, cx: Viewing<'a>) -> Self {
        Self { ja: &cx.content.dictionary[station].ja, name: cx.meaning(station) }
    }
}

/// A figure and what it measures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub label: &'a str,
    pub value: String,
}

impl<'a> Entry<'a> {
    fn new(key: Text, value: impl ToString, cx: Viewing<'a>) -> Self {
        Self { label: cx.say(key), value: value.to_string() }
    }
}
