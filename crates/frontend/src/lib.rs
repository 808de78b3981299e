//! The game program: it turns devices into input, and the view into pictures and sound.

pub mod audio;
pub mod draw;
pub mod gfx;
pub mod input;
mod session;
pub mod window;

pub use session::{Look, Session};
