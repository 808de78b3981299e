//! The kiosk's counter, and everyone's money laid out on it.

use sim::input::{Direction, Pick};
use sim::minigame::KioskView;
use sim::party::Figure;

use super::{TOP, compact, purse_button};
use crate::draw::lots::roll;
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const STALL: Rect = Rect::new(2, TOP, 316, 50);
const CLERK: Figure = Figure::Guest("keeper");
const PURSE: (i32, i32) = (62, 28);

pub(super) fn draw(p: &mut Painter, view: &KioskView) {
    let columns = view.purses.len().min(KioskView::COLUMNS) as i32;
    let rows = view.purses.len().div_ceil(KioskView::COLUMNS) as i32;
    let stall = STALL.moved(0, (3 - rows) * PURSE.1 / 2);
    let counter = Rect { y: stall.bottom(), h: rows * PURSE.1 + 5, ..stall };
    p.canvas.rounded(Rect { h: stall.h + counter.h, ..stall }.inset(-1, -1), INK);
    shop(p, view, stall);
    p.fill(counter, TAN);
    p.canvas.fill(Rect { h: 2, ..counter }, BLUSH);

    let left = counter.centre_x() - columns * PURSE.0 / 2 + 1;
    for (at, purse) in (0..).zip(&view.purses) {
        let selected = at as usize == view.selected;
        let jolt = view.refused.filter(|_| selected).map_or(0, |since| p.shake(since.0) / 2);
        let (x, y) = (left + at % columns * PURSE.0, counter.y + 4 + at / columns * PURSE.1);
        let rect = Rect::new(x + jolt, y, PURSE.0 - 2, PURSE.1 - 2);
        purse_button(p, rect, purse, selected);
        p.tappable(rect, Pick::item(at as usize).confirmed());
    }
    prompt_bar(p, &view.prompts);
}

fn shop(p: &mut Painter, view: &KioskView, stall: Rect) {
    p.fill(stall, BROWN);
    for shelf in 0..3 {
        let y = stall.y + 14 + shelf * 12;
        for slot in 0..stall.w / 9 {
            let goods = Blit::new().frame(roll(shelf * 50 + slot / 3, 6) as u32);
            p.blit("minigame/goods", stall.x + 1 + slot * 9, y + 2, goods);
        }
        p.canvas.fill(Rect { y: y + 9, h: 2, ..stall }, TAN);
    }
    p.clipped(stall, |p| {
        for stripe in 0..=stall.w / 12 {
            let colour = if stripe % 2 == 0 { RED } else { WHITE };
            p.canvas.rounded(Rect::new(stall.x + stripe * 12, stall.y - 1, 12, 12), colour);
        }
        let clerk = Pose::facing(Direction::Down).scale(2);
        people::draw(p, CLERK, stall.x + 84, stall.bottom() + 4, clerk);
    });
    let sign = ui::panel(p, Rect::new(stall.x + 8, stall.y + 12, 54, 36));
    let setting = compact(Setting::DARK.large().centre().without_readings(), &view.sign.pieces);
    let (_, height) = phrase::size(p, &view.sign, sign.w, setting);
    phrase::draw(p, &view.sign, sign.centred(sign.w, height), setting);

    let style = Style::new(INK).centre();
    let speech = Rect::new(stall.x + 104, stall.y + 20, p.width(&view.question, style) + 12, 17);
    ui::panel_in(p, speech, WHITE, INK);
    p.blit("ui/pointer_left", speech.x - 3, speech.y + 5, Blit::new().tint(WHITE));
    p.label(&view.question, speech, style);
}
