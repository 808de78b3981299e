//! The desktop's shell around the game: a window, a keyboard and gamepads.

pub mod window;

pub use presentation::{Look, Session, audio, draw, gfx, input};
