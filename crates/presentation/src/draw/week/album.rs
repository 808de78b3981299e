//! The album, open at one day, or at the end at the whole week.

use sim::input::Pick;
use sim::pixels::Face;
use sim::week::{AlbumView, CAPTION_WIDTH, PhotoView};

use super::photo;
use crate::draw::prompt_bar;
use crate::draw::trip::arrival::stamp;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, SCREEN, Style, ui};

const PAGE: Rect = Rect::new(2, 1, 316, 163);
const HEADING: Rect = Rect::new(8, 3, 304, 13);
/// The day's photos, one under another, beside an enlargement of the one that is selected.
const STRIP: Rect = Rect::new(13, 18, 30, 88);
const IN_A_STRIP: i32 = 4;
const ENLARGEMENT: Rect = Rect::new(47, STRIP.y, 158, STRIP.h - 1);
const STAMPS: Rect = Rect::new(209, STRIP.y, 101, STRIP.h);
const WORDS: Rect = Rect::new(11, 109, CAPTION_WIDTH, 54);
const WEEK: Rect = Rect::new(8, 18, 304, 114);
/// How long a new photo takes to develop, in ticks.
const DEVELOPS: i32 = 40;

pub(super) fn draw(p: &mut Painter, view: &AlbumView) {
    p.fill(SCREEN, WINE);
    ui::panel_in(p, PAGE, FLOOR, TAN);
    let heading = p.label(&view.heading, HEADING, Style::new(WINE).bold());
    if heading.w + p.width(&view.figures, Style::new(TAN)) + 6 <= HEADING.w {
        p.label(&view.figures, HEADING, Style::new(BROWN).right());
    }
    if view.is_the_end {
        whole_week(p, view);
    } else {
        one_day(p, view);
    }
    prompt_bar(p, &view.prompts);
}

fn one_day(p: &mut Painter, view: &AlbumView) {
    strip(p, view);
    page_turns(p, view);
    if let Some(selected) = view.photos.get(view.selected) {
        enlargement(p, selected);
        let h = STAMPS.h / selected.stamps.len() as i32;
        for (place, it) in (0..).zip(&selected.stamps) {
            stamp(p, it, Rect { y: STAMPS.y + place * h, h, ..STAMPS });
        }
    }
    caption(p, view, WORDS.y);
    let pitch = Face::Body.pitch();
    let truth = Rect { y: WORDS.bottom() - 2 * pitch - 1, h: 2 * pitch, ..WORDS };
    if !view.truth.is_empty() {
        photo::border(p, truth.inset(-4, 0).moved(0, -1), false);
        photo::tape(p, truth.right() - 22, truth.y - 6);
    }
    p.paragraph(view.truth, truth, Style::new(BROWN));
}

fn enlargement(p: &mut Painter, view: &PhotoView) {
    let frame = ENLARGEMENT.inset(3, 3);
    photo::border(p, ENLARGEMENT, false);
    if let Some(snapshot) = &view.snapshot {
        photo::scene(p, snapshot, frame);
        photo::group(p, snapshot, frame);
    }
    develop(p, view, frame);
    photo::tape(p, ENLARGEMENT.x + 8, ENLARGEMENT.y - 2);
}

/// The corners that wait for a photo.
fn mount(p: &mut Painter, card: Rect) {
    const CORNER: i32 = 4;
    p.canvas.fill(card, GROUT);
    for x in (card.x + CORNER + 2..card.right() - CORNER - 2).step_by(4) {
        for y in [card.y, card.bottom() - 1] {
            p.canvas.fill(Rect::new(x, y, 2, 1), TAN);
        }
    }
    for row in 0..CORNER {
        let w = CORNER - row;
        for y in [card.y + row, card.bottom() - 1 - row] {
            p.canvas.fill(Rect::new(card.x, y, w, 1), BROWN);
            p.canvas.fill(Rect::new(card.right() - w, y, w, 1), BROWN);
        }
    }
}

