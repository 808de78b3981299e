//! The station that a leg of the journey is walked through.

mod grid;
mod map;
mod tile;

pub use grid::{Grid, Pos, Size};
pub use map::{Map, Ways};
pub use tile::{Fixture, Prop, Tile, Track, step};
