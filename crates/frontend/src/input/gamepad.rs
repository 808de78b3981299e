//! What a gamepad's buttons and stick stand for.

use std::collections::BTreeSet;

use sim::input::{Action, Direction};
use sim::{Game, Key, Keys};

/// How far the stick leans to press an arrow, and how far it returns to let go. The gap between
/// them keeps a trembling thumb from pressing twice.
const PRESS: f32 = 0.55;
const LET_GO: f32 = 0.35;

/// The face buttons go by their place, since every maker labels them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    Pad(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
}

impl Button {
    /// The buttons that prompts show, and what the painter calls them.
    const CAPS: [(Self, &'static str); 6] = [
        (Self::South, "south"),
        (Self::East, "east"),
        (Self::West, "west"),
        (Self::North, "north"),
        (Self::LeftShoulder, "L"),
        (Self::RightShoulder, "R"),
    ];
}

/// The key behind each button, with the player's bindings.
#[derive(Clone, Copy)]
pub struct Layout<'a>(&'a Game);

impl<'a> Layout<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self(game)
    }

    /// Each key's cap with the button to show in its place.
    pub fn caps(self) -> Vec<(&'static str, &'static str)> {
        Button::CAPS.map(|(button, cap)| (self.key(button).cap(), cap)).into()
    }

    fn key(self, button: Button) -> Key {
        let bound = |action| self.0.save().settings.bindings.key(action);
        match button {
            Button::Pad(direction) => direction.key(),
            Button::South => Key::Enter,
            Button::East | Button::Start => Key::Esc,
            Button::West if self.0.run().is_some() => bound(Action::Ask),
            Button::West => bound(Action::Shoot),
            Button::North => bound(Action::Map),
            Button::LeftShoulder => bound(Action::Words),
            Button::RightShoulder => bound(Action::TurnPage),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Gamepad {
    buttons: BTreeSet<Button>,
    stick: Keys,
}

impl Gamepad {
    pub fn set(&mut self, button: Button, down: bool) {
        if down {
            self.buttons.insert(button);
        } else {
            self.buttons.remove(&button);
        }
    }

    /// Moves the stick along one axis: 1 is all the way `towards`, and -1 the other way.
    pub fn lean(&mut self, towards: Direction, amount: f32) {
        for (key, amount) in [(towards.key(), amount), (towards.opposite().key(), -amount)] {
            if amount > PRESS {
                self.stick = self.stick.with(key);
            } else if amount < LET_GO {
                self.stick = self.stick.without(key.into());
            }
        }
    }

    pub fn keys(&self, layout: Layout) -> Keys {
        self.stick.union(self.buttons.iter().map(|&button| layout.key(button)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drifting_stick_presses_nothing_and_a_trembling_one_presses_once() {
        let mut gamepad = Gamepad::default();
        let arrows = [0.3, 0.5, 0.6, 0.5, 0.6, 0.3, -0.9].map(|amount| {
            gamepad.lean(Direction::Right, amount);
            gamepad.stick.iter().collect::<Vec<_>>()
        });
        let (none, right): (&[Key], &[Key]) = (&[], &[Key::Right]);
        assert_eq!(arrows, [none, none, right, right, right, none, &[Key::Left]]);
    }
}
