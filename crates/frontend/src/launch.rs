//! Putting a session together. The levels take as long to load as a window takes to open, so they
//! load on a thread of their own meanwhile.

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
    file: Option<SaveFile>,
    trouble: Option<Trouble>,
}

impl Launch {
    pub fn begin(flags: &Flags, resources: Resources) -> anyhow::Result<Self> {
        let source = resources.clone();
        let content = thread::Builder::new().spawn(move || source.content())?;
        let art = Art::load(&resources)?;
        let (file, trouble) = flags.save_dir().map(|dir| SaveFile::open(&dir)).unzip();
        Ok(Self { flags: flags.clone(), resources, content, art, file, trouble: trouble.flatten() })
    }

    pub fn save(&self) -> Save {
        self.file.as_ref().map(SaveFile::save).cloned().unwrap_or_default()
    }

    pub fn finish(self) -> anyhow::Result<Session> {
        let (save, flags) = (self.save(), self.flags);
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
