//! What the zips and the site are both made of.

pub mod licences;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use store::Resources;

pub const GAME: &str = "metro-puzzle-jp";
pub const TOOLBOX: &str = "metro-cli";
pub const PROGRAMS: [&str; 2] = [GAME, TOOLBOX];

/// The contents of a release, by name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn resources() -> anyhow::Result<Resources> {
    Resources::in_folder(&crate::root().join("resources")).context("resources/ is missing")
}

pub fn mode(name: &str) -> u32 {
    if PROGRAMS.contains(&name.trim_end_matches(".exe")) { 0o755 } else { 0o644 }
}

pub fn unpack(files: &Files, folder: &Path) -> anyhow::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(mode(name)))?;
    }
    Ok(())
}
