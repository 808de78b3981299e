//! Measuring, wrapping and shortening text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;

use super::Face;
use crate::base::files::{Fault, Files, parse_json};

/// Japanese may break between any two characters, but no line starts with one of these.
const NEVER_FIRST: &str = "、。，．・：；？！ー〜）」』】ゃゅょっャュョッ";

/// How wide every character is in every face.
#[derive(Clone, Debug)]
pub struct Letters(Vec<Advances>);

/// One face as the file gives it.
#[derive(Deserialize)]
struct FaceFile {
    usual: u8,
    /// The characters that have each other advance.
    others: BTreeMap<u8, String>,
}

#[derive(Clone, Debug)]
struct Advances {
    usual: u8,
    /// By character code, as far as the last character that is not of the usual width.
    by_code: Vec<u8>,
}

impl Advances {
    fn new(file: &FaceFile) -> Self {
        let mut by_code = Vec::new();
        for (&advance, letters) in &file.others {
            for code in letters.chars().map(|letter| letter as usize) {
                by_code.resize(by_code.len().max(code + 1), file.usual);
                by_code[code] = advance;
            }
        }
        Self { usual: file.usual, by_code }
    }
}

impl Letters {
    /// `cargo xtask art` writes it from the fonts.
    pub const FILE: &str = "data/letters.json";

    pub(crate) fn load(files: &Files) -> Result<Self, Fault> {
        Self::parse(files.text(Self::FILE)?)
    }

    pub fn parse(json: &str) -> Result<Self, Fault> {
        let faces: BTreeMap<String, FaceFile> = parse_json(Self::FILE, json)?;
        let advances = Face::ALL.iter().map(|face| {
            let missing = || Fault::new(Self::FILE, face.name(), "the face is missing");
            faces.get(face.name()).map(Advances::new).ok_or_else(missing)
        });
        advances.collect::<Result<_, _>>().map(Self)
    }

    /// From the left edge of a character to that of the next.
    #[inline]
    pub fn advance(&self, letter: char, face: Face) -> i32 {
        let Advances { usual, by_code } = &self.0[face as usize];
        i32::from(*by_code.get(letter as usize).unwrap_or(usual))
    }

    pub fn width(&self, text: &str, face: Face) -> i32 {
        // Every glyph ends in a blank column, which is no part of the last one.
        (self.advances(text, face) - 1).max(0)
    }

    fn advances(&self, text: &str, face: Face) -> i32 {
        text.chars().map(|letter| self.advance(letter, face)).sum()
    }

    /// The width of the widest of these lines.
    pub fn widest(&self, lines: &[impl AsRef<str>], face: Face) -> i32 {
        lines.iter().map(|line| self.width(line.as_ref(), face)).max().unwrap_or(0)
    }

    /// Splits text into lines no wider than `width`: at newlines, at spaces, after hyphens and
    /// between Japanese characters. A word wider than a line, such as a path, is cut.
    pub fn wrap<'a>(&self, text: &'a str, width: i32, face: Face) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            if self.width(paragraph, face) <= width {
                lines.push(paragraph.trim_end());
                continue;
            }
            // The line so far is `start..end`, and `taken` wide with its last spaces.
            let (mut start, mut end, mut taken) = (0, 0, 0);
            for next in breaks(paragraph) {
                let word = &paragraph[end..next];
                let (letters, spaces) = word.split_at(word.trim_end().len());
                let reach = self.advances(letters, face);
                if end > start && taken + reach - 1 > width {
                    lines.push(paragraph[start..end].trim_end());
                    (start, taken) = (end, 0);
                }
                end = next;
                taken += reach + self.advances(spaces, face);
                while reach - 1 > width
                    && let Some(cut) = self.overflow(paragraph[start..end].trim_end(), width, face)
                {
                    lines.push(&paragraph[start..start + cut]);
                    start += cut;
                    taken = self.advances(&paragraph[start..end], face);
                }
            }
            lines.push(paragraph[start..].trim_end());
        }
        lines
    }

    /// The text if it fits in `width`, or else its beginning and an ellipsis.
    pub fn shorten<'a>(&self, text: &'a str, width: i32, face: Face) -> Cow<'a, str> {
        if self.width(text, face) <= width {
            return text.into();
        }
        let cut = self.overflow(text, width - self.advance('…', face), face);
        format!("{}…", text[..cut.unwrap_or(0)].trim_end()).into()
    }

    /// Where to cut text that is too wide, leaving at least one character on each side.
    fn overflow(&self, text: &str, width: i32, face: Face) -> Option<usize> {
        let mut right = -1;
        let too_far = |&(offset, letter): &(usize, char)| {
            right += self.advance(letter, face);
            right > width && offset > 0
        };
        text.char_indices().find(too_far).map(|(offset, _)| offset)
    }
}

/// The offsets at which a new line may start, and the end.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let japanese = |letter: char| letter >= '\u{3000}';
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let allowed = pairs.filter(move |&(before, (_, after))| {
        let between_words = matches!(before, ' ' | '-') || (japanese(before) && japanese(after));
        between_words && after != ' ' && !NEVER_FIRST.contains(after)
    });
    allowed.map(|(_, (offset, _))| offset).chain([text.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters() -> Letters {
        let face = serde_json::json!({"usual": 10, "others": {"2": "i", "6": "abc …"}});
        let faces = BTreeMap::from(Face::ALL.map(|each| (each.name(), &face)));
        Letters::parse(&serde_json::to_string(&faces).unwrap()).unwrap()
    }

    #[test]
    fn a_character_that_is_not_listed_has_the_usual_width() {
        assert_eq!(letters().width("ai出z", Face::Body), 6 + 2 + 10 + 10 - 1);
    }

    #[test]
    fn shortened_text_fits_with_its_ellipsis() {
        assert_eq!(letters().shorten("中央東改札", 49, Face::Body), "中央東改札");
        assert_eq!(letters().shorten("中央東改札", 45, Face::Body), "中央東改…");
        assert_eq!(letters().shorten("中央東改札", 44, Face::Body), "中央東…");
    }

    #[test]
    fn a_missing_face_is_named() {
        let fault = Letters::parse("{}").unwrap_err();
        assert_eq!(fault.to_string(), "data/letters.json: tiny: the face is missing");
    }
}
