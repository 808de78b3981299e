//! Japanese as the player sees it: translated as far as it is understood.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::{Dictionary, Japanese, Knowledge, Token, Word, WordId};
use crate::base::text::{Lang, fill};

/// From this language level, known words come with their reading.
const READINGS_FROM_LEVEL: u8 = 2;

/// How well a piece of text is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grasp {
    Known,
    /// Not known, but asked about or worked out.
    Explained {
        steps: u8,
    },
    /// Its meaning is the player's own guess.
    Pencilled {
        steps: u8,
    },
    Unknown {
        steps: u8,
    },
    /// Letters, digits and punctuation.
    Plain,
}

/// One word on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub ja: Cow<'a, str>,
    pub meaning: Option<Cow<'a, str>>,
    /// In Latin letters.
    pub reading: Option<&'a str>,
    pub grasp: Grasp,
    /// It is the destination, and the player is being helped to spot it.
    pub marked: bool,
    /// Nothing for a number or a mark.
    pub word: Option<WordId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase<'a> {
    pub pieces: Vec<Piece<'a>>,
}

impl Piece<'_> {
    /// Among answers, pips would single out the one that has been seen on the way.
    pub(crate) fn without_pips(self) -> Self {
        let grasp = match self.grasp {
            Grasp::Explained { .. } => Grasp::Explained { steps: 0 },
            Grasp::Pencilled { .. } => Grasp::Pencilled { steps: 0 },
            Grasp::Unknown { .. } => Grasp::Unknown { steps: 0 },
            grasp => grasp,
        };
        Self { grasp, ..self }
    }
}

impl Phrase<'_> {
    /// With each meaning in brackets after its word.
    pub fn in_one_line(&self) -> String {
        let words = self.pieces.iter().map(|piece| match &piece.meaning {
            Some(meaning) => format!("{} ({meaning})", piece.ja),
            None => piece.ja.to_string(),
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

/// Tells which words the player, and not only the character, knows.
pub(crate) trait Mastery {
    fn is_mastered(&self, word: &Word) -> bool;
}

/// Which known words are translated.
#[derive(Clone, Copy)]
pub(crate) enum Subtitles<'a> {
    All,
    UntilMastered(&'a dyn Mastery),
    /// Nor is their reading given.
    None,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    dictionary: &'a Dictionary,
    knowledge: &'a Knowledge,
    lang: Lang,
    pub subtitles: Subtitles<'a>,
    /// Words that have been worked out in this run.
    pub worked_out: &'a BTreeSet<WordId>,
    /// Known words that count only as met.
    pub unearned: &'a BTreeSet<WordId>,
    /// Someone has just explained everything in sight.
    pub explained: bool,
    pub sounds_out_kana: bool,
    pub marked: Option<WordId>,
}

impl<'a> Reader<'a> {
    pub fn new(dictionary: &'a Dictionary, knowledge: &'a Knowledge, lang: Lang) -> Self {
        static NONE: BTreeSet<WordId> = BTreeSet::new();
        Self {
            dictionary,
            knowledge,
            lang,
            subtitles: Subtitles::All,
            worked_out: &NONE,
            unearned: &NONE,
            explained: false,
            sounds_out_kana: false,
            marked: None,
        }
    }

    pub fn read(&self, text: &Japanese) -> Phrase<'a> {
        Phrase { pieces: text.0.iter().map(|token| self.token(token)).collect() }
    }

    /// Reads one of the game's own texts.
    pub fn say(&self, text: &str) -> Phrase<'a> {
        self.read(&self.dictionary.phrase(text))
    }

    pub fn word(&self, id: WordId) -> Piece<'a> {
        let word = &self.dictionary[id];
        let grasp = self.grasp(id, word);
        let meaning = match grasp {
            Grasp::Known if !self.explained && self.is_left_to_the_player(word) => None,
            Grasp::Known | Grasp::Explained { .. } => Some(word.meaning(self.lang).into()),
            Grasp::Pencilled { .. } => self.guess(word).map(|guess| format!("{guess}?").into()),
            Grasp::Unknown { .. } | Grasp::Plain => None,
        };
        // A name's meaning is its reading already.
        let reads = grasp == Grasp::Known
            && !word.is_name()
            && !matches!(self.subtitles, Subtitles::None)
            && self.knowledge.level() >= READINGS_FROM_LEVEL;
        Piece {
            ja: word.ja.as_str().into(),
            meaning,
            reading: (reads || (self.sounds_out_kana && word.is_all_kana()))
                .then_some(&word.romaji),
            grasp,
            marked: self.marked == Some(id),
            word: Some(id),
        }
    }

    fn token(&self, token: &Token) -> Piece<'a> {
        match *token {
            Token::Word(id) => self.word(id),
            Token::Respelt(id, variant) => {
                Piece { ja: self.dictionary[id].spelt(variant).into(), ..self.word(id) }
            }
            Token::Counted(n, id) => {
                let (piece, counter) = (self.word(id), &self.dictionary[id]);
                let reading = piece.reading.and(Some(counter.romaji_after(n)));
                let meaning = match piece.grasp {
                    Grasp::Pencilled { .. } => piece.meaning,
                    _ => (piece.meaning.and(counter.counted.as_ref()))
                        .map(|text| fill(text.get(self.lang), &[("n", &n)]).into()),
                };
                Piece { ja: format!("{n}{}", piece.ja).into(), meaning, reading, ..piece }
            }
            Token::Plain(ref text) => Piece {
                ja: text.to_string().into(),
                meaning: None,
                reading: None,
                grasp: Grasp::Plain,
                marked: false,
                word: None,
            },
        }
    }

    fn grasp(&self, id: WordId, word: &Word) -> Grasp {
        let steps = if self.unearned.contains(&id) { 0 } else { self.knowledge.steps(word) };
        match steps {
            Knowledge::STEPS => Grasp::Known,
            steps if self.explained || self.worked_out.contains(&id) => Grasp::Explained { steps },
            steps if self.guess(word).is_some() => Grasp::Pencilled { steps },
            steps => Grasp::Unknown { steps },
        }
    }

    fn guess(&self, word: &Word) -> Option<&'a str> {
        self.knowledge.pencilled(word)?.text(self.dictionary, self.lang)
    }

    fn is_left_to_the_player(&self, word: &Word) -> bool {
        match self.subtitles {
            Subtitles::All => false,
            Subtitles::UntilMastered(mastery) => mastery.is_mastered(word),
            Subtitles::None => true,
        }
    }
}
