//! What the player is told about the disk.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use sim::Game;
use sim::text::Text;
use store::{SaveError, Trouble};

/// A browser has tabs and storage where the desktop has windows and a disk.
const fn worded(on_the_desktop: Text, in_a_browser: Text) -> Text {
    if cfg!(target_family = "wasm") { in_a_browser } else { on_the_desktop }
}

const UNREADABLE: Text = worded(Text::DiskUnreadable, Text::PageForbidden);
const IN_USE: Text = worded(Text::DiskInUse, Text::PageInUse);
const FULL: Text = worded(Text::DiskFull, Text::PageFull);
const NOT_WRITTEN: Text = worded(Text::DiskNotWritten, Text::PageForbidden);

pub(super) fn trouble(game: &mut Game, trouble: &Trouble) {
    let (key, file) = match trouble {
        Trouble::Restored { kept_as, .. } => (Text::DiskRestored, kept_as.as_str()),
        Trouble::StartedOver { kept_as, .. } => (Text::DiskStartedOver, kept_as.as_str()),
        Trouble::Untouchable(SaveError::Newer(_)) => (Text::DiskNewer, ""),
        Trouble::Untouchable(_) => (UNREADABLE, ""),
        Trouble::InUse => (IN_USE, ""),
        Trouble::NotWritten(error) if is_full(error) => (FULL, ""),
        Trouble::NotWritten(_) => (NOT_WRITTEN, ""),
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
