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
        let weight = (percent.clamp(0, 100) * 256 / 100) as u16;
        let channel = |from: u8, to: u8| u16::from(from) * (256 - weight) + u16::from(to) * weight;
        Self(std::array::from_fn(|i| (channel(self.0[i], other.0[i]) >> 8) as u8))
    }

    pub fn darker(self) -> Self {
        self.mix(INK, 35)
    }

    pub fn lighter(self) -> Self {
        self.mix(WHITE, 40)
    }

    /// Ink or white, whichever reads better on this colour.
    pub fn contrast(self) -> Self {
        let [r, g, b, _] = self.0.map(u32::from);
        if 3 * r + 6 * g + b > 1400 { INK } else { WHITE }
    }
}
