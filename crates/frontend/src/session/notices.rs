//! What the player is told about the disk.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use sim::Game;
use store::{SaveError, Trouble};

pub(super) fn trouble(game: &mut Game, trouble: &Trouble) {
    let (key, file) = match trouble {
        Trouble::Restored { kept_as, .. } => ("disk.restored", kept_as.as_str()),
        Trouble::StartedOver { kept_as, .. } => ("disk.started_over", kept_as.as_str()),
        Trouble::Untouchable(SaveError::Newer(_)) => ("disk.newer", ""),
        Trouble::Untouchable(_) => ("disk.unreadable", ""),
        Trouble::InUse => ("disk.in_use", ""),
        Trouble::NotWritten(error) if is_full(error) => ("disk.full", ""),
        Trouble::NotWritten(_) => ("disk.not_written", ""),
    };
    game.announce(key, &[("file", &file)]);
}

pub(super) fn export(game: &mut Game, file_name: &str, written: &io::Result<PathBuf>) {
    match written {
        Ok(path) => game.announce("disk.exported", &[("path", &path.display())]),
        Err(_) => game.announce("disk.not_exported", &[("file", &file_name)]),
    }
}

pub(super) fn no_sounds(game: &mut Game) {
    game.announce("disk.no_sounds", &[]);
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
