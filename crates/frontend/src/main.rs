//! Starts the game: in a window, or headless under a script.

#![windows_subsystem = "windows"]

mod failure;
mod flags;
mod launch;
mod say;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use frontend::gfx::Art;
use frontend::{audio, window};
use store::Resources;

use flags::Flags;
use launch::Launch;

fn main() -> ExitCode {
    let has_terminal = failure::attach_terminal();
    let flags = Flags::parse();
    let outcome = run(&flags);
    if let (Err(error), Some(dir)) = (&outcome, flags.crash_log_dir()) {
        failure::record(error, &dir, has_terminal);
    }
    commands::exit_status(outcome)
}

fn run(flags: &Flags) -> anyhow::Result<()> {
    let resources = Resources::locate()?;
    if flags.check {
        return check(&resources);
    }
    if let [text, file] = flags.say.as_slice() {
        return say::say(&text.to_string_lossy(), file.as_ref(), &resources);
    }
    let script = flags.script()?;
    let launch = Launch::begin(flags, resources)?;
    match script {
        Some(script) if flags.headless => {
            let mut session = launch.finish()?;
            let played = session.follow(script, &mut io::stdout());
            session.save();
            played
        }
        script => {
            let (art, setting) = (launch.art.clone(), launch.save.settings.display);
            window::run(&art, setting, flags.windowed, script, || launch.finish())
        }
    }
}

fn check(resources: &Resources) -> anyhow::Result<()> {
    resources.content()?;
    Art::load(resources)?;
    let faults: Vec<_> = audio::check(resources).iter().map(ToString::to_string).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let place = resources.folder().map_or("the built-in resources".into(), |f| f.to_string_lossy());
    Ok(writeln!(io::stdout(), "No faults in {place}.")?)
}
