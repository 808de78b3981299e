//! The planner: two fields, the lines, a list of stations, and the chosen one's platform.

use sim::input::Direction;
use sim::network::Style as Stock;
use sim::party::Figure;
use sim::trip::{Badge, Field, Listing, PlannerView, StationView};

use super::{badge, fitting};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, SCREEN, Style, ui};

const FIELDS: [Rect; 2] = [Rect::new(3, 2, 155, 17), Rect::new(162, 2, 155, 17)];
const LINES: Rect = Rect::new(3, 21, 314, 21);
const LIST: Rect = Rect::new(3, 44, 155, 119);
const SCENE: Rect = Rect::new(162, 44, 155, 119);
const BADGE_PITCH: i32 = 20;
const ROW: i32 = 14;
const CAR: i32 = 80;

pub(super) fn draw(p: &mut Painter, view: &PlannerView, age: u32) {
    p.canvas.gradient(SCREEN, NAVY, INK, 6);
    for (field, rect) in view.fields.iter().zip(FIELDS) {
        draw_field(p, field, rect, age);
    }
    let room = ui::panel(p, LIST);
    match &view.listing {
        Listing::Line { name, all, selected } => {
            lines(p, all, *selected);
            let (colour, style) = (Colour::from(all[*selected].colour), Style::new(WHITE));
            let title = Rect { h: ROW, ..LIST.inset(1, 1) };
            p.canvas.fill(title, colour);
            let both = format!("{} {}", name.latin, name.ja);
            let text = fitting(p, &[&both, name.latin], title.w - 6, style);
            p.label(text, title.inset(3, 0), style.colour(colour.contrast()));
            rows(p, view, Rect { y: room.y + ROW, h: room.h - ROW, ..room }, Some(colour));
        }
        Listing::Found { caption } => {
            p.label(caption, LINES.inset(2, 0), Style::new(SILVER));
            rows(p, view, room, None);
        }
    }
    p.canvas.rounded(SCENE, SILVER);
    p.clipped(SCENE.inset(1, 1), |p| {
        p.clear(NIGHT);
        if let Some(station) = &view.station {
            platform(p, station, Figure::Leader(view.outfit), age);
            name_board(p, station);
        }
    });
    if let Some(text) = view.refusal {
        let rect = Rect::new(SCENE.x + 4, SCENE.bottom() - 34, SCENE.w - 8, 30);
        let room = ui::panel_in(p, rect, WINE, PINK);
        p.paragraph(text, room, Style::new(WHITE).centre());
    }
    prompt_bar(p, &view.prompts);
}

fn draw_field(p: &mut Painter, field: &Field, rect: Rect, age: u32) {
    let (label, fill, border) = match *field {
        Field::Chosen { label, .. } => (label, FOREST, LIME),
        Field::Open { label, .. } => (label, INK, YELLOW),
        Field::Waiting { label } => (label, NIGHT, SLATE),
    };
    let room = ui::panel_in(p, rect, fill, border);
    let left = p.label(label, room, Style::new(border.lighter())).right() + 4;
    let (room, style) = (Rect { x: left, w: room.right() + 2 - left, ..room }, Style::new(WHITE));
    match *field {
        Field::Chosen { station, .. } => {
            let both = format!("{} {}", station.latin, station.ja);
            p.label(fitting(p, &[&both, station.latin, station.ja], room.w, style), room, style);
        }
        Field::Open { typed, hint, .. } => {
            let tails: Vec<_> = typed.char_indices().map(|(at, _)| &typed[at..]).collect();
            let end = p.label(fitting(p, &tails, room.w - 4, style), room, style).right();
            if typed.is_empty() {
                p.label(hint, room.inset(2, 0).moved(2, 0), style.colour(STEEL));
            }
            if p.blink(age, 30) {
                p.canvas.fill(Rect::new(end + 1, room.y, 1, room.h), YELLOW);
            }
        }
        Field::Waiting { .. } => {}
    }
}

/// A row of badges that scrolls to keep the selected line in the middle.
fn lines(p: &mut Painter, all: &[Badge], selected: usize) {
    let room = LINES.inset(7, 0);
    let shown = ((room.w / BADGE_PITCH) as usize).min(all.len());
    for (place, index) in
        (0..).zip((0..shown).map(|n| (selected + all.len() + n - shown / 2) % all.len()))
    {
        let cell = Rect::new(room.x + place * BADGE_PITCH, room.y, 21, 21);
        if index == selected {
            p.canvas.rounded(cell, YELLOW);
        }
        let drawn = badge(p, all[index], cell.x + 2, cell.y + 2);
        if index != selected {
            p.canvas.blend(drawn, NAVY, 35);
        }
    }
    p.blit("ui/pointer_left", LINES.x, LINES.y + 7, Blit::new().tint(YELLOW));
    p.blit("ui/pointer", LINES.right() - 4, LINES.y + 7, Blit::new().tint(YELLOW));
}

