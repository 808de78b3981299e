//! The kiosk's counter, and everyone's money laid out on it.

use sim::input::{Direction, Pick};
use sim::minigame::KioskView;
use sim::party::Figure;

use super::{TOP, compact, purse_button};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

const STALL: Rect = Rect::new(2, TOP, 316, 50);
const CLERK: Figure = Figure::Guest("keeper");
const PURSE: (i32, i32) = (62, 28);
const MOST_ROWS: i32 = 3;
const AWNING: i32 = 11;
const SHELF: i32 = 20;
const FRIDGE: i32 = 72;
/// From the top shelf down.
const FOOD: [[&str; 3]; 3] = [
    ["notebook/noodles", "notebook/cake", "notebook/yoghurt"],
    ["notebook/bread", "notebook/rice_ball", "notebook/bento"],
    ["notebook/rice_ball", "notebook/salad", "notebook/bread"],
];
const DRINKS: [[&str; 3]; 3] = [
    ["notebook/bottle", "notebook/soda", "notebook/bottle"],
    ["notebook/can", "notebook/juice", "notebook/can"],
    ["notebook/milk", "notebook/bottle", "notebook/soda"],
];

pub(super) fn draw(p: &mut Painter, view: &KioskView) {
    let columns = view.purses.len().min(KioskView::COLUMNS) as i32;
    let rows = view.purses.len().div_ceil(KioskView::COLUMNS) as i32;
    let spare = (MOST_ROWS - rows) * PURSE.1;
    let taller = spare.min(PURSE.1);
    let stall = Rect { h: STALL.h + taller, ..STALL.moved(0, (spare - taller) / 2) };
    let counter = Rect { y: stall.bottom(), h: rows * PURSE.1 + 5, ..stall };
    p.canvas.rounded(Rect { h: stall.h + counter.h, ..stall }.inset(-1, -1), INK);
    shop(p, view, stall);
    p.fill(counter, TAN);
    p.canvas.fill(Rect { h: 2, ..counter }, SKIN);
    for y in (counter.y + 9..counter.bottom()).step_by(8) {
        p.canvas.fill(Rect { y, h: 1, ..counter }, TAN.mix(BROWN, 40));
    }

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
    p.fill(stall, GLOW.mix(TAN, 25));
    p.clipped(stall, |p| {
        let room = Rect { y: stall.y + AWNING, h: stall.h - AWNING, ..stall };
        let fridge = Rect { x: room.right() - FRIDGE, w: FRIDGE, ..room };
        shelves(p, Rect { w: room.w - FRIDGE, ..room }, &FOOD, BROWN);
        p.canvas.fill(fridge, STEEL);
        p.canvas.gradient(fridge.inset(2, 0), WHITE, CYAN, 5);
        shelves(p, fridge.inset(2, 0), &DRINKS, MIST);
        p.canvas.blend(Rect { h: 4, ..room }, NIGHT, 25);
        awning(p, stall);
        let clerk = Pose::facing(Direction::Down).scale(2);
        people::draw(p, CLERK, stall.x + 84, stall.bottom() + 4, clerk);
    });
    let sign = ui::panel(p, Rect::new(stall.x + 8, stall.y + 12, 54, 36));
    let setting = compact(Setting::DARK.large().centre().without_readings(), &view.sign.pieces);
    let (_, height) = phrase::size(p, &view.sign, sign.w, setting);
    phrase::draw(p, &view.sign, sign.centred(sign.w, height), setting);

    let style = Style::new(INK).centre();
    let speech =
        Rect::new(stall.x + 104, stall.bottom() - 28, p.width(&view.question, style) + 12, 17);
    ui::panel_in(p, speech, WHITE, INK);
    p.blit("ui/pointer_left", speech.x - 3, speech.y + 5, Blit::new().tint(WHITE));
    p.label(&view.question, speech, style);
}

/// Each has a few of one kind after another, and a price under the first of them.
fn shelves(p: &mut Painter, room: Rect, stock: &[[&str; 3]], board: Colour) {
    const OF_A_KIND: usize = 3;
    let tops = (room.y + SHELF - 2..room.bottom()).step_by(SHELF as usize);
    for (y, kinds) in tops.zip(stock) {
        p.canvas.fill(Rect { y, h: 3, ..room }, board);
        p.canvas.blend(Rect { y: y + 3, h: 2, ..room }, NIGHT, 20);
        let mut x = room.x + 2;
        let goods = kinds.iter().cycle().flat_map(|name| (0..OF_A_KIND).map(move |it| (it, name)));
        for (place, name) in goods {
            let (width, height) = p.sprite_size(name);
            if x + width > room.right() {
                break;
            }
            p.sprite(name, x, y - height);
            if place == 0 {
                p.canvas.fill(Rect::new(x + 2, y + 1, 7, 2), YELLOW);
            }
            x += width + 1;
        }
    }
}

fn awning(p: &mut Painter, stall: Rect) {
    const STRIPE: i32 = 12;
    let lefts = (stall.x..stall.right()).step_by(STRIPE as usize);
    for (x, colour) in lefts.zip([RED, WHITE].into_iter().cycle()) {
        let stripe = Rect::new(x, stall.y - 1, STRIPE, AWNING + 2);
        p.canvas.rounded(stripe, colour.mix(NIGHT, 18));
        p.canvas.fill(Rect { h: AWNING - 3, ..stripe }, colour);
    }
}
