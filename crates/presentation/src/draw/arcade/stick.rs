//! A cabinet's stick and button, for someone who plays by touch.

use sim::arcade::STICK;
use sim::input::{Action, Control, Direction};

use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, WIDTH, buttons};

const BUTTON: Rect = Rect { x: WIDTH - STICK.right(), ..STICK }.inset(8, 8);
/// How much of them shows over the game, in percent.
const OPACITY: i32 = 55;

pub(super) fn draw(p: &mut Painter) {
    p.translucent(STICK.inset(-1, -1), OPACITY, |p| stick(p, STICK));
    p.translucent(BUTTON.inset(-1, -1), OPACITY, |p| button(p, BUTTON));
    p.tappable_picture(STICK.inset(-12, -12));
    p.tappable(BUTTON, Action::Shoot);
}

/// A small picture of the one that works a control, if either does.
pub(super) fn legend(p: &mut Painter, control: Control, room: Rect) -> bool {
    match control {
        Control::Arrows => stick(p, room),
        Control::Action(Action::Shoot) => button(p, room.inset(5, 5)),
        _ => return false,
    }
    true
}

fn stick(p: &mut Painter, room: Rect) {
    let (x, y, radius) = (room.centre_x(), room.centre_y(), room.w / 2);
    p.canvas.disc(x, y, radius, SILVER);
    p.canvas.disc(x, y, radius - 1, NAVY);
    p.canvas.disc(x, y, radius / 4, RED);
    for direction in Direction::ALL {
        let ((right, down), reach) = (direction.offset(), radius * 2 / 3);
        buttons::arrow(p, direction, room.moved(right * reach, down * reach));
    }
}

fn button(p: &mut Painter, room: Rect) {
    let face = if p.pressed == Some(Action::Shoot.into()) { PINK } else { RED };
    p.canvas.disc(room.centre_x(), room.centre_y(), room.w / 2, SILVER);
    p.canvas.disc(room.centre_x(), room.centre_y(), room.w / 2 - 2, face);
}
