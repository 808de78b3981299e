//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde::Deserialize;

/// The cargo that is running this, at the top of the repository.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(crate::root());
    cargo
}

pub fn git() -> Command {
    let mut git = Command::new("git");
    git.current_dir(crate::root());
    git
}

/// Runs a program to its end and returns what it printed. Its complaints go to the terminal.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().display().to_string();
    let done = command.stderr(Stdio::inherit()).output();
    let done = done.with_context(|| format!("`{program}` could not be started"))?;
    ensure!(done.status.success(), "`{program}` failed ({})", done.status);
    Ok(String::from_utf8(done.stdout)?)
}

/// Runs a `cargo build`, and says where it put each program.
pub fn built_programs(build: &mut Command) -> anyhow::Result<Vec<PathBuf>> {
    Ok(messages(build)?.into_iter().filter_map(|message| message.executable).collect())
}

/// Runs a `cargo build`, and says where it put each library and program.
pub fn built_files(build: &mut Command) -> anyhow::Result<Vec<PathBuf>> {
    Ok(messages(build)?.into_iter().flat_map(|message| message.filenames).collect())
}

#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
}

fn messages(build: &mut Command) -> anyhow::Result<Vec<Message>> {
    let lines = output(build.arg("--message-format=json-render-diagnostics"))?;
    Ok(lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

pub fn has_standard_library(target: &str) -> anyhow::Result<bool> {
    let question = ["--print=target-libdir", "--target", target];
    Ok(Path::new(output(Command::new("rustc").args(question))?.trim()).is_dir())
}
