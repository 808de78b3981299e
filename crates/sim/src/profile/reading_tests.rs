//! How the reading tests have gone, and which of their signs have been seen.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::language::Word;

/// Twenty tests' worth.
const SIGNS_REMEMBERED: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadingTests {
    /// How many have been begun.
    pub begun: u32,
    /// The most right answers in one that was finished.
    pub best: Option<u8>,
    /// The fingerprints of the latest signs, the oldest first.
    seen: VecDeque<u32>,
    /// The words that were missed in the latest test and have not been reviewed since, by spelling.
    missed: BTreeSet<String>,
}

impl ReadingTests {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn has_seen(&self, sign: u32) -> bool {
        self.seen.contains(&sign)
    }

    pub(crate) fn begin(&mut self, signs: impl IntoIterator<Item = u32>) {
        self.begun = self.begun.wrapping_add(1);
        self.missed.clear();
        self.seen.extend(signs);
        self.seen.drain(..self.seen.len().saturating_sub(SIGNS_REMEMBERED));
    }

    pub(crate) fn has_missed(&self, word: &Word) -> bool {
        self.missed.contains(word.saved_as())
    }

    pub(crate) fn miss(&mut self, word: &Word) {
        self.missed.insert(word.saved_as().into());
    }

    pub(crate) fn forget_miss(&mut self, word: &Word) {
        self.missed.remove(word.saved_as());
    }

    pub(crate) fn finish(&mut self, right: u8) {
        self.best = self.best.max(Some(right));
    }
}
