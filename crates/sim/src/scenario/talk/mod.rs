//! What the friends can say, and what sets it off. `docs/developers/talk.md` describes the files.

mod file;
#[cfg(test)]
mod tests;
mod trigger;

use std::ops::Index;

pub(crate) use file::{ExchangeFile, LONGEST_LINE};
pub use trigger::{Manner, Trigger};

use super::cast::Actor;
use super::friend::FriendId;
use crate::base::text::Localised;

/// A place in the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExchangeId(usize);

#[derive(Clone, Debug, Hash)]
pub struct Line {
    pub speaker: Actor,
    pub text: Localised,
}

/// A remark, or a short conversation.
#[derive(Clone, Debug, Hash)]
pub struct Exchange {
    /// What the save remembers it by.
    pub id: String,
    /// The file that it stands in, for messages.
    file: String,
    pub on: Trigger,
    /// The id of the only level in which it is said.
    pub level: Option<String>,
    /// The id of the only errand during which it is said.
    pub errand: Option<String>,
    /// The id of an exchange that must have been heard first.
    pub after: Option<String>,
    pub lines: Vec<Line>,
}

impl Exchange {
    pub fn is_opened_by(&self, friend: FriendId) -> bool {
        self.lines.first().is_some_and(|line| line.speaker == Actor::Friend(friend))
    }

    pub fn has_a_line_for(&self, friend: FriendId) -> bool {
        self.lines.iter().any(|line| line.speaker == Actor::Friend(friend))
    }

    /// Whether a party with this many friends has everyone who speaks.
    pub fn can_be_cast(&self, friends: u8) -> bool {
        self.lines.iter().all(|line| Actor::party(friends, None).any(|it| it == line.speaker))
    }
}

/// Every exchange, in the order in which they are tried: those of one level before the rest.
#[derive(Clone, Debug, Default, Hash)]
pub struct Script(Vec<Exchange>);

impl Script {
    /// Puts a level's own talk first, to be said only in the level that goes by this key.
    pub(crate) fn take_in(&mut self, own: &Self, key: &str) {
        let unique = |id: &String| format!("{key}/{id}");
        let own = own.0.iter().map(|exchange| Exchange {
            id: unique(&exchange.id),
            after: exchange.after.as_ref().map(unique),
            level: Some(key.into()),
            ..exchange.clone()
        });
        self.0.splice(..0, own);
    }

    pub fn exchanges(&self) -> impl Iterator<Item = (ExchangeId, &Exchange)> {
        self.0.iter().enumerate().map(|(index, exchange)| (ExchangeId(index), exchange))
    }
}

impl Index<ExchangeId> for Script {
    type Output = Exchange;

    fn index(&self, ExchangeId(index): ExchangeId) -> &Exchange {
        &self.0[index]
    }
}
