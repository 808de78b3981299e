//! The pages of the machine's touch screen.

use std::slice;

use sim::input::{Control, Direction, Pick};
use sim::language::{Phrase, Piece};
use sim::minigame::{ButtonView, MachineView, PageView};
use sim::party::Figure;
use sim::units::{Percent, Yen};

use super::money;
use crate::draw::minigame::{button_face, compact, part, purse_button, touch_button};
use crate::draw::people::{self, Pose};
use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

/// By place, so that a button's colour says nothing of what it does.
const SERVICE_COLOURS: [Colour; 6] = [GREEN, PINK, BLUE, ORANGE, VIOLET, TEAL];
const WORD: Setting = Setting::LIGHT.centre();
const GAP: i32 = 4;
/// The width of the column that the attendant stands in.
const ATTENDANT: i32 = 40;
/// That of the sums beside the money that is being fed in.
const READOUT: i32 = 138;
/// The height of the row of prices under a fare map.
const PRICES: i32 = 22;

pub(super) fn draw(p: &mut Painter, view: &MachineView, bar: Rect, room: Rect) {
    if matches!(
        view.page,
        PageView::Feeding { .. } | PageView::ToppedUp | PageView::Printing { .. }
    ) {
        p.tappable(room, Control::Confirm);
    }
    match &view.page {
        // The longest reading needs the attendant's room.
        PageView::Services if view.buttons.iter().flatten().any(has_reading) => {
            buttons(p, view, room, 2)
        }
        PageView::Services | PageView::Amounts => {
            attendant(p, view, Rect { w: ATTENDANT, ..room });
            buttons(p, view, Rect { x: room.x + ATTENDANT, w: room.w - ATTENDANT, ..room }, 2);
        }
        PageView::Cards => buttons(p, view, room, view.buttons.len().div_ceil(view.columns) as i32),
        PageView::Fares { page, pages } => {
            let counter = p.label(
                &format!("{}/{pages}", page + 1),
                bar.inset(4, 0),
                Style::new(WHITE).right(),
            );
            let more = if page + 1 < *pages { "ui/arrow_down" } else { "ui/arrow_up" };
            p.blit(more, counter.x - 10, bar.y + 3, Blit::new().tint(YELLOW));
            if *pages > 1 {
                p.mark_scrolling();
            }
            buttons(p, view, room, 3);
        }
        PageView::FareMap { stations } => {
            let map = Rect { h: room.h - PRICES, ..room };
            fare_map(p, stations, map.inset(GAP, 1));
            buttons(p, view, Rect { y: map.bottom() - 2, h: PRICES + 2, ..room }, 1);
        }
        PageView::Payment { to, count, total } => {
            order(p, to, count, *total, Rect { h: 38, ..room.inset(GAP, GAP) });
            buttons(p, view, Rect { y: room.y + 42, h: room.h - 42, ..room }, 1);
        }
        PageView::Feeding { notes, fed, next_note } => {
            attendant(p, view, Rect { w: ATTENDANT, ..room });
            let room = Rect { x: room.x + ATTENDANT, w: room.w - ATTENDANT, ..room };
            let room = room.inset(GAP, GAP);
            readout(p, &view.readout, Rect { w: READOUT, ..room });
            let diagram = Rect { x: room.x + READOUT + GAP, w: room.w - READOUT - GAP, ..room };
            feeding(p, notes.get(*fed..).unwrap_or_default(), *next_note, diagram);
        }
        PageView::ToppedUp => topped_up(p, view, room),
        PageView::Printing { to, count, price } => tickets(p, to, *count, *price, view.age.0, room),
        PageView::Lines { .. } => {}
    }
}

fn has_reading(button: &ButtonView) -> bool {
    matches!(button, ButtonView::Service(word) if word.reading.is_some())
}

