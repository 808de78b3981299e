//! Everything that lasts from one start to the next.

use serde::{Deserialize, Serialize};

use super::habits::Habits;
use super::heard::Heard;
use super::kit::Belongings;
use super::notebook::Notebook;
use super::progress::Progress;
use super::reading_tests::ReadingTests;
use super::records::Records;
use super::reviews::Reviews;
use super::settings::Settings;
use super::travels::Travels;
use super::trips::Trips;
use super::week::Holiday;
use crate::language::Knowledge;

/// Words, items and levels are kept by name, so entries that this version lacks survive it.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub settings: Settings,
    pub progress: Progress,
    pub japanese: Knowledge,
    pub kit: Belongings,
    pub reviews: Reviews,
    #[serde(skip_serializing_if = "ReadingTests::is_empty")]
    pub reading_tests: ReadingTests,
    #[serde(skip_serializing_if = "Trips::is_empty")]
    pub trips: Trips,
    pub records: Records,
    #[serde(skip_serializing_if = "Habits::is_empty")]
    pub habits: Habits,
    #[serde(skip_serializing_if = "Heard::is_empty")]
    pub heard: Heard,
    #[serde(skip_serializing_if = "Travels::is_empty")]
    pub travels: Travels,
    #[serde(skip_serializing_if = "Notebook::is_empty")]
    pub notebook: Notebook,
    #[serde(skip_serializing_if = "Holiday::is_empty")]
    pub week: Holiday,
}
