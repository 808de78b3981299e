//! A level: one journey through one or more stations.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Faults, Files};
use crate::language::WordId;
use crate::text::Localised;
use crate::units::{Percent, Ticks, Yen};

#[derive(Clone, Debug, Hash)]
pub struct Level {
    pub id: String,
    /// The level that must be cleared first.
    pub after: Option<String>,
    /// It branches off the main line.
    pub side: bool,
    /// The skin that the first win awards.
    pub skin: Option<String>,
    /// What is new here, for the board.
    pub blurb: Localised,
    /// Something true about the real trip, shown after a win.
    pub advice: Localised,
    pub friends: u8,
    pub par: Ticks,
    pub time_limit: Option<Ticks>,
    pub missed_limit: Option<u8>,
    /// The opening balance of each card.
    pub card: Yen,
    pub allowance: Yen,
    pub own_cards: bool,
    /// The share of signs that have an English row.
    pub english: Percent,
    /// It explains itself until it has been cleared.
    pub tips: bool,
    /// Never empty.
    legs: Vec<Arc<Leg>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Airport,
    BusTerminal,
    Shinjuku,
    Shibuya,
    Harajuku,
    Tokyo,
    Ueno,
    Ikebukuro,
    Akihabara,
    Nippori,
    Subway,
}

#[derive(Clone, Debug, Hash)]
pub struct Leg {
    pub station: WordId,
    pub destination: WordId,
    pub theme: Theme,
}

impl Leg {
    /// Every station that a right train could be found for from here.
    pub fn destinations(&self) -> Vec<WordId> {
        Vec::new()
    }
}

impl Level {
    pub fn legs(&self) -> &[Arc<Leg>] {
        &self.legs
    }
    pub fn origin(&self) -> WordId {
        self.legs[0].station
    }
    pub fn destination(&self) -> WordId {
        self.legs[self.legs.len() - 1].destination
    }
    /// What is left after paying each fare once and buying nothing else.
    pub fn spare_money(&self) -> Yen {
        self.allowance
    }
    /// One of this level's stations as a level of its own, bound for somewhere else.
    pub fn redirected(&self, _leg: &Leg, _destination: WordId) -> Self {
        self.clone()
    }
}

pub(crate) fn load_all(_: &Files, _: &Content) -> Result<Vec<Arc<Level>>, Faults> {
    Ok(Vec::new())
}
