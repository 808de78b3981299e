//! What a gamepad's buttons and stick stand for.

use std::collections::BTreeMap;

use sim::arcade::Scene;
use sim::input::{Action, Bindings, Direction};
use sim::{Game, Key, Keys, ScreenView};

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
    Select,
}

impl Button {
    /// The buttons that prompts show, and what the painter calls them.
    const CAPS: [(Self, &'static str); 7] = [
        (Self::South, "south"),
        (Self::East, "east"),
        (Self::West, "west"),
        (Self::North, "north"),
        (Self::LeftShoulder, "L"),
        (Self::RightShoulder, "R"),
        (Self::Select, "Select"),
    ];
}

/// The key behind each button on the present screen, with the player's bindings.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    bindings: &'a Bindings,
    /// A cabinet's game is on.
    shooting: bool,
    in_a_run: bool,
}

impl<'a> Layout<'a> {
    pub fn of(game: &'a Game) -> Self {
        let shooting = game.run().is_none()
            && matches!(game.view().screen, ScreenView::Arcade(view) if matches!(view.scene, Scene::Play(_)));
        Self { bindings: &game.save().settings.bindings, shooting, in_a_run: game.run().is_some() }
    }

    /// Each key's cap with the button to show in its place.
    pub(crate) fn caps(self) -> Vec<(&'static str, &'static str)> {
        Button::CAPS.map(|(button, cap)| (self.key(button).cap(), cap)).into()
    }

    fn key(self, button: Button) -> Key {
        let bound = |action| self.bindings.key(action);
        match button {
            Button::West | Button::RightShoulder if self.shooting => bound(Action::Shoot),
            // Esc would throw a cabinet's game away.
            Button::North | Button::Start if self.shooting => bound(Action::PauseCabinet),
            Button::Pad(direction) => direction.key(),
            Button::South => Key::Enter,
            Button::East | Button::Start => Key::Esc,
            Button::West => bound(Action::Ask),
            Button::North => bound(Action::Map),
            Button::Select => bound(Action::Notebook),
            Button::LeftShoulder if self.in_a_run => bound(Action::Peek),
            Button::LeftShoulder => bound(Action::Words),
            Button::RightShoulder => bound(Action::TurnPage),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Gamepad {
    /// A button stays the key that it went down as, even if the screen changes under it.
    buttons: BTreeMap<Button, Key>,
    stick: Keys,
}

impl Gamepad {
    pub fn press(&mut self, button: Button, layout: Layout) {
        self.buttons.entry(button).or_insert(layout.key(button));
    }

    pub fn release(&mut self, button: Button) {
        self.buttons.remove(&button);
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

    /// Moves a direction pad that is wired as an axis, as on SNES-style pads. `line` is either of
    /// its directions; 0 is left or up, and 1 is right or down.
    pub fn slide(&mut self, line: Direction, position: f32) {
        let high_end = match line {
            Direction::Left | Direction::Right => Direction::Right,
            Direction::Up | Direction::Down => Direction::Down,
        };
        self.lean(high_end, position * 2.0 - 1.0);
    }

    pub fn keys(&self) -> Keys {
        self.stick.union(self.buttons.values().copied().collect())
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
            gamepad.keys().iter().collect::<Vec<_>>()
        });
        let (none, right): (&[Key], &[Key]) = (&[], &[Key::Right]);
        assert_eq!(arrows, [none, none, right, right, right, none, &[Key::Left]]);
    }

    #[test]
    fn a_direction_pad_on_two_axes_gives_all_four_arrows() {
        let mut gamepad = Gamepad::default();
        for (line, low, high) in
            [(Direction::Up, Key::Up, Key::Down), (Direction::Right, Key::Left, Key::Right)]
        {
            for (position, keys) in [(0.0, low.into()), (1.0, high.into()), (0.498, Keys::NONE)] {
                gamepad.slide(line, position);
                assert_eq!(gamepad.keys(), keys, "{line:?} at {position}");
            }
        }
    }
}
