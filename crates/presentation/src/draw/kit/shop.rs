//! The kiosk: shelves under an awning, and a mirror to try things on in.

use sim::input::Pick;
use sim::kit::{ShopView, Stock, Ware};
use sim::reply::Reply;

use super::ICON;
use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, WIDTH, ui};

const SHELVES_IN_SIGHT: usize = 4;
/// The room for one ware and its price tag.
const BAY: Rect = Rect::new(3, 20, 27, 24);
const CABINET: Rect = Rect::new(0, 12, ShopView::SHELF as i32 * BAY.w + 6, 104);
const MIRROR: Rect = Rect::new(256, 24, 58, 84);
const CAPTION: Rect = Rect::new(1, CABINET.bottom(), WIDTH - 2, 51);

pub fn draw(p: &mut Painter, view: &ShopView, age: u32) {
    p.clear(NAVY);
    fittings::tiles(p, Rect::new(0, 0, WIDTH, 104), (12, 6), STEEL, SLATE);
    fittings::tiles(p, Rect::new(0, 104, WIDTH, 12), (16, 6), FLOOR, GROUT);
    shelves(p, view, age);
    fitting(p, view, age);
    awning(p, view);
    super::caption(p, CAPTION, &view.caption, view.reply);
    prompt_bar(p, &view.prompts);
}

fn awning(p: &mut Painter, view: &ShopView) {
    const STRIPE: i32 = 16;
    p.canvas.blend(Rect::new(0, 16, WIDTH, 5), INK, 30);
    for stripe in 0..WIDTH / STRIPE {
        let colour = if stripe % 2 == 0 { RED } else { WHITE };
        p.canvas.fill(Rect::new(stripe * STRIPE, 0, STRIPE, 14), colour);
        for (row, inset) in [0, 0, 1, 2, 4].into_iter().enumerate() {
            let hem = Rect::new(stripe * STRIPE, 14 + row as i32, STRIPE, 1).inset(inset, 0);
            p.canvas.fill(hem, colour.mix(WINE, 22));
        }
    }
    let sign = ui::panel_in(p, Rect::new(6, 0, 76, 17), DEEP, WHITE);
    p.text(view.sign, sign.x, 1, Style::new(YELLOW).large());
    p.text(view.title, sign.right(), 3, Style::new(WHITE).bold().right());

    let style = Style::new(YELLOW).right();
    let width = p.width(&view.pocket_money, style) + 19;
    let purse = ui::panel_in(p, Rect::new(WIDTH - 6 - width, 0, width, 16), INK, WHITE);
    let spin = if let Reply::Yes(age) = view.reply { age.0 / 3 } else { 0 };
    p.blit("ui/coin", purse.x, 4, Blit::new().frame(spin));
    p.text(&view.pocket_money, purse.right(), 2, style);
}

fn shelves(p: &mut Painter, view: &ShopView, age: u32) {
    p.canvas.fill(CABINET, TAN);
    p.canvas.border(CABINET, INK);
    let shelves: Vec<_> = view.wares.chunks(ShopView::SHELF).collect();
    let (chosen_shelf, chosen_bay) =
        (view.selected / ShopView::SHELF, view.selected % ShopView::SHELF);
    let shown = ui::in_sight(shelves.len(), chosen_shelf, SHELVES_IN_SIGHT);
    let bay = |shelf: usize, bay: usize| {
        BAY.moved(bay as i32 * BAY.w, (shelf - shown.start) as i32 * BAY.h)
    };
    for shelf in shown.clone() {
        let back = Rect { w: CABINET.w - 6, h: ICON + 1, ..bay(shelf, 0) };
        p.canvas.gradient(back, SHADE, FLOOR, 4);
        p.canvas.fill(Rect { y: back.bottom() + 6, h: 1, ..back }, BROWN);
        for (place, item) in shelves[shelf].iter().enumerate() {
            let chosen = (shelf, place) == (chosen_shelf, chosen_bay);
            ware(p, item, bay(shelf, place), chosen.then_some(view.reply));
            p.tappable(bay(shelf, place), Pick::item(shelf * ShopView::SHELF + place));
        }
    }
    if shown.len() < shelves.len() {
        let track = Rect::new(CABINET.right() - 3, BAY.y, 2, CABINET.bottom() - BAY.y);
        ui::scroll_bar(p, track, shown.start, shown.len(), shelves.len());
    }
    let chosen = Rect { h: ICON + 1, ..bay(chosen_shelf, chosen_bay) };
    fittings::brackets(p, chosen.inset(1, 1), INK, age);
    fittings::sparkles(p, chosen.centre_x(), chosen.centre_y(), view.reply);
}

/// `chosen` is the reply to show, if the cursor is here.
fn ware(p: &mut Painter, ware: &Ware, bay: Rect, chosen: Option<Reply>) {
    if chosen.is_some() {
        p.canvas.gradient(Rect { h: ICON + 1, ..bay }, GLOW, YELLOW, 4);
    }
    let x = bay.centre_x() - ICON / 2 + chosen.map_or(0, |reply| fittings::jolt(p, reply));
    super::icon(p, ware.id, x, bay.y + 1, Blit::new());
    let tag = Rect::new(bay.x + 1, bay.y + ICON + 1, bay.w - 2, 7);
    let (paper, ink) = match ware.stock {
        Stock::Affordable => (WHITE, INK),
        Stock::TooDear => (SLATE, SILVER),
        Stock::Owned => (GREEN, WHITE),
    };
    p.canvas.fill(tag, paper);
    if ware.stock == Stock::Owned {
        p.blit("ui/tick", tag.centre_x() - 3, tag.y, Blit::new().tint(ink));
    } else {
        p.label(&ware.price.0.to_string(), tag, Style::new(ink).tiny().centre());
    }
}

fn fitting(p: &mut Painter, view: &ShopView, age: u32) {
    p.canvas.blend(Rect::new(MIRROR.x - 1, MIRROR.bottom() - 1, MIRROR.w + 2, 4), INK, 25);
    super::mirror(p, MIRROR);
    super::model(p, &view.trying_on, (MIRROR.centre_x(), MIRROR.bottom() - 8), 3, view.reply, age);
    let chosen = view.wares.get(view.selected).map(|ware| ware.id);
    let is_on = |id| view.trying_on.worn().chain(view.trying_on.skin()).any(|worn| worn == id);
    if let Some(gadget) = chosen.filter(|&id| !is_on(id)) {
        let (x, y) = (MIRROR.right() - 2 * ICON + 4, MIRROR.bottom() - 2 * ICON + 4);
        super::icon(p, gadget, x, y, Blit::new().scale(2));
    }
}
