//! Files that the game makes for the player.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Where exports go.
#[derive(Clone, Debug)]
pub struct Exports(Outlet);

#[derive(Clone, Debug)]
enum Outlet {
    Folder(PathBuf),
    Shell(fn(&str, &[u8])),
}

impl Exports {
    pub fn to(folder: &Path) -> Self {
        Self(Outlet::Folder(folder.into()))
    }

    /// For a shell with no folders, which is handed each file's name and bytes.
    pub fn through(deliver: fn(&str, &[u8])) -> Self {
        Self(Outlet::Shell(deliver))
    }

    /// A folder of the game's own among the player's documents.
    pub fn among_documents() -> Self {
        let home = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
        Self::to(&home.join("Metro Puzzle JP"))
    }

    /// Writes a file, in place of any earlier export of that name, and says where.
    pub fn write(&self, file_name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let harmless = file_name.replace(|c| r#"/\:*?"<>|"#.contains(c), "-");
        match &self.0 {
            Outlet::Folder(folder) => {
                let path = folder.join(harmless);
                fs::create_dir_all(folder)?;
                fs::write(&path, bytes)?;
                Ok(path)
            }
            Outlet::Shell(deliver) => {
                deliver(&harmless, bytes);
                Ok(harmless.into())
            }
        }
    }
}
