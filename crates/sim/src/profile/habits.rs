//! The keys that a player has used so often that the screen stops offering them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const USES_TO_LEARN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Walk,
    Map,
    Pause,
    Guess,
    Ask,
    TurnPage,
    Notebook,
    Peek,
}

impl Habit {
    fn name(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Map => "map",
            Self::Pause => "pause",
            Self::Guess => "guess",
            Self::Ask => "ask",
            Self::TurnPage => "turn_page",
            Self::Notebook => "notebook",
            Self::Peek => "peek",
        }
    }
}

/// How often each has been used, as far as that matters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Habits(BTreeMap<String, u8>);

impl Habits {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, habit: Habit) -> bool {
        self.0.get(habit.name()).is_some_and(|&uses| uses >= USES_TO_LEARN)
    }

    /// Counts a use, and says whether that changed anything.
    pub(crate) fn practise(&mut self, habit: Habit) -> bool {
        if self.has(habit) {
            return false;
        }
        *self.0.entry(habit.name().into()).or_default() += 1;
        true
    }
}
