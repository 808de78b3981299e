//! The M+ bitmap faces. Glyphs are looked up in the files as they are, so loading parses nothing.

use store::{ResourceError, Resources};

use super::art::damaged;

/// A glyph on disk: the character, the advance and `ROWS` rows, as little-endian 16-bit words.
const RECORD: usize = 32;
pub(super) const ROWS: usize = 14;
/// How many of a glyph's rows lie above the baseline.
pub(super) const BASELINE: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Capitals and digits 5 px tall, for badges and lists. It has no Japanese.
    Tiny,
    /// Running text, with 10 px Japanese.
    Body,
    /// `Body` with bold Latin letters.
    Bold,
    /// 12 px, at which dense kanji stay sharp.
    Large,
    /// `Large` with bold Latin letters.
    Heading,
}

impl Face {
    pub(super) const fn ascent(self) -> i32 {
        match self {
            Self::Tiny => 5,
            Self::Body | Self::Bold => 9,
            Self::Large | Self::Heading => BASELINE,
        }
    }

    /// The height of one line of text.
    pub const fn height(self) -> i32 {
        match self {
            Self::Tiny => 5,
            Self::Body | Self::Bold => 11,
            Self::Large | Self::Heading => 14,
        }
    }

    /// From one line of a paragraph to the next.
    pub const fn pitch(self) -> i32 {
        match self {
            Self::Tiny => 8,
            _ => self.height() + 1,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub advance: i32,
    /// The leftmost pixel is the lowest bit.
    pub rows: [u16; ROWS],
}

impl Glyph {
    /// Stands in for a character that the face lacks.
    pub const MISSING: Self =
        Self { advance: 6, rows: [0, 0, 0, 0, 0, 0, 31, 17, 17, 17, 31, 0, 0, 0] };
}

struct Font(Vec<u8>);

impl Font {
    fn load(resources: &Resources, name: &str) -> Result<Self, ResourceError> {
        let file = format!("fonts/{name}.bin");
        let font = Self(resources.read(&file)?);
        let whole = font.0.len().is_multiple_of(RECORD) && font.glyph('…').is_some();
        if whole { Ok(font) } else { Err(damaged(&file, "not a font, or cut short")) }
    }

    fn glyph(&self, letter: char) -> Option<Glyph> {
        let word = |record: &[u8; RECORD], i: usize| u16::from_le_bytes(record.as_chunks().0[i]);
        let (records, code) = (self.0.as_chunks().0, u16::try_from(letter).ok()?);
        let code_of = |record| word(record, 0);
        // Most text is ASCII, which comes first and needs no search.
        let in_place = records.get(usize::from(code).wrapping_sub(' ' as usize));
        let record = in_place
            .filter(|record| code_of(record) == code)
            .or_else(|| records.get(records.binary_search_by_key(&code, code_of).ok()?))?;
        let rows = std::array::from_fn(|y| word(record, y + 2));
        Some(Glyph { advance: word(record, 1).into(), rows })
    }
}

pub(super) struct Fonts {
    tiny: Font,
    body: Font,
    bold: Font,
    large: Font,
    heading: Font,
}

impl Fonts {
    pub fn load(resources: &Resources) -> Result<Self, ResourceError> {
        Ok(Self {
            tiny: Font::load(resources, "tiny")?,
            body: Font::load(resources, "body")?,
            bold: Font::load(resources, "bold")?,
            large: Font::load(resources, "large")?,
            heading: Font::load(resources, "heading")?,
        })
    }

    pub fn glyph(&self, face: Face, letter: char) -> Option<Glyph> {
        match face {
            Face::Tiny => self.tiny.glyph(letter),
            Face::Body => self.body.glyph(letter),
            Face::Bold => self.bold.glyph(letter).or_else(|| self.body.glyph(letter)),
            Face::Large => self.large.glyph(letter),
            Face::Heading => self.heading.glyph(letter).or_else(|| self.large.glyph(letter)),
        }
    }
}
