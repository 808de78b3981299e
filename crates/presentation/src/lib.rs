//! The game as it is seen and heard: the view becomes pictures, events become sound, and keys
//! become input. A shell supplies the screen, the devices and the clock.

pub mod audio;
pub mod draw;
pub mod gfx;
pub mod input;
mod pace;
mod session;

pub use pace::Pace;
pub use session::{Look, Session, Shell};
