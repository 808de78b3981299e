//! What the player, not the character, knows: the word list, reviews, the reading test and the export.

mod agenda;
mod anki;
mod deal;
mod example;
mod lookalikes;
mod method;
mod question;
mod quiz;
mod reading_test;
mod review;
mod sign;
#[cfg(test)]
mod tests;
mod word_list;

pub(crate) use agenda::has_words_to_review;
#[cfg(test)]
pub(crate) use agenda::words_to_review;
pub use anki::anki_file;
pub use question::{Answer, Exhibit, QuestionView};
pub use quiz::{QuizView, Stage};
pub use reading_test::{AbilityView, TestReport};
pub use word_list::{Entry, Focus, WordCard, WordListView};

use crate::base::event::{Ambience, Cue, Event, Music};
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    WordList(word_list::WordList),
    Review(review::Review),
    ReadingTest(reading_test::ReadingTest),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    WordList(WordListView<'a>),
    Review(QuizView<'a>),
    ReadingTest(QuizView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::WordList(_) => "words",
            Self::Review(_) => "review",
            Self::ReadingTest(_) => "reading_test",
        }
    }
}

impl Screen {
    pub fn word_list(cx: &mut Context) -> Self {
        Self::WordList(word_list::WordList::new(cx.viewing()))
    }

    pub fn review(cx: &mut Context) -> Self {
        Self::Review(review::Review::new(cx))
    }

    pub fn reading_test() -> Self {
        Self::ReadingTest(reading_test::ReadingTest::new())
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        if cx.pad.back() {
            cx.events.push(Event::Hush);
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        match self {
            Self::WordList(list) => list.step(cx),
            Self::Review(review) => review.step(cx),
            Self::ReadingTest(test) => test.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::WordList(list) => View::WordList(list.view(cx)),
            Self::Review(review) => View::Review(review.view(cx)),
            Self::ReadingTest(test) => View::ReadingTest(test.view(cx)),
        }
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { music: Some(Music::Board), murmur: 0 }
    }
}
