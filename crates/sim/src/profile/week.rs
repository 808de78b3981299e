//! How the player's week has gone: the album, what the friends remember, and the day that is not over.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::diary::{Entry, ErrandReport};
use super::travels::{Bookmark, if_readable};
use crate::base::clock::TimeOfDay;
use crate::base::units::{Ticks, Yen};
use crate::scenario::week::DayNumber;

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Holiday {
    /// The days that have been played to their evenings, each with its best time.
    pub days: BTreeMap<DayNumber, Ticks>,
    /// By the ids of their errands.
    pub album: BTreeMap<String, Photo>,
    pub memories: BTreeSet<String>,
    /// Of the party's card, once it has been used.
    pub balance: Option<Yen>,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub today: Option<Today>,
}

/// It is of the first time. A later one can only add stamps.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Photo {
    pub time: TimeOfDay,
    /// The wrong trains, stops and exits on the way there.
    pub wrong_turns: Vec<Entry>,
    /// With no wrong turn and no question, on the way or in the scene at its end.
    pub was_read: bool,
    pub was_kind: bool,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Today {
    pub day: DayNumber,
    pub seed: u64,
    /// It has been played to its end before.
    pub is_again: bool,
    /// In the order that they were done in.
    pub done: Vec<ErrandReport>,
    /// On journeys.
    pub played: Ticks,
    pub time: TimeOfDay,
    pub stage: Stage,
    /// How far the stage's skit has come.
    pub beat: usize,
    /// That skit's kindness has been got wrong.
    pub has_fumbled: bool,
    /// So has one of its other picks.
    #[serde(default)]
    pub has_misread: bool,
    /// Those of the errand at hand that have been played, by their places in its list.
    pub interludes: BTreeSet<usize>,
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<Bookmark>,
}

/// Errands go by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Morning,
    /// Between two errands.
    Planning,
    Before(String),
    OnTheWay(String),
    There(String),
    Photo(String),
    /// Yuki's card has been followed to the wrong place.
    NotFound,
    Evening,
    /// The day is done, and its photos are out.
    Bedtime,
}

impl Holiday {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_done(&self, day: DayNumber) -> bool {
        self.days.contains_key(&day)
    }

    pub fn is_open(&self, DayNumber(day): DayNumber) -> bool {
        day <= 1 || self.is_done(DayNumber(day - 1))
    }

    pub(crate) fn remember(&mut self, memory: String, holds: bool) {
        if holds {
            self.memories.insert(memory);
        } else {
            self.memories.remove(&memory);
        }
    }
}

impl Photo {
    pub const MOST_STAMPS: u32 = 3;

    pub fn stamps(&self) -> u32 {
        1 + u32::from(self.was_read) + u32::from(self.was_kind)
    }
}

impl Today {
    pub(crate) fn new(day: DayNumber, seed: u64, is_again: bool, time: TimeOfDay) -> Self {
        Self {
            day,
            seed,
            is_again,
            time,
            done: Vec::new(),
            played: Ticks::ZERO,
            stage: Stage::Morning,
            beat: 0,
            has_fumbled: false,
            has_misread: false,
            interludes: BTreeSet::new(),
            bookmark: None,
        }
    }

    pub fn has_done(&self, id: &str) -> bool {
        self.done.iter().any(|errand| errand.id == id)
    }

    pub(crate) fn go_on_to(&mut self, stage: Stage) {
        (self.stage, self.beat) = (stage, 0);
        (self.has_fumbled, self.has_misread) = (false, false);
        (self.interludes, self.bookmark) = Default::default();
    }
}
