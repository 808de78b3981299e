//! Copying a sprite onto the canvas.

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
    pub const fn tint(self, colour: Colour) -> Self {
        self.wash(colour, 100)
    }

    /// Moves every colour `percent` of the way to this one.
    pub const fn wash(self, colour: Colour, percent: i32) -> Self {
        Self { wash: Some((colour, percent)), ..self }
    }

    /// What each of the palette's colours is drawn as.
    fn colours(&self) -> [Colour; 32] {
        let mut colours = palette::ALL;
        for &(from, to) in self.swaps {
            if let Some(number) = palette::ALL.iter().position(|&colour| colour == from) {
                colours[number] = to;
            }
        }
        self.wash.map_or(colours, |(wash, percent)| colours.map(|own| own.mix(wash, percent)))
    }
}

impl Canvas {
    pub(super) fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, how: Blit) {
        let whole = Rect::new(x, y, sprite.width * how.scale, sprite.height * how.scale);
        let area = whole.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let (colours, scale) = (how.colours(), how.scale as usize);
        let skipped = (area.x - x) as usize;
        for (row, down) in self.rows(area).zip(area.y - y..) {
            let source = sprite.row(how.frame, down / how.scale);
            match (scale, how.flip) {
                (1, false) => paint(row, source[skipped..].iter().copied(), &colours),
                (1, true) => paint(row, source.iter().rev().skip(skipped).copied(), &colours),
                (_, false) => paint(row, (skipped..).map(|i| source[i / scale]), &colours),
                (_, true) => {
                    let mirrored = (skipped..).map(|i| source[source.len() - 1 - i / scale]);
                    paint(row, mirrored, &colours);
                }
            }
        }
    }
}

#[inline]
fn paint(row: &mut [[u8; 4]], numbers: impl Iterator<Item = u8>, colours: &[Colour; 32]) {
    for (pixel, number) in row.iter_mut().zip(numbers) {
        match number {
            CLEAR => {}
            SHADOW => *pixel = Colour(*pixel).mix(NIGHT, SHADOW_PERCENT).0,
            _ => *pixel = colours[usize::from(number - FIRST_COLOUR) % colours.len()].0,
        }
    }
}
