//! The journey around the levels: title, board, results, ending and endless mode.
//!
//! The title lies at the bottom of the stack of screens and the board on top of it. A run is pushed
//! from the board and is replaced by its result, so leaving the result leads back to the board.

pub mod board;
pub mod ending;
pub mod endless;
pub mod language;
mod progress;
pub mod result;
mod rewards;
mod story;
#[cfg(test)]
mod tests;
pub mod title;
pub mod tutorial;

pub use progress::{Progress, Rank};

use self::board::{Board, BoardView};
use self::ending::{EndingView, Homecoming};
use self::endless::{Endless, EndlessView};
use self::language::{LanguageQuestion, LanguageView};
use self::result::{ResultScreen, ResultView};
use self::title::{Title, TitleView};
use self::tutorial::{Tutorial, TutorialView};
use crate::event::{Ambience, Music};
use crate::game::{self, Context, Go, StartError, Viewing};
use crate::language::WordId;
use crate::party::Figure;
use crate::run::{Ending, Occasion, Report};
use crate::settings::Mode;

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

pub(crate) fn first_screen(cx: &mut Context) -> game::Screen {
    match cx.session.lang.or(cx.save.settings.lang) {
        Some(_) => Screen::Title(Title::default()).into(),
        None => Screen::Language(LanguageQuestion::default()).into(),
    }
}

pub(crate) fn start_at_level(
    id: &str,
    cx: &mut Context,
) -> Result<(Vec<game::Screen>, game::Screen), StartError> {
    let content = cx.content;
    let level = content.level(id).ok_or_else(|| {
        let ids: Vec<_> = content.levels.iter().map(|level| level.id.as_str()).collect();
        StartError(format!("there is no level `{id}`: choose from {}", ids.join(", ")))
    })?;
    let run = story::start(level, cx.session.next_seed(), cx);
    Ok((down_to_the_title(Board::at(id, cx.viewing())), run.into()))
}

pub(crate) fn start_at_endless(cx: &mut Context) -> (Vec<game::Screen>, game::Screen) {
    (down_to_the_title(Board::new(cx.viewing())), Screen::Endless(Endless::resume(cx)).into())
}

fn down_to_the_title(board: Board) -> Vec<game::Screen> {
    vec![Screen::Title(Title::default()).into(), Screen::Board(board).into()]
}

/// Settles a run that has ended or been left, and says where to go from it.
pub(crate) fn after_run(report: Report, cx: &mut Context) -> Go {
    cx.session.tally = Some(report.tally(cx.content));
    let rewards = match (report.plan.occasion, report.ending) {
        (Occasion::Endless, _) => return Go::replace(Screen::Endless(Endless::after(&report, cx))),
        (_, Ending::Left) => return Go::Pop,
        (Occasion::Story, _) => Some(rewards::settle(&report, cx)),
        (Occasion::Practice | Occasion::Trip, _) => None,
    };
    Go::replace(Screen::Result(Box::new(ResultScreen::new(report, rewards))))
}

/// How the next run finds its train: by list until the first win, then by the signs, unless the
/// player has chosen.
pub(crate) fn mode(cx: Viewing) -> Mode {
    let usual = if cx.save.progress.has_ever_won() { Mode::Sign } else { Mode::List };
    cx.session.mode.or(cx.save.settings.mode).unwrap_or(usual)
}

/// A station as its name board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub ja: &'a str,
    pub name: &'a str,
}

impl<'a> Place<'a> {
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
    fn new(key: &'a str, value: impl ToString, cx: Viewing<'a>) -> Self {
        Self { label: cx.say(key), value: value.to_string() }
    }
}

/// The leader, and then this many friends.
fn party(friends: u8, cx: Viewing<'_>) -> Vec<Figure<'_>> {
    let friends = cx.content.friends.iter().take(friends.into()).map(Figure::Friend);
    std::iter::once(Figure::Leader(cx.save.kit.outfit())).chain(friends).collect()
}
