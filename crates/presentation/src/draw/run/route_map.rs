//! The map of a line, with its stations' names written downwards as over a train's doors.

use sim::run::{RouteMapView, RouteStop};

use crate::draw::phrase;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, ui};

const WIDEST_PITCH: i32 = 24;
const HEADING: i32 = 13;
/// From one column of a name to the next.
const COLUMN: i32 = 11;

pub(super) fn draw(p: &mut Painter, rect: Rect, map: &RouteMapView) {
    ui::panel_in(p, rect, WHITE, INK);
    let room = rect.inset(3, 1);
    let centres = centres(room, &map.stops);
    let centre = |place: i32| centres.get(place as usize).copied().unwrap_or(room.centre_x());
    let rail = room.y + HEADING + 1;
    for (place, stop) in (0..).zip(&map.stops) {
        let from = if place == 0 { centre(0) } else { centre(place - 1) };
        p.canvas.fill(Rect::new(from, rail, centre(place) - from, 4), stop.colour.into());
    }
    for (place, stop) in (0..).zip(&map.stops) {
        let width = stop.columns() as i32 * COLUMN + 1;
        let column =
            Rect::new(centre(place) - width / 2, rail + 6, width, room.bottom() - rail - 6);
        station(p, column, rail, stop, place as usize == map.here);
    }

    let here = centre(map.here as i32);
    p.blit("ui/arrow_down", here - 4, room.y + 4, Blit::new().tint(RED));
    let label = Style::new(RED);
    // The heading takes the side that the label leaves free.
    if here < room.centre_x() {
        p.text(map.here_label, here + 6, room.y, label);
        p.text(&map.heading, room.right(), room.y, Style::new(INK).right());
    } else {
        p.text(map.here_label, here - 6, room.y, label.right());
        p.text(&map.heading, room.x, room.y, Style::new(INK));
    }
}

/// The names stand equally far apart.
fn centres(room: Rect, stops: &[RouteStop]) -> Vec<i32> {
    let count = stops.len().max(1) as i32;
    let further_columns = |stop: &RouteStop| (stop.columns() as i32 - 1) * COLUMN;
    let extra: i32 = stops.iter().map(further_columns).sum();
    let pitch = ((room.w - extra) / count).min(WIDEST_PITCH);
    let mut right = room.centred(count * pitch + extra, 0).x;
    let next = |stop| {
        let width = pitch + further_columns(stop);
        right += width;
        right - width / 2
    };
    stops.iter().map(next).collect()
}

fn station(p: &mut Painter, column: Rect, rail: i32, stop: &RouteStop, is_here: bool) {
    if stop.is_wanted {
        p.canvas.rounded(column, YELLOW);
    }
    if !stop.is_passed {
        let dot = Rect::new(column.centre_x() - 3, rail - 1, 6, 6);
        p.canvas.rounded(dot, INK);
        p.canvas.fill(dot.inset(1, 1), if is_here { RED } else { WHITE });
    }
    let ink = if stop.is_passed && !stop.is_wanted { STEEL } else { INK };
    // Columns are read from the right.
    let letters: Vec<_> = stop.ja.chars().collect();
    for (number, part) in (1..).zip(letters.chunks(RouteStop::COLUMN)) {
        let x = column.right() - number * COLUMN - 1;
        phrase::downwards(p, &String::from_iter(part), Rect { x, w: COLUMN + 1, ..column }, ink);
    }
}
