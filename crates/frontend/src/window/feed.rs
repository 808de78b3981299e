//! A script as the window's source of input.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use commands::script::{Script, ScriptError, Step};

use sim::Input;

use crate::Session;

/// A file's next line arrives within this; a person's may take minutes, and the window must live.
const PATIENCE: Duration = Duration::from_millis(2);
const READ_AHEAD: usize = 256;

pub struct Feed {
    steps: Receiver<Result<Step, ScriptError>>,
    playing: (Input, u32),
    has_ended: bool,
}

impl Feed {
    pub fn new(mut script: Script) -> Self {
        let (sender, steps) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || script.try_for_each(|step| sender.send(step)));
        Self { steps, playing: (Input::default(), 0), has_ended: false }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Follows the script up to and including its next tick, if that has been written yet.
    pub fn advance(&mut self, session: &mut Session) -> anyhow::Result<()> {
        while self.playing.1 == 0 {
            match self.steps.recv_timeout(PATIENCE) {
                Ok(Ok(Step::Play(input, ticks))) => self.playing = (input, ticks),
                Ok(step) => session.perform(step?, &mut io::stdout())?,
                Err(why) => {
                    self.has_ended = why == RecvTimeoutError::Disconnected;
                    return Ok(());
                }
            }
        }
        self.playing.1 -= 1;
        session.perform(Step::Play(self.playing.0, 1), &mut io::sink())
    }
}
