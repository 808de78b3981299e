//! The Japanese that the player's character has picked up.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Dictionary, Word};
use crate::base::text::Lang;

/// How many known words each language level takes.
const LEVELS: [usize; 5] = [4, 12, 30, 60, 120];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    known: BTreeSet<String>,
    progress: BTreeMap<String, u8>,
    /// Every word that has been in front of the player.
    met: BTreeSet<String>,
    /// Language points, which buy words.
    pub points: u32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pencilled: BTreeMap<String, Pencilled>,
    /// How often the meaning of a known word has been peeked at.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    peeks: BTreeMap<String, u32>,
}

/// What the player takes a word to mean, rightly or wrongly.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pencilled {
    /// The meaning of this word, in whichever language the game is in.
    MeaningOf(String),
    Typed(String),
}

impl Pencilled {
    pub fn meaning_of(word: &Word) -> Self {
        Self::MeaningOf(word.saved_as().into())
    }

    pub fn text<'a>(&'a self, dictionary: &'a Dictionary, lang: Lang) -> Option<&'a str> {
        match self {
            Self::MeaningOf(word) => Some(dictionary[dictionary.find(word).ok()?].meaning(lang)),
            Self::Typed(text) => Some(text),
        }
    }
}

impl Knowledge {
    /// The steps of progress that make a word known.
    pub const STEPS: u8 = 3;

    pub fn knows(&self, word: &Word) -> bool {
        self.known.contains(word.saved_as())
    }

    pub(crate) fn has_met(&self, word: &Word) -> bool {
        self.met.contains(word.saved_as()) || self.knows(word)
    }

    pub fn steps(&self, word: &Word) -> u8 {
        if self.knows(word) {
            Self::STEPS
        } else {
            self.progress.get(word.saved_as()).map_or(0, |&n| n.min(Self::STEPS - 1))
        }
    }

    pub fn known_count(&self) -> usize {
        self.known.len()
    }

    /// The language level, from 0 to 5.
    pub fn level(&self) -> u8 {
        LEVELS.iter().filter(|&&words| self.known_count() >= words).count() as u8
    }

    /// How many known words the next level takes.
    pub(crate) fn next_level_at(&self) -> Option<usize> {
        LEVELS.get(usize::from(self.level())).copied()
    }

    /// Says whether the word had not been met before.
    pub fn meet(&mut self, word: &Word) -> bool {
        !self.met.contains(word.saved_as()) && self.met.insert(word.saved_as().into())
    }

    /// Says whether the word was new.
    pub fn learn(&mut self, word: &Word) -> bool {
        self.progress.remove(word.saved_as());
        self.pencilled.remove(word.saved_as());
        self.known.insert(word.saved_as().into())
    }

    pub fn pencilled(&self, word: &Word) -> Option<&Pencilled> {
        self.pencilled.get(word.saved_as())
    }

    /// Pencils a guess on a word, or rubs out the one that is there.
    pub fn pencil(&mut self, word: &Word, guess: Option<Pencilled>) {
        match guess {
            Some(guess) => self.pencilled.insert(word.saved_as().into(), guess),
            None => self.pencilled.remove(word.saved_as()),
        };
    }

    pub fn peeks(&self, word: &Word) -> u32 {
        self.peeks.get(word.saved_as()).copied().unwrap_or(0)
    }

    pub fn peek_at(&mut self, word: &Word) {
        let peeks = self.peeks.entry(word.saved_as().into()).or_default();
        *peeks = peeks.saturating_add(1);
    }

    pub fn forget_peeks(&mut self, word: &Word) {
        self.peeks.remove(word.saved_as());
    }

    /// Takes one step towards knowing a word, and says how many have been taken.
    pub(crate) fn advance(&mut self, word: &Word) -> u8 {
        let steps = (self.steps(word) + 1).min(Self::STEPS);
        if steps == Self::STEPS {
            self.learn(word);
        } else {
            self.progress.insert(word.saved_as().into(), steps);
        }
        steps
    }
}
