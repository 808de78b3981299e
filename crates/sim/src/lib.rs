//! The whole game as state machines, menus included.
//!
//! [`Game::step`] takes one [`Input`] a tick and answers with [`Event`]s; [`Game::view`] says what
//! the player may know. Nothing here touches a window, a file, a clock or global randomness.
//!
//! The folders are layers, and each imports only from those before it. Other crates see the same
//! items by subject, such as [`station`] and [`trip`].

// The layers, the lowest first. `tests/layers.rs` reads their order from here.
mod base;

mod cabinet;

pub mod language;

mod transit;

mod place;

mod scenario;

mod profile;

mod content;

mod play;

mod screens;

mod game;

mod subjects;

#[cfg(test)]
mod testing;

pub use base::event::{Ambience, Cue, Event, Music};
pub use base::files::{Fault, Faults, Files};
pub use base::input::{Input, Key, Keys};
pub use content::Content;
pub use game::{Game, ScreenView, View};
pub use play::options::{Options, Start, StartError};
pub use play::tally::{Outcome, Tally};
pub use profile::save::Save;
pub use subjects::*;
