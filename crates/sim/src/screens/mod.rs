//! The screens around play. Each says where it wants to go, and leaves the going to the game.

pub mod arcade;
pub mod campaign;
pub mod go;
pub mod kit;
pub mod notebook;
pub mod settings;
pub mod study;
pub mod trip;
pub mod week;
