//! `cargo xtask`: the jobs that make the game's files, as opposed to playing it.

mod art;
mod bench;
mod bundle;
mod dist;
mod listen;
mod map;
mod publish;
mod shell;
mod shots;
mod sound;
mod web;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Task {
    /// Write `resources/sprites/` from the text sources in `tools/art/`
    Art,
    /// Write `resources/fonts/` from a folder of the M+ bitmap fonts as BDF
    Font { folder: PathBuf },
    /// Draw every floor of a level, given by its id or its file, or of a station such as 新宿, as one PNG
    Map { level: String, picture: PathBuf },
    /// Write `resources/sound/` from the scores in `tools/sound/`
    Sound,
    /// Write announcements from the game's mix, and lone words, for a listener to take down
    Listen { folder: PathBuf },
    /// Write the pictures in `docs/pictures/`
    Shots,
    /// Measure the game against the targets in `docs/developers/performance.md`
    Bench {
        /// Only these, such as `drawing`
        measures: Vec<String>,
    },
    /// Build the game as a static site in `build/web/`
    Web(web::Args),
    /// Build the folders and zips in `build/release/`
    Dist {
        /// Only for this system
        #[arg(long)]
        os: Option<dist::Platform>,
    },
    /// Put the zips on a Gitea release
    Publish(publish::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Art => art::run(),
        Task::Map { level, picture } => map::run(&level, &picture),
        Task::Font { folder } => art::font::run(&folder),
        Task::Sound => sound::run(),
        Task::Listen { folder } => listen::run(&folder),
        Task::Shots => shots::run(),
        Task::Bench { measures } => bench::run(&measures),
        Task::Web(args) => web::run(&args),
        Task::Dist { os } => dist::run(os),
        Task::Publish(args) => publish::run(&args),
    }
}

/// The top of the repository. Cargo names this crate's folder to every program and test that it runs.
fn root() -> PathBuf {
    Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or("tools/xtask".into())).join("../..")
}
