//! The line board above the machines: one line at a time, as a strip map.

use sim::language::Piece;
use sim::minigame::{ButtonView, LineRow, MachineView, StopView};

use super::help_button;
use crate::draw::minigame::{TOP, compact};
use crate::draw::phrase::{self, Setting};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

const BOARD: Rect = Rect::new(3, TOP, 314, 138);
const TABS: Rect = Rect::new(4, TOP + 1, 312, 22);
const TITLE: Rect = Rect::new(4, TOP + 23, 312, 16);
/// The station that the board stands in.
const HERE: Rect = Rect::new(5, TOP + 81, 310, 14);
const MOST_TABS: usize = 11;
const RAIL_X: i32 = 15;

pub(super) fn draw(p: &mut Painter, view: &MachineView, rows: &[LineRow], shown: usize) {
    p.clear(GROUT);
    ui::panel_in(p, BOARD, WHITE, INK);
    p.fill(TABS, NIGHT);
    let first = shown.saturating_sub(MOST_TABS - 1);
    for (at, row) in (0..).zip(rows.iter().skip(first).take(MOST_TABS)) {
        let x = TABS.x + 4 + at * 23;
        if first + at as usize == shown {
            p.canvas.rounded(Rect::new(x - 3, TABS.y, 23, TABS.h + 1), WHITE);
        }
        ui::badge(p, x, TABS.y + 3, &row.line.code, None, row.line.colour.into());
    }
    if let Some(Some(ButtonView::Help(label))) = view.buttons.first() {
        help_button(p, Rect::new(TABS.right() - 52, TABS.y + 3, 48, 15), label, true);
    }
    if let Some(row) = rows.get(shown) {
        strip_map(p, row);
    }
}

fn strip_map(p: &mut Painter, row: &LineRow) {
    let colour = Colour::from(row.line.colour);
    name(p, &row.name, TITLE.x + 4, TITLE.y + 1);
    p.canvas.fill(Rect { y: TITLE.bottom() - 1, h: 1, ..TITLE }, colour);
    p.canvas.rounded(HERE, GLOW);
    let ways = row.ways.iter().zip(&row.headings).zip([(-1, "ui/arrow_up"), (1, "ui/arrow_down")]);
    for ((stops, heading), (sign, arrow)) in ways {
        let reach = stops.len() as i32 * HERE.h;
        let top = HERE.centre_y() + (sign * reach).min(0);
        p.canvas.fill(Rect::new(RAIL_X - 2, top, 5, reach), colour);
        for (away, call) in (1..).zip(stops) {
            stop(p, call, HERE.y + sign * away * HERE.h, WHITE);
        }
        if let Some(heading) = heading {
            let y = HERE.y + sign * 2 * HERE.h - 4;
            let setting = compact(Setting::LIGHT.without_readings(), std::slice::from_ref(heading));
            phrase::word(p, heading, BOARD.right() - 38, y, setting);
            p.blit(arrow, BOARD.right() - 64, y + 2, Blit::new().tint(INK));
        }
    }
    stop(p, &row.here, HERE.y, RED);
    p.blit("ui/pointer", HERE.x + 1, HERE.y + 3, Blit::new().tint(RED));
}

fn stop(p: &mut Painter, stop: &StopView, y: i32, dot: Colour) {
    p.canvas.disc(RAIL_X, y + 7, 4, INK);
    p.canvas.disc(RAIL_X, y + 7, 3, dot);
    p.text(stop.number.unwrap_or_default(), RAIL_X + 7, y + 5, Style::new(STEEL).tiny());
    name(p, &stop.name, RAIL_X + 34, y);
}

/// A name with its meaning after it, in smaller type where the two are long.
fn name(p: &mut Painter, name: &Piece, x: i32, y: i32) {
    let (meaning, style) = (name.meaning.as_deref().unwrap_or_default(), Style::new(SLATE));
    let (small, gap) = (Setting::LIGHT.japanese_only(), 7);
    let end = x + phrase::word_width(p, name, small.large()) + gap + p.width(meaning, style);
    let (setting, top) = if end < BOARD.right() - 2 { (small.large(), y) } else { (small, y + 2) };
    let width = phrase::word_width(p, name, setting);
    phrase::word(p, name, x + width / 2, top, setting);
    p.text(meaning, x + width + gap, y + 2, style);
}
