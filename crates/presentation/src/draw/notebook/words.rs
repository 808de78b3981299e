//! The words that have been met, and all that the notebook has on one of them.

use sim::input::Pick;
use sim::notebook::{EntryView, PencilView, WordView, WordsView};

use super::{BODY_TOP, LEFT, Paper, RIGHT, WRITING, card, fitted, line, scroll_bar};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style};

const ENTRY: (i32, i32) = (92, 17);
const LIST: Rect = Rect::new(LEFT.x, BODY_TOP, LEFT.w, ENTRY.1 * WordsView::ROWS_IN_SIGHT as i32);
/// For the line that the word stood in.
const FOOT: Rect = Rect::new(LEFT.x, LIST.bottom() + 2, LEFT.w, 30);
const GUESS_PITCH: i32 = 15;

pub(super) fn draw(p: &mut Painter, view: &WordsView) {
    let word = match &view.word {
        Ok(word) => word,
        Err(advice) => {
            p.paragraph(advice, LIST.inset(6, 12), WRITING.centre());
            p.blit("station/sign", LIST.centre_x() - 18, 92, crate::gfx::Blit::new().scale(2));
            return;
        }
    };
    match &view.pencil {
        Some(guesses) => pencil(p, guesses),
        None => {
            list(p, view);
            context(p, word);
        }
    }
    particulars(p, word);
}

fn list(p: &mut Painter, view: &WordsView) {
    for (place, it) in view.entries.iter().enumerate() {
        let (column, row) =
            ((place % WordsView::COLUMNS) as i32, (place / WordsView::COLUMNS) as i32);
        let rect =
            Rect::new(LIST.x + column * ENTRY.0, LIST.y + row * ENTRY.1, ENTRY.0 - 2, ENTRY.1 - 1);
        entry(p, it, rect);
        let pick = Pick::item(view.first_row * WordsView::COLUMNS + place);
        p.tappable(rect, pick.confirmed_if(it.is_selected));
    }
    let track = Rect { x: LIST.right() - 3, w: 3, h: LIST.h - 1, ..LIST };
    scroll_bar(p, track, view.first_row, WordsView::ROWS_IN_SIGHT, view.rows);
}

fn entry(p: &mut Painter, entry: &EntryView, rect: Rect) {
    match (entry.is_selected, entry.is_at_hand) {
        (true, _) => Paper::CHOSEN,
        (false, true) => Paper::WRITTEN,
        (false, false) => Paper::PLAIN,
    }
    .draw(p, rect);
    fitted(p, entry.ja, Rect { x: rect.x + 3, w: rect.w - 14, ..rect }, Style::new(INK));
    card::mark(p, entry.gloss, rect.right() - 10, rect.y + 4);
}

/// The sign as it was, with the word lit up.
fn context(p: &mut Painter, word: &WordView) {
    if word.line.is_empty() {
        return;
    }
    Paper(NAVY, INK).draw(p, FOOT);
    let room = FOOT.inset(4, 3);
    let (mut x, mut y) = (room.x, room.y);
    for &(text, is_the_word) in &word.line {
        let style = Style::new(if is_the_word { YELLOW } else { SILVER });
        if x + p.width(text, style) > room.right() {
            (x, y) = (room.x, y + card::LINE);
        }
        if !room.contains(Rect::new(x, y, p.width(text, style), style.height())) {
            break;
        }
        x = p.text(text, x, y, style).right() + 3;
    }
}

fn particulars(p: &mut Painter, word: &WordView) {
    fitted(p, word.ja, Rect { h: 14, ..RIGHT }, Style::new(INK));
    line(p, word.reading, RIGHT.moved(0, 14), WINE);
    let top = RIGHT.y + 28;
    card::draw(p, &word.card, RIGHT.x, top);
    let below = top + card::HEIGHT + 3;
    card::parts(p, &word.parts, Rect { y: below, h: 3 * card::LINE, ..RIGHT });
    if let Some(peeks) = &word.peeks {
        line(p, peeks, Rect { y: RIGHT.bottom() - card::LINE, ..RIGHT }, TAUPE);
    }
}

fn pencil(p: &mut Painter, pencil: &PencilView) {
    line(p, &pencil.heading, Rect { y: BODY_TOP - 1, ..LEFT }, DEEP);
    for (index, guess) in pencil.rows.iter().enumerate() {
        let rect =
            Rect::new(LEFT.x, BODY_TOP + 13 + index as i32 * GUESS_PITCH, LEFT.w, GUESS_PITCH - 1);
        let is_selected = index == pencil.selected;
        if is_selected { Paper::CHOSEN } else { Paper::PLAIN }.draw(p, rect);
        if index == pencil.own {
            p.mark_text_field(rect, pencil.typed);
        }
        p.tappable(rect, Pick::item(index).confirmed_if(index != pencil.own));
        line(p, guess, Rect::new(rect.x + 14, rect.y + 1, rect.w - 16, 0), INK);
        if is_selected {
            p.sprite("notebook/pencil", rect.x + 3, rect.y + 3);
        }
    }
}
