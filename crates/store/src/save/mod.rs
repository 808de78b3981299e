//! Keeping `save.json`, whatever happens to the disk or the process.

mod format;
mod shelf;
mod transfer;

use std::fs::TryLockError;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sim::Save;

use format::Document;
use shelf::Folder;
pub use shelf::Shelf;
pub use transfer::ImportError;

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";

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
    Ok(read(&Folder::unlocked(dir), SAVE)?.unwrap_or_default().save)
}

fn read(shelf: &dyn Shelf, name: &str) -> Result<Option<Document>, SaveError> {
    shelf.read(name)?.as_deref().map(Document::parse).transpose()
}

fn damaged_names() -> impl Iterator<Item = String> {
    numbered_names("damaged")
}

fn numbered_names(kind: &'static str) -> impl Iterator<Item = String> {
    (1..u32::MAX).map(move |n| format!("save.{kind}-{n}.json"))
}

/// The save of one running game.
#[derive(Debug)]
pub struct SaveFile {
    shelf: Box<dyn Shelf>,
    on_disk: Document,
    in_use: bool,
    may_write: bool,
}

impl SaveFile {
    /// Always gives a save to play with: the real one, its backup or an empty one.
    pub fn open(dir: &Path) -> (Self, Option<Trouble>) {
        let locked = Folder::locked(dir);
        // Where locks do not work at all, saving matters more than guarding against a second copy.
        let in_use = matches!(locked, Err(TryLockError::WouldBlock));
        Self::on(locked.unwrap_or_else(|_| Folder::unlocked(dir)), in_use)
    }

    /// As [`Self::open`], on any shelf. `in_use` says that another copy of the game came first.
    pub fn on(shelf: impl Shelf + 'static, in_use: bool) -> (Self, Option<Trouble>) {
        let (shelf, on_disk) = (Box::new(shelf), Document::default());
        let mut file = Self { shelf, on_disk, in_use, may_write: !in_use };
        let trouble = match read(&*file.shelf, SAVE) {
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

    /// Whether the save will be there at the next start.
    pub fn holds(&self, save: &Save) -> bool {
        self.may_write && save == self.save()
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
        self.shelf.replace(SAVE, &json)?;
        // The save is safe by now, and an older backup is still a good one.
        let _ = self.shelf.replace(BACKUP, &json);
        Ok(())
    }

    fn recover(&mut self, cause: SaveError) -> Trouble {
        let backup = match read(&*self.shelf, BACKUP) {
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
        let name = self.first_free(damaged_names());
        self.shelf.copy(SAVE, &name)?;
        self.shelf.replace(SAVE, &self.on_disk.print(self.save())?)?;
        Ok(name)
    }

    fn first_free(&self, mut names: impl Iterator<Item = String>) -> String {
        names.find(|name| !self.shelf.has(name)).unwrap_or_default()
    }

    fn give_up(&mut self, cause: SaveError) -> Trouble {
        self.may_write = false;
        Trouble::Untouchable(cause)
    }
}
