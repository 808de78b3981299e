//! Converts the M+ bitmap fonts from BDF into `resources/fonts/`.
//!
//! A font file is a run of glyphs sorted by character. A glyph is sixteen little-endian 16-bit
//! words: the character, its advance, and fourteen rows with the leftmost pixel in the lowest bit.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const ROWS: usize = 14;
const GLYPH_BYTES: usize = 2 * (2 + ROWS);
/// Rows above the baseline.
const ASCENT: i32 = 11;
const SPACE: u16 = 4;

/// Each face with its Latin and its Japanese source.
const FACES: [(&str, &str, Option<&str>); 5] = [
    ("tiny", "q06r", None),
    ("body", "s10r", Some("j10r")),
    ("bold", "s10b", None),
    ("large", "h12r", Some("j12r")),
    ("heading", "h12b", None),
];

/// Characters drawn as another. JIS has the quotes and dashes too, but a whole kanji wide.
const ALIASES: [(char, char); 9] = [
    ('‘', '\''),
    ('’', '\''),
    ('“', '"'),
    ('”', '"'),
    ('–', '-'),
    ('−', '-'),
    ('\u{a0}', ' '),
    ('—', '―'),
    ('〜', '～'),
];

#[derive(Clone, Copy, Default)]
struct Glyph {
    advance: u16,
    rows: [u16; ROWS],
}

type Glyphs = BTreeMap<char, Glyph>;

pub fn run(folder: &Path) -> Result<()> {
    for (face, latin, japanese) in FACES {
        let mut glyphs = Glyphs::new();
        if let Some(japanese) = japanese {
            let read = read_bdf(folder, japanese)?.into_iter();
            glyphs.extend(read.filter_map(|(code, glyph)| Some((from_jis(code)?, glyph))));
        }
        for (code, glyph) in read_bdf(folder, latin)? {
            let letter = char::from(u8::try_from(code)?);
            glyphs.insert(letter, if letter.is_ascii_digit() { glyph } else { glyph.trimmed() });
        }
        if face == "tiny" {
            // At this size a slashed zero reads as an eight.
            glyphs.extend(glyphs.get(&'O').map(|&round| ('0', round)));
        } else {
            glyphs.entry('j').and_modify(Glyph::shorten_hook);
        }
        add_missing(&mut glyphs);
        fs::write(file(face), encode(&glyphs))?;
    }
    super::letters::write()
}

fn file(face: &str) -> PathBuf {
    crate::root().join(format!("resources/fonts/{face}.bin"))
}

/// Every character in a face's file, with its advance.
pub(super) fn advances(face: &str) -> Result<Vec<(char, u16)>> {
    let bytes = fs::read(file(face))?;
    let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    let glyphs = words.chunks_exact(2 + ROWS);
    glyphs.map(|glyph| Ok((char::try_from(u32::from(glyph[0]))?, glyph[1]))).collect()
}

fn read_bdf(folder: &Path, name: &str) -> Result<Vec<(u16, Glyph)>> {
    let file = folder.join(format!("mplus_{name}.bdf"));
    let text = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
    let glyphs: Option<_> = text.split("STARTCHAR").skip(1).map(parse_glyph).collect();
    glyphs.with_context(|| format!("{}: a glyph is damaged", file.display()))
}

fn parse_glyph(text: &str) -> Option<(u16, Glyph)> {
    let field = |key: &str, index: usize| -> Option<i32> {
        let values = text.lines().find_map(|line| line.strip_prefix(key))?;
        values.split_whitespace().nth(index)?.parse().ok()
    };
    let (height, left, bottom) = (field("BBX", 1)?, field("BBX", 2)?, field("BBX", 3)?);
    let mut glyph = Glyph { advance: field("DWIDTH", 0)?.try_into().ok()?, ..Glyph::default() };
    let bitmap = text.split_once("BITMAP")?.1.split_whitespace().take(height.try_into().ok()?);
    for (y, hex) in (ASCENT - bottom - height..).zip(bitmap) {
        let bits = u16::from_str_radix(&format!("{hex:0<4}"), 16).ok()?.reverse_bits();
        *glyph.rows.get_mut(usize::try_from(y).ok()?)? = bits << left.max(0);
    }
    Some((field("ENCODING", 0)?.try_into().ok()?, glyph))
}

fn from_jis(code: u16) -> Option<char> {
    let euc = (code | 0x8080).to_be_bytes();
    encoding_rs::EUC_JP.decode_without_bom_handling_and_without_replacement(&euc)?.chars().next()
}

/// Romaji's long vowels, and typographer's punctuation.
fn add_missing(glyphs: &mut Glyphs) {
    for (long, short) in "āīūēōĀĪŪĒŌ".chars().zip("äïüëöÄÏÜËÖ".chars()) {
        glyphs.extend(glyphs.get(&short).map(|glyph| (long, glyph.with_dots_joined())));
    }
    glyphs.extend(glyphs.get(&'.').map(|dot| ('…', dot.tripled())));
    for (alias, original) in ALIASES {
        glyphs.extend(glyphs.get(&original).map(|&glyph| (alias, glyph)));
    }
}

fn encode(glyphs: &Glyphs) -> Vec<u8> {
    let words = glyphs
        .iter()
        .flat_map(|(&letter, glyph)| [letter as u16, glyph.advance].into_iter().chain(glyph.rows));
    words.flat_map(u16::to_le_bytes).collect()
}

impl Glyph {
    /// Proportional spacing fits more on a line than the source's fixed cells.
    fn trimmed(self) -> Self {
        let ink = self.rows.iter().fold(0, |ink, row| ink | row);
        if ink == 0 {
            return Self { advance: SPACE, ..self };
        }
        let left = ink.trailing_zeros();
        Self { advance: (ink.ilog2() - left + 2) as u16, rows: self.rows.map(|row| row >> left) }
    }

    /// A full hook opens a gap in the middle of "Shinjuku".
    fn shorten_hook(&mut self) {
        self.rows = self.rows.map(|row| row >> 1);
        self.advance -= 1;
    }

    /// Turns a diaeresis into a macron.
    fn with_dots_joined(mut self) -> Self {
        if let Some(top) = self.rows.iter().position(|&row| row != 0) {
            let dots = self.rows[top];
            self.rows[top] = (2 << dots.ilog2()) - (1 << dots.trailing_zeros());
            if self.rows[top + 1] == dots {
                self.rows[top + 1] = 0;
            }
        }
        self
    }

    fn tripled(self) -> Self {
        let step = self.advance;
        let rows = self.rows.map(|row| row | row << step | row << (2 * step));
        Self { advance: 3 * step, rows }
    }
}

/// A font file with only some of its glyphs.
pub fn subset(font: &[u8], keeps: impl Fn(char) -> bool) -> Vec<u8> {
    let is_kept = |glyph: &&[u8; GLYPH_BYTES]| {
        char::from_u32(u16::from_le_bytes([glyph[0], glyph[1]]).into()).is_some_and(&keeps)
    };
    font.as_chunks().0.iter().filter(is_kept).flatten().copied().collect()
}
