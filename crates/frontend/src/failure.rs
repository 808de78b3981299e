//! Making a failure known to a player who has no terminal.

use std::fs;
use std::path::Path;

/// Writes `crash.log` beside the save, and on Windows shows the message too.
pub fn record(error: &anyhow::Error, save_dir: &Path, has_terminal: bool) {
    let (version, os) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let log = format!("Metro Puzzle JP {version} on {os}, {}\n{error:#}\n", chrono::Local::now());
    // There is nowhere left to report a failure to report.
    let _ = fs::create_dir_all(save_dir).and_then(|()| fs::write(save_dir.join("crash.log"), log));
    if !has_terminal {
        show(&format!("{error:#}"));
    }
}

/// A Windows program with a window has no console of its own, but may borrow the one that started it.
pub fn attach_terminal() -> bool {
    #[cfg(windows)]
    return winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok();
    #[cfg(not(windows))]
    true
}

#[cfg(windows)]
fn show(message: &str) {
    use winsafe::prelude::Handle;
    let _ = winsafe::HWND::NULL.MessageBox(message, "Metro Puzzle JP", winsafe::co::MB::ICONERROR);
}

#[cfg(not(windows))]
fn show(_: &str) {}
