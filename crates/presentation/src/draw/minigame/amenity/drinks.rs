//! A vending machine, with its cold shelf in blue and its hot one in red.

use sim::input::Pick;
use sim::minigame::{CanView, DrinksView, Served, ShelfView};

use super::{UNDER_A_REMARK, cabinet, lettering, remark};
use crate::draw::lots::roll;
use crate::draw::phrase::Setting;
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style};

const GOODS: i32 = 28;
const STRIP: i32 = 11;
const BUTTONS: i32 = 13;
/// A can's colours say nothing of what is in it.
const PAINTS: [Colour; 7] = [RED, GREEN, AMBER, BLUE, BROWN, PINK, TEAL];

pub(super) fn draw(p: &mut Painter, view: &DrinksView) {
    remark(p, &view.remark);
    cabinet(p, UNDER_A_REMARK, WHITE.mix(MIST, 25));
    let mut shelf_room = Rect { h: GOODS + STRIP + BUTTONS, ..UNDER_A_REMARK.inset(4, 2) };
    let mut first = 0;
    for it in &view.shelves {
        shelf(p, it, shelf_room, first, view.selected);
        first += it.cans.len();
        shelf_room.y += shelf_room.h;
    }
    outlet(p, view, Rect { h: UNDER_A_REMARK.bottom() - shelf_room.y - 2, ..shelf_room });
    prompt_bar(p, &view.prompts);
}

/// `first` is how many cans stand on the shelves above.
fn shelf(p: &mut Painter, shelf: &ShelfView, room: Rect, first: usize, selected: usize) {
    let goods = Rect { h: GOODS, ..room };
    p.canvas.fill(goods, SLATE);
    p.canvas.gradient(Rect { y: goods.y + 1, h: GOODS - 1, ..goods.inset(1, 0) }, WHITE, GLOW, 3);
    let strip = Rect { y: goods.bottom(), h: STRIP, ..room };
    p.canvas.fill(strip, if shelf.served == Served::Hot { RED } else { BLUE });
    p.label(&shelf.label.in_one_line(), strip, Style::new(WHITE).centre());

    let pitch = room.w / shelf.cans.len().max(1) as i32;
    for (place, it) in shelf.cans.iter().enumerate() {
        let cell = Rect { x: goods.x + place as i32 * pitch, w: pitch, ..goods };
        can(p, first + place, cell.x + 4, cell.bottom());
        let name = Rect { x: cell.x + 16, w: cell.w - 17, ..cell };
        lettering(p, &it.name, name, Setting::LIGHT.large());
        let key = Rect::new(cell.centre_x() - 20, strip.bottom() + 1, 40, BUTTONS - 2);
        button(p, it, key, first + place == selected);
        p.tappable(cell.union(key), Pick::item(first + place).confirmed());
    }
}

fn can(p: &mut Painter, number: usize, x: i32, floor: i32) {
    let paint = PAINTS[roll(number as i32, PAINTS.len() as i32) as usize];
    let livery = [(RED, paint), (WINE, paint.darker()), (PINK, paint.lighter())];
    let top = floor - p.sprite_size("minigame/can").1;
    p.blit("minigame/can", x, top, Blit::new().swap(&livery).frame(number as u32));
}

fn button(p: &mut Painter, can: &CanView, rect: Rect, is_selected: bool) {
    if is_selected {
        p.canvas.rounded(rect.inset(-2, -1), ORANGE);
        p.blit("ui/pointer", rect.x - 8, rect.centre_y() - 3, Blit::new().tint(ORANGE));
    }
    p.canvas.rounded(rect, INK);
    let lamp = if can.is_sold_out { RED.mix(PINK, 35) } else { LIME };
    p.label(&can.button, rect, Style::new(lamp).centre());
}

/// The coin slot, the card reader, and the flap that the can falls behind.
fn outlet(p: &mut Painter, view: &DrinksView, room: Rect) {
    let flap = Rect { y: room.y + 1, h: room.h - 1, ..room.centred(130, room.h) };
    p.canvas.rounded(flap, STEEL);
    p.canvas.fill(flap.inset(2, 1), INK);
    if let Some(since) = view.fallen {
        let height = if p.calm { 0 } else { (20 - 2 * since.0.min(10) as i32).max(0) };
        p.clipped(flap.inset(2, 1), |p| {
            can(p, view.selected, flap.centre_x() - 6, flap.bottom() + 8 - height);
        });
    }
    let reader = Rect::new(room.right() - 44, flap.y, 20, flap.h);
    p.canvas.rounded(reader, DEEP);
    p.canvas.border(reader.inset(3, 2), CYAN);
    p.canvas.rounded(Rect { x: reader.right() + 5, w: 12, ..reader }, MIST);
    p.canvas.fill(Rect::new(reader.right() + 10, reader.y + 2, 2, reader.h - 4), INK);
}
