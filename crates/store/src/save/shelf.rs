//! Where the save and its copies lie: a folder, or whatever a shell has in place of one.

use std::fmt::Debug;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::text::read_text;

/// Only the holder of the lock writes, so one name will do, and a kill leaves no litter.
const DRAFT: &str = "save.draft";
const LOCK: &str = "save.lock";
/// As many in a row as Linux follows.
const MOST_LINKS: u32 = 40;

/// Texts kept by name.
pub trait Shelf: Debug + Send + Sync {
    /// Nothing if there is none of that name.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    fn has(&self, name: &str) -> bool;

    /// At every moment the text is either wholly old or wholly new.
    fn replace(&self, name: &str, text: &str) -> io::Result<()>;

    /// Copies even what cannot be read as text.
    fn copy(&self, from: &str, to: &str) -> io::Result<()>;
}

#[derive(Debug)]
pub(super) struct Folder {
    dir: PathBuf,
    /// The system lets go of it when the process ends, however it ends.
    _lock: Option<File>,
}

impl Folder {
    pub fn unlocked(dir: &Path) -> Self {
        Self { dir: dir.into(), _lock: None }
    }

    pub fn locked(dir: &Path) -> Result<Self, TryLockError> {
        let file = fs::create_dir_all(dir).and_then(|()| File::create(dir.join(LOCK)));
        let file = file.map_err(TryLockError::Error)?;
        file.try_lock()?;
        Ok(Self { dir: dir.into(), _lock: Some(file) })
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let path = self.dir.join(name);
        match read_text(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let target = behind_links(path.clone());
                // The real save may be on a drive that is not there yet, and must not be replaced later.
                if target != path && !target.parent().is_some_and(Path::exists) {
                    let cause =
                        format!("it links to {}, whose folder is missing", target.display());
                    return Err(io::Error::new(ErrorKind::NotFound, cause));
                }
                Ok(None)
            }
            text => text.map(Some),
        }
    }

    fn has(&self, name: &str) -> bool {
        self.dir.join(name).exists()
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let target = behind_links(self.dir.join(name));
        // A rename does not reach from one disk to another.
        let path = target.with_file_name(DRAFT);
        let written = File::create(&path).and_then(|mut draft| {
            draft.write_all(text.as_bytes())?;
            draft.sync_all()
        });
        written
            .and_then(|()| fs::rename(&path, target))
            .inspect_err(|_| drop(fs::remove_file(&path)))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        fs::copy(self.dir.join(from), self.dir.join(to)).map(drop)
    }
}

/// The file that a path leads to, whether or not it exists yet. People who sync a save link to it.
fn behind_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path.pop();
        path.push(next);
    }
    path
}
