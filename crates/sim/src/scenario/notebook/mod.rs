//! The notebook's pages, and the sketches that are the evidence for them.

mod check;
mod drawing;
mod file;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use drawing::{Drawing, Shape, Sprite, Stroke};

use crate::base::text::Localised;
use crate::language::{Word, WordId};
use crate::place::map::Point;

/// The room for a page's drawing.
pub const DRAWING: Point = Point { x: 188, y: 106 };
/// The room for a sketch.
pub const SKETCH: Point = Point { x: 92, y: 40 };
/// A page needs so many words that do not belong on it.
pub const LEAST_DECOYS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PageId(usize);

impl PageId {
    /// Its place in the notebook, from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// What a page is worked out from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// Where each word stood, and what went on around it.
    #[default]
    Sights,
    /// What the words share with those of earlier pages.
    Parts,
    /// How the blanks sound, and the kana that are known so far.
    Sounds,
    /// Single kana, each in a word whose sound is given.
    Letters,
}

impl Evidence {
    pub fn teaches_kana(self) -> bool {
        matches!(self, Self::Sounds | Self::Letters)
    }
}

/// Where most of a page's words are to be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haunt {
    Halls,
    Gates,
    Machines,
    Platforms,
    Trains,
    Shops,
    Streets,
    Airport,
    Trouble,
    Yamanote,
    Subway,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// What the save calls it.
    pub name: String,
    pub evidence: Evidence,
    /// It appears only once these are inked.
    pub after: Vec<PageId>,
    pub haunt: Haunt,
    pub title: Localised,
    pub note: Localised,
    /// Its picture in the contents, 16 px square.
    pub emblem: Drawing,
    pub drawing: Drawing,
    pub blanks: Vec<Blank>,
    /// Those that have been met are offered with the answers.
    pub decoys: Vec<Slip>,
}

#[derive(Clone, Debug)]
pub struct Blank {
    pub answer: Slip,
    /// The middle of its top edge.
    pub at: Point,
    /// On a page of kana, where its sound is written.
    pub sound_at: Point,
}

/// Something to put in a blank: a word, its kana, or one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub text: String,
    /// It has to be met first.
    pub word: WordId,
}

impl Page {
    pub fn answers(&self) -> impl Iterator<Item = &Slip> {
        self.blanks.iter().map(|blank| &blank.answer)
    }

    pub fn slips(&self) -> impl Iterator<Item = &Slip> {
        self.answers().chain(&self.decoys)
    }

    /// The words that inking it makes known.
    pub fn words_taught(&self) -> impl Iterator<Item = WordId> {
        self.answers().filter(|_| self.evidence != Evidence::Letters).map(|slip| slip.word)
    }

    pub fn kana_taught(&self) -> impl Iterator<Item = char> {
        self.answers().filter(|_| self.evidence.teaches_kana()).flat_map(|slip| slip.text.chars())
    }
}

/// What a word was met on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    Sign,
    ExitSign,
    Departures,
    Machine,
    Carriage,
    Loudspeaker,
    /// By someone in a skit.
    Spoken,
    Advert,
    /// Nothing says where.
    #[serde(other)]
    Forgotten,
}

#[derive(Clone, Debug, Default)]
pub struct Pages {
    pages: Vec<Page>,
    /// Those that have a slip of each word.
    by_word: BTreeMap<WordId, Vec<PageId>>,
    /// By what saves call the word.
    sketches: BTreeMap<String, Drawing>,
    surfaces: BTreeMap<Surface, Drawing>,
}

impl Pages {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (PageId, &Page)> {
        self.pages.iter().enumerate().map(|(index, page)| (PageId(index), page))
    }

    fn add(&mut self, page: Page) {
        let words: BTreeSet<_> = page.slips().map(|slip| slip.word).collect();
        for word in words {
            self.by_word.entry(word).or_default().push(PageId(self.pages.len()));
        }
        self.pages.push(page);
    }

    /// Those that have a word among their answers or their decoys.
    pub(crate) fn with(&self, word: WordId) -> impl Iterator<Item = &Page> {
        self.by_word.get(&word).into_iter().flatten().map(|&id| &self[id])
    }

    /// The spot where this word is written, if it has a sketch of its own.
    pub fn sketch(&self, word: &Word) -> Option<&Drawing> {
        self.sketches.get(word.saved_as())
    }

    /// The sketch for any other word.
    pub fn surface(&self, surface: Surface) -> Option<&Drawing> {
        self.surfaces.get(&surface)
    }
}

impl Index<PageId> for Pages {
    type Output = Page;

    fn index(&self, id: PageId) -> &Page {
        &self.pages[id.0]
    }
}
