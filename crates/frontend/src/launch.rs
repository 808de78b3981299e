//! Putting a session together. The levels load on a thread of their own, while the window opens.

use std::thread::{self, JoinHandle};

use anyhow::anyhow;
use chrono::Local;
use commands::warn;
use frontend::Session;
use frontend::gfx::Art;
use presentation::Shell;
use sim::{Content, Faults, Save};
use store::{Resources, SaveFile};

use crate::flags::Flags;

pub struct Launch {
    flags: Flags,
    resources: Resources,
    content: JoinHandle<Result<Content, Faults>>,
    pub art: Art,
    pub save: Save,
    shell: Shell,
}

impl Launch {
    pub fn begin(flags: &Flags, resources: Resources) -> anyhow::Result<Self> {
        let source = resources.clone();
        let content = thread::Builder::new().spawn(move || source.content())?;
        let art = Art::load(&resources)?;
        let shell = Shell {
            opened: flags.save_dir().map(|dir| SaveFile::open(&dir)),
            exports: flags.exports(),
            calendar: flags.follows_the_calendar().then_some(|| Local::now().date_naive()),
        };
        Ok(Self { flags: flags.clone(), resources, content, art, save: shell.save(), shell })
    }

    pub fn finish(self) -> anyhow::Result<Session> {
        let Self { flags, save, .. } = self;
        let started = loaded(self.content)
            .and_then(|content| flags.what.game(content, save.clone(), flags.options()));
        // A damaged save has been set aside by now, and no screen will come to say so.
        if let (Err(_), Some(trouble)) = (&started, self.shell.trouble()) {
            warn(trouble);
        }

        let mut session = self.shell.around(started?, self.art);
        if !flags.mute && !flags.headless {
            session.start_sound(&self.resources);
        }
        session.start_recordings_with(move |header, game| {
            let (what, options) = flags.over(header);
            what.game(game.content().clone(), save.clone(), options)
        });
        Ok(session)
    }
}

fn loaded(loading: JoinHandle<Result<Content, Faults>>) -> anyhow::Result<Content> {
    Ok(loading.join().map_err(|_| anyhow!("loading crashed"))??)
}
