//! Running other programs.

use std::path::PathBuf;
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
    #[derive(Deserialize)]
    struct Message {
        executable: Option<PathBuf>,
    }
    let mut programs = Vec::new();
    for line in output(build.arg("--message-format=json-render-diagnostics"))?.lines() {
        programs.extend(serde_json::from_str::<Message>(line)?.executable);
    }
    Ok(programs)
}
