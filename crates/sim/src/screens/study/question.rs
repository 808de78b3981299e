//! A word and four meanings, the wrong ones from words that are easily taken for it.

use std::cmp::Reverse;

use crate::base::rng::Rng;
use crate::content::Content;
use crate::language::{Word, WordId};

const WRONG_ANSWERS: usize = 3;
/// The wrong answers are drawn from this many of the most alike words.
const SHORTLIST: usize = 4;

#[derive(Clone, Debug, Hash)]
pub(super) struct Question {
    pub word: WordId,
    /// The words whose meanings are offered, the right one among them.
    pub options: Vec<WordId>,
}

impl Question {
    pub fn new(word: WordId, content: &Content, rng: &mut Rng) -> Self {
        let mut options = lookalikes(word, content);
        // The most alike is the one worth telling apart, so it is always there.
        rng.shuffle(options.get_mut(1..).unwrap_or_default());
        options.truncate(WRONG_ANSWERS);
        options.push(word);
        rng.shuffle(&mut options);
        Self { word, options }
    }
}

fn lookalikes(id: WordId, content: &Content) -> Vec<WordId> {
    let (word, synonyms) = (&content.dictionary[id], content.synonyms.of(id, &content.dictionary));
    let others = content.dictionary.iter().filter(|(other, _)| !synonyms.contains(other));
    let mut others: Vec<_> =
        others.map(|(id, other)| (Reverse((likeness(word, other), other.common)), id)).collect();
    others.sort_unstable();
    others.into_iter().take(SHORTLIST).map(|(_, id)| id).collect()
}

/// A name among plain words would give itself away, so being of one kind comes first.
fn likeness(word: &Word, other: &Word) -> (bool, isize) {
    let letters = word.ja.chars().filter(|&letter| other.ja.contains(letter)).count();
    let shared = (2 * letters + word.shared_kanji(other).count()) as isize;
    let longer_by = word.ja.chars().count().abs_diff(other.ja.chars().count()) as isize;
    let points = 2 * shared + 2 * isize::from(word.topic == other.topic) - 3 * longer_by;
    (word.is_name() == other.is_name(), points)
}
