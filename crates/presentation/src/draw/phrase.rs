//! Japanese as far as the player understands it, each translation under its own word.
//!
//! A known word is bright with its meaning below. An unknown one is grey, over a question mark.
//! A pencilled guess is in a colour of its own. Pips under a word count the steps towards knowing it, and the destination is boxed.

use sim::language::{Grasp, Knowledge, Phrase, Piece, Typeset};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style};

/// How to set a phrase, and in which colours.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    typeset: Typeset,
    colours: &'static Colours,
    centred: bool,
    audible: bool,
}

#[derive(Debug)]
struct Colours {
    known: Colour,
    explained: Colour,
    unknown: Colour,
    gap: Colour,
    meaning: Colour,
    guess: Colour,
    reading: Colour,
    pip: Colour,
    mark: Colour,
}

const ON_DARK: Colours = Colours {
    known: YELLOW,
    explained: WHITE,
    unknown: SILVER,
    gap: STEEL,
    meaning: WHITE,
    guess: BLUSH,
    reading: PINK,
    pip: LIME,
    mark: WINE,
};

const ON_LIGHT: Colours = Colours {
    known: DEEP,
    explained: INK,
    unknown: SLATE,
    gap: SILVER,
    meaning: INK,
    guess: BROWN,
    reading: WINE,
    pip: GREEN,
    mark: YELLOW,
};

/// For the yellow and the green of a sign.
const ON_BRIGHT: Colours =
    Colours { unknown: NAVY, gap: TAUPE, pip: FOREST, mark: WHITE, ..ON_LIGHT };

impl Setting {
    /// 10 px Japanese for a dark background, aligned left, with meanings and readings.
    pub const DARK: Self =
        Self { typeset: Typeset::FULL, colours: &ON_DARK, centred: false, audible: false };
    pub const LIGHT: Self = Self { colours: &ON_LIGHT, ..Self::DARK };
    pub const BRIGHT: Self = Self { colours: &ON_BRIGHT, ..Self::DARK };

    pub const fn set_as(self, typeset: Typeset) -> Self {
        Self { typeset, ..self }
    }

    pub const fn centre(self) -> Self {
        Self { centred: true, ..self }
    }

    /// A tap on a word says it.
    pub const fn audible(self) -> Self {
        Self { audible: true, ..self }
    }

    pub const fn large(self) -> Self {
        self.set_as(self.typeset.large())
    }

    pub const fn scale(self, scale: i32) -> Self {
        self.set_as(self.typeset.scale(scale))
    }

    pub const fn without_readings(self) -> Self {
        self.set_as(self.typeset.without_readings())
    }

    pub const fn japanese_only(self) -> Self {
        self.set_as(self.typeset.japanese_only())
    }
}

const MEANING: Style = Style::new(WHITE).centre().face(Typeset::MEANING);
const READING: Style = MEANING.face(Typeset::READING);

/// The width and height that a phrase takes when wrapped to `width`.
pub fn size(p: &Painter, phrase: &Phrase, width: i32, setting: Setting) -> (i32, i32) {
    setting.typeset.size(phrase, width, p.letters())
}

/// Draws a phrase from the top of `room`, wrapped to its width. Returns the height.
pub fn draw(p: &mut Painter, phrase: &Phrase, room: Rect, setting: Setting) -> i32 {
    let mut y = room.y;
    for line in setting.typeset.lines(phrase, room.w, p.letters()) {
        let mut x = room.x + if setting.centred { (room.w - line.width) / 2 } else { 0 };
        for &(piece, width) in &line.words {
            word(p, piece, x + width / 2, y, setting);
            x += width + line.gap;
        }
        y += setting.typeset.line_height(&line) + Typeset::LINE_GAP;
    }
    (y - Typeset::LINE_GAP - room.y).max(0)
}

pub fn word_width(p: &Painter, piece: &Piece, setting: Setting) -> i32 {
    setting.typeset.word_width(piece, p.letters())
}

/// Draws one word with what belongs under it, centred on `x`.
pub fn word(p: &mut Painter, piece: &Piece, x: i32, y: i32, setting: Setting) {
    let Setting { typeset, colours, .. } = setting;
    let (colour, steps) = match piece.grasp {
        Grasp::Known => (colours.known, 0),
        Grasp::Explained { steps } => (colours.explained, steps),
        Grasp::Pencilled { steps } | Grasp::Unknown { steps } => (colours.unknown, steps),
        Grasp::Plain => (colours.meaning, 0),
    };
    let style = Style::new(colour).face(typeset.face).scale(typeset.scale).centre();
    if piece.marked {
        let width = p.width(&piece.ja, style);
        let mark = Rect::new(x - width / 2 - 2, y - 1, width + 4, style.height() + 2);
        p.canvas.rounded(mark, colours.mark);
        p.canvas.fill(Rect { y: mark.bottom() - 1, h: 1, ..mark }, ORANGE);
    }
    let written = p.text(&piece.ja, x, y, style);
    if let Some(word) = piece.word.filter(|_| setting.audible) {
        p.tappable(written.inset(-1, -2), word);
    }
    let below = written.bottom();
    if steps > 0 {
        pips(p, x, below + i32::from(piece.marked), steps, colours);
    }
    let mut y = below + Typeset::PIP_ROW;
    if typeset.meanings {
        match (typeset.meaning(piece), piece.grasp) {
            (Some(guess), Grasp::Pencilled { .. }) => {
                _ = p.text(guess, x, y, MEANING.colour(colours.guess))
            }
            (Some(meaning), _) => _ = p.text(meaning, x, y, MEANING.colour(colours.meaning)),
            (None, Grasp::Unknown { .. }) => _ = p.text("?", x, y, MEANING.colour(colours.gap)),
            (None, _) => {}
        }
        y += MEANING.height();
    }
    if let Some(reading) = typeset.reading(piece) {
        p.text(reading, x, y + 1, READING.colour(colours.reading));
    }
}

/// A dash for each step taken and a dot for each step left.
fn pips(p: &mut Painter, centre: i32, y: i32, steps: u8, colours: &Colours) {
    const PITCH: i32 = 5;
    let left = centre - (i32::from(Knowledge::STEPS) * PITCH - 2) / 2;
    for step in 0..Knowledge::STEPS {
        let x = left + i32::from(step) * PITCH;
        if step < steps {
            p.canvas.fill(Rect::new(x, y, 4, 1), colours.pip);
        } else {
            p.canvas.pixel(x + 1, y, STEEL);
        }
    }
}

/// Japanese from the top of a column down, as on a route map. A name that is too long ends in dots.
pub fn downwards(p: &mut Painter, text: &str, column: Rect, ink: Colour) {
    const PITCH: i32 = 10;
    let style = Style::new(ink).centre().scenery();
    let (x, room) = (column.centre_x(), (column.h - 4) / PITCH);
    for (row, letter) in (0..).zip(text.chars()) {
        let y = column.y + row * PITCH;
        if row == room {
            return [1, 3].into_iter().for_each(|dot| p.canvas.pixel(x, y + dot, ink));
        } else if letter == 'ー' {
            p.canvas.fill(Rect::new(x - 1, y + 2, 1, PITCH - 2), ink);
        } else {
            p.text(letter.encode_utf8(&mut [0; 4]), x, y, style);
        }
    }
}
