//! Places in pixels.

use super::Pos;
use super::Size;
use crate::base::input::Direction;
use crate::base::pixels::Rect;

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;

pub const SCREEN: Point = Point { x: 320, y: 180 };
/// Pixels from the top left corner of a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// What a person takes of the frame, from the corner of the square that they stand in.
pub const FIGURE: Rect = Rect::new(2, -5, 12, 18);

impl Size {
    /// One floor.
    pub fn in_pixels(self) -> Rect {
        Rect::new(0, 0, i32::from(self.width) * TILE, i32::from(self.height) * TILE)
    }
}

impl Point {
    /// A tile's top left corner.
    pub fn of(at: Pos) -> Self {
        Self { x: i32::from(at.x) * TILE, y: i32::from(at.y) * TILE }
    }

    pub(crate) fn moved(self, direction: Direction, pixels: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x + dx * pixels, y: self.y + dy * pixels }
    }
}
