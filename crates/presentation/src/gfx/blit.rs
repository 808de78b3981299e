//! Copying a sprite onto the canvas.

use std::iter::{repeat, repeat_n};

use super::art::{CLEAR, FIRST_COLOUR, SHADOW, Sprite};
use super::palette::{self, NIGHT};
use super::{Canvas, Colour, Rect};

/// How dark a sprite's shadow pixels make what lies under them.
const SHADOW_PERCENT: i32 = 24;

/// How to draw a sprite.
#[derive(Clone, Copy, Debug)]
pub struct Blit<'a> {
    frame: u32,
    flip: bool,
    scale: i32,
    swaps: &'a [(Colour, Colour)],
    wash: Option<(Colour, i32)>,
}

impl Default for Blit<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Blit<'a> {
    pub const fn new() -> Self {
        Self { frame: 0, flip: false, scale: 1, swaps: &[], wash: None }
    }

    /// Counts round and round the sprite's frames, so `age / 8` animates it.
    pub const fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Mirrors left and right.
    pub const fn flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    pub fn scale(self, scale: i32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    /// Draws the first colour of each pair as the second.
    pub const fn swap(self, swaps: &'a [(Colour, Colour)]) -> Self {
        Self { swaps, ..self }
    }

    /// Draws the whole shape in one colour.
    pub(crate) const fn tint(self, colour: Colour) -> Self {
        self.wash(colour, 100)
    }

    /// Moves every colour `percent` of the way to this one.
    pub(crate) const fn wash(self, colour: Colour, percent: i32) -> Self {
        Self { wash: Some((colour, percent)), ..self }
    }

    /// What each colour number is drawn as.
    fn inks(&self) -> Inks {
        let mut inks = PLAIN;
        for &(from, to) in self.swaps {
            if let Some(place) = palette::ALL.iter().position(|&colour| colour == from) {
                inks[usize::from(FIRST_COLOUR) + place] = to;
            }
        }
        if let Some((wash, percent)) = self.wash {
            inks.iter_mut().for_each(|own| *own = own.mix(wash, percent));
        }
        inks
    }
}

/// Longer than it need be: with a power of two, looking a number up takes no bounds check.
type Inks = [Colour; 64];

const PLAIN: Inks = {
    let mut inks = [NIGHT; 64];
    let colours = inks.split_at_mut(FIRST_COLOUR as usize).1;
    colours.split_at_mut(palette::ALL.len()).0.copy_from_slice(&palette::ALL);
    inks
};

impl Canvas {
    pub(super) fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, how: Blit) {
        let whole = Rect::new(x, y, sprite.width * how.scale, sprite.height * how.scale);
        let area = whole.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let (inks, scale) = (how.inks(), how.scale as usize);
        let (left, top) = ((area.x - x) as usize, (area.y - y) as usize);
        if scale > 1 {
            let sources = sprite.rows(how.frame).flat_map(|source| repeat_n(source, scale));
            for (row, source) in self.rows(area).zip(sources.skip(top)) {
                let column = |x| if how.flip { source.len() - 1 - x } else { x };
                // The clip may cut through the first of the enlarged pixels.
                let (cut, rest) = row.split_at_mut(((scale - left % scale) % scale).min(row.len()));
                paint(cut, repeat(source[column(left / scale)]), &inks);
                for (pixels, x) in rest.chunks_mut(scale).zip(left.div_ceil(scale)..) {
                    paint(pixels, repeat(source[column(x)]), &inks);
                }
            }
            return;
        }
        for (row, source) in self.rows(area).zip(sprite.rows(how.frame).skip(top)) {
            if how.flip {
                paint(row, source[..source.len() - left].iter().rev().copied(), &inks);
            } else if sprite.solid {
                // Floors and walls, which are most of a frame.
                let pairs = row.iter_mut().zip(&source[left..]);
                pairs.for_each(|(pixel, &number)| *pixel = ink(&inks, number));
            } else {
                paint(row, source[left..].iter().copied(), &inks);
            }
        }
    }
}

#[inline]
fn ink(inks: &Inks, number: u8) -> [u8; 4] {
    inks[usize::from(number) % inks.len()].0
}

#[inline]
fn paint(row: &mut [[u8; 4]], numbers: impl Iterator<Item = u8>, inks: &Inks) {
    for (pixel, number) in row.iter_mut().zip(numbers) {
        match number {
            CLEAR => {}
            SHADOW => *pixel = Colour(*pixel).mix(NIGHT, SHADOW_PERCENT).0,
            _ => *pixel = ink(inks, number),
        }
    }
}
