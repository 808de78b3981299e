//! The store against real folders.

#![allow(clippy::unwrap_used, reason = "a helper fails the test that called it")]

mod kills;
#[cfg(unix)]
mod links;
mod resources;
mod saves;

use std::fs;
use std::path::Path;

use sim::Save;

/// A save that can be told from others by one number.
fn with_points(points: u32) -> Save {
    let mut save = Save::default();
    save.japanese.points = points;
    save
}

/// The same text as Notepad saves it: as "UTF-8 with BOM", and as "Unicode".
fn from_notepad(text: &str) -> [Vec<u8>; 2] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.clone().into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
}

fn put(dir: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let path = dir.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
