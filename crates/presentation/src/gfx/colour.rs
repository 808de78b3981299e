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
        let weight = u32::from(weight(percent));
        let (from, to) = (u32::from_le_bytes(self.0), u32::from_le_bytes(other.0));
        let pair =
            |from: u32, to: u32| ((from & EVEN) * (256 - weight) + (to & EVEN) * weight) >> 8;
        Self(((pair(from, to) & EVEN) | (pair(from >> 8, to >> 8) & EVEN) << 8).to_le_bytes())
    }

    /// Mixes each pixel with this colour. Sixteen bytes at a time is one multiplication on any processor.
    #[inline]
    pub(super) fn lay_over(self, pixels: &mut [[u8; 4]], percent: i32) {
        let weight = weight(percent);
        let shares: [u16; 16] = std::array::from_fn(|byte| u16::from(self.0[byte % 4]) * weight);
        let (fours, rest) = pixels.as_chunks_mut::<4>();
        for four in fours {
            for (byte, share) in four.as_flattened_mut().iter_mut().zip(shares) {
                *byte =
                    (u16::from(*byte).wrapping_mul(256 - weight).wrapping_add(share) >> 8) as u8;
            }
        }
        rest.iter_mut().for_each(|pixel| *pixel = Self(*pixel).mix(self, percent).0);
    }

    pub(super) fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0; 4], 0);
        for Self(channels) in colours {
            sums.iter_mut().zip(channels).for_each(|(sum, own)| *sum += u32::from(own));
            count += 1;
        }
        Self(sums.map(|sum| (sum / count.max(1)) as u8))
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

/// Out of 256.
#[inline]
fn weight(percent: i32) -> u16 {
    (percent.clamp(0, 100) * 256 / 100) as u16
}

#[cfg(test)]
mod tests {
    use crate::gfx::palette::ALL;

    #[test]
    fn a_colour_laid_over_a_row_is_mixed_with_each_pixel() {
        for (colour, percent) in ALL.into_iter().zip((0..=100).step_by(4)) {
            let mut row = Vec::from_iter(ALL[1..].iter().map(|it| it.0));
            colour.lay_over(&mut row, percent);
            assert_eq!(row, Vec::from_iter(ALL[1..].iter().map(|it| it.mix(colour, percent).0)));
        }
    }
}
