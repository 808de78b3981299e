//! Scripts: input as lines of text, read by the game and written by the bots.

mod header;
mod line;
mod recorder;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use sim::Input;

pub(crate) use header::Beginning;
pub use header::Header;
use line::Mistake;
pub use recorder::Recorder;

const LONGEST_LINE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Begin the game that a recording was made in. Only a script's first line can say so.
    Begin(Header),
    /// Give the same input for this many ticks.
    Play(Input, u32),
    /// Move the finger. It takes no time.
    Point(Pointer),
    /// Write the frame to a PNG file.
    Shot(PathBuf),
    /// Print what is on the screen.
    Look,
}

/// A finger or the mouse, in pixels of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// It comes down here, or slides here if it is down already.
    At(i32, i32),
    Lifted,
}

#[derive(Debug, thiserror::Error)]
#[error("{script}, line {line}: {mistake}")]
pub struct ScriptError {
    script: String,
    line: u64,
    mistake: Mistake,
}

/// The steps of a script. A line is not read until the one before it is done, so that another
/// program can look before it decides what to press.
pub struct Script {
    name: String,
    source: Box<dyn BufRead + Send>,
    line: u64,
    ready: VecDeque<Step>,
}

impl Script {
    /// The name is for error messages.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'static) -> Self {
        let source = Box::new(BufReader::new(store::decoded(source)));
        Self { name: name.into(), source, line: 0, ready: VecDeque::new() }
    }

    fn next_step(&mut self) -> Result<Option<Step>, Mistake> {
        while self.ready.is_empty() {
            let Some(text) = self.next_line()? else { break };
            if self.line == 1
                && let Some(header) = Header::parse(&text)?
            {
                return Ok(Some(Step::Begin(header)));
            }
            self.ready = line::parse(&text)?.into();
        }
        Ok(self.ready.pop_front())
    }

    fn next_line(&mut self) -> Result<Option<String>, Mistake> {
        self.line += 1;
        let mut bytes = Vec::new();
        let most = (LONGEST_LINE + "\r\n".len()) as u64;
        if self.source.by_ref().take(most).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        bytes.pop_if(|last| *last == b'\n');
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > LONGEST_LINE {
            return Err(Mistake::TooLong);
        }
        String::from_utf8(bytes).map(Some).map_err(|_| Mistake::NotText)
    }
}

impl Iterator for Script {
    type Item = Result<Step, ScriptError>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = self.next_step().transpose()?;
        Some(step.map_err(|mistake| ScriptError {
            script: self.name.clone(),
            line: self.line,
            mistake,
        }))
    }
}
