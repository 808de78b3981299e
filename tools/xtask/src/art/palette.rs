//! The letters that sprite sources are drawn with.

use anyhow::Context;

/// The colour numbers that come before the palette's own.
pub const CLEAR: u8 = 0;
pub const SHADOW: u8 = 1;

/// The opacity of `CLEAR` and `SHADOW`, for picture viewers.
pub const ALPHA: [u8; 2] = [0, 56];

/// Each letter with its colour; its position is its number in a sheet.
pub struct Palette(Vec<(char, [u8; 3])>);

impl Palette {
    /// Reads lines of `letter rrggbb name`.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let mut colours = vec![('.', [0; 3]), ('_', [0; 3])];
        for line in text.lines() {
            colours.push(entry(line).with_context(|| format!("bad palette line `{line}`"))?);
        }
        Ok(Self(colours))
    }

    pub fn number(&self, letter: char) -> anyhow::Result<u8> {
        let position = self.0.iter().position(|&(known, _)| known == letter);
        Ok(position.with_context(|| format!("`{letter}` is not a palette letter"))?.try_into()?)
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.0.iter().flat_map(|&(_, rgb)| rgb).collect()
    }
}

fn entry(line: &str) -> Option<(char, [u8; 3])> {
    let mut words = line.split_whitespace();
    let letter = words.next()?.parse().ok()?;
    let [_, r, g, b] = u32::from_str_radix(words.next()?, 16).ok()?.to_be_bytes();
    Some((letter, [r, g, b]))
}
