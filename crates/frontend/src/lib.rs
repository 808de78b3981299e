//! The game program: it turns devices into input, and the view into pictures and sound.

pub mod audio;
pub mod draw;
pub mod gfx;
mod session;

pub use session::{Look, Session};
