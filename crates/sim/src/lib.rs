//! The whole game as state machines, menus included.
//!
//! [`Game::step`] takes one [`Input`] a tick and answers with [`Event`]s; [`Game::view`] says what
//! the player may know. Nothing here touches a window, a file, a clock or global randomness.

pub mod arcade;
pub mod campaign;
mod content;
mod event;
mod game;
pub mod input;
pub mod kit;
pub mod language;
pub mod level;
mod menu;
pub mod minigame;
pub mod network;
pub mod party;
pub mod reply;
pub mod rng;
pub mod run;
mod save;
pub mod settings;
pub mod station;
pub mod study;
#[cfg(test)]
mod testing;
pub mod text;
pub mod train;
pub mod trip;
mod tuning;
pub mod units;
mod wallet;

pub use content::{Content, Fault, Faults, Files};
pub use event::{Ambience, Cue, Event, Music};
pub use game::{Game, Options, Outcome, ScreenView, Start, StartError, Tally, View};
pub use input::{Input, Key, Keys};
pub use save::Save;
