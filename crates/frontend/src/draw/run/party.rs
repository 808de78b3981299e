//! Each friend's food, drink and toilet meters.

use sim::party::FriendView;
use sim::units::{Percent, Ticks};

use super::layout::{Anchor, Layout};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, ui};

const ICONS: [&str; 3] = ["ui/food", "ui/drink", "ui/toilet"];
const FACE: i32 = 12;
const COLUMN: i32 = 13;
const HEADER: i32 = 11;
const ROW: i32 = 7;

pub(super) fn draw(p: &mut Painter, layout: &mut Layout, party: &[FriendView], time: Ticks) {
    if party.is_empty() {
        return;
    }
    let size = (FACE + 3 * COLUMN + 1, HEADER + party.len() as i32 * ROW + 2);
    let corners = [Anchor::TopRight, Anchor::BottomRight, Anchor::TopLeft];
    let Some(panel) = layout.find(size, &corners) else { return };
    ui::panel_in(p, panel, NIGHT, SLATE);
    let column = |number: usize| panel.x + FACE + number as i32 * COLUMN;
    for (number, icon) in ICONS.into_iter().enumerate() {
        p.sprite(icon, column(number) + 2, panel.y + 3);
    }
    for (row, friend) in (0..).zip(party) {
        let y = panel.y + HEADER + row * ROW;
        p.sprite(&format!("people/chip_{}", friend.friend.id), panel.x + 3, y);
        for (number, (level, low)) in friend.meters.into_iter().zip(friend.low).enumerate() {
            meter(p, Rect::new(column(number), y + 2, COLUMN - 2, 3), level, low, time);
        }
    }
}

/// A meter that has become a need is framed as well as red.
fn meter(p: &mut Painter, rect: Rect, level: Percent, low: bool, time: Ticks) {
    let colour = match level.0 {
        _ if low => RED,
        ..45 => YELLOW,
        _ => LIME,
    };
    if low && p.blink(time.0, 25) {
        p.canvas.rounded(rect.inset(-1, -1), PINK);
    }
    ui::meter(p, rect, level.0 as i32, 100, colour);
}
