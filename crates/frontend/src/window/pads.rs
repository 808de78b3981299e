//! Real gamepads, plugged in at any time. They all act as one.

use gilrs::{Axis, Button as Real, EventType, Gilrs};
use sim::Game;
use sim::input::Direction;

use crate::input::{Button, Controls, Gamepad, Layout};

pub struct Pads {
    /// Nothing on a system whose gamepads cannot be read.
    gilrs: Option<Gilrs>,
    state: Gamepad,
}

impl Pads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().ok(), state: Gamepad::default() }
    }

    /// With no `controls`, the window is out of focus and the presses are meant for another.
    pub fn poll(&mut self, game: &Game, mut controls: Option<&mut Controls>) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let device = gilrs.gamepad(id);
            follow(&mut self.state, event, game, |real| device.button_code(real).is_some());
            match controls.as_deref_mut() {
                Some(controls) if event == EventType::Disconnected => controls.interrupt(),
                Some(controls) => controls.gamepad(self.state.keys()),
                None => {}
            }
        }
    }
}

fn follow(state: &mut Gamepad, event: EventType, game: &Game, is_mapped: impl Fn(Real) -> bool) {
    match event {
        EventType::ButtonChanged(real, position, _)
            if let Some(line) = shared_axis(real, &is_mapped) =>
        {
            state.slide(line, position);
        }
        EventType::ButtonPressed(real, _) if shared_axis(real, &is_mapped).is_some() => {}
        EventType::ButtonPressed(real, _) if let Some(button) = button(real) => {
            state.press(button, Layout::of(game));
        }
        EventType::ButtonReleased(real, _) if let Some(button) = button(real) => {
            state.release(button);
        }
        EventType::AxisChanged(Axis::LeftStickX, x, _) => state.lean(Direction::Right, x),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => state.lean(Direction::Up, y),
        EventType::Disconnected => *state = Gamepad::default(),
        _ => {}
    }
}

/// Where two directions are the halves of one axis (`dpup:-a1,dpdown:+a1`), gilrs forgets one of
/// them and reports the whole axis as the other.
fn shared_axis(real: Real, is_mapped: impl Fn(Real) -> bool) -> Option<Direction> {
    let (direction, opposite) = match real {
        Real::DPadUp => (Direction::Up, Real::DPadDown),
        Real::DPadDown => (Direction::Down, Real::DPadUp),
        Real::DPadLeft => (Direction::Left, Real::DPadRight),
        Real::DPadRight => (Direction::Right, Real::DPadLeft),
        _ => return None,
    };
    (is_mapped(real) && !is_mapped(opposite)).then_some(direction)
}

fn button(real: Real) -> Option<Button> {
    Some(match real {
        Real::DPadUp => Button::Pad(Direction::Up),
        Real::DPadDown => Button::Pad(Direction::Down),
        Real::DPadLeft => Button::Pad(Direction::Left),
        Real::DPadRight => Button::Pad(Direction::Right),
        Real::South => Button::South,
        Real::East => Button::East,
        Real::West => Button::West,
        Real::North => Button::North,
        Real::LeftTrigger | Real::LeftTrigger2 => Button::LeftShoulder,
        Real::RightTrigger | Real::RightTrigger2 => Button::RightShoulder,
        Real::Start => Button::Start,
        Real::Select => Button::Select,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_direction_that_lost_its_opposite_is_taken_as_an_axis() {
        let snes = |real| matches!(real, Real::DPadUp | Real::DPadRight | Real::South);
        assert_eq!(shared_axis(Real::DPadUp, snes), Some(Direction::Up));
        assert_eq!(shared_axis(Real::DPadRight, snes), Some(Direction::Right));
        assert_eq!(shared_axis(Real::South, snes), None);
        assert_eq!(shared_axis(Real::DPadUp, |_| true), None, "four buttons");
        assert_eq!(shared_axis(Real::DPadUp, |_| false), None, "a hat with no mapping");
    }
}
