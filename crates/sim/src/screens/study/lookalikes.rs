//! The words that are most easily taken for another, to be its wrong answers.

use std::cmp::Reverse;

use crate::base::rng::Rng;
use crate::content::Content;
use crate::language::{Word, WordId};
use crate::scenario::reading_test::ANSWERS;

/// The wrong answers are drawn from this many of the most alike words.
const SHORTLIST: usize = 4;

/// What two words are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Sight,
    Hearing,
}

/// The word and three that are like it, in any order. No two mean or sound the same.
pub(super) fn with_lookalikes(
    word: WordId,
    sense: Sense,
    content: &Content,
    rng: &mut Rng,
) -> Vec<WordId> {
    let mut options = shortlist(word, sense, content);
    // The most alike is the one worth telling apart, so it is always there.
    rng.shuffle(options.get_mut(1..).unwrap_or_default());
    options.truncate(ANSWERS - 1);
    options.push(word);
    rng.shuffle(&mut options);
    options
}

fn shortlist(id: WordId, sense: Sense, content: &Content) -> Vec<WordId> {
    let dictionary = &content.dictionary;
    let (word, synonyms) = (&dictionary[id], content.synonyms.of(id, dictionary));
    let others = dictionary.iter().filter(|(id, it)| it.stands_alone() && !synonyms.contains(id));
    let mut others: Vec<_> =
        others.map(|(id, it)| (Reverse((likeness(word, it, sense), it.common)), id)).collect();
    others.sort_unstable();
    let mut taken = vec![word];
    let others = others.into_iter().map(|(_, id)| id).filter(|&id| {
        let other = &dictionary[id];
        let differs = taken.iter().all(|it| it.romaji != other.romaji && it.en != other.en);
        taken.extend(differs.then_some(other));
        differs
    });
    others.take(SHORTLIST).collect()
}

/// A name among plain words would give itself away, so being of one kind comes first.
fn likeness(word: &Word, other: &Word, sense: Sense) -> (bool, isize) {
    let (text, other_text) = match sense {
        Sense::Sight => (&word.ja, &other.ja),
        Sense::Hearing => (&word.kana, &other.kana),
    };
    let letters = text.chars().filter(|&letter| other_text.contains(letter)).count();
    let shared = (2 * letters + word.shared_kanji(other).count()) as isize;
    let longer_by = text.chars().count().abs_diff(other_text.chars().count()) as isize;
    let points = 2 * shared + 2 * isize::from(word.topic == other.topic) - 3 * longer_by;
    (word.is_name() == other.is_name(), points)
}
