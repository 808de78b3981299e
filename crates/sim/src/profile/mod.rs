//! What belongs to the player, and lasts from one start to the next.

pub mod diary;
mod fsrs;
pub mod habits;
pub mod heard;
pub mod kit;
pub mod notebook;
pub mod progress;
pub mod reading_tests;
pub mod records;
pub mod reviews;
pub mod save;
pub mod settings;
pub mod tours;
pub mod travels;
pub mod trips;
pub mod week;
