//! Writes the width of every character in the fonts as data, so that `sim` can measure text.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use sim::pixels::{Face, Letters};

use super::font;

pub fn write() -> Result<()> {
    Ok(fs::write(crate::root().join("resources").join(Letters::FILE), build()?)?)
}

fn build() -> Result<String> {
    let mut faces = BTreeMap::new();
    for face in Face::ALL {
        let mut others = BTreeMap::<u16, String>::new();
        for (letter, advance) in advances(face)? {
            others.entry(advance).or_default().push(letter);
        }
        let commonest = others.iter().max_by_key(|(_, letters)| letters.chars().count());
        let usual = *commonest.context("a font is empty")?.0;
        others.remove(&usual);
        faces.insert(face.name(), serde_json::json!({"usual": usual, "others": others}));
    }
    Ok(serde_json::to_string_pretty(&faces)? + "\n")
}

fn advances(face: Face) -> Result<BTreeMap<char, u16>> {
    let mut advances = BTreeMap::new();
    for source in face.fallback().into_iter().chain([face]) {
        advances.extend(font::advances(source.name())?);
    }
    Ok(advances)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_measured_as_wide_as_the_fonts_are() {
        let file = crate::root().join("resources").join(Letters::FILE);
        let letters = Letters::parse(&fs::read_to_string(file).unwrap()).unwrap();
        for face in Face::ALL {
            for (letter, advance) in advances(face).unwrap() {
                let measured = letters.advance(letter, face);
                assert_eq!(
                    measured,
                    i32::from(advance),
                    "{letter:?} in {face:?}: run `cargo xtask art`"
                );
            }
        }
    }
}
