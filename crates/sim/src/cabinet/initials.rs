//! Three initials, and entering them with the arrows or by typing.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::base::event::{Cue, Events};
use crate::base::input::{Direction, Key, Pad};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ0123456789-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Initials(pub [char; 3]);

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

impl Initials {
    /// The first three usable letters of any text, filled out with dashes.
    pub(crate) fn salvage(text: &str) -> Self {
        let mut letters = text.chars().filter_map(capital);
        Self(std::array::from_fn(|_| letters.next().unwrap_or('-')))
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}

impl Serialize for Initials {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn capital(letter: char) -> Option<char> {
    letter.to_uppercase().next().filter(|&capital| ALPHABET.contains(capital))
}

/// The letter that follows this one, round and round.
fn after(letter: char, alphabet: impl Iterator<Item = char> + Clone) -> char {
    let twice = alphabet.clone().chain(alphabet);
    twice.skip_while(|&other| other != letter).nth(1).unwrap_or(letter)
}

/// Initials being entered.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Pen {
    pub initials: Initials,
    pub slot: u8,
}

impl Pen {
    const LAST: u8 = 2;

    pub fn is_on_last(self) -> bool {
        self.slot == Self::LAST
    }

    /// Plays one tick, and says whether the player has finished.
    pub fn step(&mut self, pad: &Pad, events: &mut Events) -> bool {
        if pad.back() || (pad.confirm() && self.is_on_last()) {
            return true;
        }
        let (letter, next) = (&mut self.initials.0[usize::from(self.slot)], self.slot + 1);
        let typed = pad.typed().and_then(capital);
        let arrow = pad.arrow().or(pad.repeated(Key::Backspace).then_some(Direction::Left));
        match (typed, arrow.or(pad.confirm().then_some(Direction::Right))) {
            (Some(typed), _) => (*letter, self.slot) = (typed, next.min(Self::LAST)),
            (None, Some(Direction::Up)) => *letter = after(*letter, ALPHABET.chars()),
            (None, Some(Direction::Down)) => *letter = after(*letter, ALPHABET.chars().rev()),
            (None, Some(Direction::Left)) => self.slot = self.slot.saturating_sub(1),
            (None, Some(Direction::Right)) => self.slot = next.min(Self::LAST),
            (None, None) => return false,
        }
        events.sound(Cue::MenuMove);
        false
    }
}
