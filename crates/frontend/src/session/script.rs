//! Playing a script as fast as it goes.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use anyhow::Context;
use commands::script::{Script, Step};

use super::Session;

impl Session {
    /// Plays a script to its end. `look` prints to `out`.
    pub fn follow(&mut self, mut script: Script, out: &mut impl Write) -> anyhow::Result<()> {
        script.try_for_each(|step| self.perform(step?, out))
    }

    /// Plays a script given as text, and prints nothing.
    pub fn play(&mut self, script: &str) -> anyhow::Result<()> {
        self.follow(Script::new("script", Cursor::new(script.to_owned())), &mut io::sink())
    }

    pub(crate) fn perform(&mut self, step: Step, out: &mut impl Write) -> anyhow::Result<()> {
        match step {
            Step::Play(input, ticks) => (0..ticks).for_each(|_| self.step(input)),
            Step::Shot(path) => self.shot(&path).with_context(|| path.display().to_string())?,
            Step::Look => writeln!(out, "{}", serde_json::to_string(&self.look())?)?,
        }
        Ok(out.flush()?)
    }

    fn shot(&mut self, path: &Path) -> io::Result<()> {
        fs::write(path, self.paint().canvas.to_png()?)
    }
}
