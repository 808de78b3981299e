//! The one source of Japanese words, and the splitting of text into them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Index;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::base::edition::Edition;
use crate::base::files::{Fault, Files};
use crate::base::input::{Target, WordNumber};
use crate::base::order::Order;
use crate::base::text;
use crate::base::text::{Lang, Localised};

const FILE: &str = "data/jp-dictionary.json";
/// The stations that the first edition did not have, which are too many to be written out as words.
const STATION_NAMES: &str = "data/station-names.json";
/// Marks that stand between words without being words.
const PUNCTUATION: &str = "・、。：（）「」！？～¥";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(u16);

impl From<WordId> for Target {
    fn from(WordId(number): WordId) -> Self {
        Self::Word(WordNumber(number))
    }
}

/// Which of a word's other spellings a text uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(u8);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Word {
    pub ja: String,
    pub kana: String,
    pub romaji: String,
    pub en: String,
    pub sv: String,
    /// How often a visitor meets it, from 1 to 100.
    pub common: u8,
    pub topic: Topic,
    #[serde(default)]
    pub role: Role,
    pub pictogram: Option<Pictogram>,
    /// The meaning after a number, with `{n}` for it.
    pub counted: Option<Localised>,
    sound_change: Option<SoundChange>,
    #[serde(default)]
    pub since: Edition,
    /// The spelling that it was released with, if that has been corrected.
    was: Option<String>,
    /// Other ways that signs write it, all read the same: 乗換 and 乗り換え for のりかえ.
    #[serde(default)]
    pub also: Vec<String>,
    /// Its meanings in the languages that have been added.
    #[serde(skip)]
    others: BTreeMap<Lang, String>,
}

/// How far a word means something by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Free,
    /// It is learnt in a sentence: お下がり in お下がりください.
    Bound,
    Particle,
}

/// How a counter is read after certain numbers: 分 is "fun", but 3分 is "san-pun".
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundChange {
    romaji: String,
    /// The last digit of those numbers, with 10 for a round one.
    after: Vec<u32>,
}

/// A row of the station names: spelling, reading, romaji, English name and how common it is.
#[derive(Deserialize)]
struct StationName(String, String, String, String, u8);

impl From<StationName> for Word {
    fn from(StationName(ja, kana, romaji, en, common): StationName) -> Self {
        Self {
            ja,
            kana,
            romaji,
            sv: en.clone(),
            en,
            common,
            topic: Topic::Station,
            role: Role::Free,
            pictogram: None,
            counted: None,
            sound_change: None,
            since: Edition::SECOND,
            was: None,
            also: Vec::new(),
            others: BTreeMap::new(),
        }
    }
}

