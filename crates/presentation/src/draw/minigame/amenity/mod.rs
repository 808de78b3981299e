//! The machines, lifts, windows and charts of a station, seen from close by.

mod chart;
mod drinks;
mod lift;
mod lockers;
mod window;

use sim::language::Phrase;
use sim::minigame::{AmenityView, Remark};

use super::{TOP, compact};
use crate::draw::people;
use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

/// What is left between the bar and the prompts.
const ROOM: Rect = Rect::new(4, TOP - 8, WIDTH - 8, 145);
/// The same, under a remark.
const UNDER_A_REMARK: Rect = Rect { y: ROOM.y + 26, h: ROOM.h - 26, ..ROOM };

pub(super) fn draw(p: &mut Painter, view: &AmenityView) {
    match view {
        AmenityView::Drinks(view) => drinks::draw(p, view),
        AmenityView::Lockers(view) => lockers::draw(p, view),
        AmenityView::Lift(view) => lift::draw(p, view),
        AmenityView::Window(view) => window::draw(p, view),
        AmenityView::Chart(view) => chart::draw(p, view),
    }
}

/// A face, and beside it what it says.
fn remark(p: &mut Painter, remark: &Remark) {
    let style = Style::new(INK);
    let left = ROOM.x + 2 * people::WIDTH + 8;
    let widest = ROOM.right() - left - 8;
    let rows = p.wrap(&remark.text, widest, style).len() as i32;
    let (width, height) = (p.width(&remark.text, style).min(widest), rows * style.pitch());
    let bubble = Rect::new(left, ROOM.y + 10 - height / 2, width + 8, height + 3);
    people::face(p, remark.speaker, ROOM.x + 2, ROOM.y + 2, 2);
    ui::panel_in(p, bubble, WHITE, INK);
    p.blit("ui/pointer_left", left - 3, bubble.centre_y() - 3, Blit::new().tint(WHITE));
    p.paragraph(&remark.text, bubble.inset(4, 1).moved(0, 1), style);
}

/// Japanese in the middle of a box, over its meaning if that is known and there is room for it.
fn lettering(p: &mut Painter, phrase: &Phrase, room: Rect, setting: Setting) {
    let setting = compact(setting.centre().without_readings(), &phrase.pieces);
    let (width, height) = phrase::size(p, phrase, room.w, setting);
    let setting =
        if width <= room.w && height <= room.h { setting } else { setting.japanese_only() };
    let (_, height) = phrase::size(p, phrase, room.w, setting);
    phrase::draw(p, phrase, room.centred(room.w, height).moved(0, 1), setting);
}

/// A sheet of painted metal, lit from the top left.
fn cabinet(p: &mut Painter, rect: Rect, paint: Colour) {
    p.fill(rect.inset(-1, -1), INK);
    p.canvas.fill(rect, paint.darker());
    p.canvas.fill(Rect { w: rect.w - 1, h: rect.h - 1, ..rect }, paint.lighter());
    p.canvas.fill(rect.inset(1, 1), paint);
}
