//! The station, seen from above at an angle.

mod decor;
mod ground;
mod plan;
mod props;
mod stage;
mod vehicle;
mod walls;

pub use plan::whole_level;
