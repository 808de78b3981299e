//! What the player is told about the disk.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use sim::Game;
use sim::text::Text;
use store::{SaveError, Trouble};

pub(super) fn trouble(game: &mut Game, trouble: &Trouble) {
    let (key, file) = match trouble {
        Trouble::Restored { kept_as, .. } => (Text::DiskRestored, kept_as.as_str()),
        Trouble::StartedOver { kept_as, .. } => (Text::DiskStartedOver, kept_as.as_str()),
        Trouble::Untouchable(SaveError::Newer(_)) => (Text::DiskNewer, ""),
        Trouble::Untouchable(_) => (Text::DiskUnreadable, ""),
        Trouble::InUse => (Text::DiskInUse, ""),
        Trouble::NotWritten(error) if is_full(error) => (Text::DiskFull, ""),
        Trouble::NotWritten(_) => (Text::DiskNotWritten, ""),
    };
    game.show_banner(key, &[("file", &file)]);
}

pub(super) fn export(game: &mut Game, file_name: &str, written: &io::Result<PathBuf>) {
    match written {
        Ok(path) => game.show_banner(Text::DiskExported, &[("path", &path.display())]),
        Err(_) => game.show_banner(Text::DiskNotExported, &[("file", &file_name)]),
    }
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