/// The figure on the screen waves a welcome, and sweats over a wrong button.
fn attendant(p: &mut Painter, view: &MachineView, room: Rect) {
    let (x, feet) = (room.centre_x() + 2, room.bottom() - 16);
    p.canvas.disc(x, feet - 34, 19, WHITE.mix(CYAN, 15));
    let pose = Pose::facing(Direction::Down).scale(3);
    let pose = if view.refused.is_some() || p.calm { pose } else { pose.waving(view.age.0 / 2) };
    people::draw(p, Figure::Staff, x, feet, pose);
    if view.refused.is_some() {
        p.blit("minigame/sweat", x + 9, feet - 46, Blit::new().scale(2));
    }
}

fn buttons(p: &mut Painter, view: &MachineView, room: Rect, rows: i32) {
    let columns = view.columns as i32;
    let (w, h) = ((room.w - GAP) / columns, (room.h - GAP + 1) / rows);
    let in_sight = view.buttons.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)));
    for (place, (at, face)) in (0..).zip(in_sight) {
        let selected = at == view.selected;
        let jolt = view.refused.filter(|_| selected).map_or(0, |since| p.shake(since.0));
        let (x, y) = (room.x + GAP + place % columns * w, room.y + GAP + place / columns * h);
        let rect = Rect::new(x + jolt, y, w - GAP, h - GAP + 1);
        button(p, face, rect, at, selected);
        // These two are on the deck.
        if !matches!(face, ButtonView::Help(_) | ButtonView::Lines(_)) {
            p.tappable(rect, Pick::item(at).confirmed());
        }
    }
}

fn button(p: &mut Painter, button: &ButtonView, rect: Rect, at: usize, selected: bool) {
    let face = |possible| if possible { button_face(selected) } else { SILVER };
    match button {
        ButtonView::Service(word) => {
            let colour = SERVICE_COLOURS[at % SERVICE_COLOURS.len()];
            touch_button(p, rect, if selected { GLOW } else { colour.mix(WHITE, 72) }, selected);
            p.canvas.blend(Rect { h: 12, ..rect.inset(3, 2) }, WHITE, 45);
            p.canvas.fill(Rect { y: rect.bottom() - 4, h: 3, ..rect.inset(1, 1) }, colour);
            let (setting, y) = match (&word.meaning, word.reading) {
                (None, None) => (WORD.japanese_only(), rect.centre_y() - 7),
                (_, None) => (WORD, rect.centre_y() - 12),
                (_, Some(_)) => (WORD, rect.y + 5),
            };
            phrase::word(p, word, rect.centre_x(), y, setting.large());
            if selected {
                p.sprite("minigame/finger", rect.right() - 13, rect.bottom() - 11);
            }
        }
        ButtonView::Card(card) => purse_button(p, rect, card, selected),
        ButtonView::Amount { amount, possible, enough } => {
            touch_button(p, rect, face(*possible), selected);
            let ink = if *possible { INK } else { STEEL };
            p.label(&amount.to_string(), rect, Style::new(ink).heading().centre());
            let (mark, colour) = if *possible { ("ui/tick", GREEN) } else { ("ui/lock", STEEL) };
            if *enough || !possible {
                p.blit(mark, rect.right() - 11, rect.y + 4, Blit::new().tint(colour));
            }
        }
        ButtonView::Fare { to, price, possible } => {
            touch_button(p, rect, face(*possible), selected);
            fare(p, to, *price, rect);
        }
        ButtonView::Price { price, possible } => {
            touch_button(p, rect, face(*possible), selected);
            p.label(&price.0.to_string(), rect, Style::new(INK).bold().centre());
        }
        ButtonView::Pay { word, purse } => {
            touch_button(p, rect, face(true), selected);
            let (left, right) = (Rect { w: rect.w / 2, ..rect }, rect.x + rect.w * 3 / 4);
            in_the_middle(p, word, left, compact(WORD.large(), &word.pieces));
            match purse.owner {
                Some(_) => p.sprite("minigame/card", right - 14, rect.y + 8),
                None => money(p, Yen::SMALLEST_NOTE, right, rect.y + 8, 1),
            }
            let ink = if purse.short > Yen::ZERO { RED } else { FOREST };
            p.text(&purse.balance.to_string(), right, rect.y + 26, Style::new(ink).centre());
        }
        ButtonView::Lines(_) | ButtonView::Help(_) => {}
    }
}

