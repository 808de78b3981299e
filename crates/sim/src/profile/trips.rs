//! The trips that the player keeps, and how each day's errand went.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::settings::Mode;
use crate::language::Word;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Trips {
    /// In the order that they were kept.
    kept: Vec<KeptTrip>,
    errands: BTreeMap<NaiveDate, ErrandResult>,
}

/// One end of a trip, by its name in the data files.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpotName {
    Station(String),
    Place(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KeptTrip {
    pub ends: [SpotName; 2],
    /// What its card and the signs on its way say, by spelling.
    #[serde(default)]
    pub words: BTreeSet<String>,
}

/// The first time that a day's errand was played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ErrandResult {
    pub minutes: u32,
    pub mode: Mode,
    /// Whether each train and exit was the right one, in order.
    pub choices: Vec<bool>,
    pub asked: u16,
}

impl Trips {
    /// Each has its route worked out when the list is opened, which should not be noticed.
    pub const MOST_KEPT: usize = 20;

    pub fn kept(&self) -> &[KeptTrip] {
        &self.kept
    }

    pub fn is_kept(&self, ends: &[SpotName; 2]) -> bool {
        self.kept.iter().any(|trip| trip.ends == *ends)
    }

    pub(crate) fn keep(&mut self, trip: KeptTrip) {
        self.forget(&trip.ends);
        self.kept.push(trip);
    }

    pub(crate) fn forget(&mut self, ends: &[SpotName; 2]) {
        self.kept.retain(|trip| trip.ends != *ends);
    }

    /// Whether a word is on the signs of a kept trip.
    pub fn needs(&self, word: &Word) -> bool {
        self.kept.iter().any(|trip| trip.words.contains(word.saved_as()))
    }

    pub fn errand(&self, date: NaiveDate) -> Option<&ErrandResult> {
        self.errands.get(&date)
    }

    /// Only a day's first result counts.
    pub(crate) fn record_errand(&mut self, date: NaiveDate, result: ErrandResult) {
        self.errands.entry(date).or_insert(result);
    }

    /// How many days in a row have their errand done, up to and including this one.
    pub fn streak(&self, date: NaiveDate) -> usize {
        let days_back = std::iter::successors(Some(date), NaiveDate::pred_opt);
        days_back.take_while(|day| self.errands.contains_key(day)).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
