//! What is held up while a line is said.

use sim::notebook::{Drawing, SKETCH};
use sim::skit::{CardWord, ExhibitView, Familiarity, Paint};

use super::scenery::{self, PICTURE};
use crate::draw::notebook::drawing::{self, Subject};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style, ui};

/// Over the party's heads, and under the prompts.
const ROOM: Rect = Rect::new(0, 15, PICTURE.w, 86);
const BETWEEN_SKETCHES: i32 = 10;
const CARD_ROW: i32 = 17;

pub(super) fn draw(p: &mut Painter, view: &ExhibitView, is_in_a_station: bool) {
    match view {
        ExhibitView::Sign(text, paint) => sign(p, text, *paint, is_in_a_station),
        ExhibitView::Sketches(all) => sketches(p, all),
        ExhibitView::YukisCard(rows) => yukis_card(p, rows, ROOM),
    }
}

/// In a station it hangs overhead. Elsewhere it is a note, or a photo on someone's phone.
fn sign(p: &mut Painter, text: &str, paint: Paint, hangs: bool) {
    let (ground, ink) = scenery::colours(paint);
    let plain = Style::new(ink).large().centre();
    let style = if 2 * p.width(text, plain) + 20 <= ROOM.w { plain.scale(2) } else { plain };
    let board = ROOM.centred(p.width(text, style) + 18, style.height() + 14);
    if paint == Paint::Paper {
        p.canvas.blend(board.moved(2, 2), INK, 35);
    } else if hangs {
        for x in [board.x + 8, board.right() - 10] {
            p.canvas.fill(Rect::new(x, 0, 2, board.y), STEEL);
        }
    } else {
        let phone = board.inset(-14, -9);
        ui::panel_in(p, phone, INK, STEEL);
        p.canvas.gradient(board.inset(-5, -6), SLATE, MIST, 4);
        p.canvas.disc(phone.right() - 5, phone.centre_y(), 2, SLATE);
        p.canvas.fill(Rect::new(phone.x + 4, phone.centre_y() - 5, 1, 10), SLATE);
    }
    ui::panel_in(p, board, ground, INK);
    p.label(text, board, style);
}

/// One alone is twice the size.
fn sketches(p: &mut Painter, all: &[(&Drawing, &str)]) {
    let pitch = SKETCH.x + BETWEEN_SKETCHES;
    let row = ROOM.centred(all.len() as i32 * pitch - BETWEEN_SKETCHES, SKETCH.y);
    let whole = if all.len() == 1 { ROOM.centred(2 * SKETCH.x, 2 * SKETCH.y) } else { row };
    ui::panel_in(p, whole.inset(-3, -3), WHITE, INK);
    for (place, &(sketch, word)) in (0..).zip(all) {
        let frame = Rect::new(whole.x + place * pitch, whole.y, SKETCH.x, SKETCH.y);
        drawing::draw(p, sketch, frame, Subject { word, ..Subject::default() });
        if all.len() == 1 {
            p.canvas.double(frame);
        }
    }
}

pub fn yukis_card(p: &mut Painter, rows: &[Vec<CardWord>], room: Rect) {
    let style = Style::new(INK).large();
    let width = |row: &Vec<CardWord>| row.iter().map(|word| p.width(&word.ja, style)).sum::<i32>();
    let widest = rows.iter().map(width).max().unwrap_or(0);
    let card = room.centred(widest + 16, rows.len() as i32 * CARD_ROW + 14);
    ui::panel_in(p, card, GLOW, TAN);
    p.canvas.fill(Rect::new(card.x + 1, card.y + 1, 3, card.h - 2), RED);
    for (number, row) in (0..).zip(rows) {
        let (mut x, y) = (card.x + 10, card.y + 7 + number * CARD_ROW);
        p.canvas.fill(Rect::new(x, y + CARD_ROW - 2, widest, 1), SKIN);
        for word in row {
            let ink = match word.familiarity {
                Familiarity::Strange => TAUPE,
                Familiarity::Met => BROWN,
                Familiarity::Inked => DEEP,
            };
            x = p.text(&word.ja, x, y, style.colour(ink)).right();
        }
    }
}
