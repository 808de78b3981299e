//! One frame of a sprite, and the ways a source can transform it.

use super::palette::{CLEAR, SHADOW};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    cells: Vec<u8>,
}

impl Grid {
    pub fn from_fn(width: i32, height: i32, cell: impl Fn(i32, i32) -> u8) -> Self {
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, cells: points.map(|(x, y)| cell(x, y)).collect() }
    }

    /// The colour number at a point; everything outside is clear.
    pub fn at(&self, x: i32, y: i32) -> u8 {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.cells[(y * self.width + x) as usize] } else { CLEAR }
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.at(self.width - 1 - x, y))
    }

    pub fn flipped(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.at(x, self.height - 1 - y))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, self.height - 1 - x))
    }

    /// This as the left half of a symmetric whole.
    pub fn doubled(&self) -> Self {
        self.under(&self.mirrored(), self.width, 0)
    }

    /// One pixel larger all round, with `colour` beside every solid pixel.
    pub fn outlined(&self, colour: u8) -> Self {
        let solid = |x, y| self.at(x - 1, y - 1) > SHADOW;
        Self::from_fn(self.width + 2, self.height + 2, |x, y| {
            let beside = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
            if beside && !solid(x, y) { colour } else { self.at(x - 1, y - 1) }
        })
    }

    pub fn swapped(&self, swaps: &[(u8, u8)]) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let old = self.at(x, y);
            swaps.iter().find(|&&(from, _)| from == old).map_or(old, |&(_, to)| to)
        })
    }

    /// With `layer` on top, grown to the right and down if the layer needs it.
    pub fn under(&self, layer: &Self, left: i32, top: i32) -> Self {
        let (width, height) = (left + layer.width, top + layer.height);
        Self::from_fn(self.width.max(width), self.height.max(height), |x, y| {
            match layer.at(x - left, y - top) {
                CLEAR => self.at(x, y),
                colour => colour,
            }
        })
    }
}
