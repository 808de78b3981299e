//! Japanese as far as the player understands it, each translation under its own word.
//!
//! A known word is bright with its meaning below. An unknown one is grey, over a question mark.
//! Pips under a word count the steps towards knowing it, and the destination is boxed.

use sim::language::{Grasp, Knowledge, Phrase, Piece};

use crate::gfx::palette::*;
use crate::gfx::{Colour, Face, Painter, Rect, Style};

/// Between a word and its meaning; the pips go here.
const PIP_ROW: i32 = 2;
const LINE_GAP: i32 = 2;
/// The space between words shrinks from the first towards the second to save a line.
const WORD_GAP: (i32, i32) = (9, 5);

/// How to set a phrase.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    japanese: Style,
    colours: &'static Colours,
    centred: bool,
    meanings: bool,
    readings: bool,
    word_gap: (i32, i32),
}

#[derive(Debug)]
struct Colours {
    known: Colour,
    explained: Colour,
    unknown: Colour,
    gap: Colour,
    meaning: Colour,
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
    reading: WINE,
    pip: GREEN,
    mark: YELLOW,
};

impl Setting {
    /// 10 px Japanese for a dark background, aligned left, with meanings and readings.
    pub const DARK: Self = Self {
        japanese: Style::new(WHITE),
        colours: &ON_DARK,
        centred: false,
        meanings: true,
        readings: true,
        word_gap: WORD_GAP,
    };
    pub const LIGHT: Self = Self { colours: &ON_LIGHT, ..Self::DARK };

    /// 12 px Japanese.
    pub const fn large(self) -> Self {
        Self { japanese: self.japanese.large(), ..self }
    }

    /// Enlarges the Japanese only.
    pub const fn scale(self, scale: i32) -> Self {
        Self { japanese: self.japanese.scale(scale), ..self }
    }

    pub const fn centre(self) -> Self {
        Self { centred: true, ..self }
    }

    pub const fn without_readings(self) -> Self {
        Self { readings: false, ..self }
    }

    /// One row, with the words still set well apart.
    pub const fn without_meanings(self) -> Self {
        Self { meanings: false, readings: false, ..self }
    }

    /// One row, set close.
    pub const fn japanese_only(self) -> Self {
        Self { word_gap: (3, 2), ..self.without_meanings() }
    }

    fn meaning<'a>(self, piece: &'a Piece) -> Option<&'a str> {
        piece.meaning.as_deref().filter(|_| self.meanings)
    }

    fn reading<'a>(self, piece: &Piece<'a>) -> Option<&'a str> {
        piece.reading.filter(|_| self.readings)
    }
}

const SMALL: Style = Style::new(WHITE).centre();
const READING: Style = SMALL.tiny();

/// The words that share one line, each with the width of its column.
struct Line<'a> {
    words: Vec<(&'a Piece<'a>, i32)>,
    gap: i32,
}

impl Line<'_> {
    fn width(&self) -> i32 {
        self.words.iter().map(|(_, width)| width + self.gap).sum::<i32>() - self.gap
    }

    fn height(&self, setting: Setting) -> i32 {
        let read = self.words.iter().any(|(piece, _)| setting.reading(piece).is_some());
        let meanings = if setting.meanings { Face::Body.height() } else { 0 };
        let readings = if read { READING.height() + 1 } else { 0 };
        setting.japanese.height() + PIP_ROW + meanings + readings
    }
}

fn lines<'a>(p: &Painter, phrase: &'a Phrase, width: i32, setting: Setting) -> Vec<Line<'a>> {
    let words = phrase.pieces.iter().filter(|piece| !piece.ja.trim().is_empty());
    let words: Vec<_> = words.map(|piece| (piece, word_width(p, piece, setting))).collect();
    let fill = |gap| {
        let mut lines: Vec<Line> = Vec::new();
        for &word in &words {
            match lines.last_mut().filter(|line| line.width() + gap + word.1 <= width) {
                Some(line) => line.words.push(word),
                None => lines.push(Line { words: vec![word], gap }),
            }
        }
        lines
    };
    let (loose, tight) = setting.word_gap;
    [fill(loose), fill(tight)].into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// The width and height that a phrase takes when wrapped to `width`.
pub fn size(p: &Painter, phrase: &Phrase, width: i32, setting: Setting) -> (i32, i32) {
    let lines = lines(p, phrase, width, setting);
    let height: i32 = lines.iter().map(|line| line.height(setting) + LINE_GAP).sum();
    (lines.iter().map(Line::width).max().unwrap_or(0), (height - LINE_GAP).max(0))
}

/// Draws a phrase from the top of `room`, wrapped to its width. Returns the height.
pub fn draw(p: &mut Painter, phrase: &Phrase, room: Rect, setting: Setting) -> i32 {
    let mut y = room.y;
    for line in lines(p, phrase, room.w, setting) {
        let mut x = room.x + if setting.centred { (room.w - line.width()) / 2 } else { 0 };
        for &(piece, width) in &line.words {
            word(p, piece, x + width / 2, y, setting);
            x += width + line.gap;
        }
        y += line.height(setting) + LINE_GAP;
    }
    (y - LINE_GAP - room.y).max(0)
}

pub fn word_width(p: &Painter, piece: &Piece, setting: Setting) -> i32 {
    let meaning = setting.meaning(piece).map_or(0, |meaning| p.width(meaning, SMALL));
    let reading = setting.reading(piece).map_or(0, |reading| p.width(reading, READING));
    p.width(&piece.ja, setting.japanese).max(meaning).max(reading)
}

/// Draws one word with what belongs under it, centred on `x`.
pub fn word(p: &mut Painter, piece: &Piece, x: i32, y: i32, setting: Setting) {
    let colours = setting.colours;
    let (colour, steps) = match piece.grasp {
        Grasp::Known => (colours.known, 0),
        Grasp::Explained { steps } => (colours.explained, steps),
        Grasp::Unknown { steps } => (colours.unknown, steps),
        Grasp::Plain => (colours.meaning, 0),
    };
    let style = setting.japanese.colour(colour).centre();
    if piece.marked {
        let width = p.width(&piece.ja, style);
        let mark = Rect::new(x - width / 2 - 2, y - 1, width + 4, style.height() + 2);
        p.canvas.rounded(mark, colours.mark);
        p.canvas.fill(Rect { y: mark.bottom() - 1, h: 1, ..mark }, ORANGE);
    }
    let below = p.text(&piece.ja, x, y, style).bottom();
    if steps > 0 {
        pips(p, x, below + i32::from(piece.marked), steps, colours);
    }
    let mut y = below + PIP_ROW;
    if setting.meanings {
        match (setting.meaning(piece), piece.grasp) {
            (Some(meaning), _) => _ = p.text(meaning, x, y, SMALL.colour(colours.meaning)),
            (None, Grasp::Unknown { .. }) => _ = p.text("?", x, y, SMALL.colour(colours.gap)),
            (None, _) => {}
        }
        y += SMALL.height();
    }
    if let Some(reading) = setting.reading(piece) {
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