fn whole_week(p: &mut Painter, view: &AlbumView) {
    let count = view.photos.len() + view.gaps;
    let rows = count.div_ceil(AlbumView::COLUMNS).max(1) as i32;
    let (w, h) = (WEEK.w / AlbumView::COLUMNS as i32, WEEK.h / rows);
    for place in 0..count {
        let (row, column) = (place / AlbumView::COLUMNS, place % AlbumView::COLUMNS);
        let card = Rect::new(WEEK.x + column as i32 * w, WEEK.y + row as i32 * h, w - 2, h - 2);
        let Some(it) = view.photos.get(place) else {
            mount(p, card);
            continue;
        };
        photo::border(p, card, place == view.selected);
        print(p, it, place, card);
        if it.went_astray {
            let corner = Rect::new(card.right() - 11, card.y - 1, 12, 12);
            p.canvas.rounded(corner, WHITE);
            ui::pictogram(p, "warning", corner.x, corner.y, RED);
        }
        p.tappable(card, Pick::item(place));
    }
    caption(p, view, WEEK.bottom() + 2);
}

fn strip(p: &mut Painter, view: &AlbumView) {
    let count = view.photos.len() + view.gaps;
    let pitch = STRIP.h / IN_A_STRIP.max(count as i32);
    let top = STRIP.centred(STRIP.w, count as i32 * pitch).y;
    for place in 0..count {
        let card = Rect { y: top + place as i32 * pitch + 1, h: pitch - 3, ..STRIP };
        let Some(it) = view.photos.get(place) else {
            mount(p, card);
            continue;
        };
        let frame = card.inset(2, 2);
        photo::border(p, card, place == view.selected);
        it.snapshot.iter().for_each(|snapshot| photo::miniature(p, snapshot, frame));
        develop(p, it, frame);
        p.tappable(card, Pick::across(view.before + place));
    }
}

/// To the day before and the day after.
fn page_turns(p: &mut Painter, view: &AlbumView) {
    let after = view.before + view.photos.len();
    let turns = [
        ("left", PAGE.x + 2, view.before.checked_sub(1)),
        ("right", PAGE.right() - 8, view.has_more.then_some(after)),
    ];
    for (side, x, photo) in turns {
        let Some(photo) = photo else { continue };
        let arrow = Rect::new(x, STAMPS.centre_y() - 4, 7, 7);
        p.blit(&format!("ui/arrow_{side}"), arrow.x, arrow.y, Blit::new().tint(WINE));
        p.tappable(arrow.inset(-2, -16), Pick::across(photo));
    }
}

fn print(p: &mut Painter, view: &PhotoView, number: usize, card: Rect) {
    let frame = Rect { h: card.h - 8, ..card.inset(1, 1) };
    if let Some(snapshot) = &view.snapshot {
        photo::scene(p, snapshot, frame);
        photo::pair(p, snapshot, number, frame);
    }
    develop(p, view, frame);
    for (place, it) in (0..).zip(&view.stamps) {
        let colour = if it.age.is_some() { RED } else { SILVER };
        p.canvas.disc(card.centre_x() + (place - 1) * 8, card.bottom() - 4, 2, colour);
    }
}

fn develop(p: &mut Painter, view: &PhotoView, frame: Rect) {
    let left = DEVELOPS - view.age.0.min(DEVELOPS as u32) as i32;
    if !p.calm {
        p.canvas.blend(frame, WHITE, 100 * left / DEVELOPS);
    }
}

/// With the wrong turns under it.
fn caption(p: &mut Painter, view: &AlbumView, top: i32) {
    p.text(view.caption, WORDS.x, top, Style::new(INK));
    if !view.wrong_turns.is_empty() {
        let below = top + Face::Body.pitch() + 1;
        ui::pictogram(p, "warning", WORDS.x, below, RED);
        let all = view.wrong_turns.join(". ");
        let all = p.letters().shorten(&all, WORDS.w - 15, Face::Body).into_owned();
        p.text(&all, WORDS.x + 15, below, Style::new(RED));
    }
}
