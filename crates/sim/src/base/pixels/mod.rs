//! The frame's geometry and the size of text, which the layout and the renderer both measure with.

mod face;
mod hue;
pub mod keys;
mod letters;
mod rect;

pub use face::Face;
pub use hue::{Hue, UnknownHue};
pub use letters::Letters;
pub use rect::Rect;

/// The whole picture.
pub const FRAME: Rect = Rect::new(0, 0, 320, 180);
