//! A picture in plain memory, and the shapes that can be drawn on it.

use std::ops::Range;

use super::coverage::Coverage;
use super::palette::INK;
use super::{Colour, HEIGHT, Rect, WIDTH};

/// RGBA pixels, row by row. Whatever falls outside the clip is left out.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    bounds: Rect,
    pub(super) clip: Rect,
    pub(super) coverage: Coverage,
    pixels: Vec<[u8; 4]>,
}

/// Chunks would divide, and most areas are too small to repay that.
struct Rows<'a> {
    rest: &'a mut [[u8; 4]],
    width: usize,
    columns: Range<usize>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a mut [[u8; 4]];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.rest.split_off_mut(..self.width)?.get_mut(self.columns.clone())
    }
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(WIDTH, HEIGHT)
    }
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width.max(1), height.max(1));
        let pixels = vec![INK.0; (bounds.w * bounds.h) as usize];
        Self { bounds, clip: bounds, coverage: Coverage::new(bounds), pixels }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn clip(&self) -> Rect {
        self.clip
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn colour_at(&self, x: i32, y: i32) -> Option<Colour> {
        let inside = self.bounds.contains(Rect::new(x, y, 1, 1));
        inside.then(|| Colour(self.pixels[(y * self.bounds.w + x) as usize]))
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.bounds.w as u32, self.bounds.h as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.rgba())?;
        Ok(bytes)
    }

    /// The rows of an area that lies within the bounds.
    #[inline(always)]
    pub(super) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [[u8; 4]]> {
        self.coverage.draw_on(area);
        let width = self.bounds.w as usize;
        let rest = match area.is_empty() {
            true => &mut [],
            false => &mut self.pixels[area.y as usize * width..area.bottom() as usize * width],
        };
        Rows { rest, width, columns: area.x as usize..area.right() as usize }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.rows(rect.intersection(self.clip)).for_each(|row| row.fill(colour.0));
    }

    /// Lays a see-through colour over an area.
    pub(crate) fn blend(&mut self, rect: Rect, colour: Colour, percent: i32) {
        if percent <= 0 {
            return;
        }
        self.rows(rect.intersection(self.clip)).for_each(|row| colour.lay_over(row, percent));
    }

    /// Copies a part of another canvas, with its top left corner here.
    pub(crate) fn copy(&mut self, from: &Self, part: Rect, x: i32, y: i32) {
        let (dx, dy) = (x - part.x, y - part.y);
        let area = part.intersection(from.bounds).moved(dx, dy).intersection(self.clip);
        for (row, y) in self.rows(area).zip(area.y..) {
            let start = ((y - dy) * from.bounds.w + area.x - dx) as usize;
            row.copy_from_slice(&from.pixels[start..start + row.len()]);
        }
    }

    /// Takes some rows out, and moves what is below them up. Those at the bottom stay as they were.
    pub(crate) fn cut_out(&mut self, rows: Range<i32>) {
        let start = |row: i32| (row.clamp(0, self.bounds.h) * self.bounds.w) as usize;
        self.pixels.copy_within(start(rows.end).., start(rows.start));
    }

    /// Enlarges an area to twice its width and height, from its top left corner.
    pub(crate) fn double(&mut self, area: Rect) {
        let small: Vec<_> = self.rows(area).map(|row| row.to_vec()).collect();
        let large = Rect { w: 2 * area.w, h: 2 * area.h, ..area };
        for (row, source) in self.rows(large).zip(small.iter().flat_map(|row| [row, row])) {
            row.iter_mut()
                .zip(source.iter().flat_map(|it| [it, it]))
                .for_each(|(to, from)| *to = *from);
        }
    }

    #[inline]
    pub fn pixel(&mut self, x: i32, y: i32, colour: Colour) {
        let clip = self.clip;
        if (clip.x..clip.right()).contains(&x) && (clip.y..clip.bottom()).contains(&y) {
            self.pixels[(y * self.bounds.w + x) as usize] = colour.0;
            self.coverage.draw_on_dots(x, y, 1);
        }
    }

    /// A glyph: a pixel for each bit that is set in its rows, the lowest leftmost.
    pub(super) fn dots(&mut self, left: i32, top: i32, rows: &[u16], colour: Colour) {
        let area =
            Rect::new(left, top, u16::BITS as i32, rows.len() as i32).intersection(self.clip);
        if area.is_empty() {
            return;
        }
        let in_the_clip = (1 << area.w) - 1;
        for y in area.y..area.bottom() {
            let mut bits = u32::from(rows[(y - top) as usize]) >> (area.x - left) & in_the_clip;
            if bits == 0 {
                continue;
            }
            self.coverage.draw_on_dots(area.x, y, bits);
            let row = &mut self.pixels[(y * self.bounds.w + area.x) as usize..];
            while bits != 0 {
                row[bits.trailing_zeros() as usize] = colour.0;
                bits &= bits - 1;
            }
        }
    }

    /// A one-pixel border just inside a rectangle.
    pub(crate) fn border(&mut self, rect: Rect, colour: Colour) {
        self.fill(Rect { h: 1, ..rect }, colour);
        self.fill(Rect { y: rect.bottom() - 1, h: 1, ..rect }, colour);
        self.fill(Rect { w: 1, ..rect }, colour);
        self.fill(Rect { x: rect.right() - 1, w: 1, ..rect }, colour);
    }

    /// A filled rectangle without its four corner pixels.
    pub fn rounded(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect.inset(1, 0), colour);
        self.fill(Rect { w: 1, ..rect.inset(0, 1) }, colour);
        self.fill(Rect { x: rect.right() - 1, w: 1, ..rect.inset(0, 1) }, colour);
    }

    /// Both ends are included.
    pub fn line(&mut self, (x0, y0): (i32, i32), (x1, y1): (i32, i32), colour: Colour) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 0..=steps {
            let along = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
            self.pixel(x0 + along(x1 - x0), y0 + along(y1 - y0), colour);
        }
    }

    pub(crate) fn disc(&mut self, x: i32, y: i32, radius: i32, colour: Colour) {
        for dy in -radius..=radius {
            let reach = (radius * radius + radius - dy * dy).isqrt();
            self.fill(Rect::new(x - reach, y + dy, 2 * reach + 1, 1), colour);
        }
    }

    /// Even bands of colour from the top of a rectangle to its bottom.
    pub(crate) fn gradient(&mut self, rect: Rect, top: Colour, bottom: Colour, bands: i32) {
        for band in 0..bands {
            let (from, to) = (rect.h * band / bands, rect.h * (band + 1) / bands);
            let colour = top.mix(bottom, 100 * band / (bands - 1).max(1));
            self.fill(Rect { y: rect.y + from, h: to - from, ..rect }, colour);
        }
    }
}
