//! Editions of the dictionary, the notices and the network.
//!
//! Buttons, fare boards, notices, guesses and picked-up words are drawn from those lists, so a longer
//! list would change a released level and its recordings. Each entry therefore says which edition
//! added it, and a level draws only on its own edition.

use serde::Deserialize;

/// In a data file it is an entry's `since`, which those of the first edition leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Edition(u8);

impl Edition {
    /// What version 1.0.0 had. Level files of version 1 draw on it.
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    /// Everything that there is.
    pub const LATEST: Self = Self(u8::MAX);

    /// Whether it has an entry that was added in `since`.
    pub fn has(self, since: Self) -> bool {
        since <= self
    }
}

impl Default for Edition {
    fn default() -> Self {
        Self::FIRST
    }
}
