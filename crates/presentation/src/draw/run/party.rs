//! The food, drink and toilet meters of the friends who are running low.

use sim::run::{MetersPanel, RunView};
use sim::units::{Percent, Ticks};

use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, ui};

const ICONS: [&str; 3] = ["ui/food", "ui/drink", "ui/toilet"];

pub(super) fn draw(p: &mut Painter, view: &RunView) {
    let Some(MetersPanel { rect: panel }) = view.overlay.meters else { return };
    ui::panel_in(p, panel, INK, INK);
    let column = |number: usize| panel.x + MetersPanel::FACE + number as i32 * MetersPanel::COLUMN;
    for (number, icon) in ICONS.into_iter().enumerate() {
        p.sprite(icon, column(number) + 1, panel.y + 2);
    }
    for (row, friend) in (0..).zip(&view.party) {
        let y = panel.y + MetersPanel::HEADER + row * MetersPanel::ROW;
        p.sprite(&format!("people/chip_{}", friend.friend.id), panel.x + 2, y);
        for (number, (level, low)) in friend.meters.into_iter().zip(friend.low).enumerate() {
            let rect = Rect::new(column(number), y + 2, MetersPanel::COLUMN - 2, 3);
            meter(p, rect, level, low, view.scene.time);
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
