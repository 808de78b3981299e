//! Drawing text.

use sim::pixels::Letters;

use super::font::{BASELINE, Glyph, ROWS, ascent};
use super::{Colour, Face, Fault, Painter, Rect};

#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Interface,
    Scenery,
    Signage,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    colour: Colour,
    face: Face,
    align: Align,
    scale: i32,
    /// A colour drawn first, at each of these offsets.
    backing: Option<(Colour, &'static [(i32, i32)])>,
    purpose: Purpose,
}

impl Style {
    /// Running text, aligned left.
    pub const fn new(colour: Colour) -> Self {
        Self {
            colour,
            face: Face::Body,
            align: Align::Left,
            scale: 1,
            backing: None,
            purpose: Purpose::Interface,
        }
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn tiny(self) -> Self {
        self.face(Face::Tiny)
    }

    pub const fn bold(self) -> Self {
        self.face(Face::Bold)
    }

    pub const fn large(self) -> Self {
        self.face(Face::Large)
    }

    pub const fn heading(self) -> Self {
        self.face(Face::Heading)
    }

    pub const fn centre(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub(crate) const fn shadow(self, colour: Colour) -> Self {
        Self { backing: Some((colour, &[(0, 1), (1, 1)])), ..self }
    }

    pub const fn outline(self, colour: Colour) -> Self {
        let around = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        Self { backing: Some((colour, around)), ..self }
    }

    /// Text that scrolls or belongs to the scene: being cut off or overlapped is no fault.
    pub(crate) const fn scenery(self) -> Self {
        Self { purpose: Purpose::Scenery, ..self }
    }

    /// Scenery that is there to be read.
    pub(crate) const fn signage(self) -> Self {
        Self { purpose: Purpose::Signage, ..self }
    }

    pub const fn height(self) -> i32 {
        self.face.height() * self.scale
    }

    /// From one line to the next.
    pub const fn pitch(self) -> i32 {
        self.face.pitch() * self.scale
    }

    /// How far to the right of a box's left edge its anchor lies.
    const fn anchor(self, width: i32) -> i32 {
        match self.align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        }
    }
}

impl Painter {
    pub(crate) fn letters(&self) -> &Letters {
        &self.art.fonts.letters
    }

    pub fn width(&self, text: &str, style: Style) -> i32 {
        self.letters().width(text, style.face) * style.scale
    }

    /// Draws one line with its top at `y`; `x` is its left end, middle or right end, as the style
    /// is aligned. Returns the space that it takes.
    pub fn text(&mut self, text: &str, x: i32, y: i32, style: Style) -> Rect {
        let width = self.width(text, style);
        let line = Rect::new(x - style.anchor(width), y, width, style.height());
        let glyphs: Vec<_> = text.chars().map(|letter| self.checked_glyph(letter, style)).collect();
        let top = y - (BASELINE - ascent(style.face)) * style.scale;
        let Some(ink) = ink(&glyphs, Rect { y: top, ..line }, style.scale) else { return line };
        if style.purpose == Purpose::Interface {
            self.proof.write(text, ink, self.canvas.clip);
        } else if style.purpose == Purpose::Signage && self.canvas.clip.contains(ink) {
            self.proof.write_sign(text, ink);
        } else if ink.touches(self.canvas.clip) {
            self.proof.write_scenery(text);
        } else {
            return line;
        }
        if let Some((colour, offsets)) = style.backing {
            for (dx, dy) in offsets {
                self.stamp(text, &glyphs, line.x + dx, top + dy, style.colour(colour));
            }
        }
        self.stamp(text, &glyphs, line.x, top, style);
        line
    }

    /// Draws one line in the vertical middle of a box that it must fit across.
    pub fn label(&mut self, text: &str, room: Rect, style: Style) -> Rect {
        let y = room.y + (room.h - style.height()).div_euclid(2);
        let line = self.text(text, room.x + style.anchor(room.w), y, style);
        self.proof.keep_in(text, Rect { y: room.y, h: room.h, ..line }, room);
        line
    }

    /// Draws wrapped text from the top of a box that it must fit in. Returns its height.
    pub(crate) fn paragraph(&mut self, text: &str, room: Rect, style: Style) -> i32 {
        let mut height = 0;
        for (row, text) in (0..).zip(self.wrap(text, room.w, style)) {
            let y = room.y + row * style.pitch();
            let line = self.text(text, room.x + style.anchor(room.w), y, style);
            self.proof.keep_in(text, line, room);
            height = line.bottom() - room.y;
        }
        height
    }

    /// Splits text into lines no wider than `width`.
    pub fn wrap<'a>(&self, text: &'a str, width: i32, style: Style) -> Vec<&'a str> {
        self.letters().wrap(text, width / style.scale, style.face)
    }

    fn checked_glyph(&mut self, letter: char, style: Style) -> Glyph {
        self.art.fonts.glyph(style.face, letter).unwrap_or_else(|| {
            self.proof.report(Fault::MissingGlyph(letter));
            Glyph::MISSING
        })
    }

    fn stamp(&mut self, text: &str, glyphs: &[Glyph], mut x: i32, top: i32, style: Style) {
        let Style { scale, colour, .. } = style;
        for (letter, glyph) in text.chars().zip(glyphs) {
            match scale {
                1 => self.canvas.dots(x, top, &glyph.rows, colour),
                _ => self.enlarged(glyph, x, top, style),
            }
            x += self.letters().advance(letter, style.face) * scale;
        }
    }

    fn enlarged(&mut self, glyph: &Glyph, left: i32, top: i32, style: Style) {
        let Style { scale, colour, .. } = style;
        for (row, mut bits) in (0..).zip(glyph.rows) {
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let run = (bits >> gap).trailing_ones();
                let (x, y) = (left + gap as i32 * scale, top + row * scale);
                self.canvas.fill(Rect::new(x, y, run as i32 * scale, scale), colour);
                bits &= u16::MAX.unbounded_shl(gap + run);
            }
        }
    }
}

/// The part of a line of glyph cells from its highest pixel to its lowest.
fn ink(glyphs: &[Glyph], cells: Rect, scale: i32) -> Option<Rect> {
    let mut rows = [0; ROWS];
    for glyph in glyphs {
        rows.iter_mut().zip(glyph.rows).for_each(|(all, own)| *all |= own);
    }
    let first = rows.iter().position(|&row| row != 0)? as i32;
    let last = rows.iter().rposition(|&row| row != 0)? as i32;
    Some(Rect { y: cells.y + first * scale, h: (last - first + 1) * scale, ..cells })
}
