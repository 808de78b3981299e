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
const PHOTOS: Rect = Rect::new(PAGE.x, 18, PAGE.w, 60);
const PITCH: i32 = photo::WIDTH + 5;
const STAMPS: Rect = Rect::new(8, 81, 304, 26);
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
    panorama(p, view);
    photos(p, view);
    let stamps = view.photos.get(view.selected).into_iter().flat_map(|it| &it.stamps);
    for (place, it) in (0..).zip(stamps) {
        stamp(p, it, Rect { x: STAMPS.x + place * STAMPS.w / 3, w: STAMPS.w / 3, ..STAMPS });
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

/// The whole of the selected photo's scene, as a faded band behind the row.
fn panorama(p: &mut Painter, view: &AlbumView) {
    let band = PHOTOS.inset(1, -2);
    if let Some(snapshot) = view.photos.get(view.selected).and_then(|it| it.snapshot.as_ref()) {
        photo::scene(p, snapshot, band);
    }
    p.canvas.blend(band, FLOOR, 50);
}

/// The corners that wait for a photo.
fn mount(p: &mut Painter, card: Rect) {
    const CORNER: i32 = 6;
    p.canvas.fill(card, GROUT);
    for x in (card.x + CORNER + 2..card.right() - CORNER - 2).step_by(4) {
        for y in [card.y, card.bottom() - 1] {
            p.canvas.fill(Rect::new(x, y, 2, 1), TAN);
        }
    }
    p.label("?", card, Style::new(SHADE).heading().scale(2).centre().scenery());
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

fn photos(p: &mut Painter, view: &AlbumView) {
    let count = (view.photos.len() + view.gaps) as i32;
    let row = PHOTOS.centred(count * PITCH - 3, PHOTOS.h);
    for place in 0..count {
        let card = Rect { x: row.x + place * PITCH, w: PITCH - 3, ..row };
        let Some(it) = view.photos.get(place as usize) else {
            mount(p, card);
            continue;
        };
        photo::border(p, card, place as usize == view.selected);
        print(p, it, place as usize, card);
        p.tappable(card, Pick::across(view.before + place as usize));
    }
    let after = view.before + view.photos.len();
    let turns = [
        ("left", PAGE.x + 2, view.before.checked_sub(1)),
        ("right", PAGE.right() - 8, view.has_more.then_some(after)),
    ];
    for (side, x, photo) in turns {
        let Some(photo) = photo else { continue };
        let arrow = Rect::new(x, STAMPS.centre_y() - 4, 7, 7);
        p.blit(&format!("ui/arrow_{side}"), arrow.x, arrow.y, Blit::new().tint(WINE));
        p.tappable(arrow.inset(-6, -8), Pick::across(photo));
    }
}

fn print(p: &mut Painter, view: &PhotoView, number: usize, card: Rect) {
    let frame = Rect { h: card.h - 8, ..card.inset(1, 1) };
    if let Some(snapshot) = &view.snapshot {
        photo::scene(p, snapshot, frame);
        photo::party(p, snapshot, number, frame);
    }
    let left = DEVELOPS - view.age.0.min(DEVELOPS as u32) as i32;
    if left > 0 && !p.calm {
        p.canvas.blend(frame, WHITE, 100 * left / DEVELOPS);
    }
    for (place, it) in (0..).zip(&view.stamps) {
        let colour = if it.age.is_some() { RED } else { SILVER };
        p.canvas.disc(card.centre_x() + (place - 1) * 8, card.bottom() - 4, 2, colour);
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
