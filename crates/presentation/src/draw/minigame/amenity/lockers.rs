//! A bank of coin lockers, with the screen that works them.

use sim::input::Pick;
use sim::minigame::{LockerView, LockersFocus, LockersView};

use super::{UNDER_A_REMARK, cabinet, lettering, remark};
use crate::draw::minigame::{button_face, touch_button};
use crate::draw::phrase::Setting;
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const CONSOLE: Rect = Rect { w: 102, ..UNDER_A_REMARK };
const DOORS: Rect =
    Rect { x: CONSOLE.right() + 2, w: UNDER_A_REMARK.w - CONSOLE.w - 2, ..UNDER_A_REMARK };

pub(super) fn draw(p: &mut Painter, view: &LockersView) {
    remark(p, &view.remark);
    console(p, view);
    cabinet(p, DOORS, STEEL);
    let columns = LockersView::COLUMNS as i32;
    let rows = view.lockers.len().div_ceil(LockersView::COLUMNS).max(1) as i32;
    let room = DOORS.inset(2, 2);
    let (w, h) = (room.w / columns, room.h / rows);
    for (place, locker) in view.lockers.iter().enumerate() {
        let (column, row) = (place as i32 % columns, place as i32 / columns);
        let rect = Rect::new(room.x + column * w, room.y + row * h, w, h).inset(2, 2);
        match view.focus {
            LockersFocus::Open(open) if open == place => open_door(p, rect),
            focus => door(p, locker, rect, focus == LockersFocus::Door(place)),
        }
        if matches!(view.focus, LockersFocus::Door(_)) {
            p.tappable(rect, Pick::item(place).confirmed());
        }
    }
    prompt_bar(p, &view.prompts);
}

fn console(p: &mut Painter, view: &LockersView) {
    cabinet(p, CONSOLE, DEEP);
    ui::pictogram(p, "locker", CONSOLE.x + 4, CONSOLE.y + 4, WHITE);
    p.text("コインロッカー", CONSOLE.x + 20, CONSOLE.y + 4, Style::new(WHITE));
    let screen = Rect::new(CONSOLE.x + 4, CONSOLE.y + 19, CONSOLE.w - 8, 78);
    p.canvas.rounded(screen, INK);
    p.canvas.fill(screen.inset(1, 1), CYAN.mix(WHITE, 60));
    for (place, phrase) in view.buttons.iter().enumerate() {
        let rect = Rect { y: screen.y + 5 + 36 * place as i32, h: 32, ..screen.inset(5, 0) };
        let is_selected = view.focus == LockersFocus::Button(place);
        touch_button(p, rect, button_face(is_selected), is_selected);
        lettering(p, phrase, rect.inset(2, 1), Setting::LIGHT.large());
        if matches!(view.focus, LockersFocus::Button(_)) {
            p.tappable(rect, Pick::item(place).confirmed());
        }
    }
    let price = Rect::new(screen.x, screen.bottom() + 4, 44, 13);
    p.canvas.rounded(price, INK);
    p.label(&view.price, price, Style::new(LIME).centre());
    let slot = Rect::new(screen.right() - 14, price.y, 14, price.h);
    p.canvas.rounded(slot, MIST);
    p.canvas.fill(slot.centred(2, 9), INK);
}

/// All doors are drawn alike: only their words tell them apart.
fn door(p: &mut Painter, locker: &LockerView, rect: Rect, is_selected: bool) {
    if is_selected {
        p.canvas.rounded(rect.inset(-3, -3), ORANGE);
    }
    cabinet(p, rect, if is_selected { GLOW } else { SILVER });
    let half = Rect { h: rect.h / 2, ..rect };
    lettering(p, &locker.size, half, Setting::LIGHT);
    let lamp = Rect { y: half.bottom(), h: rect.h - half.h - 1, ..rect.inset(2, 0) };
    p.canvas.rounded(lamp, NIGHT);
    lettering(p, &locker.state, lamp, Setting::DARK);
    p.canvas.rounded(Rect::new(rect.right() - 6, rect.y + 6, 3, 14), SLATE);
}

fn open_door(p: &mut Painter, rect: Rect) {
    p.fill(rect.inset(-1, -1), INK);
    p.canvas.gradient(rect, INK, SLATE, 5);
    let (w, h) = p.sprite_size("minigame/stowed_case");
    p.blit(
        "minigame/stowed_case",
        rect.centre_x() - w + 4,
        rect.bottom() - 2 * h,
        Blit::new().scale(2),
    );
    cabinet(p, Rect { w: 7, ..rect.inset(0, -2) }, SILVER);
}
