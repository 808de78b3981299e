//! Putting a session together. The levels load on a thread of their own, while the window opens.

use std::thread::{self, JoinHandle};

use anyhow::anyhow;
use chrono::Local;
use commands::warn;
use frontend::Session;
use frontend::gfx::Art;
use sim::{Content, Faults, Save};
use store::{Resources, SaveFile, Trouble};

use crate::flags::Flags;

pub struct Launch {
    flags: Flags,
    resources: Resources,
    content: JoinHandle<Result<Content, Faults>>,
    pub art: Art,
    pub save: Save,
    file: Option<SaveFile>,
    trouble: Option<Trouble>,
}

impl Launch {
    pub fn begin(flags: &Flags, resources: Resources) -> anyhow::Result<Self> {
        let source = resources.clone();
        let content = thread::Builder::new().spawn(move || source.content())?;
        let art = Art::load(&resources)?;
        let (file, trouble) = flags.save_dir().map(|dir| SaveFile::open(&dir)).unzip();
        let save = file.as_ref().map(SaveFile::save).cloned().unwrap_or_default();
        let (flags, trouble) = (flags.clone(), trouble.flatten());
        Ok(Self { flags, resources, content, art, save, file, trouble })
    }

    pub fn finish(self) -> anyhow::Result<Session> {
        let Self { flags, save, .. } = self;
        let started = loaded(self.content)
            .and_then(|content| flags.what.game(content, save.clone(), flags.options()));
        // A damaged save has been set aside by now, and no screen will come to say so.
        if let (Err(_), Some(trouble)) = (&started, &self.trouble) {
            warn(trouble);
        }

        let mut session = Session::new(started?, self.art);
        session.export_to(flags.exports());
        if let Some(file) = self.file {
            session.save_to(file);
        }
        if let Some(trouble) = &self.trouble {
            session.report(trouble);
        }
        if !flags.mute && !flags.headless {
            session.start_sound(&self.resources);
        }
        if flags.follows_the_calendar() {
            session.follow_calendar(|| Local::now().date_naive());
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
