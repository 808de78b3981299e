//! The comment on a recording's first line, which says what game it was played in.

use std::path::{self, Path};
use std::{fmt, io};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sim::Options;
use sim::arcade::Cabinet;
use sim::rng::Seed;
use sim::settings::Mode;
use sim::text::Lang;

use super::line::Mistake;
use crate::What;
use crate::flags::level_file;

const MARK: &str = "# metro-puzzle-jp-recording";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    version: u64,
    start: Beginning,
    seed: Seed,
    /// Nothing if each level was played in its usual mode.
    mode: Option<Mode>,
    lang: Option<Lang>,
    date: NaiveDate,
}

/// Where a game begins, as the flags say it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Beginning {
    Story,
    /// An id or a file.
    Level(String),
    Arcade(Cabinet),
    Trip(String, String),
    Today,
    Week,
    Day(u8),
    Endless,
}

impl Header {
    /// For a recording that will be kept in the file `recording`.
    pub fn new(what: &What, options: &Options, recording: &Path) -> io::Result<Self> {
        let start = match what.level_file() {
            Some(file) => Beginning::Level(seen_from(recording, file)?),
            None => what.beginning(),
        };
        let Options { seed, mode, lang, today, .. } = *options;
        Ok(Self { version: VERSION, start, seed, mode, lang, date: today })
    }

    /// Nothing for any other line.
    pub(super) fn parse(line: &str) -> Result<Option<Self>, Mistake> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let Some(json) = line.strip_prefix(MARK) else { return Ok(None) };
        let Versioned { version } = serde_json::from_str(json).map_err(Mistake::Header)?;
        if version > VERSION {
            return Err(Mistake::Newer(version));
        }
        serde_json::from_str(json).map(Some).map_err(Mistake::Header)
    }

    /// The flags that start this game, if the recording lies in `folder`.
    pub fn what(&self, folder: &Path) -> What {
        What::from(match &self.start {
            Beginning::Level(name) if level_file(name).is_some() => {
                Beginning::Level(folder.join(name).display().to_string())
            }
            start => start.clone(),
        })
    }

    /// Everything but the start.
    pub fn options(&self) -> Options {
        let Self { seed, mode, lang, date, .. } = *self;
        Options { seed, mode, lang, today: date, ..Options::default() }
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{MARK} {}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// A file in or below the recording's folder is named from there, so that the two can be moved
/// together. Any other is named in full.
fn seen_from(recording: &Path, file: &Path) -> io::Result<String> {
    let recording = path::absolute(recording)?;
    let file = path::absolute(file)?;
    let below = recording.parent().and_then(|folder| file.strip_prefix(folder).ok());
    Ok(below.unwrap_or(&file).display().to_string().replace(path::MAIN_SEPARATOR, "/"))
}
