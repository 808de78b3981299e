//! The leader as a playing piece, walking from square to square.

use super::layout::Layout;
use crate::base::units::Percent;

/// How much of the way between two squares is walked in a tick: to the goal, and further from it.
const STROLL: Percent = Percent(4);
const HURRY: Percent = Percent(12);

/// It only follows the cursor: nothing waits for it to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    pub from: usize,
    /// The same as `from` while it stands still.
    pub to: usize,
    pub along: Percent,
}

impl Token {
    pub(super) fn on(square: usize) -> Self {
        Self { from: square, to: square, along: Percent::ZERO }
    }

    pub(super) fn walk(&mut self, goal: usize, layout: &Layout) {
        if self.from == self.to {
            self.to = layout.towards(self.from, goal).unwrap_or(self.from);
            return;
        }
        self.along += if self.to == goal { STROLL } else { HURRY };
        if self.along >= Percent::FULL {
            *self = Self::on(self.to);
            self.walk(goal, layout);
        }
    }
}
