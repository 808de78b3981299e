//! A way out of a station, and the street that it comes up in.

use serde::Deserialize;

use crate::place::map::Pos;
use crate::transit::guide::{Exit, PlaceId};

#[derive(Clone, Debug, Hash)]
pub struct StreetExit {
    pub name: Exit,
    /// Where one leaves. Several names can share it, as the Shinkansen lines share their gate.
    pub at: Pos,
    /// Where someone who comes from the street stands.
    pub pavement: Pos,
    /// The real station has an exit of this name.
    pub is_real: bool,
    /// What lies outside, the best known first.
    pub places: Vec<PlaceId>,
    pub street: Street,
}

/// What one sees on coming out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Street {
    Towers,
    Neon,
    Shops,
    Houses,
    Park,
    Temple,
    Museum,
    Arena,
    Funfair,
    Hills,
    Airport,
    /// No street, but the gate to those trains.
    Shinkansen,
}
