//! Turns the text sources in `tools/art/` into the sheets in `resources/sprites/`, and measures
//! the fonts.

pub mod font;
mod grid;
mod letters;
mod palette;
mod sheet;
mod source;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use palette::Palette;

/// File contents by their path below `resources/sprites/`.
type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn run() -> anyhow::Result<()> {
    let (wanted, present) = (build()?, written()?);
    for orphan in present.keys().filter(|path| !wanted.contains_key(*path)) {
        fs::remove_file(sprites().join(orphan))?;
    }
    for (path, bytes) in wanted.iter().filter(|(path, bytes)| present.get(*path) != Some(bytes)) {
        let file = sprites().join(path);
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, bytes)?;
        println!("wrote {}", path.display());
    }
    letters::write()
}

fn sprites() -> PathBuf {
    crate::root().join("resources/sprites")
}

fn build() -> anyhow::Result<Files> {
    let sources = crate::root().join("tools/art");
    let palette = Palette::parse(&fs::read_to_string(sources.join("palette.txt"))?)?;
    let mut files = Files::new();
    for path in files_in_areas(&sources)? {
        if path.extension().is_some_and(|extension| extension == "txt") {
            let sprites = source::parse(&fs::read_to_string(sources.join(&path))?, &palette)
                .with_context(|| format!("tools/art/{}", path.display()))?;
            let (png, index) = sheet::pack(&sprites, &palette)?;
            files.insert(path.with_extension("png"), png);
            files.insert(path.with_extension("json"), index.into_bytes());
        }
    }
    Ok(files)
}

fn written() -> anyhow::Result<Files> {
    fs::create_dir_all(sprites())?;
    let read = |path: PathBuf| Ok((path.clone(), fs::read(sprites().join(path))?));
    files_in_areas(&sprites())?.into_iter().map(read).collect()
}

/// Every `area/file` below a folder.
fn files_in_areas(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder).min_depth(2).max_depth(2);
    entries.into_iter().map(|entry| Ok(entry?.path().strip_prefix(folder)?.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheets_match_their_sources() {
        let (wanted, present) = (build().unwrap(), written().unwrap());
        let paths = wanted.keys().chain(present.keys());
        let stale: Vec<_> = paths.filter(|path| wanted.get(*path) != present.get(*path)).collect();
        assert!(stale.is_empty(), "run `cargo xtask art`; stale: {stale:?}");
    }
}
