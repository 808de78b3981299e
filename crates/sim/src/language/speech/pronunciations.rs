//! How each word is said, and so how a text of them is.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{kana, numbers, plain};
use crate::base::files::{Fault, Files};
use crate::base::utterance::{Speaker, Utterance};
use crate::language::dictionary::{Dictionary, Japanese, Token, Word};

const FILE: &str = "data/pronunciations.json";

/// Marked katakana by spelling. A word that is not here is said from its kana by rule, and flat.
#[derive(Clone, Debug)]
pub(crate) struct Pronunciations(pub(super) BTreeMap<String, String>);

impl Pronunciations {
    pub fn load(files: &Files) -> Result<Self, Fault> {
        files.json(FILE).map(Self)
    }

    pub fn utter(&self, text: &Japanese, speaker: Speaker, dictionary: &Dictionary) -> Utterance {
        let mut utterance = Utterance::new(speaker);
        let mut after_a_name = false;
        for token in &text.0 {
            let is_name = matches!(*token, Token::Word(id) if dictionary[id].is_name());
            // Signs list names with nothing between them.
            if is_name && after_a_name {
                utterance.pause();
            }
            utterance.add(&self.token(token, dictionary));
            after_a_name = is_name;
        }
        utterance
    }

    fn token(&self, token: &Token, dictionary: &Dictionary) -> Cow<'_, str> {
        match *token {
            Token::Word(id) | Token::Respelt(id, _) => self.word(&dictionary[id]),
            Token::Counted(count, id) => {
                let counter = &dictionary[id];
                let said = after_number(count, counter, &self.word(counter));
                numbers::counted(count, &counter.ja, &said).into()
            }
            Token::Plain(ref text) => plain::read(text).into(),
        }
    }

    pub(super) fn word(&self, word: &Word) -> Cow<'_, str> {
        match self.0.get(&word.ja) {
            Some(marked) => marked.into(),
            None => kana::by_rule(&word.kana).into(),
        }
    }
}

/// A counter with the first sound that the dictionary gives it after a number: フン or プン.
fn after_number(count: u32, counter: &Word, marked: &str) -> String {
    let changed = counter.romaji_after(count);
    // Unicode has each kana, then the same with ゛, then with ゜.
    let step = match changed.chars().next() {
        _ if changed == counter.romaji => 0,
        Some('p') => 2,
        _ => 1,
    };
    let Some(first) = marked.chars().find(|&c| kana::is_katakana(c)) else { return marked.into() };
    let voiced = char::from_u32(u32::from(first) + step).unwrap_or(first);
    marked.replacen(first, &voiced.to_string(), 1)
}
