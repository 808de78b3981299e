//! What lasts from one journey to the next, and the place in one that is not over.
//!
//! It holds where the party is and what it has done, all by name, so that a later release with other
//! stations and timetables can still go on from it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::diary::Diary;
use super::settings::Mode;
use crate::base::clock::TimeOfDay;
use crate::base::units::{Percent, Ticks, Yen};
use crate::scenario::journey::{Disruption, Goal};

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Travels {
    /// The balance of the player's own card, once it has been used.
    pub card: Option<Yen>,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<Bookmark>,
}

impl Travels {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A place to go on from that this release cannot read is not worth the rest of the save.
pub(super) fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    from: D,
) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(from)?).ok())
}

/// Stations go by their keys in the network, lines by their ids, and words by their Japanese.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Bookmark {
    pub outset: Outset,
    pub mode: Mode,
    pub seed: u64,
    /// At the keys.
    pub played: Ticks,
    pub time: TimeOfDay,
    pub station: String,
    pub whereabouts: Whereabouts,
    pub way: Way,
    pub money: Money,
    pub passage: Option<Passage>,
    pub broken_off: Option<Passage>,
    pub diary: Diary,
}

/// The journey that was set out on.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Outset {
    /// The id of its level.
    pub level: String,
    /// It has stations of its own, and so cannot be played without its file.
    pub is_designed: bool,
    pub friends: u8,
    pub from: String,
    pub entrance: Option<String>,
    pub goals: Vec<Goal<String, String>>,
    pub starts: TimeOfDay,
    pub card: Option<Yen>,
    pub express: bool,
    pub english: Percent,
    pub disruptions: Vec<Disruption<String, String>>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    Standing {
        floor: u8,
        x: i16,
        y: i16,
    },
    /// On a train from the bookmark's station.
    Riding {
        line: String,
        kind: Option<String>,
        terminus: String,
        /// Its place among the station's trains. It only tells apart two that show the same.
        number: Option<usize>,
        left_at: TimeOfDay,
        stops_made: u16,
        next: String,
    },
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Way {
    pub planned_from: String,
    pub rides_done: usize,
    pub avoided: Vec<String>,
    pub knows_of_closure: bool,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Money {
    pub cash: Yen,
    pub cards: Vec<Yen>,
    /// What was paid for the tickets in hand.
    pub ticket: Option<Yen>,
    pub spent: Yen,
    pub borrowed: Yen,
}

/// The party's travels with one company, and with those that its trains ran through onto.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Passage<Station = String, Company = String> {
    pub from: Station,
    /// The first let the party in, and the last is the one that it is with now.
    pub companies: Vec<Company>,
    pub by_ticket: bool,
    /// By each traveller, at gates that they have since come back in by.
    pub paid: Yen,
    pub is_inside: bool,
}
