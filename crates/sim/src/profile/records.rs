//! The best results of both cabinets, as the save keeps them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cabinet::{Initials, Tuning};

/// How many Zombies results are kept.
pub(crate) const PLACES: usize = 5;
/// No player gets past this level or wave; a record that says so has been edited.
const BEYOND_BELIEF: u32 = 999;

/// Any JSON at all reads as records: what makes sense is kept, and the rest is dropped.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Records {
    /// Best first.
    pub(crate) zombies: Vec<Entry>,
    pub(crate) boxwars: Option<Best>,
    /// The file says something else, and has yet to be written anew.
    #[serde(skip)]
    mended: bool,
}

/// One visit to Zombies. Since a level can be tried again, fewer deaths break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Entry {
    pub initials: Initials,
    /// The highest level cleared.
    pub level: u32,
    pub deaths: u32,
}

/// The best game of Box Wars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Best {
    pub wave: u32,
    pub kills: u32,
}

impl Entry {
    fn rank(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.level), self.deaths)
    }

    fn salvage(json: &Value) -> Option<Self> {
        Some(Self {
            initials: Initials::salvage(json["initials"].as_str().unwrap_or_default()),
            level: stage(&json["level"])?,
            deaths: count(&json["deaths"]).unwrap_or(0).min(BEYOND_BELIEF),
        })
    }
}

impl Best {
    fn salvage(json: &Value) -> Option<Self> {
        Some(Self { wave: stage(&json["wave"])?, kills: count(&json["kills"]).unwrap_or(0) })
    }
}

fn count(json: &Value) -> Option<u32> {
    json.as_u64()?.try_into().ok()
}

fn stage(json: &Value) -> Option<u32> {
    count(json).filter(|number| (1..=BEYOND_BELIEF).contains(number))
}

impl From<Value> for Records {
    fn from(json: Value) -> Self {
        let mut records = Self { boxwars: Best::salvage(&json["boxwars"]), ..Self::default() };
        for entry in json["zombies"].as_array().into_iter().flatten().filter_map(Entry::salvage) {
            records.enter(entry);
        }
        Self { mended: json!(records) != json, ..records }
    }
}

impl Records {
    /// Holds the kills to what the best wave allows, which takes the tuning to know. Says whether that,
    /// or reading the save, mended anything.
    pub(crate) fn put_right(&mut self, tuning: &Tuning) -> bool {
        let before = self.clone();
        self.mended = false;
        if let Some(Best { wave, kills }) = &mut self.boxwars {
            let waves = &tuning.boxwars.waves;
            *kills = (*kills).clamp(waves.kills_after(*wave - 1), waves.kills_after(*wave));
        }
        *self != before
    }

    /// Gives a Zombies result its place, if it earns one. Whoever was first keeps a tie.
    pub(crate) fn enter(&mut self, entry: Entry) -> Option<usize> {
        let place = self.zombies.partition_point(|other| other.rank() <= entry.rank());
        self.zombies.insert(place, entry);
        self.zombies.truncate(PLACES);
        (place < PLACES).then_some(place)
    }

    /// Keeps a Box Wars result if it is the best so far, and says whether it was.
    pub(crate) fn challenge(&mut self, result: Best) -> bool {
        let better = result.kills > 0 && Some(result) > self.boxwars;
        if better {
            self.boxwars = Some(result);
        }
        better
    }
}
