//! The chart of stops: the stations' names written downwards, and a line of dots for each kind of train.

use sim::input::Pick;
use sim::minigame::{ChartRow, ChartView};
use sim::signage::{Mark, Tone};

use super::ROOM;
use crate::draw::station::signboard;
use crate::draw::{phrase, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, ui};

const HEADING: i32 = 15;
const KINDS: i32 = 84;
const PITCH: i32 = 14;
const SHOWN: usize = 16;
const ROW: i32 = 12;
const TALLEST_NAMES: i32 = 76;

pub(super) fn draw(p: &mut Painter, view: &ChartView) {
    let rows_height = view.rows.len() as i32 * ROW + 3;
    let names_height = (ROOM.h - HEADING - rows_height - 2).min(TALLEST_NAMES);
    let sheet = ROOM.centred(ROOM.w, HEADING + names_height + rows_height + 2);
    ui::panel_in(p, sheet, WHITE, INK);
    heading(p, view, Rect { h: HEADING, ..sheet.inset(1, 1) });

    let first = ui::in_sight(view.stations.len(), view.selected, SHOWN).start;
    let top = sheet.y + HEADING + 1;
    for (place, station) in view.stations.iter().enumerate().skip(first).take(SHOWN) {
        let column = Rect::new(column_x(place - first), top, PITCH, names_height + rows_height);
        match (station.is_marked, place % 2) {
            (true, _) => p.canvas.fill(column, YELLOW),
            (_, 0) => p.canvas.fill(column, WHITE.mix(MIST, 22)),
            _ => {}
        }
        if place == view.selected {
            p.canvas.border(column, ORANGE);
        }
        p.tappable(column, Pick::across(place));
        let ink = if place == 0 { RED } else { INK };
        phrase::downwards(p, &station.name.ja, Rect { y: top + 1, h: names_height, ..column }, ink);
    }
    for (number, row) in (0..).zip(&view.rows) {
        stops(p, row, first, top + names_height + 1 + number * ROW);
    }
    if let Some(name) = view.stations.get(view.selected).and_then(|it| it.name.meaning.as_ref()) {
        let corner = Rect::new(sheet.x + 4, top + 3, KINDS - 6, names_height - 4);
        p.clipped(corner, |p| p.paragraph(name, corner, Style::new(SLATE).scenery()));
    }
    prompt_bar(p, &view.prompts);
}

fn column_x(column: usize) -> i32 {
    ROOM.x + KINDS + 1 + column as i32 * PITCH
}

fn heading(p: &mut Painter, view: &ChartView, strip: Rect) {
    p.canvas.fill(strip, NAVY);
    signboard::mark(p, &Mark::Badge(view.badge.clone()), Rect { w: 20, ..strip }, WHITE);
    p.label(view.heading, strip.inset(22, 0), Style::new(WHITE).bold());
    p.label(&view.title.in_one_line(), strip.inset(4, 0), Style::new(WHITE).right());
}

/// `first` is the first station that shows.
fn stops(p: &mut Painter, row: &ChartRow, first: usize, y: i32) {
    let colour = colour(row.tone);
    let plate = Rect::new(ROOM.x + 2, y, KINDS - 2, ROW - 1);
    p.canvas.rounded(plate, colour);
    p.label(&row.kind.ja, plate, Style::new(WHITE).centre());

    let shown = row.stops.get(first..).unwrap_or_default();
    let end = match shown.len() {
        0 => return,
        stations if stations > SHOWN => ROOM.right() - 1,
        stations => column_x(stations - 1) + PITCH / 2,
    };
    p.canvas.fill(Rect::new(plate.right(), plate.centre_y() - 1, end - plate.right(), 3), colour);
    for (column, _) in shown.iter().take(SHOWN).enumerate().filter(|(_, stops)| **stops) {
        let x = column_x(column) + PITCH / 2;
        p.canvas.disc(x, plate.centre_y(), 4, colour);
        p.canvas.disc(x, plate.centre_y(), 2, WHITE);
    }
}

/// The departure boards' colours, as dark as print.
fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Express => RED,
        Tone::Rapid => ORANGE.mix(BROWN, 20),
        _ => GREEN.mix(FOREST, 40),
    }
}
