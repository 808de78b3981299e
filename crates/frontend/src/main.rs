//! Starts the game: in a window, or headless under a script.

#![windows_subsystem = "windows"]

mod failure;
mod flags;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::ensure;
use clap::Parser;
use frontend::gfx::Art;
use frontend::{Session, audio, window};
use sim::{Game, Options};
use store::{Resources, SaveFile};

use flags::Flags;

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
    let script = flags.script()?;
    let mut session = open_session(flags, &resources)?;
    match script {
        Some(script) if flags.headless => {
            let played = session.follow(script, &mut io::stdout());
            session.save();
            played
        }
        script => {
            if !flags.mute {
                session.start_sound(&resources);
            }
            window::run(session, script, flags.windowed)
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

fn open_session(flags: &Flags, resources: &Resources) -> anyhow::Result<Session> {
    let (mut content, art) = (resources.content()?, Art::load(resources)?);
    let options = Options { start: flags.what.start(&mut content)?, ..flags.options() };
    let (file, trouble) = flags.save_dir().map(|dir| SaveFile::open(&dir)).unzip();
    let save = file.as_ref().map(SaveFile::save).cloned().unwrap_or_default();

    let mut session = Session::new(Game::new(Arc::new(content), save, &options)?, art);
    session.export_to(flags.exports());
    if let Some(file) = file {
        session.save_to(file);
    }
    if let Some(trouble) = trouble.flatten() {
        session.report(&trouble);
    }
    Ok(session)
}
