//! What is to be done, with whom and under which rules: level files and generated journeys.

pub mod amenities;
pub mod brief;
pub mod cast;
pub mod format;
pub mod friend;
pub mod journey;
pub mod journey_file;
pub mod level;
pub mod minigames;
pub mod notebook;
pub mod postcard;
pub mod pressure;
pub mod reading_test;
pub mod rehearsal;
pub mod skit;
pub mod talk;
pub mod week;
