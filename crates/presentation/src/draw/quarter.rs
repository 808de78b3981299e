//! The kinds of building that a far-off street is lined with.

use crate::gfx::Colour;
use crate::gfx::palette::*;

/// The width of a building.
pub(super) const PLOT: i32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Quarter {
    /// A sprite with a frame for each building.
    pub buildings: &'static str,
    pub ground: Colour,
}

impl Quarter {
    pub const APRON: Self = Self { buildings: "station/apron", ground: STEEL };
    pub const HOUSES: Self = Self { buildings: "station/houses", ground: FOREST };
    pub const NEON: Self = Self { buildings: "station/neon", ground: SLATE };
    pub const OFFICES: Self = Self { buildings: "station/offices", ground: SLATE };
    pub const PARK: Self = Self { buildings: "station/park", ground: GREEN };
}
