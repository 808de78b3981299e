//! Drawing into plain memory: the canvas, sprites, text and the widgets that every screen shares.

mod art;
mod blit;
mod canvas;
mod colour;
mod font;
mod painter;
pub mod palette;
mod proof;
mod rect;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod ui;

pub use art::Art;
pub(crate) use blit::Blit;
pub use canvas::Canvas;
pub use colour::Colour;
pub(crate) use font::Face;
pub use painter::Painter;
pub use proof::Fault;
pub use rect::Rect;
pub use text::Style;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 180;
pub(crate) const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);