/// Each station hangs from the line, under its fare.
fn fare_map(p: &mut Painter, stations: &[(Piece, Yen)], room: Rect) {
    ui::panel_in(p, room, WHITE, MIST);
    p.canvas.fill(Rect { y: room.y + 6, h: 3, ..room.inset(1, 0) }, GREEN);
    let pitch = room.w / stations.len().max(1) as i32;
    for (place, (name, fare)) in (0..).zip(stations) {
        let x = room.x + place * pitch + pitch / 2;
        let plate = Rect::new(x - 15, room.y + 1, 30, 13);
        ui::panel_in(p, plate, WHITE, FOREST);
        p.text(&fare.0.to_string(), x, plate.y + 1, Style::new(WINE).centre());
        let column = Rect::new(x - 6, plate.bottom(), 12, room.bottom() - plate.bottom());
        phrase::downwards(p, &name.ja, column, INK);
    }
}

/// The name as large as there is room for, and the price if that leaves space on either row.
fn fare(p: &mut Painter, to: &Piece, price: Yen, button: Rect) {
    let room = button.inset(3, 1);
    let (price, small) = (price.to_string(), Style::new(INK));
    let beside = room.w - p.width(&price, small) - 8;
    let large = WORD.large().japanese_only();
    let name =
        if phrase::word_width(p, to, large) <= beside { large } else { WORD.japanese_only() };
    let width = phrase::word_width(p, to, name);
    let indent = if width <= beside { 3 } else { 0 };
    let top = room.y + if to.meaning.is_some() || width > beside { 0 } else { 5 };
    phrase::word(p, to, room.x + indent + width / 2, top, name);
    let (meaning, bottom) = (to.meaning.as_deref().unwrap_or_default(), room.bottom() - 11);
    let rows = [(width, top + 1), (p.text(meaning, room.x + indent, bottom, small).w, bottom)];
    if let Some((_, y)) = rows.into_iter().find(|&(taken, _)| taken <= beside) {
        p.text(&price, room.right(), y, small.colour(WINE).right());
    }
}

fn order(p: &mut Painter, to: &Piece, count: &Phrase, total: Yen, slip: Rect) {
    let room = ui::panel_in(p, slip, WHITE, MIST);
    let setting = WORD.large().without_readings();
    let top = room.y + if to.meaning.is_some() { 2 } else { 9 };
    phrase::word(p, to, room.x + 86, top, compact(setting, slice::from_ref(to)));
    in_the_middle(
        p,
        count,
        Rect { x: room.x + 172, w: 60, ..room },
        compact(setting, &count.pieces),
    );
    p.label(&total.to_string(), room, Style::new(WINE).heading().right());
}

fn in_the_middle(p: &mut Painter, words: &Phrase, room: Rect, setting: Setting) {
    let (_, height) = phrase::size(p, words, room.w, setting);
    phrase::draw(p, words, room.centred(room.w, height), setting);
}

fn readout(p: &mut Painter, sums: &[(Piece, Yen)], room: Rect) {
    let h = (room.h - GAP) / 2;
    for ((place, (name, sum)), colour) in (0..).zip(sums).zip([LIME, ORANGE]) {
        let row = ui::panel_in(p, Rect { y: room.y + place * (h + GAP), h, ..room }, WHITE, BLUE);
        let figures = Rect::new(row.right() - 62, row.y + 1, 62, 18);
        p.text(&name.ja, row.x + 2, row.y + 3, Style::new(INK).large());
        let meaning = name.meaning.as_deref().unwrap_or_default();
        p.text(meaning, row.x + 2, figures.bottom() + 2, Style::new(DEEP));
        ui::panel_in(p, figures, INK, SLATE);
        p.label(&sum.to_string(), figures.inset(3, 0), Style::new(colour).bold().right());
    }
}

