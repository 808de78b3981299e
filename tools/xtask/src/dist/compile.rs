//! Compiling the two programs for release.

use std::fs;

use super::{Os, icon};
use crate::bundle::{Files, GAME, TOOLBOX};
use crate::shell::{built_programs, cargo, has_standard_library};

pub fn programs(os: Os) -> anyhow::Result<Files> {
    let mut files = program(GAME, "release", os)?;
    files.append(&mut program(TOOLBOX, "toolbox", os)?);
    Ok(files)
}

fn program(name: &str, profile: &str, os: Os) -> anyhow::Result<Files> {
    let mut build = cargo();
    build.args(["build", "--profile", profile]).args(os.selection(&[name]));
    if os == Os::Windows {
        build.env("METRO_PUZZLE_WINDOWS_ICON", icon::object()?);
    }
    if !has_standard_library(&os.target())? {
        eprintln!("{} is not installed, so its standard library is built too", os.target());
        build.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind,panic_abort");
    }
    let mut files = Files::new();
    for path in built_programs(&mut build)? {
        let name = path.file_name().unwrap_or_default().display().to_string();
        files.insert(name, fs::read(&path)?);
    }
    Ok(files)
}
