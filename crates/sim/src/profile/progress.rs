//! How far the player has come, as it is saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tours::Tours;
use crate::base::rng::Seed;
use crate::base::units::Yen;
use crate::scenario::level::Level;

pub(crate) const MOST_STARS: u8 = 3;
/// Each player level takes this much more XP than the one before.
const XP_STEP: u32 = 150;

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The IC card is in the phone.
    pub phone: bool,
    pub(crate) xp: u32,
    /// How many times the story has been begun again.
    pub(crate) restarts: u8,
    /// The levels won on this journey, by id.
    pub(crate) cleared: BTreeMap<String, Best>,
    /// The levels that were begun and neither won nor lost, by id.
    pub(crate) unfinished: BTreeMap<String, Seed>,
    /// The finale has been won, and the flight home is still to be seen.
    pub(crate) ending_due: bool,
    pub(crate) endless: Tours,
}

/// The most that a level has given of each thing. They need not come from one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Best {
    pub stars: u8,
    pub score: u32,
    pub xp: u32,
    pub money: Yen,
}

impl Best {
    pub fn max_each(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            score: self.score.max(other.score),
            xp: self.xp.max(other.xp),
            money: self.money.max(other.money),
        }
    }
}

/// A player level, and the way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rank {
    pub level: u32,
    /// The XP earned since this level was reached.
    pub xp: u32,
    /// The XP from this level to the next.
    pub span: u32,
}

impl Rank {
    pub(crate) fn at(xp: u32) -> Self {
        let mut rank = Self { level: 1, xp, span: XP_STEP };
        while rank.xp >= rank.span {
            rank =
                Self { level: rank.level + 1, xp: rank.xp - rank.span, span: rank.span + XP_STEP };
        }
        rank
    }
}

impl Progress {
    pub(crate) fn has_ever_won(&self) -> bool {
        self.restarts > 0 || !self.cleared.is_empty()
    }

    pub(crate) fn is_cleared(&self, level: &Level) -> bool {
        self.cleared.contains_key(&level.id)
    }

    pub(crate) fn is_open(&self, level: &Level) -> bool {
        level.after.as_ref().is_none_or(|before| self.cleared.contains_key(before))
            || self.is_cleared(level)
    }

    pub(crate) fn best(&self, level: &Level) -> Option<Best> {
        let best = self.cleared.get(&level.id)?;
        Some(Best { stars: best.stars.min(MOST_STARS), ..*best })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_player_level_comes_at_150_times_a_triangular_number() {
        for n in 1..200 {
            let threshold = 150 * n * (n + 1) / 2;
            assert_eq!(Rank::at(threshold - 1).level, n);
            assert_eq!(Rank::at(threshold), Rank { level: n + 1, xp: 0, span: 150 * (n + 1) });
        }
        assert_eq!(Rank::at(u32::MAX).level, 7567);
    }
}
