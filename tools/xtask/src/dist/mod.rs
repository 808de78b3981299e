//! `cargo xtask dist`: the folders and the zips that players download, and the site.

mod compile;
mod icon;
mod read_me;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bundle::{Files, GAME, PROGRAMS, licences, mode, resources, unpack};

pub const GAMEPAD: &str = "--features=metro-puzzle-jp/gamepad";
/// Past 9, each level is one more pass of Zopfli, whose output any unzipper reads as plain deflate.
const ZOPFLI: i64 = 14;

/// What there is a zip for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    Web,
}

impl Platform {
    pub const ALL: [Self; 3] = [Self::Linux, Self::Windows, Self::Web];

    fn name(self) -> String {
        match self {
            Self::Linux => format!("linux-{}", std::env::consts::ARCH),
            Self::Windows => "windows-x86_64".into(),
            Self::Web => "web".into(),
        }
    }

    fn files(self) -> anyhow::Result<Files> {
        match self {
            Self::Linux => gather(Os::Linux),
            Self::Windows => gather(Os::Windows),
            Self::Web => crate::web::build(false),
        }
    }

    pub fn zip(self) -> PathBuf {
        releases().join(format!("{GAME}-{}.zip", self.name()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Os {
    Linux,
    Windows,
}

impl Os {
    fn target(self) -> String {
        match self {
            Self::Linux => format!("{}-unknown-linux-gnu", std::env::consts::ARCH),
            Self::Windows => "x86_64-pc-windows-gnu".into(),
        }
    }

    /// The cargo arguments that select these programs as they are shipped.
    fn selection(self, programs: &[&str]) -> Vec<String> {
        let packages = programs.iter().map(|name| format!("--package={name}"));
        // With no `--target`, Linux's game is the very file that the benchmark builds.
        let system = match self {
            Self::Linux => programs.contains(&GAME).then(|| GAMEPAD.into()),
            Self::Windows => Some(format!("--target={}", self.target())),
        };
        packages.chain(system).chain(["--locked".into()]).collect()
    }
}

fn releases() -> PathBuf {
    crate::root().join("build/release")
}

/// Builds for one platform, or for all.
pub fn run(only: Option<Platform>) -> anyhow::Result<()> {
    ensure!(cfg!(target_os = "linux"), "the zips are built on Linux");
    fs::create_dir_all(releases())?;
    for platform in only.map_or(Platform::ALL.into(), |only| vec![only]) {
        let files = platform.files()?;
        unpack(&files, &releases().join(platform.name()))?;
        pack(&files, &platform.zip())?;
        let zip = platform.zip().canonicalize()?;
        println!("wrote {} ({} bytes)", zip.display(), zip.metadata()?.len());
    }
    Ok(())
}

fn gather(os: Os) -> anyhow::Result<Files> {
    let mut files = compile::programs(os)?;
    let licences = licences::text(&os.selection(&PROGRAMS), &os.target())?;
    let documents = [("README.txt", read_me::text(os, &files)?), ("LICENCES.txt", licences)];
    files.extend(documents.map(|(name, text)| (name.into(), text.into_bytes())));
    let resources = resources()?;
    // The game has the pictures and sounds built in, and second copies would be a sixth of the zip.
    for name in ["data", "text", "licences"].into_iter().flat_map(|it| resources.list(it)) {
        files.insert(format!("resources/{name}"), resources.read(&name)?);
    }
    Ok(files)
}

/// Everything lies in one folder, so that unpacking does not scatter it.
fn pack(files: &Files, path: &Path) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_level(Some(ZOPFLI));
        let options = options.unix_permissions(mode(name));
        zip.start_file(format!("{GAME}/{name}"), options)?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
