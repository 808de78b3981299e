//! `cargo xtask dist`: the folder and the zip that players download.

mod compile;
mod icon;
mod licences;
mod read_me;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use store::Resources;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const GAMEPAD: &str = "--features=metro-puzzle-jp/gamepad";
const GAME: &str = "metro-puzzle-jp";
const TOOLBOX: &str = "metro-cli";
/// Past 9, each level is one more pass of Zopfli, whose output any unzipper reads as plain deflate.
const ZOPFLI: i64 = 14;
const PROGRAMS: [&str; 2] = [GAME, TOOLBOX];

/// The contents of a release, by name.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Os {
    Linux,
    Windows,
}

impl Os {
    pub const ALL: [Self; 2] = [Self::Linux, Self::Windows];

    fn name(self) -> String {
        match self {
            Self::Linux => format!("linux-{}", std::env::consts::ARCH),
            Self::Windows => "windows-x86_64".into(),
        }
    }

    fn target(self) -> String {
        match self {
            Self::Linux => format!("{}-unknown-linux-gnu", std::env::consts::ARCH),
            Self::Windows => "x86_64-pc-windows-gnu".into(),
        }
    }

    fn program(self, name: &str) -> String {
        format!("{name}{}", if self == Self::Windows { ".exe" } else { "" })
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

    pub fn zip(self) -> PathBuf {
        releases().join(format!("{GAME}-{}.zip", self.name()))
    }
}

fn releases() -> PathBuf {
    crate::root().join("build/release")
}

/// Builds for one system, or for both.
pub fn run(only: Option<Os>) -> anyhow::Result<()> {
    ensure!(cfg!(target_os = "linux"), "the zips are built on Linux");
    fs::create_dir_all(releases())?;
    for os in Os::ALL.into_iter().filter(|&os| only.is_none_or(|only| only == os)) {
        let files = gather(os)?;
        unpack(&files, &releases().join(os.name()), os)?;
        pack(&files, &os.zip(), os)?;
        let zip = os.zip().canonicalize()?;
        println!("wrote {} ({} bytes)", zip.display(), zip.metadata()?.len());
    }
    Ok(())
}

fn gather(os: Os) -> anyhow::Result<Files> {
    let mut files = compile::programs(os)?;
    let documents =
        [("README.txt", read_me::text(os, &files)?), ("LICENCES.txt", licences::text(os)?)];
    files.extend(documents.map(|(name, text)| (name.into(), text.into_bytes())));
    let resources = Resources::in_folder(&crate::root().join("resources"));
    let resources = resources.context("resources/ is missing")?;
    // The game has these built in, and second copies would be a sixth of the zip.
    let is_heard = |name: &str| name.starts_with("sound/") || name.starts_with("voice/");
    for name in resources.list("").into_iter().filter(|name| !is_heard(name)) {
        files.insert(format!("resources/{name}"), resources.read(&name)?);
    }
    Ok(files)
}

fn mode(name: &str, os: Os) -> u32 {
    if PROGRAMS.iter().any(|program| os.program(program) == name) { 0o755 } else { 0o644 }
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn unpack(files: &Files, folder: &Path, os: Os) -> anyhow::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(mode(name, os)))?;
    }
    Ok(())
}

/// Everything lies in one folder, so that unpacking does not scatter it.
fn pack(files: &Files, path: &Path, os: Os) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_level(Some(ZOPFLI));
        let options = options.unix_permissions(mode(name, os));
        zip.start_file(format!("{GAME}/{name}"), options)?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
