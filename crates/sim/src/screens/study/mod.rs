//! What the player, not the character, knows: the word list, reviews and the export.

mod anki;
mod question;
mod review;

#[cfg(test)]
mod tests;
mod word_list;

pub use anki::anki_file;
pub use review::{Answer, QuestionView, ReviewView, Stage, Verdict};

pub use word_list::{Entry, Focus, WordCard, WordListView};

use crate::base::event::{Ambience, Cue, Music};
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    WordList(word_list::WordList),
    Review(review::Review),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    WordList(WordListView<'a>),
    Review(ReviewView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::WordList(_) => "words",
            Self::Review(_) => "review",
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

    pub fn step(&mut self, cx: &mut Context) -> Go {
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        match self {
            Self::WordList(list) => list.step(cx),
            Self::Review(review) => review.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::WordList(list) => View::WordList(list.view(cx)),
            Self::Review(review) => View::Review(review.view(cx)),
        }
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { music: Some(Music::Board), murmur: 0 }
    }
}
