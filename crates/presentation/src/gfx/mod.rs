//! Drawing into plain memory: the canvas, sprites, text and the widgets that every screen shares.

mod art;
mod blit;
pub(crate) mod buttons;
mod canvas;
mod colour;
mod coverage;
mod font;
mod icon;
mod mosaic;
mod painter;
pub mod palette;
mod plan;
mod proof;
mod targets;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod ui;

pub use art::Art;
pub(crate) use blit::Blit;
pub use canvas::Canvas;
pub use colour::Colour;
pub use icon::icon;
pub use painter::Painter;
pub use proof::Fault;
pub(crate) use sim::pixels::Face;
pub use sim::pixels::Rect;
pub(crate) use targets::SNAP_OVER_A_PICTURE;
pub use targets::Targets;
pub use text::Style;

pub const WIDTH: i32 = SCREEN.w;
pub const HEIGHT: i32 = SCREEN.h;
pub(crate) const SCREEN: Rect = sim::pixels::FRAME;