/// Stations, as beads on their line if they have one.
fn rows(p: &mut Painter, view: &PlannerView, room: Rect, line: Option<Colour>) {
    let (total, fit) = (view.rows.len(), (room.h / ROW) as usize);
    let first = view.selected.saturating_sub(fit / 2).min(total.saturating_sub(fit));
    for (row, (index, name)) in (0..).zip(view.rows.iter().enumerate().skip(first).take(fit)) {
        let rect = Rect::new(room.x - 2, room.y + row * ROW, room.w + 1, ROW);
        let is_selected = index == view.selected;
        if is_selected {
            p.canvas.rounded(rect, YELLOW);
        }
        let (x, y) = (rect.x + 6, rect.centre_y());
        if let Some(colour) = line {
            let top = if index == 0 { y } else { rect.y };
            let bottom = if index + 1 == total { y } else { rect.bottom() };
            p.canvas.fill(Rect::new(x - 1, top, 3, bottom - top), colour);
        }
        p.canvas.disc(x, y, 3, line.unwrap_or(STEEL));
        p.canvas.disc(x, y, 2, if is_selected { INK } else { WHITE });
        let (ink, faint) = if is_selected { (INK, BROWN) } else { (WHITE, MIST) };
        let words = Rect { x: rect.x + 13, w: rect.w - 15, ..rect };
        let taken = p.label(name.latin, words, Style::new(ink)).w;
        if taken + 4 + p.width(name.ja, Style::new(faint)) <= words.w {
            p.label(name.ja, words, Style::new(faint).right());
        }
    }
    if total > fit {
        ui::scroll_bar(p, Rect { x: room.right(), w: 2, ..room }, first, fit, total);
    }
}

/// A train of the station's line, and people waiting for it.
fn platform(p: &mut Painter, station: &StationView, leader: Figure, age: u32) {
    let colour = station.badges.first().map_or(LIME, |badge| badge.colour.into());
    let (sprite, doors): (_, &[i32]) = match station.style {
        Stock::Subway => ("train/subway", &[10, 34, 58]),
        Stock::Express => ("train/express", &[34]),
        Stock::Monorail => ("train/monorail", &[34]),
        Stock::Commuter | Stock::Tram | Stock::Bus => ("train/commuter", &[10, 34, 58]),
    };
    let (top, livery) = (SCENE.bottom() - 48, [(LIME, colour), (GREEN, colour.darker())]);
    let paint = Blit::new().swap(&livery);
    p.canvas.gradient(Rect { h: top + 32 - SCENE.y, ..SCENE }, GLASS, NIGHT, 5);
    let rolled = if p.calm { 0 } else { (age / 2 % CAR as u32) as i32 };
    for x in (0..3).map(|car| SCENE.x + car * CAR - rolled) {
        p.blit(sprite, x, top, paint);
        for door in doors {
            p.sprite("train/doorway", x + door - 1, top + 10);
            p.blit("train/door", x + door, top + 11, paint);
            p.blit("train/door", x + door + 6, top + 11, paint.flip(true));
        }
    }
    let edge = Rect { y: top + 31, h: 17, ..SCENE };
    p.canvas.fill(edge, FLOOR);
    p.canvas.fill(Rect { h: 1, ..edge }, WHITE);
    p.canvas.fill(Rect { y: edge.y + 3, h: 3, ..edge }, YELLOW);
    let waiting = Pose::facing(Direction::Up);
    for (look, x) in station.name.latin.bytes().rev().zip([18, 44, 112, 136]) {
        people::draw(p, Figure::Commuter(look), SCENE.x + x, edge.y + 12, waiting);
    }
    people::draw(
        p,
        leader,
        SCENE.centre_x(),
        edge.y + 14,
        Pose::facing(Direction::Down).waving(age),
    );
}

/// The board that hangs over every platform, with a badge for each line that stops there.
fn name_board(p: &mut Painter, station: &StationView) {
    let (name, board) = (station.name, Rect::new(SCENE.x + 3, SCENE.y + 4, SCENE.w - 6, 43));
    for x in [board.x + 14, board.right() - 16] {
        p.canvas.fill(Rect::new(x, SCENE.y, 2, 4), STEEL);
    }
    ui::panel_in(p, board, WHITE, MIST);
    let (room, ink) = (board.inset(2, 0), Style::new(INK).centre());
    let spelling = if p.width(name.ja, ink.large()) <= room.w { ink.large() } else { ink };
    let has_kana = name.kana != name.ja && p.width(name.kana, ink) <= room.w;
    p.label(name.ja, Rect { y: room.y + 2, h: if has_kana { 15 } else { 26 }, ..room }, spelling);
    if has_kana {
        p.label(name.kana, Rect { y: room.y + 17, h: 11, ..room }, ink.colour(SLATE));
    }
    let band = Rect::new(board.x + 1, board.bottom() - 14, board.w - 2, 13);
    let colour = station.badges.first().map_or(LIME, |badge| badge.colour.into());
    p.canvas.fill(band, colour);
    p.label(name.latin, band, ink.colour(colour.contrast()));

    let count = station.badges.len() as i32;
    let pitch = ((SCENE.w - 23) / (count - 1).max(1)).min(23);
    let left = SCENE.centre_x() - (pitch * (count - 1) + 21) / 2;
    for (place, &line) in (0..).zip(&station.badges) {
        let inset = if line.number.is_some() { 0 } else { 2 };
        badge(p, line, left + place * pitch + inset, board.bottom() + 2 + inset);
    }
}
