//! The album, open at one day.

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
/// How long a new photo takes to develop, in ticks.
const DEVELOPS: i32 = 40;

pub(super) fn draw(p: &mut Painter, view: &AlbumView) {
    p.fill(SCREEN, WINE);
    ui::panel_in(p, PAGE, GLOW, TAN);
    let heading = p.label(&view.heading, HEADING, Style::new(WINE).bold());
    if heading.w + p.width(&view.figures, Style::new(TAN)) + 6 <= HEADING.w {
        p.label(&view.figures, HEADING, Style::new(TAN).right());
    }
    photos(p, view);
    let stamps = view.photos.get(view.selected).into_iter().flat_map(|it| &it.stamps);
    for (place, it) in (0..).zip(stamps) {
        stamp(p, it, Rect { x: STAMPS.x + place * STAMPS.w / 3, w: STAMPS.w / 3, ..STAMPS });
    }
    words(p, view);
    prompt_bar(p, &view.prompts);
}

fn photos(p: &mut Painter, view: &AlbumView) {
    let count = (view.photos.len() + view.gaps) as i32;
    let row = PHOTOS.centred(count * PITCH - 3, PHOTOS.h);
    for place in 0..count {
        let card = Rect { x: row.x + place * PITCH, w: PITCH - 3, ..row };
        let Some(it) = view.photos.get(place as usize) else {
            p.canvas.border(card, SKIN);
            continue;
        };
        photo::border(p, card, place as usize == view.selected);
        print(p, it, card);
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

fn print(p: &mut Painter, view: &PhotoView, card: Rect) {
    let frame = Rect { h: card.h - 8, ..card.inset(1, 1) };
    if let Some(snapshot) = &view.snapshot {
        photo::scene(p, snapshot, frame);
        photo::party(p, snapshot, frame);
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

fn words(p: &mut Painter, view: &AlbumView) {
    let pitch = Face::Body.pitch();
    p.text(view.caption, WORDS.x, WORDS.y, Style::new(INK));
    if !view.wrong_turns.is_empty() {
        ui::pictogram(p, "warning", WORDS.x, WORDS.y + pitch + 1, RED);
        let all = view.wrong_turns.join(". ");
        let all = p.letters().shorten(&all, WORDS.w - 15, Face::Body).into_owned();
        p.text(&all, WORDS.x + 15, WORDS.y + pitch + 1, Style::new(RED));
    }
    let truth = Rect { y: WORDS.bottom() - 2 * pitch - 1, h: 2 * pitch, ..WORDS };
    p.canvas.fill(Rect { y: truth.y - 2, h: 1, ..truth }, SKIN);
    p.paragraph(view.truth, truth, Style::new(BROWN));
}
