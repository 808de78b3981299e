//! Something to be said aloud: its sounds, its pitch accents, and how long each part takes.
//!
//! The times are set here and the voice keeps to them, so the rules know when a sentence ends
//! without waiting for a sound device.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::units::Ticks;

/// The last mora before a pause is drawn out by this much.
const LINGER: Ticks = Ticks(7);
const PAUSE: Ticks = Ticks(10);
const FULL_STOP: Ticks = Ticks(16);

/// Who speaks, and through what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Speaker {
    /// Reads words and signs to the player, slowly and close by.
    Teacher,
    /// Staff and passers-by.
    Person,
    /// A station's loudspeakers.
    Platform,
    /// The small loudspeakers of a train, a bus or a gate.
    Carriage,
}

impl Speaker {
    /// How long a mora takes.
    const fn pace(self) -> Ticks {
        match self {
            Self::Teacher => Ticks(8),
            Self::Person | Self::Platform | Self::Carriage => Ticks(7),
        }
    }
}

/// One beat of speech, in katakana: カ, キョ, ン, ッ or ー.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mora {
    pub kana: char,
    /// The ョ of キョ.
    pub small: Option<char>,
}

/// Moras over which the pitch rises once and falls at most once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccentPhrase {
    /// Never empty.
    pub moras: Vec<Mora>,
    /// How many moras come before the fall. Nothing for a flat phrase.
    pub accent: Option<usize>,
}

impl AccentPhrase {
    /// The pitch falls after the moras so far, unless it has fallen already.
    fn fall(&mut self) {
        // ン, ッ and ー cannot carry an accent, and hand it to the mora before.
        let carrier = self.moras.iter().rposition(|mora| !"ンッー".contains(mora.kana));
        self.accent.get_or_insert(carrier.unwrap_or(0) + 1);
    }

    fn push(&mut self, kana: char) {
        match self.moras.last_mut() {
            Some(mora) if "ャュョァィゥェォ".contains(kana) => mora.small = Some(kana),
            _ => self.moras.push(Mora { kana, small: None }),
        }
    }
}

/// What is said without a pause.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Breath {
    /// Never empty.
    pub phrases: Vec<AccentPhrase>,
    pub ends_sentence: bool,
}

impl Breath {
    pub fn mora_count(&self) -> usize {
        self.phrases.iter().map(|phrase| phrase.moras.len()).sum()
    }

    pub fn lasts(&self, speaker: Speaker) -> Ticks {
        speaker.pace() * self.mora_count() as u32 + LINGER
    }

    /// The silence that follows it.
    pub fn rest(&self) -> Ticks {
        if self.ends_sentence { FULL_STOP } else { PAUSE }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Utterance {
    speaker: Speaker,
    breaths: Vec<Breath>,
    /// The last breath has room for more.
    is_in_a_breath: bool,
    /// When each word begins.
    word_starts: Vec<Ticks>,
}

impl Utterance {
    pub(crate) fn new(speaker: Speaker) -> Self {
        Self { speaker, breaths: Vec::new(), is_in_a_breath: false, word_starts: Vec::new() }
    }

    /// Something that is not in the dictionary, given in marked katakana.
    pub(crate) fn of_marks(marked: &str, speaker: Speaker) -> Self {
        let mut utterance = Self::new(speaker);
        utterance.add(marked);
        utterance
    }

    pub fn speaker(&self) -> Speaker {
        self.speaker
    }

    pub fn breaths(&self) -> &[Breath] {
        &self.breaths
    }

    /// With the silence after it.
    pub fn lasts(&self) -> Ticks {
        self.breaths.iter().map(|breath| breath.lasts(self.speaker) + breath.rest()).sum()
    }

    /// Up to the end of its last sound.
    pub(crate) fn sounds_for(&self) -> Ticks {
        self.lasts() - self.breaths.last().map_or(Ticks::ZERO, Breath::rest)
    }

    /// Which of its words is being said at a time.
    pub(crate) fn word_at(&self, time: Ticks) -> usize {
        self.word_starts.partition_point(|&start| start <= time).saturating_sub(1)
    }

    /// Adds a word in marked katakana, which `language::speech` describes.
    pub(crate) fn add(&mut self, marked: &str) {
        let unfinished = if self.is_in_a_breath { LINGER + PAUSE } else { Ticks::ZERO };
        self.word_starts.push(self.lasts() - unfinished);
        let mut phrase = AccentPhrase::default();
        for mark in marked.chars() {
            match mark {
                '\'' => phrase.fall(),
                '/' | '、' | '。' | '-' | '+' => {
                    self.finish(phrase);
                    phrase = self.phrase_after(mark);
                }
                kana => phrase.push(kana),
            }
        }
        self.finish(phrase);
    }

    pub(crate) fn pause(&mut self) {
        self.is_in_a_breath = false;
    }

    /// The phrase that the next moras go into.
    fn phrase_after(&mut self, mark: char) -> AccentPhrase {
        let Some(breath) = self.breaths.last_mut() else { return AccentPhrase::default() };
        match mark {
            '-' | '+' if self.is_in_a_breath => {
                let before = breath.phrases.pop().unwrap_or_default();
                let accent = if mark == '-' { before.accent } else { None };
                return AccentPhrase { accent, ..before };
            }
            '、' | '。' => {
                breath.ends_sentence |= mark == '。';
                self.pause();
            }
            _ => {}
        }
        AccentPhrase::default()
    }

    fn finish(&mut self, phrase: AccentPhrase) {
        if phrase.moras.is_empty() {
            return;
        }
        match self.breaths.last_mut() {
            Some(breath) if self.is_in_a_breath => breath.phrases.push(phrase),
            _ => self.breaths.push(Breath { phrases: vec![phrase], ends_sentence: false }),
        }
        self.is_in_a_breath = true;
    }
}

/// In marked katakana.
impl fmt::Display for Utterance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, breath) in self.breaths.iter().enumerate() {
            let phrases: Vec<_> = breath.phrases.iter().map(AccentPhrase::to_string).collect();
            f.write_str(&phrases.join("/"))?;
            if breath.ends_sentence {
                f.write_str("。")?;
            } else if index + 1 < self.breaths.len() {
                f.write_str("、")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for AccentPhrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (count, mora) in (1..).zip(&self.moras) {
            let fall = (self.accent == Some(count)).then_some('\'');
            let written = [Some(mora.kana), mora.small, fall];
            f.write_str(&String::from_iter(written.into_iter().flatten()))?;
        }
        Ok(())
    }
}
