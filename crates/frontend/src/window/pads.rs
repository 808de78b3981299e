//! Real gamepads, plugged in at any time. They all act as one.

use gilrs::{Axis, EventType, Gilrs};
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
        while let Some(gilrs::Event { event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event)
        {
            self.follow(event, game);
            match controls.as_deref_mut() {
                Some(controls) if event == EventType::Disconnected => controls.interrupt(),
                Some(controls) => controls.gamepad(self.state.keys()),
                None => {}
            }
        }
    }

    fn follow(&mut self, event: EventType, game: &Game) {
        let state = &mut self.state;
        match event {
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
}

fn button(real: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Real;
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
        _ => return None,
    })
}
