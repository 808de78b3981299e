//! Setting the puzzle: which clues are given, and which wrong answers.

use std::cmp::Reverse;

use crate::base::edition::Edition;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::content::Content;
use crate::language::{Knowledge, Word, WordId};

const MOST_CLUES: usize = 3;

/// A word's reading up to its first vowel.
pub(super) fn first_sound(word: &Word) -> &str {
    word.romaji.split_inclusive(['a', 'e', 'i', 'o', 'u']).next().unwrap_or_default()
}

/// Known words that explain as many different characters as they can, short and common ones first.
pub(super) fn clues(
    id: WordId,
    edition: Edition,
    content: &Content,
    known: &Knowledge,
) -> Vec<WordId> {
    let word = &content.dictionary[id];
    let mut related: Vec<_> = (content.dictionary.words_in(edition))
        .filter(|&(it, other)| {
            it != id && word.shared_kanji(other).count() > 0 && known.knows(other)
        })
        .collect();
    let (mut clues, mut explained) = (Vec::new(), Vec::new());
    while clues.len() < MOST_CLUES {
        related.order_by(|(_, other)| {
            let fresh = word.shared_kanji(other).filter(|c| !explained.contains(c)).count();
            (fresh, other.is_name() == word.is_name(), Reverse(other.ja.len()), other.common)
        });
        let Some((clue, other)) = related.pop() else { break };
        explained.extend(word.shared_kanji(other));
        clues.push(clue);
    }
    clues
}

/// Two meanings from the word's own topic. One is a near miss, if there are clues to tell it by.
pub(super) fn wrong_answers(
    id: WordId,
    has_clues: bool,
    edition: Edition,
    content: &Content,
    known: &Knowledge,
    rng: &mut Rng,
) -> Vec<WordId> {
    let word = &content.dictionary[id];
    let mut others: Vec<_> =
        content.dictionary.words_in(edition).filter(|(_, it)| it.topic == word.topic).collect();
    rng.shuffle(&mut others);
    let looks_alike = |other: &Word| {
        word.shared_kanji(other).count() > 0
            || (word.pictogram.is_some() && word.pictogram == other.pictogram)
            || (word.is_name() && first_sound(word) == first_sound(other))
    };
    let (mut wrong, mut taken) = (Vec::new(), content.synonyms.of(id, &content.dictionary));
    for near in [has_clues, false] {
        // The meaning of a known word could be ruled out at a glance.
        let ideal = others.iter().filter(|(_, it)| looks_alike(it) == near && !known.knows(it));
        let mut candidates = ideal.chain(&others).map(|&(other, _)| other);
        let Some(other) = candidates.find(|other| !taken.contains(other)) else { break };
        taken.extend(content.synonyms.of(other, &content.dictionary));
        wrong.push(other);
    }
    wrong
}
