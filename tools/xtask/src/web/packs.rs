//! The resources as tar archives: one that the first frame waits for, and two that come after it.

use std::collections::BTreeSet;

use sim::pixels::Letters;
use store::Resources;

use crate::art::font;
use crate::bundle::Files;

/// Its fonts lack the kanji that no file has, which are most of them.
pub fn for_the_first_frame(resources: &Resources) -> anyhow::Result<Vec<u8>> {
    let mut files = read(resources, &["data", "text"])?;
    let mut used = BTreeSet::new();
    for text in files.values() {
        used.extend(String::from_utf8_lossy(text).chars());
    }
    let is_needed = |letter| !('一'..='鿿').contains(&letter) || used.contains(&letter);
    let fonts = read(resources, &["fonts"])?;
    files.extend(fonts.into_iter().map(|(name, whole)| (name, font::subset(&whole, is_needed))));
    files.extend(read(resources, &["sprites"])?);
    archive(&files)
}

pub fn whole_fonts(resources: &Resources) -> anyhow::Result<Vec<u8>> {
    let mut files = read(resources, &["fonts"])?;
    files.insert(Letters::FILE.into(), resources.text(Letters::FILE)?.into_bytes());
    archive(&files)
}

pub fn heard(resources: &Resources) -> anyhow::Result<Vec<u8>> {
    archive(&read(resources, &["sound", "voice"])?)
}

fn read(resources: &Resources, folders: &[&str]) -> anyhow::Result<Files> {
    let file = |name: String| {
        let is_text = name.ends_with(".json");
        let bytes = if is_text { resources.text(&name)?.into() } else { resources.read(&name)? };
        Ok((name, bytes))
    };
    folders.iter().flat_map(|folder| resources.list(folder)).map(file).collect()
}

fn archive(files: &Files) -> anyhow::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, bytes.as_slice())?;
    }
    Ok(archive.into_inner()?)
}

#[cfg(test)]
mod tests {
    use frontend::gfx::palette::WHITE;
    use frontend::gfx::{Art, Fault, Painter, Style};

    use super::*;

    #[test]
    fn the_first_fonts_have_every_word_but_not_every_kanji() {
        let pack = for_the_first_frame(&crate::bundle::resources().unwrap()).unwrap();
        let resources = Resources::in_archive(&pack).unwrap();
        let mut p = Painter::new(Art::load(&resources).unwrap());
        let content = resources.content().unwrap();
        let words = content.dictionary.iter().flat_map(|(_, word)| word.spellings());
        for text in words.chain(["鬱"]) {
            for style in [Style::new(WHITE), Style::new(WHITE).large()] {
                p.begin();
                p.text(text, 0, 9, style);
                let lacks = p.faults().iter().any(|it| matches!(it, Fault::MissingGlyph(_)));
                assert_eq!(lacks, text == "鬱", "{text}");
            }
        }
    }
}
