//! The seven days as photos on a board, with the album after them.

use sim::input::Pick;
use sim::week::{CalendarView, DayView};

use super::photo;
use crate::draw::campaign::city::DUSK;
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{HEIGHT, Painter, Rect, Style, WIDTH};

const FIRST: Rect = Rect::new(5, 19, 74, 56);
const PITCH: (i32, i32) = (79, 59);
const FOOT: Rect = Rect::new(0, 137, WIDTH, HEIGHT - 137);
/// The white strip under a photo.
const MARGIN: i32 = 13;
/// A glimpse of each day, and the point of the scene that it shows.
const GLIMPSES: [(&str, (i32, i32)); 7] = [
    ("scene/cat", (216, 36)),
    ("scene/thunder_gate", (204, 72)),
    ("scene/lucky_cats", (70, 44)),
    ("scene/bay", (170, 52)),
    ("scene/bath_mural", (190, 34)),
    ("scene/buddha", (192, 26)),
    ("scene/homeward", (210, 40)),
];

pub(super) fn draw(p: &mut Painter, view: &CalendarView, age: u32) {
    DUSK.skyline(p, FOOT.y, if p.calm { 0 } else { age });
    p.text(view.heading, WIDTH / 2, 2, Style::new(WHITE).heading().centre().outline(INK));
    for place in 0..=view.days.len() {
        let (column, row) = (place % CalendarView::COLUMNS, place / CalendarView::COLUMNS);
        let is_selected = place == view.selected;
        let card =
            FIRST.moved(column as i32 * PITCH.0, row as i32 * PITCH.1 - i32::from(is_selected));
        photo::border(p, card, is_selected);
        p.mark_box(card);
        let frame = Rect { h: card.h - MARGIN - 1, ..card.inset(1, 1) };
        let strip = Rect { y: frame.bottom(), h: MARGIN, ..card.inset(3, 0) };
        match view.days.get(place) {
            Some(it) => day(p, it, frame, strip),
            None => album(p, view.album, frame, strip),
        }
        p.tappable(card, Pick::item(place).confirmed_if(is_selected));
    }
    p.fill(FOOT, NIGHT);
    p.text(&view.title, WIDTH / 2, FOOT.y + 3, Style::new(YELLOW).bold().centre());
    p.text(view.blurb, WIDTH / 2, FOOT.y + 15, Style::new(WHITE).centre());
    prompt_bar(p, &view.prompts);
}

fn day(p: &mut Painter, view: &DayView, frame: Rect, strip: Rect) {
    match &view.snapshot {
        Some(snapshot) => photo::scene(p, snapshot, frame),
        None => locked(p, view.number, frame),
    }
    p.label(&view.number.to_string(), strip, Style::new(INK).bold());
    if let Some((won, most)) = view.stamps {
        let figure = p.label(&format!("{won}/{most}"), strip, Style::new(WINE).right());
        for (radius, colour) in [(4, RED), (2, WHITE), (1, RED)] {
            p.canvas.disc(figure.x - 7, strip.centre_y(), radius, colour);
        }
    }
}

/// A photo that has yet to develop, under a padlock.
fn locked(p: &mut Painter, number: u8, frame: Rect) {
    let (scene, middle) = GLIMPSES[usize::from(number.saturating_sub(1)) % GLIMPSES.len()];
    photo::cutting(p, scene, middle, frame);
    p.canvas.blend(frame, NAVY, 62);
    let body = Rect::new(frame.right() - 13, frame.bottom() - 11, 10, 8);
    p.canvas.border(Rect::new(body.x + 2, body.y - 5, 6, 7), SILVER);
    p.canvas.rounded(body.inset(-1, -1), INK);
    p.canvas.gradient(body, YELLOW, AMBER, 2);
    p.canvas.fill(body.centred(2, 4), BROWN);
}

fn album(p: &mut Painter, label: &str, frame: Rect, strip: Rect) {
    p.canvas.fill(frame, WINE);
    p.canvas.fill(Rect { w: 7, ..frame }, WINE.darker());
    p.canvas.border(frame.inset(11, 4).moved(3, 0), AMBER);
    let inlay = frame.inset(14, 7).moved(3, 0);
    photo::cutting(p, "scene/enoshima", (228, 58), inlay);
    for y in (frame.y + 4..frame.bottom()).step_by(8) {
        p.canvas.fill(Rect::new(frame.x, y, 7, 1), AMBER);
    }
    p.label(label, strip, Style::new(INK).centre());
}
