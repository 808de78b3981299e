//! A station's floors: tiles, positions, and the shortest ways across them.

mod grid;
mod point;
mod tile;
mod ways;

pub use grid::{Grid, Pos, Size};
pub use point::{FIGURE, Point, SCREEN, TILE};
pub use tile::{Fixture, Prop, Tile, Track, step};
pub(crate) use ways::Walkways;
pub use ways::{Map, Ways};
