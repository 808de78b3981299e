//! The files under `resources/`.

use std::path::{Path, PathBuf};

/// A resource that is missing or damaged.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ResourceError {
    pub file: String,
    pub cause: String,
}

/// Where the game's files are. Names are relative, with `/`: `sprites/ui.png`.
#[derive(Clone, Debug)]
pub struct Resources(PathBuf);

impl Resources {
    pub fn locate() -> Result<Self, ResourceError> {
        Ok(Self(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../resources")))
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, ResourceError> {
        std::fs::read(self.0.join(name))
            .map_err(|e| ResourceError { file: name.into(), cause: e.to_string() })
    }

    /// The names of all files below a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let files =
            walkdir::WalkDir::new(self.0.join(folder)).sort_by_file_name().into_iter().flatten();
        files
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| {
                Some(entry.path().strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/"))
            })
            .collect()
    }
}

impl Resources {
    /// Reads and validates everything under `data/` and `text/`.
    pub fn content(&self) -> Result<sim::Content, sim::Faults> {
        let names = ["data", "text"].into_iter().flat_map(|folder| self.list(folder));
        let files = names.filter_map(|name| {
            Some((name.clone(), String::from_utf8(self.read(&name).ok()?).ok()?))
        });
        sim::Content::load(&files.collect())
    }
}
