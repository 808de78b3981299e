//! The fitting room: rails of things to wear, a mirror between curtains, and the stats.

use sim::input::Pick;
use sim::kit::{Hanger, Rail, StatView, WardrobeView};

use super::ICON;
use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

const CLOSET: Rect = Rect::new(0, 16, 150, 149);
const RAIL: Rect = Rect::new(CLOSET.x + 3, CLOSET.y + 2, CLOSET.w - 6, 21);
const HANGERS_IN_SIGHT: usize = 6;
const HANGER_PITCH: i32 = 18;
const ROOM: Rect = Rect::new(CLOSET.right(), CLOSET.y, WIDTH - CLOSET.w, 86);
const MIRROR: Rect = Rect::new(ROOM.x + 14, ROOM.y + 5, 60, 76);
const STATS: Rect = Rect::new(ROOM.x + 91, ROOM.y + 9, 76, 66);
const CAPTION: Rect = Rect::new(ROOM.x + 1, ROOM.bottom(), ROOM.w - 2, 63);

pub fn draw(p: &mut Painter, view: &WardrobeView, age: u32) {
    p.clear(NAVY);
    fittings::title_bar(p, view.title, "", PINK);
    p.canvas.fill(CLOSET, TAN);
    p.canvas.border(CLOSET, INK);
    for (index, hung) in view.rails.iter().enumerate() {
        rail(p, hung, index, view, age);
    }
    room(p);
    let feet = (MIRROR.centre_x(), MIRROR.bottom() - 7);
    super::model(p, view.outfit, feet, 3, view.reply, age);
    fittings::sparkles(p, feet.0, MIRROR.centre_y(), view.reply);
    stats(p, &view.stats);
    caption(p, view);
    prompt_bar(p, &view.prompts);
}

fn rail(p: &mut Painter, rail: &Rail, number: usize, view: &WardrobeView, age: u32) {
    let rect = RAIL.moved(0, number as i32 * RAIL.h);
    let chosen = (number == view.selected.0).then_some(view.selected.1);
    let back = Rect { h: rect.h - 2, ..rect };
    p.canvas.gradient(back, BROWN.darker(), BROWN, 3);
    let plate = Rect::new(rect.x + 1, rect.y + 5, 33, 9);
    p.canvas.rounded(plate, if chosen.is_some() { YELLOW } else { SHADE });
    p.label(rail.name, plate, Style::new(INK).tiny().centre());
    let left = plate.right() + 1;
    p.canvas.fill(Rect::new(left, rect.y + 1, rect.right() - left, 1), STEEL);

    let shown = ui::in_sight(rail.hangers.len(), chosen.unwrap_or(0), HANGERS_IN_SIGHT);
    let place = |index: usize| {
        Rect::new(
            left + (index - shown.start) as i32 * HANGER_PITCH,
            rect.y + 1,
            HANGER_PITCH,
            HANGER_PITCH,
        )
    };
    for index in shown.clone() {
        let jolt = if chosen == Some(index) { fittings::jolt(p, view.reply) } else { 0 };
        hanger(p, &rail.hangers[index], place(index).moved(jolt, 0));
        let pick = Pick::item(number).and_across(index);
        p.tappable(place(index), pick.confirmed_if(chosen == Some(index)));
    }
    if let Some(index) = chosen {
        fittings::brackets(p, place(index), YELLOW, age);
    }
}

fn hanger(p: &mut Painter, hanger: &Hanger, place: Rect) {
    if hanger.owned {
        p.canvas.rounded(place.inset(1, 1), if hanger.at_work { GLOW } else { SHADE });
    }
    let how = if hanger.owned { Blit::new() } else { Blit::new().wash(BROWN.darker(), 65) };
    super::icon(p, hanger.id, place.x + 1, place.y + 1, how);
    if hanger.at_work {
        let (x, y) = (place.x + ICON - 2, place.y + ICON - 2);
        p.canvas.disc(x, y, 4, FOREST);
        p.blit("ui/tick", x - 3, y - 3, Blit::new().tint(WHITE));
    }
}

fn room(p: &mut Painter) {
    for stripe in 0..ROOM.w / 10 {
        let colour = if stripe % 2 == 0 { FLOOR } else { FLOOR.mix(PINK, 25) };
        p.canvas.fill(Rect { x: ROOM.x + stripe * 10, w: 10, ..ROOM }, colour);
    }
    fittings::tiles(p, Rect { y: ROOM.bottom() - 9, h: 9, ..ROOM }, (24, 3), TAN, BROWN);
    super::mirror(p, MIRROR);
    curtain(p, ROOM.x + 1, 1);
    curtain(p, MIRROR.right() + 12, -1);
    p.canvas.fill(Rect::new(ROOM.x, ROOM.y + 1, MIRROR.w + 28, 2), AMBER);
}

/// It hangs from `edge`, spreads the way of `side` and is tied back at the waist.
fn curtain(p: &mut Painter, edge: i32, side: i32) {
    const WAIST: i32 = 48;
    const FOLDS: [Colour; 6] = [WINE, RED, RED, WINE, RED, PINK];
    for down in 0..ROOM.h - 6 {
        let width = if down < WAIST {
            22 - down * down * 15 / (WAIST * WAIST)
        } else {
            7 + (down - WAIST) / 6
        };
        for across in 0..width {
            let fold = FOLDS[(across * FOLDS.len() as i32 / width) as usize].mix(RED, 45);
            let tie = (WAIST - 1..=WAIST + 1).contains(&down);
            p.canvas.pixel(
                edge + across * side,
                ROOM.y + 2 + down,
                if tie { YELLOW } else { fold },
            );
        }
    }
}

fn stats(p: &mut Painter, stats: &[StatView]) {
    let room = ui::panel_in(p, STATS, NIGHT, TAN).inset(-1, 0);
    for (row, stat) in (0..).zip(stats) {
        let y = room.y + row * 12;
        let colour = match stat.better {
            Some(true) => LIME,
            Some(false) => PINK,
            None => MIST,
        };
        let emblem = format!("kit/emblem_{}", stat.stat.name());
        p.blit(&emblem, room.x, y + 2, Blit::new().tint(colour));
        p.text(stat.name, room.x + 9, y, Style::new(WHITE));
        let value = format!("{}%", stat.value.0);
        p.text(&value, room.right(), y, Style::new(colour).right());
    }
}

/// The panel is narrow, so the status has a line of its own and the note has none.
fn caption(p: &mut Painter, view: &WardrobeView) {
    let (room, plain) = (ui::panel(p, CAPTION).inset(0, -1), Style::new(WHITE));
    p.text(view.caption.name, room.x, room.y, plain.colour(YELLOW).bold());
    p.text(&view.caption.status, room.x, room.y + plain.pitch(), plain.colour(CYAN));
    let rest = Rect { y: room.y + 2 * plain.pitch(), h: room.h - 2 * plain.pitch(), ..room };
    p.paragraph(&view.caption.effect, rest, plain);
}
