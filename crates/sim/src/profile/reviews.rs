//! When each word is next worth asking, by FSRS.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};

use super::fsrs::{self, Strength};
use crate::language::{Mastery, Word};

/// A word that can be left for this many days is mastered.
const MASTERED_DAYS: u16 = 7;
const LONGEST_DAYS: u16 = 365;
/// A right answer counts for at most this many times the planned gap, so that a clock which has
/// leapt ahead cannot put a word away for good.
const MOST_OVERDUE: i64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Reviews {
    /// By spelling.
    words: BTreeMap<String, Memory>,
    /// The day on which a review last earned its point.
    rewarded: Option<NaiveDate>,
}

/// How well the player remembers one word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Memory {
    asked: NaiveDate,
    /// From then until it is due.
    days: u16,
    #[serde(deserialize_with = "finite")]
    stability: f32,
    #[serde(deserialize_with = "finite")]
    difficulty: f32,
}

/// A number too large for an `f32` would become infinity, which JSON cannot hold when it is saved.
fn finite<'de, D: Deserializer<'de>>(number: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(number)?.clamp(f32::MIN, f32::MAX))
}

/// The last digits of the floats may differ between platforms, so they are left out.
impl Hash for Memory {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.asked, self.days).hash(state);
    }
}

impl Memory {
    fn is_mastered(self) -> bool {
        self.days >= MASTERED_DAYS
    }

    /// A word that was asked "in the future" is due at once: the clock has been put back, and the
    /// planned day may never come.
    fn days_until_due(self, today: NaiveDate) -> i64 {
        match (today - self.asked).num_days() {
            ..0 => 0,
            passed => i64::from(self.days) - passed,
        }
    }

    /// With an edited save's nonsense put right.
    fn strength(self) -> Strength {
        Strength {
            stability: f64::from(self.stability).clamp(0.1, LONGEST_DAYS.into()),
            difficulty: f64::from(self.difficulty).clamp(1.0, 10.0),
        }
    }

    fn days_to_count(self, today: NaiveDate) -> i64 {
        (today - self.asked).num_days().clamp(0, MOST_OVERDUE * i64::from(self.days))
    }
}

impl Mastery for Reviews {
    fn is_mastered(&self, word: &Word) -> bool {
        self.words.get(word.saved_as()).is_some_and(|memory| memory.is_mastered())
    }
}

impl Reviews {
    pub(crate) fn mastered_count(&self) -> usize {
        self.words.values().filter(|memory| memory.is_mastered()).count()
    }

    pub(crate) fn has_asked(&self, word: &Word) -> bool {
        self.words.contains_key(word.saved_as())
    }

    pub(crate) fn was_asked_on(&self, word: &Word, day: NaiveDate) -> bool {
        self.words.get(word.saved_as()).is_some_and(|memory| memory.asked == day)
    }

    /// Nothing if it has never been asked.
    pub(crate) fn days_until_due(&self, word: &Word, today: NaiveDate) -> Option<i64> {
        self.words.get(word.saved_as()).map(|memory| memory.days_until_due(today))
    }

    pub(crate) fn record(&mut self, spelling: &str, right: bool, today: NaiveDate) {
        let before = self.words.get(spelling).copied();
        let passed = before.map_or(0, |memory| memory.days_to_count(today));
        let (strength, days) = fsrs::answer(before.map(Memory::strength), passed, right);
        let memory = Memory {
            asked: today,
            // A miss is asked again tomorrow, however well the word once sat.
            days: if right { days.min(LONGEST_DAYS.into()) as u16 } else { 1 },
            stability: strength.stability as f32,
            difficulty: strength.difficulty as f32,
        };
        self.words.insert(spelling.into(), memory);
    }

    /// Says whether today's point was still there to take.
    pub(crate) fn take_reward(&mut self, today: NaiveDate) -> bool {
        self.rewarded.replace(today) != Some(today)
    }
}
