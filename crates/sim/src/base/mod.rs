//! What everything else is written in: units, pixels, chance, input, texts, and faults in files.

pub mod clock;
pub mod edition;
pub mod event;
pub mod files;
pub mod input;
pub mod menu;
pub mod order;
pub mod pixels;
pub mod reply;
pub mod rng;
pub mod text;
pub mod tuning;
pub mod units;
pub mod utterance;
