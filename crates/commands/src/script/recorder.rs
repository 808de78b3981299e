//! From a game's input to the script that plays it again.

use std::fmt;

use sim::{Input, Key};

use super::Pointer;
use super::line::{MOST_TICKS, UNFOCUSED};

/// Displays as a script that ends with `look`.
#[derive(Clone, Debug, Default)]
pub struct Recorder(Vec<Entry>);

#[derive(Clone, Copy, Debug)]
enum Entry {
    Play(Input, u32),
    Point(Pointer),
}

impl Recorder {
    /// Notes one tick.
    pub fn record(&mut self, input: Input) {
        let only_keys = input == input.held.into();
        match self.0.last_mut() {
            Some(Entry::Play(last, ticks))
                if *last == input && only_keys && *ticks < MOST_TICKS =>
            {
                *ticks += 1
            }
            _ => self.0.push(Entry::Play(input, 1)),
        }
    }

    /// Notes what the finger does before the next tick.
    pub fn point(&mut self, pointer: Pointer) {
        self.0.push(Entry::Point(pointer));
    }
}

impl fmt::Display for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for &entry in &self.0 {
            match entry {
                Entry::Play(input, ticks) => writeln!(f, "{}", command(input, ticks))?,
                Entry::Point(Pointer::At(x, y)) => writeln!(f, "touch {x} {y}")?,
                Entry::Point(Pointer::Lifted) => writeln!(f, "lift")?,
            }
        }
        writeln!(f, "look")
    }
}

fn command(Input { held, typed, interrupted }: Input, ticks: u32) -> String {
    let keys = held.iter().map(Key::name).collect::<Vec<_>>().join("+");
    let keys = Some(keys).filter(|keys| !keys.is_empty());
    match (keys, typed, interrupted) {
        (None, None, false) => format!("wait {ticks}"),
        (Some(keys), None, false) => format!("hold {keys} {ticks}"),
        (None, Some(letter), false) if letter.is_alphanumeric() => format!("type {letter}"),
        (keys, ..) => {
            let typed = typed.map(|character| format!("U+{:04X}", u32::from(character)));
            let parts = [Some("tick".into()), keys, typed, interrupted.then(|| UNFOCUSED.into())];
            parts.into_iter().flatten().collect::<Vec<String>>().join(" ")
        }
    }
}
