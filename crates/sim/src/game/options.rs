//! How the game can be started.

use chrono::NaiveDate;

use super::{Context, Screen};
use crate::arcade::{self, Cabinet};
use crate::rng::Seed;
use crate::settings::Mode;
use crate::text::Lang;
use crate::{campaign, trip};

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
    Trip { from: String, to: String },
}

/// The level or trip that was asked for does not exist. The text says what does.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(pub(crate) String);

impl Start {
    /// The screens to go back to, and the one to begin on.
    pub(super) fn screens(&self, cx: &mut Context) -> Result<(Vec<Screen>, Screen), StartError> {
        Ok(match self {
            Self::Title => (Vec::new(), campaign::first_screen(cx)),
            Self::Level(id) => campaign::start_at_level(id, cx)?,
            Self::Endless => campaign::start_at_endless(cx),
            Self::Arcade(cabinet) => (Vec::new(), arcade::Screen::cabinet(*cabinet, cx).into()),
            Self::Trip { from, to } => {
                (vec![campaign::first_screen(cx)], trip::Screen::between(from, to, cx)?.into())
            }
        })
    }
}
