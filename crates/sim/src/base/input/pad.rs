//! Turns the keys that are held each tick into presses, holds and repeats.

use super::{Action, Bindings, Direction, Input, Key, Keys};
use crate::base::units::Ticks;

const REPEAT_AFTER: Ticks = Ticks(22);
const REPEAT_EVERY: Ticks = Ticks(5);

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Pad {
    down: Keys,
    fresh: Keys,
    /// Held since an earlier screen, and dead until let go.
    stale: Keys,
    unchanged_for: Ticks,
    typed: Option<char>,
    interrupted: bool,
    bindings: Bindings,
}

impl Pad {
    pub fn read(&mut self, input: Input, bindings: &Bindings) {
        self.fresh = input.held.without(self.down);
        self.stale = self.stale.without(self.down.without(input.held));
        self.unchanged_for =
            if input.held == self.down { self.unchanged_for + Ticks::ONE } else { Ticks::ZERO };
        (self.down, self.typed, self.interrupted) = (input.held, input.typed, input.interrupted);
        if self.bindings != *bindings {
            self.bindings = bindings.clone();
        }
    }

    /// Keeps the keys that are down now from acting on the next screen.
    pub fn swallow(&mut self) {
        self.stale = self.down;
    }

    pub fn confirm(&self) -> bool {
        self.pressed(Key::Enter)
    }

    pub fn back(&self) -> bool {
        self.pressed(Key::Esc)
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.fresh.contains(key)
    }

    /// Every key that went down in this tick.
    pub fn presses(&self) -> Keys {
        self.fresh
    }

    pub fn held(&self, key: Key) -> bool {
        self.down.without(self.stale).contains(key)
    }

    /// Pressed now, or held long enough to repeat.
    pub fn repeated(&self, key: Key) -> bool {
        let repeats = self.unchanged_for >= REPEAT_AFTER
            && self.unchanged_for.0.is_multiple_of(REPEAT_EVERY.0);
        self.pressed(key) || (repeats && self.held(key))
    }

    pub fn action(&self, action: Action) -> bool {
        self.pressed(self.bindings.key(action))
    }

    pub fn action_held(&self, action: Action) -> bool {
        self.held(self.bindings.key(action))
    }

    /// The arrow that moves a menu's cursor now.
    pub fn arrow(&self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.repeated(direction.key()))
    }

    pub fn walk_pressed(&self, direction: Direction) -> bool {
        self.pressed(direction.key()) || self.action(Action::walk(direction))
    }

    pub fn walk_held(&self, direction: Direction) -> bool {
        self.held(direction.key()) || self.action_held(Action::walk(direction))
    }

    pub fn typed(&self) -> Option<char> {
        self.typed
    }

    pub fn interrupted(&self) -> bool {
        self.interrupted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_held_across_screens_is_dead_until_pressed_again() {
        let (mut pad, bindings) = (Pad::default(), Bindings::default());
        pad.read(Key::Enter.into(), &bindings);
        assert!(pad.confirm());
        pad.swallow();
        pad.read(Key::Enter.into(), &bindings);
        assert!(!pad.confirm() && !pad.held(Key::Enter));
        pad.read(Input::default(), &bindings);
        pad.read(Key::Enter.into(), &bindings);
        assert!(pad.confirm() && pad.held(Key::Enter));
    }
}
