//! Players that need no window. They press the same keys as a person, through the same door.

pub mod arcade;
mod bot;
pub mod campaign;
pub mod minigames;
mod monkey;
mod play;
mod traveller;
pub mod trip;
mod week;

pub use bot::{Bot, Player};
pub use play::{Playthrough, options, play, play_as};
