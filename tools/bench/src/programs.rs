//! The built programs, measured from outside. Start-up and memory need Linux and a display.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::{root, verdict};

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
pub fn start() -> anyhow::Result<String> {
    let (mut bare, mut game) = (Vec::new(), Vec::new());
    for _ in 0..21 {
        bare.push(time_of(&mut sibling("bare-window")?)?);
        game.push(time_of(sibling("metro-puzzle-jp")?.args(["--lang", "en", "--script", "-"]))?);
    }
    let [bare, game] = [bare, game].map(|mut times| *times.select_nth_unstable(10).1);
    let times = game.div_duration_f64(bare);
    Ok(format!(
        "start: {game:.0?} against {bare:.0?} for a bare window, {times:.2} times; at most 1.25 {}",
        verdict(times <= 1.25)
    ))
}

/// In megabytes, once the program has answered its input with a line.
fn peak_memory(program: &mut Command, input: &str) -> anyhow::Result<f64> {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.as_mut().context("no input")?.write_all(input.as_bytes())?;
    BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut String::new())?;
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    child.wait()?;
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    });
    Ok(kibibytes.context("it ended before it was measured")? * 1024.0 / MEGABYTE)
}

pub fn memory() -> anyhow::Result<String> {
    let bare = peak_memory(sibling("bare-window")?.arg("stay"), "")?;
    let finale = ["--level", "008", "--lang", "en", "--script", "-"];
    let game = peak_memory(
        sibling("metro-puzzle-jp")?.args(finale),
        "hold down 200\nhold left 200\nwait 200\nlook\n",
    )?;
    Ok(format!(
        "memory: {game:.1} MB against {bare:.1} MB for a bare window, {:.1} MB more; at most 25 {}",
        game - bare,
        verdict(game - bare <= 25.0)
    ))
}

pub fn zips() -> anyhow::Result<String> {
    let mut sizes = Vec::new();
    for entry in
        std::fs::read_dir(root().join("build/release")).context("run `cargo xtask dist` first")?
    {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "zip") {
            let size = path.metadata()?.len() as f64 / MEGABYTE;
            sizes.push(format!(
                "{} {size:.2} MB, at most 5 {}",
                path.file_name().unwrap_or_default().display(),
                verdict(size <= 5.0)
            ));
        }
    }
    Ok(format!("zips: {}", sizes.join("; ")))
}

pub fn tests() -> anyhow::Result<String> {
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
    Ok(format!(
        "tests: {time:.1?} once built; at most 60 s {}",
        verdict(time <= Duration::from_secs(60))
    ))
}
