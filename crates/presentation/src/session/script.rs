//! Playing a script as fast as it goes.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use anyhow::Context;
use commands::script::{Header, Script, Step};
use sim::Game;

use super::Session;

/// Makes the game that a recording's first line describes, in place of the present one.
pub(super) type Starter = Box<dyn Fn(&Header, &Game) -> anyhow::Result<Game> + Send>;

impl Session {
    /// Without this, a recording's first line is a comment like any other. The line is obeyed when
    /// it comes and not waited for, since a pipe may stay silent until the window is open.
    pub fn start_recordings_with(
        &mut self,
        starter: impl Fn(&Header, &Game) -> anyhow::Result<Game> + Send + 'static,
    ) {
        self.starter = Some(Box::new(starter));
    }

    /// Plays a script to its end. `look` prints to `out`.
    pub fn follow(&mut self, mut script: Script, out: &mut impl Write) -> anyhow::Result<()> {
        script.try_for_each(|step| self.perform(step?, out))
    }

    /// Plays a script given as text, and prints nothing.
    pub fn play(&mut self, script: &str) -> anyhow::Result<()> {
        self.follow(Script::new("script", Cursor::new(script.to_owned())), &mut io::sink())
    }

    pub fn perform(&mut self, step: Step, out: &mut impl Write) -> anyhow::Result<()> {
        match step {
            Step::Begin(header) => self.begin(&header)?,
            Step::Play(input, ticks) => {
                if !input.held.is_empty() {
                    self.show_touch(false);
                }
                (0..ticks).for_each(|_| self.step(input));
            }
            Step::Point(pointer) => self.finger.point(pointer),
            Step::Shot(path) => self.shot(&path).with_context(|| path.display().to_string())?,
            Step::Look => writeln!(out, "{}", serde_json::to_string(&self.look())?)?,
        }
        Ok(out.flush()?)
    }

    fn begin(&mut self, header: &Header) -> anyhow::Result<()> {
        if let Some(starter) = &self.starter {
            let game = starter(header, &self.game);
            self.restart(game.context("the game on the recording's first line")?);
        }
        Ok(())
    }

    fn shot(&mut self, path: &Path) -> io::Result<()> {
        fs::write(path, self.paint().canvas.to_png()?)
    }
}
