//! A way out of a station, and the street that it comes up in.

use serde::Deserialize;

use crate::place::map::Pos;
use crate::transit::guide::{Exit, Place, PlaceId, PlaceKind};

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
    Shrine,
    Museum,
    Arena,
    Funfair,
    Hills,
    Airport,
    /// No street, but the gate to those trains.
    Shinkansen,
}

impl Street {
    /// The street that a place stands in, if it gives the street its look.
    pub(crate) fn of(place: &Place) -> Option<Self> {
        let is_shrine = ["神", "宮"].iter().any(|mark| place.ja.contains(mark));
        match place.kind {
            PlaceKind::Temple if is_shrine => Some(Self::Shrine),
            PlaceKind::Temple => Some(Self::Temple),
            PlaceKind::Museum => Some(Self::Museum),
            PlaceKind::Park => Some(Self::Park),
            PlaceKind::Street => Some(Self::Shops),
            PlaceKind::Shop => Some(Self::Neon),
            PlaceKind::Fun => Some(Self::Funfair),
            PlaceKind::Venue => Some(Self::Arena),
            PlaceKind::Hotel => Some(Self::Towers),
            PlaceKind::Shinkansen => Some(Self::Shinkansen),
            PlaceKind::Sight | PlaceKind::DayTrip | PlaceKind::Service => None,
        }
    }
}
