//! A tile for each page, and a peep at the chosen one.

use sim::input::Pick;
use sim::notebook::{ContentsView, DRAWING, Standing, TileView};

use super::drawing::{self, Subject};
use super::{BODY_TOP, LEFT, Paper, RIGHT, WRITING, scroll_bar, tally};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style};

const TILE: (i32, i32) = (21, 27);
const ROWS_IN_SIGHT: usize = 5;
const PEEP: Rect = Rect::new(RIGHT.x, RIGHT.y + 1, RIGHT.w, 58);
/// How much shows of a page that has not appeared.
const FAINT: i32 = 22;

pub(super) fn draw(p: &mut Painter, view: &ContentsView, age: u32) {
    tally(p, &view.tally);
    let columns = ContentsView::COLUMNS;
    let first = (view.selected / columns + 1).saturating_sub(ROWS_IN_SIGHT) * columns;
    for (place, it) in view.tiles.iter().skip(first).take(ROWS_IN_SIGHT * columns).enumerate() {
        let (column, row) = ((place % columns) as i32, (place / columns) as i32);
        let rect =
            Rect::new(LEFT.x + column * TILE.0, BODY_TOP + row * TILE.1, TILE.0 - 1, TILE.1 - 2);
        let is_selected = first + place == view.selected;
        tile(p, it, rect, is_selected, age);
        p.tappable(rect, Pick::item(first + place).confirmed_if(is_selected));
    }
    let track = Rect::new(LEFT.x - 3, BODY_TOP, 2, ROWS_IN_SIGHT as i32 * TILE.1 - 2);
    scroll_bar(p, track, first / columns, ROWS_IN_SIGHT, view.tiles.len().div_ceil(columns));
    let standing = view.tiles.get(view.selected).map(|tile| tile.standing);
    peep(p, view, standing.is_some_and(Standing::has_appeared));
    let words = Rect { y: PEEP.bottom() + 4, h: RIGHT.bottom() - PEEP.bottom() - 4, ..RIGHT };
    let title = p.paragraph(view.title, words, Style::new(DEEP).bold()) + 3;
    p.paragraph(&view.status, Rect { y: words.y + title, h: words.h - title, ..words }, WRITING);
}

fn tile(p: &mut Painter, tile: &TileView, rect: Rect, is_selected: bool, age: u32) {
    let paper = match tile.standing {
        _ if is_selected => Paper::CHOSEN,
        Standing::Inked => Paper::INKED,
        Standing::Open | Standing::Waiting => Paper::WRITTEN,
        Standing::Unfound { .. } | Standing::Follows(_) => Paper::PLAIN,
    };
    paper.draw(p, rect);
    let frame = Rect::new(rect.x + 2, rect.y + 2, 16, 16);
    let opacity = if tile.standing.has_appeared() { 100 } else { FAINT };
    p.translucent(frame, opacity, |p| drawing::draw(p, tile.emblem, frame, Subject::default()));
    let (middle, foot) = (rect.centre_x(), frame.bottom());
    match tile.standing {
        Standing::Unfound { met, needed } => {
            for pip in 0..needed {
                let x = middle - needed as i32 + 2 * pip as i32;
                p.canvas.fill(Rect::new(x, foot + 2, 1, 3), if pip < met { FOREST } else { SHADE });
            }
        }
        Standing::Follows(_) => p.sprite("ui/lock", middle - 3, foot - 1),
        Standing::Waiting => p.sprite("ui/clock", middle - 3, foot - 1),
        Standing::Open => {
            let hop = i32::from(!p.blink(age, 20));
            p.blit("notebook/pencil", middle - 1, foot - 2 - hop, Blit::new());
        }
        Standing::Inked => p.sprite("notebook/seal", middle, foot - 3),
    }
}

/// The middle of the drawing, like a snapshot stuck on the page.
fn peep(p: &mut Painter, view: &ContentsView, has_appeared: bool) {
    Paper::PLAIN.draw(p, PEEP.inset(-1, -1));
    let Some(whole) = view.drawing else { return };
    let frame = PEEP.centred(DRAWING.x, DRAWING.y);
    p.translucent(PEEP, if has_appeared { 100 } else { FAINT }, |p| {
        p.canvas.fill(PEEP, WHITE);
        p.clipped(PEEP, |p| drawing::draw(p, whole, frame, Subject::default()));
    });
}
