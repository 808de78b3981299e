//! The keys, read as a joystick and a fire button.

use super::{Heading, Vector, Walker};
use crate::base::input::{Action, Direction, Key, Pad};
use crate::base::pixels::Rect;
use crate::base::units::Ticks;

/// Nobody lets go of two keys in the same tick. Within this time it counts as together.
const TOGETHER: Ticks = Ticks(5);
/// Where in the frame a finger finds the stick.
pub const STICK: Rect = Rect::new(8, 116, 56, 56);
/// A finger this near its middle leaves it upright.
const SLACK: i32 = 4;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Stick {
    pub heading: Option<Heading>,
    pub fire_pressed: bool,
    pub fire_held: bool,
    /// The diagonal that was held a moment ago, and how long it is remembered.
    diagonal: Option<(Heading, Ticks)>,
}

impl Stick {
    pub fn read(&mut self, pad: &Pad) {
        let held =
            Direction::ALL.into_iter().filter(|&arrow| pad.walk_held(arrow) || leans(arrow, pad));
        let sum = held.fold(Vector::ZERO, |sum, arrow| sum + Heading::from(arrow).step(1));
        self.heading = Heading::of(sum);
        self.fire_pressed = pad.action(Action::Shoot) || pad.confirm();
        self.fire_held = pad.action_held(Action::Shoot) || pad.held(Key::Enter);
        self.diagonal = match (self.heading, self.diagonal) {
            (Some(heading), _) if heading.is_diagonal() => Some((heading, TOGETHER)),
            (Some(heading), Some((diagonal, _))) if !diagonal.includes(heading.side()) => None,
            (_, Some((diagonal, left))) if left > Ticks::ZERO => {
                Some((diagonal, left - Ticks::ONE))
            }
            _ => None,
        };
    }

    /// Turns the player, and gives the step that they want to take.
    pub fn steer(self, player: &mut Walker, speed: u8) -> Vector {
        let let_go = self.diagonal.map(|(diagonal, _)| diagonal);
        player.facing = self.heading.or(let_go).unwrap_or(player.facing);
        self.heading.map_or(Vector::ZERO, |heading| heading.step(speed.into()))
    }
}

/// Whether a finger pushes the stick this way, alone or on a diagonal.
fn leans(way: Direction, pad: &Pad) -> bool {
    let Some((x, y)) = pad.touched_pixel() else { return false };
    let (x, y, (right, down)) = (x - STICK.centre_x(), y - STICK.centre_y(), way.offset());
    let (along, aside) = (x * right + y * down, x * down + y * right);
    along > SLACK && 2 * along > aside.abs()
}

#[cfg(test)]
impl Stick {
    pub const FIRE: Self =
        Self { heading: None, fire_pressed: true, fire_held: true, diagonal: None };

    pub fn pushed(heading: impl Into<Heading>) -> Self {
        Self { heading: Some(heading.into()), ..Self::default() }
    }
}
