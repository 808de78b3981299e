//! The notebook, lying open.

mod card;
mod chart;
mod contents;
pub(super) mod drawing;
mod flourish;
mod page;
#[cfg(test)]
mod tests;
mod words;

use sim::input::Pick;
use sim::notebook::{Spread, View};

use super::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Face, Painter, Rect, Style, ui};

const COVER: Rect = Rect::new(2, 1, 316, 163);
const LEFT_PAPER: Rect = Rect::new(6, 5, 199, 155);
const RIGHT_PAPER: Rect = Rect::new(208, 5, 106, 155);
/// The room for writing on each.
const LEFT: Rect = Rect::new(10, 7, 188, 151);
const RIGHT: Rect = Rect::new(217, 8, 92, 150);
/// Below the tabs or the title.
const BODY_TOP: i32 = 24;
const RING_PITCH: usize = 12;

const WRITING: Style = Style::new(SLATE);

pub(super) fn draw(p: &mut Painter, view: &View, age: u32) {
    book(p);
    tabs(p, view);
    match &view.spread {
        Spread::Contents(view) => contents::draw(p, view, age),
        Spread::Page(view) => page::draw(p, view),
        Spread::Words(view) => words::draw(p, view),
        Spread::Chart(view) => chart::draw(p, view),
    }
    prompt_bar(p, &view.prompts);
}

fn book(p: &mut Painter) {
    p.clear(NAVY);
    p.canvas.rounded(COVER, INK);
    p.canvas.rounded(COVER.inset(1, 1), BROWN);
    for paper in [LEFT_PAPER, RIGHT_PAPER] {
        p.canvas.fill(paper.moved(0, 1), GROUT);
        p.canvas.fill(paper, WHITE);
    }
    p.canvas.fill(Rect { x: LEFT_PAPER.right() - 2, w: 2, ..LEFT_PAPER }, SILVER);
    for y in (LEFT_PAPER.y + 10..LEFT_PAPER.bottom() - 4).step_by(RING_PITCH) {
        let ring = Rect::new(LEFT_PAPER.right() - 4, y, 11, 2);
        p.canvas.fill(ring, STEEL);
        p.canvas.fill(Rect { h: 1, ..ring.inset(2, 0) }, MIST);
    }
}

fn tabs(p: &mut Painter, View { tabs, next_tab, .. }: &View) {
    let mut x = LEFT.x;
    for (place, &(label, is_open)) in tabs.iter().enumerate() {
        let style = Style::new(if is_open { WHITE } else { TAUPE }).bold().centre();
        let tab = Rect::new(x, LEFT.y, p.width(label, style) + 6, 14);
        p.canvas.rounded(tab, if is_open { DEEP } else { FLOOR });
        p.label(label, tab, style);
        p.tappable(tab, Pick::across(place));
        x = tab.right() + 2;
    }
    if let Some(key) = next_tab {
        ui::key_cap(p, x + 1, LEFT.y, key.cap);
    }
    if !tabs.is_empty() {
        p.canvas.fill(Rect { y: LEFT.y + 13, h: 1, ..LEFT }, DEEP);
    }
}

/// A count in the corner beside the tabs.
fn tally(p: &mut Painter, text: &str) {
    p.text(text, LEFT.right(), LEFT.y + 1, WRITING.right());
}

/// How a strip of paper looks: its face and its rim.
#[derive(Clone, Copy)]
struct Paper(Colour, Colour);

impl Paper {
    const PLAIN: Self = Self(FLOOR, GROUT);
    const EMPTY: Self = Self(FLOOR, TAUPE);
    const WRITTEN: Self = Self(GLOW, AMBER);
    const CHOSEN: Self = Self(YELLOW, INK);
    const INKED: Self = Self(WHITE, DEEP);

    fn draw(self, p: &mut Painter, rect: Rect) {
        p.canvas.rounded(rect, self.1);
        p.canvas.fill(rect.inset(1, 1), self.0);
    }
}

/// One line, cut short if it is too long for its room.
fn line(p: &mut Painter, text: &str, room: Rect, colour: Colour) {
    let text = p.letters().shorten(text, room.w, Face::Body).into_owned();
    p.text(&text, room.x, room.y, Style::new(colour));
}

/// A word as large as its room allows.
pub(super) fn fitted(p: &mut Painter, ja: &str, room: Rect, style: Style) {
    let face = if p.letters().width(ja, Face::Large) <= room.w { Face::Large } else { Face::Body };
    let text = p.letters().shorten(ja, room.w, face).into_owned();
    p.label(&text, room, style.face(face));
}

/// As the menus' scroll bar, but on paper.
fn scroll_bar(p: &mut Painter, track: Rect, first: usize, shown: usize, total: usize) {
    if total > shown {
        crate::gfx::ui::scroll_bar_in(p, track, first..first + shown, total, (GROUT, DEEP));
    }
}