/// A hand lowers the first of what is left into a slot, and a lamp burns for each piece.
fn feeding(p: &mut Painter, left: &[Yen], next_note: Percent, room: Rect) {
    const DROP: i32 = 30;
    p.canvas.rounded(room, BLUE);
    p.canvas.gradient(room.inset(1, 1), WHITE, SILVER, 6);
    let plate = Rect { y: room.bottom() - 24, h: 21, ..room.inset(6, 0) };
    p.canvas.rounded(plate, FOREST);
    p.canvas.gradient(plate.inset(1, 1), LIME, GREEN, 4);
    let mouth = Rect { y: plate.y + 5, h: 4, ..plate.inset(8, 0) };
    p.canvas.rounded(mouth.inset(-2, -2), SILVER);
    p.canvas.rounded(mouth, INK);
    let Some(&note) = left.first() else { return };
    for place in 0..left.len() as i32 {
        p.canvas.disc(
            mouth.centre_x() + 8 * place - 4 * (left.len() as i32 - 1),
            plate.bottom() - 6,
            2,
            GLOW,
        );
    }
    let (x, top) = (mouth.centre_x(), mouth.y - DROP - 2 + part(next_note, DROP));
    p.clipped(Rect { y: room.y + 1, h: mouth.centre_y() - room.y - 1, ..room }, |p| {
        money(p, note, x, top, 2);
        p.stand("minigame/hand", x + 4, top + 8, Blit::new().scale(2));
    });
}

fn topped_up(p: &mut Painter, view: &MachineView, room: Rect) {
    let receipt = Rect { y: room.y + 14, ..room.centred(248, 62) };
    p.canvas.blend(receipt.moved(2, 2), DEEP, 30);
    ui::panel_in(p, receipt, WHITE, DEEP);
    p.canvas.fill(Rect { y: receipt.bottom() - 9, h: 8, ..receipt.inset(1, 0) }, LIME);
    let (x, y) = (receipt.x + 44, receipt.y + 7);
    p.blit("minigame/card", x, y, Blit::new().scale(3));
    if let Some(owner) = view.card.owner {
        let pose = Pose::facing(Direction::Down).waving(if p.calm { 0 } else { view.age.0 });
        people::draw(p, owner, receipt.x + 23, receipt.bottom() - 7, pose.scale(2));
    }
    let style = Style::new(FOREST).large().scale(2).right();
    p.text(&view.card.balance.to_string(), receipt.right() - 10, y + 6, style);
    for coin in 0..5 {
        let flown = view.age.0 as i32 - coin * 5;
        if (0..30).contains(&flown) {
            let hop = flown * (30 - flown) / 10;
            p.blit("ui/coin", x + 100 - flown * 2, y + 4 - hop, Blit::new().frame(view.age.0 / 4));
        }
    }
}

/// The tickets fan out, the first in front.
fn tickets(p: &mut Painter, to: &Piece, count: u8, price: Yen, age: u32, room: Rect) {
    let setting = compact(WORD.large().without_readings(), slice::from_ref(to));
    let width = (phrase::word_width(p, to, setting) + 24).max(110);
    let behind = (i32::from(count) - 1).min(age as i32 / 4).clamp(0, 8);
    let front = room.centred(width, 58).moved(-behind * 2, behind + (8 - age as i32).max(0));
    for ticket in (0..=behind).rev() {
        ui::panel_in(p, front.moved(ticket * 4, -ticket * 2), SKIN, BLUSH);
    }
    p.canvas.fill(Rect { y: front.y + 5, h: 3, ..front.inset(1, 0) }, ORANGE);
    p.canvas.disc(front.x + 8, front.bottom() - 10, 2, BROWN);
    phrase::word(p, to, front.centre_x(), front.y + 13, setting);
    let line = format!("{price} × {count}");
    p.text(&line, front.centre_x(), front.bottom() - 15, Style::new(BROWN).centre());
}
