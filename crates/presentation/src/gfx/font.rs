//! The M+ bitmap faces. Glyphs are looked up in the files as they are, so loading parses nothing.

use sim::pixels::{Face, Letters};
use store::{ResourceError, Resources};

use super::art::damaged;

/// A glyph on disk: the character, the advance and `ROWS` rows, as little-endian 16-bit words.
const RECORD: usize = 32;
pub(super) const ROWS: usize = 14;
/// How many of a glyph's rows lie above the baseline.
pub(super) const BASELINE: i32 = 11;

/// How far below the top of a line its baseline lies.
pub(super) const fn ascent(face: Face) -> i32 {
    match face {
        Face::Tiny => 5,
        Face::Body | Face::Bold => 9,
        Face::Large | Face::Heading => BASELINE,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The leftmost pixel is the lowest bit.
    pub rows: [u16; ROWS],
}

impl Glyph {
    /// Stands in for a character that the face lacks.
    pub const MISSING: Self = Self { rows: [0, 0, 0, 0, 0, 0, 31, 17, 17, 17, 31, 0, 0, 0] };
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
        Some(Glyph { rows: std::array::from_fn(|y| word(record, y + 2)) })
    }
}

pub(super) struct Fonts {
    /// In the order of [`Face::ALL`].
    faces: Vec<Font>,
    pub letters: Letters,
}

impl Fonts {
    pub fn load(resources: &Resources) -> Result<Self, ResourceError> {
        let faces = Face::ALL.iter().map(|face| Font::load(resources, face.name()));
        let faces = faces.collect::<Result<_, _>>()?;
        let letters = Letters::parse(&String::from_utf8_lossy(&resources.read(Letters::FILE)?))
            .map_err(|fault| damaged(Letters::FILE, fault.cause))?;
        Ok(Self { faces, letters })
    }

    pub fn glyph(&self, face: Face, letter: char) -> Option<Glyph> {
        let own = self.faces[face as usize].glyph(letter);
        own.or_else(|| self.glyph(face.fallback()?, letter))
    }
}
