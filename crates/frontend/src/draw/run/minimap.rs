//! The small map, and the departures beside it.

use sim::station::{Fixture, Mark, MinimapView};
use sim::train::{Departure, Due};
use sim::units::Ticks;

use super::layout::{Anchor, Layout};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

/// The most pixels that the map takes. A larger floor scrolls.
const LARGEST: (i32, i32) = (48, 32);
/// The fog is squared paper, with so many tiles to a square.
const SQUARE: i16 = 6;
const PADDING: i32 = 3;
const LIST: i32 = 39;
const ROW: i32 = 7;

pub(super) fn draw(p: &mut Painter, layout: &mut Layout, view: &MinimapView, time: Ticks) {
    let (columns, rows) = (i32::from(view.size.width), i32::from(view.size.height));
    let scale = (LARGEST.0 / columns).min(LARGEST.1 / rows).clamp(1, 2);
    let (w, h) = ((columns * scale).min(LARGEST.0), (rows * scale).min(LARGEST.1));
    let listed = view.departures.len() + usize::from(view.floor_name.is_some());
    let size = (w + LIST + 2 * PADDING, h.max(listed as i32 * ROW - 2) + 2 * PADDING);
    let corners = [Anchor::TopLeft, Anchor::BottomLeft, Anchor::BottomRight, Anchor::TopRight];
    let Some(panel) = layout.find(size, &corners) else { return };

    ui::panel_in(p, panel, NIGHT, SLATE);
    let inside = panel.inset(PADDING, PADDING);
    map(p, Rect { w, ..inside }.centred(w, h), scale, view, time);
    let mut row = Rect::new(inside.right() - LIST, inside.y, LIST, ROW);
    if let Some(name) = view.floor_name {
        p.text(name, row.right(), row.y, Style::new(YELLOW).tiny().right());
        row.y += ROW;
    }
    for (number, &train) in (0..).zip(&view.departures) {
        departure(p, row.moved(0, number * ROW), train);
    }
}

fn map(p: &mut Painter, area: Rect, scale: i32, view: &MinimapView, time: Ticks) {
    let shown = |leader: i16, tiles: i16, pixels: i32| {
        let count = (pixels / scale) as i16;
        let first = (leader - count / 2).clamp(0, tiles - count);
        first..first + count
    };
    let columns = shown(view.leader.x, view.size.width, area.w);
    let rows = shown(view.leader.y, view.size.height, area.h);
    let dot = |x: i16, y: i16| {
        let (x, y) = (i32::from(x - columns.start), i32::from(y - rows.start));
        Rect::new(area.x + x * scale, area.y + y * scale, scale, scale)
    };
    p.canvas.fill(area, INK);
    for (x, y) in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))) {
        match view.mark(x, y) {
            Some(mark) => p.canvas.fill(dot(x, y), colour(mark)),
            None if x % SQUARE == 0 || y % SQUARE == 0 => p.canvas.fill(dot(x, y), NIGHT),
            None => {}
        }
    }
    let leader = dot(view.leader.x, view.leader.y);
    p.canvas.rounded(leader.inset(-1, -1), if p.blink(time.0, 20) { RED } else { WINE });
    p.canvas.fill(leader, WHITE);
}

fn colour(mark: Mark) -> Colour {
    match mark {
        Mark::Wall => NAVY,
        Mark::Floor => STEEL,
        Mark::Start => GREEN,
        Mark::Gate => CYAN,
        Mark::Platform { train_in: true } => WHITE,
        Mark::Platform { train_in: false } => YELLOW,
        Mark::Stairs => PINK,
        Mark::Sign => BLUE,
        Mark::Fixture(Fixture::Machine) => LIME,
        Mark::Fixture(Fixture::Kiosk) => ORANGE,
        Mark::Fixture(Fixture::Toilet) => GLOW,
        Mark::Fixture(Fixture::Cabinet) => VIOLET,
        Mark::Fixture(Fixture::Exit) => AMBER,
    }
}

/// A full dot is a train that is in, a ring one that is due, and a cross none.
fn departure(p: &mut Painter, row: Rect, train: Departure) {
    let (shape, lamp, ink, seconds) = match train.due {
        Due::LeavesIn(seconds) => (0, LIME, WHITE, Some(seconds)),
        Due::ArrivesIn(seconds) => (1, AMBER, SILVER, Some(seconds)),
        Due::NoService => (2, RED, MIST, None),
    };
    let style = Style::new(ink).tiny().right();
    p.text(&train.track.to_string(), row.x + 13, row.y, style);
    p.blit("ui/due", row.x + 16, row.y, Blit::new().frame(shape).tint(lamp));
    if let Some(seconds) = seconds {
        p.text(&seconds.min(99).to_string(), row.right() - 5, row.y, style);
        p.blit("ui/seconds", row.right() - 4, row.y + 1, Blit::new().tint(ink));
    }
}
