//! Putting a session together. The levels load on a thread of their own, while the window opens.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::anyhow;
use frontend::Session;
use frontend::gfx::Art;
use sim::{Content, Faults, Game, Options, Save};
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
        let mut content = self.content.join().map_err(|_| anyhow!("loading crashed"))??;
        let options = Options { start: flags.what.start(&mut content)?, ..flags.options() };

        let mut session = Session::new(Game::new(Arc::new(content), save, &options)?, self.art);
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
        Ok(session)
    }
}
