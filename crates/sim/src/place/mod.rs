//! One station: its map, its platforms and signs, and what moves in it.

pub mod leg;
pub mod map;
pub mod signage;
pub mod station;
pub mod train;
