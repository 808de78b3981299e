//! The game's icon, for windows, programs and home screens.

use super::{Art, Blit, Canvas, Painter};

/// The side of the sprite `platform/icon`.
const ICON: i32 = 16;

/// Sixteen pixels across at scale 1.
pub fn icon(art: &Art, scale: i32) -> Canvas {
    let mut p = Painter::on(Canvas::new(ICON * scale, ICON * scale), art.clone());
    p.blit("platform/icon", 0, 0, Blit::new().scale(scale));
    p.canvas
}
