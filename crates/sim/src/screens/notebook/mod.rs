//! The notebook: its contents, a page, the words that have been met, and the two kana charts.

mod card;
mod chart;
mod contents;
mod flourish;
mod page;
mod pencil;
#[cfg(test)]
mod tests;
mod words;

pub use card::{BeatView, CardView, Gloss, PartView, Picture};
use chart::Chart;
pub use chart::{CellView, ChartView};
use contents::Contents;
pub use contents::{ContentsView, TileView};
pub use flourish::{InkedView, InkedWord, PRAISE};
use page::OpenPage;
pub use page::{BlankView, Margin, PageView, SlipView};
pub use pencil::PencilView;
use words::Words;
pub use words::{EntryView, WordView, WordsView};

use crate::base::event::{Ambience, Cue};
use crate::base::input::{Action, Direction, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::language::WordId;
use crate::language::kana::Syllabary;
use crate::play::context::{Context, Viewing};
use crate::scenario::notebook::PageId;
use crate::screens::go::Go;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Pages,
    Words,
    Chart(Syllabary),
}

impl Section {
    const ALL: [Self; 4] = [
        Self::Pages,
        Self::Words,
        Self::Chart(Syllabary::Hiragana),
        Self::Chart(Syllabary::Katakana),
    ];

    fn beside(self, side: Direction) -> Self {
        let place = Self::ALL.iter().position(|&it| it == self).unwrap_or(0);
        let step = if side == Direction::Left { Self::ALL.len() - 1 } else { 1 };
        Self::ALL[(place + step) % Self::ALL.len()]
    }

    fn label(self, cx: Viewing<'_>) -> &str {
        match self {
            Self::Pages => cx.say(Text::NotebookPages),
            Self::Words => cx.say(Text::NotebookWords),
            Self::Chart(Syllabary::Hiragana) => "あ",
            Self::Chart(Syllabary::Katakana) => "ア",
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Screen {
    section: Section,
    contents: Contents,
    /// It lies over the contents.
    page: Option<OpenPage>,
    /// The story has opened it at that page, and goes on when the page is left.
    is_lent: bool,
    words: Words,
    chart: Chart,
}

#[derive(Clone, Debug)]
pub struct View<'a> {
    /// Each with whether it is the open one. A page has none.
    pub tabs: Vec<(&'a str, bool)>,
    /// The key that opens the next tab.
    pub next_tab: Option<Prompt<'a>>,
    pub spread: Spread<'a>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Spread<'a> {
    Contents(ContentsView<'a>),
    Page(PageView<'a>),
    Words(WordsView<'a>),
    Chart(ChartView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self.spread {
            Spread::Contents(_) => "notebook",
            Spread::Page(_) => "notebook_page",
            Spread::Words(_) => "notebook_words",
            Spread::Chart(_) => "notebook_kana",
        }
    }
}

/// What a part of the notebook wants after a tick.
enum Leaf {
    Stay,
    /// The cursor has gone off this side.
    Turn(Direction),
    Open(Section),
    Back,
}

impl Screen {
    /// It opens at the words to look up, if there are any.
    pub fn new(look_up: Vec<WordId>, cx: &mut Context) -> Self {
        cx.events.sound(Cue::PageTurn);
        Self {
            section: if look_up.is_empty() { Section::Pages } else { Section::Words },
            contents: Contents::new(cx.viewing()),
            page: None,
            is_lent: false,
            words: Words::new(look_up, cx.viewing()),
            chart: Chart::default(),
        }
    }

    pub fn at_page(id: PageId, cx: &mut Context) -> Self {
        let page = OpenPage::new(id, cx.viewing()).leading_on();
        Self { page: Some(page), is_lent: true, ..Self::new(Vec::new(), cx) }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        let leaf = match (&mut self.page, self.section) {
            _ if cx.pad.action(Action::Notebook) && !self.words.takes_typing() => {
                return close(cx);
            }
            (Some(page), _) => page.step(cx),
            _ if let Some(tab) = cx.pad.picked_across(Section::ALL.len()) => {
                Leaf::Open(Section::ALL[tab])
            }
            _ if cx.pad.action(Action::TurnPage) && !self.words.takes_typing() => {
                Leaf::Turn(Direction::Right)
            }
            (None, Section::Pages) => {
                self.page = self.contents.chosen(cx).map(|id| OpenPage::new(id, cx.viewing()));
                self.contents.step(cx)
            }
            (None, Section::Words) => self.words.step(cx),
            (None, Section::Chart(syllabary)) => self.chart.step(syllabary, cx),
        };
        match leaf {
            Leaf::Stay => return Go::Stay,
            Leaf::Turn(side) => self.section = self.section.beside(side),
            Leaf::Open(section) => {
                self.section = section;
                self.words.put_the_pencil_down();
            }
            Leaf::Back if self.page.is_some() && !self.is_lent => self.page = None,
            Leaf::Back => return close(cx),
        }
        cx.events.sound(Cue::PageTurn);
        Go::Stay
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        let (spread, prompts) = match (&self.page, self.section) {
            (Some(page), _) => (Spread::Page(page.view(cx)), page.prompts(cx)),
            (None, Section::Pages) => {
                (Spread::Contents(self.contents.view(cx)), self.contents.prompts(cx))
            }
            (None, Section::Words) => (Spread::Words(self.words.view(cx)), self.words.prompts(cx)),
            (None, Section::Chart(syllabary)) => {
                (Spread::Chart(self.chart.view(syllabary, cx)), self.chart.prompts(syllabary, cx))
            }
        };
        let tabs = Section::ALL.map(|section| (section.label(cx), section == self.section));
        let can_turn = !cx.by_touch() && self.page.is_none() && !self.words.takes_typing();
        View {
            tabs: if self.page.is_some() { Vec::new() } else { tabs.into() },
            next_tab: can_turn.then(|| cx.prompt(Action::TurnPage, Text::PromptMore)),
            spread,
            prompts,
        }
    }

    /// It is quiet, so that the words can be heard.
    pub fn ambience(&self) -> Ambience {
        Ambience::default()
    }
}

fn close(cx: &mut Context) -> Go {
    cx.events.sound(Cue::MenuBack);
    Go::Pop
}

/// Moves through a grid whose sides lead to the sections beside it.
fn browse(cursor: &mut Cursor, len: usize, columns: usize, cx: &mut Context) -> Leaf {
    let (index, column) = (cursor.index(), cursor.index() % columns);
    match cx.pad.arrow() {
        _ if cx.pad.back() => Leaf::Back,
        Some(Direction::Left) if column == 0 => Leaf::Turn(Direction::Left),
        Some(Direction::Right) if column + 1 == columns || index + 1 >= len => {
            Leaf::Turn(Direction::Right)
        }
        _ => {
            cursor.grid(len, columns, cx.pad, cx.events);
            Leaf::Stay
        }
    }
}
