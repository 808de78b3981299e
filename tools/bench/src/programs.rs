//! The built programs, measured from outside. Start-up and memory need Linux and a display.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::{Finding, root};

const MEGABYTE: f64 = 1e6;

/// A program that was built beside this one.
fn sibling(name: &str) -> anyhow::Result<Command> {
    let mut program = Command::new(std::env::current_exe()?.with_file_name(name));
    program.current_dir(root()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(program)
}

fn time_of(program: &mut Command) -> anyhow::Result<Duration> {
    let start = Instant::now();
    ensure!(program.status()?.success(), "{} failed", program.get_program().display());
    Ok(start.elapsed())
}

/// Given an empty script, the game shows one frame and exits, as the bare window does.
pub fn start() -> anyhow::Result<Finding> {
    let (mut bare, mut game) = (Vec::new(), Vec::new());
    for _ in 0..21 {
        bare.push(time_of(&mut sibling("bare-window")?)?);
        game.push(time_of(sibling("metro-puzzle-jp")?.args(["--lang", "en", "--script", "-"]))?);
    }
    let [bare, game] = [bare, game].map(|mut times| *times.select_nth_unstable(10).1);
    let times = game.div_duration_f64(bare);
    let text =
        format!("{game:.0?} against {bare:.0?} for a bare window, {times:.2} times; at most 1.25");
    Ok(Finding::new(times <= 1.25, text))
}

/// In megabytes, once the program has answered its input with a line, and that line.
fn peak_memory(program: &mut Command, input: &str) -> anyhow::Result<(f64, String)> {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.as_mut().context("no input")?.write_all(input.as_bytes())?;
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut answer)?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    child.wait()?;
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    });
    Ok((kibibytes.context("it ended before it was measured")? * 1024.0 / MEGABYTE, answer))
}

/// On a platform of Shinjuku, the largest station, in the middle of an announcement.
pub fn memory() -> anyhow::Result<Finding> {
    let (bare, _) = peak_memory(sibling("bare-window")?.arg("stay"), "")?;
    let last_day = ["--day", "7", "--lang", "en", "--script", "-"];
    let (game, look) = peak_memory(
        sibling("metro-puzzle-jp")?.args(last_day),
        "press esc\nwait 30\npress enter\nwait 30\npress esc\nwait 20\nhold up 24\nwait 150\nlook\n",
    )?;
    let look: serde_json::Value = serde_json::from_str(&look)?;
    ensure!(look["said"].is_string(), "nothing was being said");
    let text = format!(
        "{game:.1} MB against {bare:.1} MB for a bare window, {:.1} MB more; at most 30",
        game - bare,
    );
    Ok(Finding::new(game - bare <= 30.0, text))
}

pub fn zips() -> anyhow::Result<Finding> {
    let mut sizes = Vec::new();
    for entry in std::fs::read_dir(root().join("build/release")).into_iter().flatten() {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "zip") {
            sizes.push((entry.file_name(), entry.metadata()?.len() as f64 / MEGABYTE));
        }
    }
    ensure!(!sizes.is_empty(), "run `cargo xtask dist` first");
    let holds = sizes.iter().all(|&(_, size)| size <= 10.0);
    let listed = sizes.iter().map(|(name, size)| format!("{} {size:.2} MB; ", name.display()));
    Ok(Finding::new(holds, listed.collect::<String>() + "at most 10"))
}

pub fn tests() -> anyhow::Result<Finding> {
    let cargo = |args: &[&str]| {
        time_of(
            Command::new("cargo")
                .args(args)
                .current_dir(root())
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        )
    };
    cargo(&["test", "--no-run"])?;
    let time = cargo(&["test"])?;
    let text = format!("{time:.1?} once built; at most 90 s");
    Ok(Finding::new(time <= Duration::from_secs(90), text))
}
