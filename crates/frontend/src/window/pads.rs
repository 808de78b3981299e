//! Real gamepads, plugged in at any time. They all act as one.

use gilrs::{Axis, EventType, Gilrs};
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
    pub fn poll(&mut self, layout: Layout, mut controls: Option<&mut Controls>) {
        while let Some(gilrs::Event { event, .. }) = self.gilrs.as_mut().and_then(Gilrs::next_event)
        {
            self.follow(event);
            match controls.as_deref_mut() {
                Some(controls) if event == EventType::Disconnected => controls.interrupt(),
                Some(controls) => controls.gamepad(self.state.keys(layout)),
                None => {}
            }
        }
    }

    fn follow(&mut self, event: EventType) {
        match event {
            EventType::ButtonPressed(button, _) => self.set(button, true),
            EventType::ButtonReleased(button, _) => self.set(button, false),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.state.lean(Direction::Right, x),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => self.state.lean(Direction::Up, y),
            EventType::Disconnected => self.state = Gamepad::default(),
            _ => {}
        }
    }

    fn set(&mut self, button: gilrs::Button, down: bool) {
        use gilrs::Button as Real;
        let button = match button {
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
            _ => return,
        };
        self.state.set(button, down);
    }
}
