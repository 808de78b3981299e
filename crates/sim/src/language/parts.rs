//! What a word has in common with those that are known.

use std::cmp::Reverse;

use wana_kana::utils::is_char_kanji;

use super::{Dictionary, Knowledge, Word, WordId};

/// A stretch of a word that a known word has too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    pub text: &'a str,
    pub known_from: WordId,
}

/// From left to right, each as long as it can be.
pub fn parts<'a>(word: &'a Word, dictionary: &Dictionary, knowledge: &Knowledge) -> Vec<Part<'a>> {
    let is_a_source = |other: &Word| {
        !other.is_name() && other.saved_as() != word.saved_as() && knowledge.knows(other)
    };
    let known: Vec<_> = dictionary.iter().filter(|(_, other)| is_a_source(other)).collect();
    let mut parts = Vec::new();
    let mut rest = word.ja.as_str();
    while let Some(first) = rest.chars().next() {
        let mut beginnings = rest.char_indices().rev().map(|(at, it)| &rest[..at + it.len_utf8()]);
        let part =
            beginnings.find_map(|text| Some(Part { text, known_from: source(text, &known)? }));
        rest = &rest[part.map_or(first.len_utf8(), |part| part.text.len())..];
        parts.extend(part);
    }
    parts
}

/// The plainest known word with this in it. Kana are only sounds, unless they are a whole word.
fn source(text: &str, known: &[(WordId, &Word)]) -> Option<WordId> {
    let has_it = |word: &Word| {
        if text.starts_with(is_char_kanji) {
            word.ja.contains(text)
        } else {
            word.ja == text && text.chars().count() > 1
        }
    };
    let sources = known.iter().filter(|(_, word)| has_it(word));
    sources.min_by_key(|(_, word)| (word.ja.len(), Reverse(word.common))).map(|&(id, _)| id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::content;

    #[test]
    fn a_word_is_cut_into_the_longest_parts_that_known_words_have() {
        let dictionary = &content().dictionary;
        let word = |ja| &dictionary[dictionary.find(ja).unwrap()];
        let mut knowledge = Knowledge::default();
        for ja in ["地下", "地上", "鉄道", "バス", "ホーム"] {
            knowledge.learn(word(ja));
        }
        let cut = |ja| -> Vec<_> {
            let parts = parts(word(ja), dictionary, &knowledge).into_iter();
            parts.map(|part| (part.text, dictionary[part.known_from].ja.as_str())).collect()
        };
        assert_eq!(cut("地下鉄"), [("地下", "地下"), ("鉄", "鉄道")]);
        assert_eq!(cut("高速バス"), [("バス", "バス")]);
        assert_eq!(cut("ホテル"), []);
    }
}
