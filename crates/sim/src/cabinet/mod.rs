//! The rules of the two arcade games, [`zombies`] and [`boxwars`]. They need nothing of the stations.

pub mod boxwars;
mod burst;
mod ending;
mod field;
mod geometry;
mod initials;
mod stick;
mod tuning;
pub mod zombies;

pub use burst::{Burst, BurstKind};
pub use ending::Ending;
pub use field::{Cabinet, Field};
pub use geometry::{Area, Heading, Shot, Vector, Walker};
pub use initials::Initials;
pub(crate) use initials::Pen;
pub use stick::STICK;
pub(crate) use stick::Stick;
pub(crate) use tuning::Tuning;
