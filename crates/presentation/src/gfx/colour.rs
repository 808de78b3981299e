//! An opaque colour.

use super::palette::{INK, WHITE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(super) [u8; 4]);

impl Colour {
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self([r, g, b, u8::MAX])
    }

    /// From `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// This colour moved `percent` of the way to another.
    #[inline]
    pub fn mix(self, other: Self, percent: i32) -> Self {
        // Two channels at a time, each with a byte of room above it.
        const EVEN: u32 = 0x00ff_00ff;
        let weight = (percent.clamp(0, 100) * 256 / 100) as u32;
        let (from, to) = (u32::from_le_bytes(self.0), u32::from_le_bytes(other.0));
        let pair =
            |from: u32, to: u32| ((from & EVEN) * (256 - weight) + (to & EVEN) * weight) >> 8;
        Self(((pair(from, to) & EVEN) | (pair(from >> 8, to >> 8) & EVEN) << 8).to_le_bytes())
    }

    pub(crate) fn darker(self) -> Self {
        self.mix(INK, 35)
    }

    pub(crate) fn lighter(self) -> Self {
        self.mix(WHITE, 40)
    }

    /// Ink or white, whichever reads better on this colour.
    pub(crate) fn contrast(self) -> Self {
        let [r, g, b, _] = self.0.map(u32::from);
        if 3 * r + 6 * g + b > 1400 { INK } else { WHITE }
    }
}
