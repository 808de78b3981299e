//! The end of a reading test: a board of what you can do, and what to practise.

use sim::reply::Reply;
use sim::study::{AbilityView, QuizView, TestReport};

use super::quiz::tick_or_cross;
use crate::draw::fittings;
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style, WIDTH, ui};

const SCORE: Rect = Rect::new(4, 18, WIDTH - 8, 18);
const ROW: Rect = Rect::new(4, SCORE.bottom() + 1, WIDTH - 8, 25);
const MARK_PITCH: i32 = 12;

pub fn draw(p: &mut Painter, report: &TestReport, view: &QuizView) {
    let score = p.label(&report.score, SCORE.inset(2, 0), Style::new(YELLOW).heading());
    p.label(&report.comparison, SCORE.inset(2, 0), Style::new(MIST).right());
    for (place, ability) in (0..).zip(&report.abilities) {
        row(p, ability, ROW.moved(0, place * ROW.h));
    }
    if report.abilities.iter().any(|ability| ability.passed) {
        fittings::sparkles(p, score.centre_x(), score.centre_y(), Reply::Yes(view.age));
    }
}

fn row(p: &mut Painter, ability: &AbilityView, slot: Rect) {
    let rect = Rect { h: slot.h - 1, ..slot };
    let (face, tile, ink) =
        if ability.passed { (FOREST, LIME, INK) } else { (NAVY, SLATE, SILVER) };
    p.canvas.rounded(rect, face);
    let square = Rect { w: rect.h, ..rect };
    p.canvas.rounded(square, tile);
    let at = square.centred(ui::PICTOGRAM, ui::PICTOGRAM);
    ui::pictogram(p, &ability.pictogram.name(), at.x, at.y, ink);

    let marks_left = rect.right() - ability.marks.len() as i32 * MARK_PITCH;
    let has_two_lines = !ability.missed.is_empty();
    let top = Rect { x: square.right() + 4, w: marks_left - square.right() - 6, ..rect };
    let top = if has_two_lines { Rect { h: rect.h / 2, ..top } } else { top };
    p.label(ability.verdict, top, Style::new(WHITE));
    for (x, &right) in (marks_left + 5..).step_by(MARK_PITCH as usize).zip(&ability.marks) {
        tick_or_cross(p, x, top.centre_y(), right);
    }
    missed(p, &ability.missed, Rect { y: top.bottom(), w: rect.right() - top.x - 2, ..top });
}

/// As many as there is room for.
fn missed(p: &mut Painter, words: &[(&str, &str)], room: Rect) {
    let (style, mut x) = (Style::new(YELLOW), room.x);
    for (ja, meaning) in words {
        let meaning_x = x + p.width(ja, style) + 3;
        let end = meaning_x + p.width(meaning, style);
        if end <= room.right() {
            p.text(ja, x, room.y, style);
            p.text(meaning, meaning_x, room.y, style.colour(SILVER));
            x = end + 8;
        }
    }
}
