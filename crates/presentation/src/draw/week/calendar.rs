//! The seven days as photos on a board, with the album after them.

use sim::input::Pick;
use sim::week::{CalendarView, DayView};

use super::photo;
use crate::draw::campaign::city::DUSK;
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const FIRST: Rect = Rect::new(5, 19, photo::WIDTH + 2, 56);
const PITCH: (i32, i32) = (79, 59);
const FOOT: Rect = Rect::new(0, 137, WIDTH, HEIGHT - 137);
/// The white strip under a photo.
const MARGIN: i32 = 13;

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
        None => {
            p.canvas.gradient(frame, SLATE, NAVY, 4);
            p.label("?", frame, Style::new(STEEL).heading().scale(2).centre());
        }
    }
    p.label(&view.number.to_string(), strip, Style::new(INK).bold());
    if let Some((won, most)) = view.stamps {
        let figure = p.label(&format!("{won}/{most}"), strip, Style::new(WINE).right());
        for (radius, colour) in [(4, RED), (2, WHITE), (1, RED)] {
            p.canvas.disc(figure.x - 7, strip.centre_y(), radius, colour);
        }
    }
}

fn album(p: &mut Painter, label: &str, frame: Rect, strip: Rect) {
    p.canvas.fill(frame, WINE);
    p.canvas.fill(Rect { w: 7, ..frame }, WINE.darker());
    p.canvas.border(frame.inset(11, 4).moved(3, 0), AMBER);
    let lens = frame.centred(2 * ui::PICTOGRAM, 2 * ui::PICTOGRAM).moved(3, 0);
    p.blit("pictogram/train", lens.x, lens.y, Blit::new().scale(2).tint(YELLOW));
    p.label(label, strip, Style::new(INK).centre());
}
