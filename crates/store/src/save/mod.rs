//! Keeping `save.json`, whatever happens to the disk or the process.

mod format;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use sim::Save;

use crate::text::read_text;
use format::Document;

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";
/// Only the holder of the lock writes, so one name will do, and a kill leaves no litter.
const DRAFT: &str = "save.draft";
const LOCK: &str = "save.lock";
/// As many in a row as Linux follows.
const MOST_LINKS: u32 = 40;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("its `version` is missing, or not a whole number from 1")]
    NoVersion,
    #[error("it is from a newer version of the game (save version {0})")]
    Newer(u64),
}

impl SaveError {
    /// Whether the contents are at fault, as opposed to the disk or this program's age.
    fn is_damage(&self) -> bool {
        match self {
            Self::Io(e) => matches!(e.kind(), ErrorKind::InvalidData | ErrorKind::FileTooLarge),
            Self::Json(_) | Self::NoVersion => true,
            Self::Newer(_) => false,
        }
    }
}

/// Something that the player should be told about their save.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{SAVE} is damaged ({cause}); it is kept as {kept_as}, and the backup is in use")]
    Restored { kept_as: String, cause: SaveError },
    #[error("{SAVE} is damaged ({cause}); it is kept as {kept_as}, and there is no backup")]
    StartedOver { kept_as: String, cause: SaveError },
    #[error("{SAVE} is left as it is, and nothing will be saved: {0}")]
    Untouchable(SaveError),
    #[error("another copy of the game is using {SAVE}, so this one will save nothing")]
    InUse,
    #[error("{SAVE} could not be written: {0}")]
    NotWritten(#[from] io::Error),
}

/// The game's folder among the user's configuration.
pub fn default_save_dir() -> PathBuf {
    dirs::config_dir().unwrap_or_default().join("metro-puzzle-jp")
}

pub fn parse_save(text: &str) -> Result<Save, SaveError> {
    Ok(Document::parse(text)?.save)
}

/// Reads a folder's save and changes nothing. A folder with none has an empty one.
pub fn read_save(dir: &Path) -> Result<Save, SaveError> {
    Ok(read(&dir.join(SAVE))?.unwrap_or_default().save)
}

fn read(path: &Path) -> Result<Option<Document>, SaveError> {
    match read_text(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let target = behind_links(path.into());
            // The real save may be on a drive that is not there yet, and must not be replaced later.
            if target != path && !target.parent().is_some_and(Path::exists) {
                let cause = format!("it links to {}, whose folder is missing", target.display());
                return Err(io::Error::new(ErrorKind::NotFound, cause).into());
            }
            Ok(None)
        }
        text => Document::parse(&text?).map(Some),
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

/// The save of one running game.
#[derive(Debug)]
pub struct SaveFile {
    dir: PathBuf,
    on_disk: Document,
    may_write: bool,
    /// The system lets go of it when the process ends, however it ends.
    _lock: Option<File>,
}

impl SaveFile {
    /// Always gives a save to play with: the real one, its backup or an empty one.
    pub fn open(dir: &Path) -> (Self, Option<Trouble>) {
        let lock = lock(dir);
        // Where locks do not work at all, saving matters more than guarding against a second copy.
        let in_use = matches!(lock, Err(TryLockError::WouldBlock));
        let on_disk = Document::default();
        let mut file = Self { dir: dir.into(), on_disk, may_write: !in_use, _lock: lock.ok() };
        let trouble = match read(&dir.join(SAVE)) {
            Ok(document) => {
                file.on_disk = document.unwrap_or_default();
                in_use.then_some(Trouble::InUse)
            }
            Err(_) if in_use => Some(Trouble::InUse),
            Err(cause) if cause.is_damage() => Some(file.recover(cause)),
            Err(cause) => Some(file.give_up(cause)),
        };
        (file, trouble)
    }

    /// The save as it was last read or written.
    pub fn save(&self) -> &Save {
        &self.on_disk.save
    }

    /// Writes a save that has changed, unless opening said that nothing would be saved.
    pub fn write(&mut self, save: &Save) -> Result<(), Trouble> {
        if self.may_write && save != self.save() {
            self.write_both(save)?;
            self.on_disk.save = save.clone();
        }
        Ok(())
    }

    fn write_both(&self, save: &Save) -> io::Result<()> {
        let json = self.on_disk.print(save)?;
        self.replace(SAVE, &json)?;
        // The save is safe by now, and an older backup is still a good one.
        let _ = self.replace(BACKUP, &json);
        Ok(())
    }

    /// At every moment the file is either wholly old or wholly new.
    fn replace(&self, name: &str, json: &str) -> io::Result<()> {
        let target = behind_links(self.dir.join(name));
        // A rename does not reach from one disk to another.
        let path = target.with_file_name(DRAFT);
        let written = File::create(&path).and_then(|mut draft| {
            draft.write_all(json.as_bytes())?;
            draft.sync_all()
        });
        written
            .and_then(|()| fs::rename(&path, target))
            .inspect_err(|_| drop(fs::remove_file(&path)))
    }

    fn recover(&mut self, cause: SaveError) -> Trouble {
        let backup = match read(&self.dir.join(BACKUP)) {
            Err(cause) if !cause.is_damage() => return self.give_up(cause),
            backup => backup.ok().flatten(),
        };
        let restored = backup.is_some();
        self.on_disk = backup.unwrap_or_default();
        match self.set_aside() {
            Ok(kept_as) if restored => Trouble::Restored { kept_as, cause },
            Ok(kept_as) => Trouble::StartedOver { kept_as, cause },
            Err(error) => self.give_up(error.into()),
        }
    }

    /// Copies rather than moves: after a kill half way, a missing save would look like a first start.
    fn set_aside(&self) -> io::Result<String> {
        let mut names = (1..u32::MAX).map(|n| format!("save.damaged-{n}.json"));
        let name = names.find(|name| !self.dir.join(name).exists()).unwrap_or_default();
        fs::copy(self.dir.join(SAVE), self.dir.join(&name))?;
        self.replace(SAVE, &self.on_disk.print(self.save())?)?;
        Ok(name)
    }

    fn give_up(&mut self, cause: SaveError) -> Trouble {
        self.may_write = false;
        Trouble::Untouchable(cause)
    }
}

fn lock(dir: &Path) -> Result<File, TryLockError> {
    let file = fs::create_dir_all(dir).and_then(|()| File::create(dir.join(LOCK)));
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}
