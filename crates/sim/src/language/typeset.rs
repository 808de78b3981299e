//! How a phrase is set: each word in a column over its meaning, and the columns in lines.

use super::{Phrase, Piece};
use crate::base::pixels::{Face, Letters};

/// The space between words shrinks from the first towards the second to save a line.
const WIDE_GAP: (i32, i32) = (9, 4);
const NARROW_GAP: (i32, i32) = (3, 2);
/// Words with nothing under them stay just far enough apart to be told from each other.
const SIGN_GAP: (i32, i32) = (5, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typeset {
    /// Of the Japanese.
    pub face: Face,
    pub scale: i32,
    pub meanings: bool,
    pub readings: bool,
    word_gap: (i32, i32),
}

/// The words that share one line, each with the width of its column.
#[derive(Clone, Debug)]
pub struct SetLine<'a, 'p> {
    pub words: Vec<(&'a Piece<'p>, i32)>,
    pub gap: i32,
    pub width: i32,
}

impl Typeset {
    /// Between a word and its meaning, for the marks of progress.
    pub const PIP_ROW: i32 = 2;
    pub const LINE_GAP: i32 = 1;
    pub const MEANING: Face = Face::Body;
    pub const READING: Face = Face::Tiny;

    /// 10 px Japanese, with meanings and readings.
    pub const FULL: Self =
        Self { face: Face::Body, scale: 1, meanings: true, readings: true, word_gap: WIDE_GAP };

    /// 12 px Japanese.
    pub const fn large(self) -> Self {
        Self { face: Face::Large, ..self }
    }

    /// Enlarges the Japanese only.
    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub const fn without_readings(self) -> Self {
        Self { readings: false, ..self }
    }

    /// One row, with the words still set well apart.
    const fn without_meanings(self) -> Self {
        Self { meanings: false, readings: false, ..self }
    }

    /// One row, set close.
    pub const fn japanese_only(self) -> Self {
        Self { word_gap: NARROW_GAP, ..self.without_meanings() }
    }

    /// With nothing translated, a second row would say nothing.
    pub fn for_a_sign(self, phrase: &Phrase) -> Self {
        let helps = |piece: &Piece| piece.meaning.is_some() || self.reading(piece).is_some();
        if phrase.pieces.iter().any(helps) {
            self
        } else {
            Self { word_gap: SIGN_GAP, ..self.without_meanings() }
        }
    }

    pub fn meaning<'a>(self, piece: &'a Piece) -> Option<&'a str> {
        if self.meanings { piece.meaning.as_deref() } else { None }
    }

    pub fn reading<'a>(self, piece: &Piece<'a>) -> Option<&'a str> {
        if self.readings { piece.reading } else { None }
    }

    pub fn word_width(self, piece: &Piece, letters: &Letters) -> i32 {
        let meaning = self.meaning(piece).map_or(0, |text| letters.width(text, Self::MEANING));
        let reading = self.reading(piece).map_or(0, |text| letters.width(text, Self::READING));
        (letters.width(&piece.ja, self.face) * self.scale).max(meaning).max(reading)
    }

    pub fn lines<'a, 'p>(
        self,
        phrase: &'a Phrase<'p>,
        width: i32,
        letters: &Letters,
    ) -> Vec<SetLine<'a, 'p>> {
        let words = phrase.pieces.iter().filter(|piece| !piece.ja.trim().is_empty());
        let words: Vec<_> = words.map(|piece| (piece, self.word_width(piece, letters))).collect();
        let loose = fill(&words, width, self.word_gap.0);
        if loose.len() <= 1 {
            return loose;
        }
        let tight = fill(&words, width, self.word_gap.1);
        if tight.len() < loose.len() { tight } else { loose }
    }

    pub fn line_height(self, line: &SetLine) -> i32 {
        let is_read = line.words.iter().any(|(piece, _)| self.reading(piece).is_some());
        let meanings = if self.meanings { Self::MEANING.height() } else { 0 };
        let readings = if is_read { Self::READING.height() + 1 } else { 0 };
        self.face.height() * self.scale + Self::PIP_ROW + meanings + readings
    }

    /// The width and height that a phrase takes when wrapped to `width`.
    pub fn size(self, phrase: &Phrase, width: i32, letters: &Letters) -> (i32, i32) {
        let lines = self.lines(phrase, width, letters);
        let widest = lines.iter().map(|line| line.width).max().unwrap_or(0);
        let height: i32 = lines.iter().map(|line| self.line_height(line) + Self::LINE_GAP).sum();
        (widest, (height - Self::LINE_GAP).max(0))
    }
}

fn fill<'a, 'p>(words: &[(&'a Piece<'p>, i32)], room: i32, gap: i32) -> Vec<SetLine<'a, 'p>> {
    let mut lines: Vec<SetLine> = Vec::new();
    for &(piece, width) in words {
        match lines.last_mut() {
            Some(line) if line.width + gap + width <= room => {
                line.words.push((piece, width));
                line.width += gap + width;
            }
            _ => lines.push(SetLine { words: vec![(piece, width)], gap, width }),
        }
    }
    lines
}
