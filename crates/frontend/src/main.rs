//! Starts the game: in a window, or headless under a script.

mod flags;

use std::io;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use frontend::Session;
use frontend::gfx::Art;
use sim::{Game, Options};
use store::{Resources, SaveFile};

use flags::Flags;

fn main() -> ExitCode {
    commands::exit_status(run(&Flags::parse()))
}

fn run(flags: &Flags) -> anyhow::Result<()> {
    let script = flags.script()?;
    let resources = Resources::locate()?;
    let mut session = open_session(flags, &resources)?;
    let played = session.follow(script.context("only scripts can play yet")?, &mut io::stdout());
    session.save();
    played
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
