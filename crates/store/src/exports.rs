//! Files that the game makes for the player.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folder that exports go to.
#[derive(Clone, Debug)]
pub struct Exports(PathBuf);

impl Exports {
    pub fn to(folder: &Path) -> Self {
        Self(folder.into())
    }

    /// A folder of the game's own among the player's documents.
    pub fn among_documents() -> Self {
        let home = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
        Self(home.join("Metro Puzzle JP"))
    }

    /// Writes a file, in place of any earlier export of that name, and says where.
    pub fn write(&self, file_name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let harmless = file_name.replace(|c| r#"/\:*?"<>|"#.contains(c), "-");
        let path = self.0.join(harmless);
        fs::create_dir_all(&self.0)?;
        fs::write(&path, bytes)?;
        Ok(path)
    }
}
