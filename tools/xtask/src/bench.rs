//! Builds the game, the page and the benchmark as they are released, and runs the benchmark.

use std::process::Command;

use anyhow::{Context, ensure};

use crate::dist::GAMEPAD;
use crate::shell::{built_programs, cargo};

pub fn run(measures: &[String]) -> anyhow::Result<()> {
    if measures.is_empty() || measures.iter().any(|name| name.starts_with("web-")) {
        crate::web::build(false)?;
    }
    let mut build = cargo();
    build.args(["build", "--release", "--package=metro-puzzle-jp", "--package=bench"]);
    if has_libudev() {
        build.arg(GAMEPAD);
    } else if cfg!(target_os = "linux") {
        eprintln!("libudev's headers are missing, so the game is measured without gamepads");
    }
    let programs = built_programs(&mut build)?;
    let bench = programs.iter().find(|path| path.file_stem().is_some_and(|name| name == "bench"));
    let mut bench = Command::new(bench.context("cargo built no benchmark")?);
    let status = bench.current_dir(crate::root()).args(measures).status()?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}

fn has_libudev() -> bool {
    let asked = Command::new("pkg-config").args(["--exists", "libudev"]).status();
    asked.is_ok_and(|status| status.success())
}
