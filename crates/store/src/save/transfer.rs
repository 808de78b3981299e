//! Moving the save in and out, for a player who cannot reach the shelf that it lies on.

use std::io;

use sim::Save;

use super::{BACKUP, Document, SAVE, SaveError, SaveFile, damaged_names, numbered_names};
use crate::text::text_of;

/// For the saves that imports have taken the place of.
fn replaced_names() -> impl Iterator<Item = String> {
    numbered_names("replaced")
}

/// Why an import changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("the file is not a save that this game can open: {0}")]
    Unreadable(#[from] SaveError),
    #[error("another copy of the game is using {SAVE}")]
    InUse,
    #[error("{SAVE} could not be written: {0}")]
    NotWritten(#[from] io::Error),
}

impl SaveFile {
    /// What the file is called, here and wherever it is exported to.
    pub const NAME: &str = SAVE;

    /// The text of a file with this save in it: the kept one as it is, unless that is out of date.
    pub fn export(&self, save: &Save) -> serde_json::Result<String> {
        let is_current = |text: &String| Document::parse(text).is_ok_and(|it| it.save == *save);
        let kept = self.shelf.read(SAVE).ok().flatten().filter(is_current);
        kept.map_or_else(|| self.on_disk.print(save), Ok)
    }

    /// Makes a file the save, and sets the present one aside.
    pub fn import(&mut self, file: &[u8]) -> Result<(), ImportError> {
        if self.in_use {
            return Err(ImportError::InUse);
        }
        let text = text_of(file).map_err(SaveError::Io)?;
        let document = Document::parse(&text)?;
        if self.shelf.read(SAVE)?.is_some_and(|present| present != text) {
            self.shelf.copy(SAVE, &self.first_free(replaced_names()))?;
        }
        self.shelf.replace(SAVE, &text)?;
        let _ = self.shelf.replace(BACKUP, &text);
        (self.on_disk, self.may_write) = (document, true);
        Ok(())
    }

    /// The names of the saves that are kept but not played: replaced, damaged or too new.
    pub fn put_by(&self) -> Vec<String> {
        let is_there = |name: &String| self.shelf.has(name);
        let untouched = (!self.may_write && !self.in_use).then(|| SAVE.into()).filter(is_there);
        let replaced = replaced_names().take_while(is_there);
        untouched.into_iter().chain(replaced).chain(damaged_names().take_while(is_there)).collect()
    }
}
