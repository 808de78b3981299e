//! The sign or the departure board that the leader stands at.

use sim::input::Action;
use sim::language::Pictogram;
use sim::run::{LineView, ReadingView, SignPanel, SignRow};
use sim::signage::Mark;

use crate::draw::phrase::{self, Setting};
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, Style, ui};

/// The colours of one line of a sign.
struct Enamel {
    ground: Colour,
    marks: Colour,
    words: Setting,
    translation: Colour,
}

const TRAINS: Enamel =
    Enamel { ground: NAVY, marks: WHITE, words: Setting::DARK, translation: CYAN };
const WAY_OUT: Enamel =
    Enamel { ground: YELLOW, marks: INK, words: Setting::BRIGHT, translation: DEEP };
const GATES: Enamel = Enamel { ground: LIME, ..WAY_OUT };
const FACILITIES: Enamel = Enamel { ground: WHITE, words: Setting::LIGHT, ..WAY_OUT };
const BOARD: Enamel = Enamel { ground: INK, marks: ORANGE, ..TRAINS };
const BOARD_HEADING: Enamel = Enamel { ground: SLATE, ..TRAINS };

/// As in Tokyo: yellow leads out, green to the gates and dark blue to the trains.
fn enamel(sign: &ReadingView, row: usize, line: &LineView) -> &'static Enamel {
    match line.mark {
        _ if sign.is_board && (sign.page, row) == (0, 0) => &BOARD_HEADING,
        _ if sign.is_board => &BOARD,
        Mark::Badge(_) => &TRAINS,
        Mark::Pictogram(Pictogram::Exit) => &WAY_OUT,
        Mark::Pictogram(Pictogram::Gate) if line.leads_out => &WAY_OUT,
        Mark::Pictogram(Pictogram::Gate) => &GATES,
        Mark::Pictogram(_) => &FACILITIES,
    }
}

pub(super) fn draw(p: &mut Painter, panel: &SignPanel, sign: &ReadingView) {
    // A bright rim tells the close-up from the boards that hang round it.
    ui::panel_in(p, panel.rect, if sign.is_board { INK } else { SLATE }, WHITE);
    // With no page to turn, a tap beside its words is meant for the floor behind.
    if sign.pages > 1 {
        p.tappable(panel.rect, Action::TurnPage);
    }
    let mut follows_a_list = false;
    for (number, (row, line)) in panel.rows.iter().zip(&sign.lines).enumerate() {
        let enamel = enamel(sign, number, line);
        p.canvas.fill(row.rect, enamel.ground);
        if !(line.is_a_list && follows_a_list) {
            marks(p, row, line, enamel.marks);
        }
        follows_a_list = line.is_a_list;
        words(p, row, line, enamel);
    }
    if sign.pages > 1 {
        let track = Rect { x: panel.rect.right() - 3, w: 2, ..panel.rect.inset(0, 1) };
        ui::scroll_bar(p, track, sign.page, 1, sign.pages);
    }
}

fn words(p: &mut Painter, row: &SignRow, line: &LineView, enamel: &Enamel) {
    phrase::draw(p, &line.phrase, row.phrase, enamel.words.set_as(row.typeset).audible());
    let style = Style::new(enamel.translation);
    let Rect { x, y, w, .. } = row.translation;
    let translation = p.wrap(line.translation.as_deref().unwrap_or_default(), w, style);
    for (number, text) in (0..).zip(translation) {
        p.text(text, x, y + number * SignRow::TRANSLATION_PITCH, style);
    }
}

/// The arrow, and the line's badge or a pictogram.
fn marks(p: &mut Painter, row: &SignRow, line: &LineView, colour: Colour) {
    if let Some(direction) = line.arrow {
        signboard::arrow(p, direction, row.arrow, colour);
    }
    signboard::mark(p, &line.mark, row.emblem, colour);
}
