//! Counts the pixels that bars, panels, prompts and notes are drawn on.

use super::Rect;

const BITS: i32 = u64::BITS as i32;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Coverage {
    /// Whether what is drawn now counts.
    pub counting: bool,
    bounds: Rect,
    /// A bit for each pixel, in strips from top to bottom that are one word wide.
    covered: Vec<u64>,
}

impl Coverage {
    pub fn new(bounds: Rect) -> Self {
        // A glyph at the right edge spills nothing but noughts into the last strip.
        let strips = bounds.w / BITS + 2;
        Self { counting: false, bounds, covered: vec![0; (strips * bounds.h) as usize] }
    }

    pub fn clear(&mut self) {
        self.covered.fill(0);
    }

    /// Notes that an area within the bounds is drawn on.
    #[inline]
    pub fn draw_on(&mut self, area: Rect) {
        if self.counting {
            for (start, mask) in strips(area, self.bounds.h) {
                self.covered[start..][..area.h as usize].iter_mut().for_each(|it| *it |= mask);
            }
        }
    }

    /// As [`Self::draw_on`], for the pixels from here on whose bits are set.
    #[inline]
    pub fn draw_on_dots(&mut self, x: i32, y: i32, bits: u32) {
        if self.counting {
            let (word, shift) = ((x / BITS * self.bounds.h + y) as usize, x % BITS);
            self.covered[word] |= u64::from(bits) << shift;
            self.covered[word + self.bounds.h as usize] |=
                u64::from(bits) >> 1 >> (BITS - 1 - shift);
        }
    }

    /// To one decimal.
    pub fn percent(&self) -> f64 {
        let count: u32 = self.covered.iter().map(|word| word.count_ones()).sum();
        (1000.0 * f64::from(count) / f64::from(self.bounds.w * self.bounds.h)).round() / 10.0
    }

    /// Whether any of an area within the bounds is covered.
    pub fn touches(&self, area: Rect) -> bool {
        strips(area, self.bounds.h).any(|(start, mask)| {
            self.covered[start..][..area.h as usize].iter().any(|word| word & mask != 0)
        })
    }
}

/// For each strip that an area lies in: the word at its top, and which bits of a word it has.
#[inline]
fn strips(area: Rect, height: i32) -> impl Iterator<Item = (usize, u64)> {
    let strips = if area.is_empty() { 0..0 } else { area.x / BITS..(area.right() - 1) / BITS + 1 };
    strips.map(move |strip| {
        let (from, to) = ((area.x - strip * BITS).max(0), (area.right() - strip * BITS).min(BITS));
        ((strip * height + area.y) as usize, u64::MAX >> (BITS - (to - from)) << from)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_and_dots_count_once_wherever_they_cross_from_strip_to_strip() {
        for x in 0..190 {
            let mut coverage =
                Coverage { counting: true, ..Coverage::new(Rect::new(0, 0, 200, 5)) };
            coverage.draw_on(Rect::new(x, 1, 10, 2));
            coverage.draw_on_dots(x, 2, 0b11);
            coverage.draw_on_dots(x, 4, 0b10_0000_0001);
            assert_eq!(coverage.percent(), 2.2);
            let row =
                |y| Vec::from_iter((0..200).filter(|&x| coverage.touches(Rect::new(x, y, 1, 1))));
            assert_eq!([row(0), row(2), row(4)], [vec![], (x..x + 10).collect(), vec![x, x + 9]]);
        }
    }
}
