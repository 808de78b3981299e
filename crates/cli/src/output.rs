//! Standard output, as text for people or as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    /// As JSON, one line.
    pub fn one(self, item: &(impl Serialize + Display)) -> io::Result<()> {
        if self.json { json(item) } else { line(item) }
    }

    /// As JSON, one array.
    pub fn list(self, items: &[impl Serialize + Display]) -> io::Result<()> {
        if self.json { json(&items) } else { items.iter().try_for_each(line) }
    }

    /// A line that only people need.
    pub fn remark(self, text: impl Display) -> io::Result<()> {
        if self.json { Ok(()) } else { line(text) }
    }
}

fn json(item: &impl Serialize) -> io::Result<()> {
    line(serde_json::to_string(item)?)
}

/// Unlike `println!`, it does not panic on a closed pipe.
fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}
