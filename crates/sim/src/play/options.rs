//! How the game can be started.

use chrono::NaiveDate;

use crate::base::rng::Seed;
use crate::base::text::Lang;
use crate::cabinet::Cabinet;
use crate::profile::settings::Mode;

#[derive(Clone, Debug)]
pub struct Options {
    pub start: Start,
    pub seed: Seed,
    pub lang: Option<Lang>,
    pub mode: Option<Mode>,
    pub today: NaiveDate,
}

impl Options {
    /// The day on which scripts and bots play, unless they are told another.
    const FIXED_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).expect("a real date");
}

impl Default for Options {
    fn default() -> Self {
        Self { start: Start::Title, seed: Seed(0), lang: None, mode: None, today: Self::FIXED_DATE }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Title,
    Level(String),
    Endless,
    Arcade(Cabinet),
    Trip {
        from: String,
        to: String,
    },
    /// The errand of [`Options::today`].
    Today,
    /// Its calendar.
    Week,
    /// Of the week, from 1.
    Day(u8),
}

/// The level or trip that was asked for does not exist. The text says what does.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(crate) String);
