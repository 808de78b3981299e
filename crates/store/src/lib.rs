//! The disk: finding and loading resources, and keeping the save.

mod resources;

pub use resources::{ResourceError, Resources};