impl Word {
    pub fn meaning(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Sv => &self.sv,
            Lang::Other(_) => self.others.get(&lang).unwrap_or(&self.en),
        }
    }

    /// What saves call it. That never changes, so a correction costs nobody their progress.
    pub fn saved_as(&self) -> &str {
        self.was.as_ref().unwrap_or(&self.ja)
    }

    /// Every way to write it, the headword first.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.ja).chain(&self.also).map(String::as_str)
    }

    pub(crate) fn spelt(&self, variant: Variant) -> &str {
        self.also.get(usize::from(variant.0)).unwrap_or(&self.ja)
    }

    pub(crate) fn romaji_after(&self, number: u32) -> &str {
        let ending = if number <= 10 { number } else { (number - 1) % 10 + 1 };
        let change = self.sound_change.as_ref().filter(|change| change.after.contains(&ending));
        change.map_or(&self.romaji, |change| &change.romaji)
    }

    /// Whether it is the name of a place, a line or a company.
    pub fn is_name(&self) -> bool {
        matches!(self.topic, Topic::Station | Topic::Line | Topic::Place)
    }

    pub fn stands_alone(&self) -> bool {
        self.role == Role::Free
    }

    /// The kanji that two words have in common. Kana are only sounds, and say nothing of kinship.
    pub(crate) fn shared_kanji(&self, other: &Self) -> impl Iterator<Item = char> {
        self.ja.chars().filter(|c| ('一'..='鿿').contains(c) && other.ja.contains(*c))
    }

    /// As it is written if that is in kana, or else its reading.
    pub fn in_kana(&self) -> &str {
        if self.is_all_kana() { &self.ja } else { &self.kana }
    }

    pub(crate) fn is_all_kana(&self) -> bool {
        self.ja.chars().all(|c| ('ぁ'..='ー').contains(&c))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Way,
    Tickets,
    Trains,
    Buses,
    Airport,
    Notices,
    Facilities,
    Grammar,
    Station,
    Line,
    Place,
    Town,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pictogram {
    Exit, Gate, Ticket, Card, Money, Toilet, Kiosk, Food, Drink, Stairs, Lift, Train, Bus, Plane, Transfer,
    Clock, Warning, Forbidden, Info, Locker, Seat, Door, Woman, Man, Phone, Luggage, Compass, Arcade,
    Left, Right, Up, Down, Loop, Walk,
}

impl Pictogram {
    /// What the dictionary's files and the sprites call it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Word(WordId),
    /// A word in one of its other spellings.
    Respelt(WordId, Variant),
    /// A number and its counter: 6番線.
    Counted(u32, WordId),
    /// Letters, digits and punctuation, which need no translation.
    Plain(Box<str>),
}

impl Token {
    pub fn word(&self) -> Option<WordId> {
        match *self {
            Self::Word(word) | Self::Respelt(word, _) | Self::Counted(_, word) => Some(word),
            Self::Plain(_) => None,
        }
    }
}

/// A text that has been split into words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Japanese(pub Vec<Token>);

impl Japanese {
    pub fn words(&self) -> impl Iterator<Item = WordId> {
        self.0.iter().filter_map(Token::word)
    }

    fn without_unknown_words(self) -> Result<Self, UnknownWord> {
        let unknown = self.0.iter().find_map(|token| match token {
            Token::Plain(plain) if !plain.chars().all(is_plain) => {
                Some(UnknownWord(plain.to_string()))
            }
            _ => None,
        });
        unknown.map_or(Ok(self), Err)
    }

    /// This text, and then another.
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl From<WordId> for Japanese {
    fn from(word: WordId) -> Self {
        Self(vec![Token::Word(word)])
    }
}

impl FromIterator<WordId> for Japanese {
    fn from_iter<I: IntoIterator<Item = WordId>>(words: I) -> Self {
        Self(words.into_iter().map(Token::Word).collect())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not in the dictionary")]
pub struct UnknownWord(String);

#[derive(Clone, Debug)]
pub struct Dictionary {
    words: Vec<Word>,
    /// The spellings that begin with each character, the longest first.
    by_initial: BTreeMap<char, Vec<Spelling>>,
}

#[derive(Clone, Debug)]
struct Spelling {
    text: Box<str>,
    word: WordId,
    variant: Option<Variant>,
    since: Edition,
}

impl Spelling {
    fn token(&self) -> Token {
        self.variant.map_or(Token::Word(self.word), |variant| Token::Respelt(self.word, variant))
    }
}

impl Dictionary {
    pub(crate) const FILE: &str = FILE;

    pub(crate) fn load(files: &Files) -> Result<Self, Fault> {
        let mut dictionary = Self { words: Vec::new(), by_initial: BTreeMap::new() };
        dictionary.add::<Word>(FILE, files)?;
        dictionary.add::<StationName>(STATION_NAMES, files)?;
        for spellings in dictionary.by_initial.values_mut() {
            spellings.order_by(|spelling| Reverse(spelling.text.len()));
        }
        for lang in text::languages(files)? {
            dictionary.load_meanings(lang, files)?;
        }
        Ok(dictionary)
    }

    fn add<Row: DeserializeOwned + Into<Word>>(
        &mut self,
        file: &str,
        files: &Files,
    ) -> Result<(), Fault> {
        for (row, number) in files.json::<Vec<Row>>(file)?.into_iter().zip(1..) {
            let word = row.into();
            self.list_spellings(&word).map_err(|cause| {
                Fault::new(file, format_args!("word {number} ({})", word.ja), cause)
            })?;
            self.words.push(word);
        }
        Ok(())
    }

    /// For the word that is about to be added.
    fn list_spellings(&mut self, word: &Word) -> Result<(), &'static str> {
        let id = u16::try_from(self.words.len()).map_err(|_| "there are too many words")?;
        let own = std::iter::once(&word.ja).chain(&word.was).map(|text| (text, None, word.since));
        // The first edition had no other spellings, and its texts must split as they did.
        let since = word.since.max(Edition::SECOND);
        let others = word.also.iter().zip(0..=u8::MAX);
        let others = others.map(|(text, n)| (text, Some(Variant(n)), since));
        for (text, variant, since) in own.chain(others) {
            let initial = text.chars().next().ok_or("its spelling is empty")?;
            let spellings = self.by_initial.entry(initial).or_default();
            if spellings.iter().any(|other| *other.text == *text) {
                return Err("it is listed twice");
            }
            spellings.push(Spelling {
                text: text.as_str().into(),
                word: WordId(id),
                variant,
                since,
            });
        }
        Ok(())
    }

    fn load_meanings(&mut self, lang: Lang, files: &Files) -> Result<(), Fault> {
        let file = text::folder(lang) + text::MEANINGS;
        if !files.has(&file) {
            return Ok(());
        }
        for (ja, meaning) in files.json::<BTreeMap<String, String>>(&file)? {
            let WordId(id) = self.find(&ja).map_err(|cause| Fault::new(&file, &ja, cause))?;
            self.words[usize::from(id)].others.insert(lang, meaning);
        }
        Ok(())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (WordId, &Word)> {
        self.words.iter().enumerate().map(|(index, word)| (WordId(index as u16), word))
    }

    pub(crate) fn numbered(&self, WordNumber(number): WordNumber) -> Option<WordId> {
        (usize::from(number) < self.words.len()).then_some(WordId(number))
    }

    /// What the manual forbids, though the game plays on with it.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut meanings = BTreeMap::new();
        for word in &self.words {
            if !(1..=100).contains(&word.common) {
                faults.push(Fault::new(FILE, &word.ja, "`common` must be 1 to 100"));
            }
            if word.is_name() {
                continue;
            }
            for meaning in [("en", &word.en), ("sv", &word.sv)] {
                if let Some(other) = meanings.insert(meaning, &word.ja) {
                    let cause = format!("{other} means `{}` too", meaning.1);
                    faults.push(Fault::new(FILE, &word.ja, cause));
                }
            }
        }
        faults
    }

    /// The words that an edition has.
    pub fn words_in(&self, edition: Edition) -> impl Iterator<Item = (WordId, &Word)> {
        self.iter().filter(move |(_, word)| edition.has(word.since))
    }

    pub fn find(&self, spelling: &str) -> Result<WordId, UnknownWord> {
        let found = self.with_the_initial_of(spelling).iter().find(|it| *it.text == *spelling);
        found.map(|it| it.word).ok_or_else(|| UnknownWord(spelling.into()))
    }

    /// Splits a text from a file by longest match, and refuses Japanese that is not here.
    pub fn split(&self, text: &str) -> Result<Japanese, UnknownWord> {
        self.phrase(text).without_unknown_words()
    }

    /// Splits a text as an edition did, but for the parts of it that need words that came later.
    pub fn split_in(&self, edition: Edition, text: &str) -> Result<Japanese, UnknownWord> {
        let split =
            |it| self.phrase_in(edition, it).without_unknown_words().or_else(|_| self.split(it));
        text.split_whitespace()
            .try_fold(Japanese::default(), |so_far, it| Ok(so_far.then(split(it)?)))
    }

    /// Splits one of the game's own texts. Whatever is not a word stays as it is.
    pub fn phrase(&self, text: &str) -> Japanese {
        self.phrase_in(Edition::LATEST, text)
    }

    /// As [`Self::phrase`], with the words of one edition.
    pub fn phrase_in(&self, edition: Edition, text: &str) -> Japanese {
        let mut tokens = Vec::new();
        for mut rest in text.split_whitespace() {
            while !rest.is_empty() {
                let word_at = |at: usize| Some((at, self.beginnings(&rest[at..], edition).next()?));
                let Some((at, spelling)) = rest.char_indices().find_map(|(at, _)| word_at(at))
                else {
                    self.push_tokens(rest, None, &mut tokens);
                    break;
                };
                self.push_tokens(&rest[..at], Some(spelling), &mut tokens);
                rest = &rest[at + spelling.text.len()..];
            }
        }
        Japanese(tokens)
    }

    /// A piece of text as it is written.
    pub(crate) fn spell(&self, token: &Token) -> String {
        match token {
            Token::Word(word) => self[*word].ja.clone(),
            Token::Respelt(word, variant) => self[*word].spelt(*variant).into(),
            Token::Counted(number, counter) => format!("{number}{}", self[*counter].ja),
            Token::Plain(text) => text.to_string(),
        }
    }

    /// As a sign has it, with no spaces.
    pub fn spelt(&self, text: &Japanese) -> String {
        text.0.iter().map(|token| self.spell(token)).collect()
    }

    fn push_tokens(&self, plain: &str, spelling: Option<&Spelling>, tokens: &mut Vec<Token>) {
        let before_digits = plain.trim_end_matches(|c: char| c.is_ascii_digit());
        let counter = spelling.map(|it| it.word).filter(|&word| self[word].counted.is_some());
        let counted = counter.zip(plain[before_digits.len()..].parse().ok());
        let plain = if counted.is_some() { before_digits } else { plain };
        tokens.extend((!plain.is_empty()).then(|| Token::Plain(plain.into())));
        let counted = counted.map(|(word, n)| Token::Counted(n, word));
        tokens.extend(counted.or(spelling.map(Spelling::token)));
    }

    fn beginnings(&self, text: &str, edition: Edition) -> impl Iterator<Item = &Spelling> {
        let fits = move |it: &&Spelling| text.starts_with(&*it.text) && edition.has(it.since);
        self.with_the_initial_of(text).iter().filter(fits)
    }

    fn with_the_initial_of(&self, text: &str) -> &[Spelling] {
        let spellings = text.chars().next().and_then(|initial| self.by_initial.get(&initial));
        spellings.map_or(&[], Vec::as_slice)
    }
}

fn is_plain(c: char) -> bool {
    c.is_ascii_graphic() || PUNCTUATION.contains(c)
}

impl Index<WordId> for Dictionary {
    type Output = Word;

    fn index(&self, id: WordId) -> &Word {
        &self.words[usize::from(id.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::content;

    #[test]
    fn text_is_split_by_longest_match_and_numbers_join_their_counter() {
        let dictionary = &content().dictionary;
        let word = |ja| dictionary.find(ja).unwrap();
        let tokens = [
            Token::Counted(14, word("番線")),
            Token::Word(word("空港第2ビル")),
            Token::Plain("・".into()),
            Token::Word(word("新宿")),
            Token::Word(word("方面")),
        ];
        assert_eq!(dictionary.split("14番線 空港第2ビル・新宿方面").unwrap().0, tokens);
    }

    #[test]
    fn a_word_is_one_word_however_it_is_spelt_and_keeps_the_spelling_of_its_sign() {
        let dictionary = &content().dictionary;
        for spelling in ["のりかえ", "乗換", "乗り換え"] {
            let text = dictionary.split(spelling).unwrap();
            assert_eq!(Vec::from_iter(text.words()), [dictionary.find("のりかえ").unwrap()]);
            assert_eq!(dictionary.spell(&text.0[0]), spelling);
        }
    }

    #[test]
    fn a_counter_changes_its_sound_after_certain_numbers() {
        let dictionary = &content().dictionary;
        let read = |ja, n| dictionary[dictionary.find(ja).unwrap()].romaji_after(n);
        assert_eq!([1, 3, 4, 6, 8, 10, 13, 30].map(|n| read("分", n)), ["pun"; 8]);
        assert_eq!([0, 2, 5, 7, 9, 12, 45].map(|n| read("分", n)), ["fun"; 7]);
        assert_eq!([read("階", 2), read("階", 3), read("番線", 3)], ["kai", "gai", "bansen"]);
    }

    #[test]
    fn a_missing_word_is_named() {
        assert_eq!(
            content().dictionary.split("新宿麒麟方面").unwrap_err().to_string(),
            "`麒麟` is not in the dictionary"
        );
    }
}
