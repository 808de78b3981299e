//! A kana chart, and one of its kana up close.

use sim::input::Pick;
use sim::language::kana::Syllabary;
use sim::notebook::{CellView, ChartView};

use super::{BODY_TOP, LEFT, Paper, RIGHT, WRITING, line, tally};
use crate::gfx::palette::*;
use crate::gfx::{Painter, Rect, Style};

const CELL: (i32, i32) = (17, 22);
const CLOSE_UP: Rect = Rect::new(RIGHT.x + 21, RIGHT.y + 16, 50, 50);

pub(super) fn draw(p: &mut Painter, chart: &ChartView) {
    tally(p, &chart.tally);
    for (index, it) in chart.cells.iter().enumerate() {
        let (column, row) =
            ((index % Syllabary::COLUMNS) as i32, (index / Syllabary::COLUMNS) as i32);
        let rect =
            Rect::new(LEFT.x + column * CELL.0, BODY_TOP + row * CELL.1, CELL.0 + 1, CELL.1 + 1);
        cell(p, it.as_ref(), rect.inset(1, 1), index == chart.selected);
        p.tappable(rect, Pick::item(index).confirmed());
    }
    p.label(chart.name, Rect { h: 14, ..RIGHT }, Style::new(DEEP).heading().centre());
    close_up(p, chart.cells.get(chart.selected).and_then(Option::as_ref));
    let mut y = CLOSE_UP.bottom() + 3;
    if let Some((word, sound)) = chart.example {
        p.text(word, RIGHT.x, y, Style::new(INK).large());
        line(p, sound, Rect { y: y + 14, ..RIGHT }, WINE);
        y += 29;
    }
    p.paragraph(&chart.remark, Rect { y, h: RIGHT.bottom() - y, ..RIGHT }, WRITING);
}

fn cell(p: &mut Painter, cell: Option<&CellView>, rect: Rect, is_selected: bool) {
    let paper = match cell {
        _ if is_selected => Paper::CHOSEN,
        Some(CellView::Learnt { .. }) => Paper::WRITTEN,
        Some(CellView::Empty) => Paper::PLAIN,
        None => return,
    };
    paper.draw(p, rect);
    if let Some(CellView::Learnt { kana, sound }) = cell {
        p.text(&kana.to_string(), rect.centre_x(), rect.y, Style::new(INK).large().centre());
        let sound = sound.as_deref().unwrap_or_default();
        p.text(sound, rect.centre_x(), rect.y + 14, Style::new(WINE).tiny().centre());
    }
}

/// In a square of practice paper.
fn close_up(p: &mut Painter, cell: Option<&CellView>) {
    Paper(WHITE, GREEN).draw(p, CLOSE_UP);
    for along in (3..CLOSE_UP.w - 2).step_by(3) {
        p.canvas.pixel(CLOSE_UP.x + along, CLOSE_UP.centre_y(), LIME);
        p.canvas.pixel(CLOSE_UP.centre_x(), CLOSE_UP.y + along, LIME);
    }
    let style = Style::new(INK).large().scale(3).centre();
    match cell {
        Some(CellView::Learnt { kana, .. }) => _ = p.label(&kana.to_string(), CLOSE_UP, style),
        Some(CellView::Empty) => _ = p.label("?", CLOSE_UP, style.colour(GROUT)),
        None => {}
    }
}
