//! What to look for on the departure board: rows of plates, each with a word as the board has it.

use sim::trip::{Advice, BoardRow, BoardWord};

use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style};

pub(super) const ROW: i32 = 13;
const LABEL: i32 = 41;
/// Between a plate's edge and its word, and after a plate or its meaning.
const PADDING: i32 = 2;
const GAP: i32 = 3;
const MEANING: Style = Style::new(SLATE);
const MORE: &str = "…";

/// `frequency` stands at the end of the first row, if that leaves room.
pub(super) fn draw(p: &mut Painter, rows: &[BoardRow], frequency: &str, room: Rect) {
    for (number, row) in (0..).zip(rows) {
        let y = room.y + 1 + number * ROW;
        let colour = if row.advice == Advice::LetGo { WINE } else { FOREST };
        p.text(row.label, room.x, y, Style::new(colour).bold());
        let end = words(p, row, Rect { x: room.x + LABEL, y, w: room.w - LABEL, h: ROW });
        if number == 0 && end + GAP + p.width(frequency, MEANING) <= room.right() {
            p.text(frequency, room.right(), y, MEANING.colour(STEEL).right());
        }
    }
}

/// As many words as fit, and their meanings where there is room. Returns where they end.
fn words(p: &mut Painter, row: &BoardRow, room: Rect) -> i32 {
    let mut spare = room.w - row.words.iter().map(|word| plate_width(p, word)).sum::<i32>();
    let mut x = room.x;
    for (index, word) in row.words.iter().enumerate() {
        let more = if index + 1 < row.words.len() { p.width(MORE, MEANING) } else { 0 };
        if x + plate_width(p, word) + more > room.right() {
            return p.text(MORE, x, room.y, MEANING).right();
        }
        x += plate(p, word, row.advice, x, room.y);
        let meaning = p.width(word.latin, MEANING) + 2 * GAP;
        if meaning <= spare {
            spare -= meaning;
            p.text(word.latin, x, room.y, MEANING);
            x += meaning;
        }
    }
    x
}

/// With the gap after it.
pub(super) fn plate_width(p: &Painter, word: &BoardWord) -> i32 {
    p.width(&word.ja, MEANING) + 2 * PADDING + GAP
}

/// Returns its width.
pub(super) fn plate(p: &mut Painter, word: &BoardWord, advice: Advice, x: i32, y: i32) -> i32 {
    let (ground, ink) = match advice {
        Advice::Take => (FOREST, WHITE),
        Advice::BoundFor => (NIGHT, YELLOW),
        Advice::LetGo => (WINE, WHITE),
    };
    let width = plate_width(p, word);
    p.canvas.rounded(Rect::new(x, y, width - GAP, ROW - 1), ground);
    p.text(&word.ja, x + PADDING, y, Style::new(ink));
    width
}
