//! Copying a sprite onto the canvas.

use std::borrow::Cow;
use std::hint::select_unpredictable;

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
    pub(super) scale: i32,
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
    fn inks(&self) -> Cow<'static, Inks> {
        let mut inks = Cow::Borrowed(&PLAIN);
        for &(from, to) in self.swaps {
            if let Some(place) = palette::place_of(from) {
                inks.to_mut()[usize::from(FIRST_COLOUR) + place] = to;
            }
        }
        if let Some((wash, percent)) = self.wash {
            let used = &mut inks.to_mut()[..usize::from(FIRST_COLOUR) + palette::ALL.len()];
            used.iter_mut().for_each(|own| *own = own.mix(wash, percent));
        }
        inks
    }
}

/// Longer than it need be: with a power of two, looking a number up takes no bounds check.
type Inks = [Colour; 64];

static PLAIN: Inks = {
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
        let (inks, frame) = (&*how.inks(), how.frame % sprite.frames);
        let (left, top) = ((area.x - x) as usize, (area.y - y) as usize);
        let (scale, width) = (how.scale as usize, sprite.width as usize);
        let sources = |y| sprite.row(frame, y / scale);
        let rows = self.rows(area).zip(top..);
        match (scale, how.flip) {
            // Floors, walls and scenes.
            (1, false) if sprite.solid => rows.for_each(|(row, y)| {
                let pairs = row.iter_mut().zip(&sprite.row(frame, y)[left..]);
                pairs.for_each(|(pixel, &number)| *pixel = ink(inks, number));
            }),
            (1, false) => rows.for_each(|(row, y)| {
                paint::<1>(row, sprite.row(frame, y)[left..].iter(), inks);
            }),
            (1, true) => rows.for_each(|(row, y)| {
                paint::<1>(row, sprite.row(frame, y)[..width - left].iter().rev(), inks);
            }),
            // A full carriage has sixty of these.
            (2, false) if area.w == whole.w => {
                rows.for_each(|(row, y)| paint::<2>(row, sources(y).iter(), inks));
            }
            _ => {
                let column = |x| if how.flip { width - 1 - x / scale } else { x / scale };
                let columns: Vec<_> = (left..left + area.w as usize).map(column).collect();
                for (row, y) in rows {
                    let source = sources(y);
                    paint::<1>(row, columns.iter().map(|&x| &source[x]), inks);
                }
            }
        }
    }

    /// The whole of a sprite's first frame, shrunk to fill an area. Each pixel is the mean of a few.
    pub(super) fn miniature(&mut self, sprite: &Sprite, area: Rect, how: Blit) {
        const SAMPLES: i32 = 3;
        let inks = &*how.inks();
        let sampled = |at: i32, of: i32, whole: i32| {
            (0..SAMPLES).map(move |nth| ((at * SAMPLES + nth) * whole / (of * SAMPLES)) as usize)
        };
        let shown = area.intersection(self.clip);
        for (row, y) in self.rows(shown).zip(shown.y - area.y..) {
            for (pixel, x) in row.iter_mut().zip(shown.x - area.x..) {
                let sources = sampled(y, area.h, sprite.height).map(|y| sprite.row(0, y));
                let numbers =
                    sources.flat_map(|it| sampled(x, area.w, sprite.width).map(|x| it[x]));
                let colour =
                    |number| if number < FIRST_COLOUR { *pixel } else { ink(inks, number) };
                *pixel = Colour::mean(numbers.map(colour).map(Colour)).0;
            }
        }
    }
}

#[inline]
fn ink(inks: &Inks, number: u8) -> [u8; 4] {
    inks[usize::from(number) % inks.len()].0
}

/// Each colour number takes `WIDTH` pixels.
#[inline]
fn paint<'a, const WIDTH: usize>(
    row: &mut [[u8; 4]],
    numbers: impl Iterator<Item = &'a u8>,
    inks: &Inks,
) {
    for (pixels, &number) in row.as_chunks_mut::<WIDTH>().0.iter_mut().zip(numbers) {
        if number == SHADOW {
            pixels.iter_mut().for_each(|it| *it = Colour(*it).mix(NIGHT, SHADOW_PERCENT).0);
        } else {
            // A jump would be guessed wrong all round a sprite's outline.
            let own = u32::from_ne_bytes(ink(inks, number));
            for pixel in pixels {
                let behind = u32::from_ne_bytes(*pixel);
                *pixel = select_unpredictable(number == CLEAR, behind, own).to_ne_bytes();
            }
        }
    }
}
