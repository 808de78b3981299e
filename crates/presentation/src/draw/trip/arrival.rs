//! The end of a journey: a page of the diary, with stamps in its margin.

use sim::signage::Mark;
use sim::trip::{ArrivalView, DiaryKind, DiaryLine, StampView};

use super::{buttons, fitting};
use crate::draw::prompt_bar;
use crate::draw::station::signboard;
use crate::draw::week::photo;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect, SCREEN, Style, ui};

const PAPER: Rect = Rect::new(2, 1, 316, 147);
const HEADING: Rect = Rect::new(3, 2, 314, 15);
const DIARY: Rect = Rect::new(6, 20, WORDS + DiaryLine::WIDTH, DiaryLine::PAGE_HEIGHT);
const MARGIN: Rect = Rect::new(233, 20, 83, 126);
/// From the diary's left edge to its pictures, and to its words.
const PICTURES: i32 = 27;
const WORDS: i32 = 46;
const STAMP_PITCH: i32 = 28;
const STAMP_RADIUS: i32 = 12;
/// How long a stamp takes to come down, in ticks.
const LANDING: i32 = 4;
const SQUARE: i32 = 7;

pub(super) fn draw(p: &mut Painter, view: &ArrivalView) {
    p.canvas.gradient(SCREEN, TAN, BROWN, 6);
    ui::panel_in(p, PAPER, WHITE, SILVER);
    heading(p, view);
    ruling(p);
    diary(p, view);
    p.canvas.fill(Rect::new(MARGIN.x - 2, HEADING.bottom(), MARGIN.w + 3, MARGIN.h + 4), GLOW);
    for (row, it) in (0..).zip(&view.stamps) {
        stamp(p, it, Rect { y: MARGIN.y + row * STAMP_PITCH, h: STAMP_PITCH - 2, ..MARGIN });
    }
    let mut room = Rect { y: MARGIN.y + 3 * STAMP_PITCH, h: 12, ..MARGIN };
    for figure in &view.figures {
        p.label(figure, room, Style::new(DEEP).centre());
        room.y += room.h;
    }
    squares(p, view.choices, room.moved(0, 3));
    buttons(p, &view.actions);
    prompt_bar(p, &view.prompts);
}

/// A wire binding, and a red line between the times and the rest.
fn ruling(p: &mut Painter) {
    p.canvas.fill(Rect::new(PAPER.x + 1, HEADING.bottom(), PICTURES + 3, MARGIN.h + 4), FLOOR);
    p.canvas.fill(Rect::new(DIARY.x + PICTURES - 1, HEADING.bottom(), 1, MARGIN.h + 4), PINK);
    for y in (DIARY.y + 4..PAPER.bottom() - 4).step_by(9) {
        p.canvas.rounded(Rect::new(PAPER.x, y, 3, 4), BROWN);
        p.canvas.fill(Rect::new(0, y + 1, PAPER.x + 2, 2), SILVER);
    }
}

fn heading(p: &mut Painter, view: &ArrivalView) {
    p.canvas.fill(HEADING, FOREST);
    let room = HEADING.inset(3, 0);
    let taken = p.label(view.heading, room, Style::new(YELLOW).bold()).w + 6;
    let (room, style) = (Rect { x: room.x + taken, w: room.w - taken, ..room }, Style::new(WHITE));
    let both = format!("{} {}", view.goal.latin, view.goal.ja);
    p.label(fitting(p, &[&both, view.goal.latin, view.goal.ja], room.w, style), room, style);
}

fn diary(p: &mut Painter, view: &ArrivalView) {
    let (first, shown, all) = (view.page.start, view.page.len(), view.diary.len());
    let (mut y, mut rail) = (DIARY.y, SILVER);
    for (number, line) in view.diary.iter().enumerate().take(view.page.end) {
        rail = match &line.kind {
            DiaryKind::Boarded(Some(badge)) => badge.colour.into(),
            DiaryKind::GotOff => SILVER,
            _ => rail,
        };
        if number >= first {
            let (h, goes_on) = (line.height(p.letters()), number + 1 < all);
            entry(p, line, Rect { y, h, ..DIARY }, goes_on.then_some(rail));
            y += h;
            let rule = Rect::new(DIARY.x + WORDS, y - 1, DiaryLine::WIDTH, 1);
            p.canvas.fill(rule, CYAN.mix(WHITE, 70));
        }
    }
    if shown < all {
        let track = Rect { x: DIARY.right() + 1, w: 2, h: DIARY.h - 2, ..DIARY };
        ui::scroll_bar(p, track, first, shown, all);
    } else {
        let scene = view.picture.filter(|it| it.starts_with("scene/")).unwrap_or("scene/adverts");
        let (x, y) = (DIARY.x + PICTURES + 4, y + 2);
        let room = Rect::new(x, y, DIARY.right() - 4 - x, DIARY.bottom() - 1 - y);
        photo::keepsake(p, scene, (170, 72), room);
    }
}

/// `rail` is the colour of the line that leads down to the next entry.
fn entry(p: &mut Painter, line: &DiaryLine, room: Rect, rail: Option<Colour>) {
    let cell = Rect::new(room.x + PICTURES, room.y, 16, ui::PICTOGRAM);
    if let Some(colour) = rail {
        p.canvas.fill(Rect::new(cell.centre_x() - 1, cell.bottom(), 2, room.h - cell.h), colour);
    }
    p.text(&line.time, cell.x - 2, room.y + 4, Style::new(SLATE).tiny().right());
    let (picture, colour) = match &line.kind {
        DiaryKind::SetOut => ("walk", SLATE),
        DiaryKind::Boarded(_) => ("train", INK),
        DiaryKind::GotOff => ("door", SLATE),
        DiaryKind::CameOut => ("exit", SLATE),
        DiaryKind::Blunder => ("warning", RED),
        DiaryKind::Setback => ("info", DEEP),
    };
    match &line.kind {
        DiaryKind::Boarded(Some(badge)) => {
            signboard::mark(p, &Mark::Badge(badge.clone()), cell, INK);
        }
        _ => ui::pictogram(p, picture, cell.x + 2, cell.y, colour),
    }
    p.paragraph(
        &line.text,
        Rect { x: room.x + WORDS, w: room.w - WORDS, ..room },
        Style::new(colour),
    );
}

/// A seal in red ink, or the pale ring where it would have been.
pub(in crate::draw) fn stamp(p: &mut Painter, view: &StampView, room: Rect) {
    let (x, y) = (room.x + STAMP_RADIUS + 1, room.centre_y());
    let ink = if view.age.is_some() { RED } else { SILVER };
    let swell =
        view.age.filter(|_| !p.calm).map_or(0, |age| LANDING - (age.0.min(99) as i32)).max(0);
    for (radius, colour) in [(0, ink), (2, GLOW)] {
        p.canvas.disc(x, y, STAMP_RADIUS + swell - radius, colour);
    }
    if view.age.is_some() {
        p.label(view.ja, Rect::new(x - 8, y - 8, 17, 17), Style::new(RED).large().centre());
    }
    let style = Style::new(if view.age.is_some() { WINE } else { STEEL });
    let words = Rect { x: x + STAMP_RADIUS + 4, w: room.w - 2 * STAMP_RADIUS - 5, ..room };
    let lines = p.wrap(view.label, words.w, style).len() as i32;
    p.paragraph(view.label, words.centred(words.w, lines * style.pitch()), style);
}

/// The squares that are copied, as far as there is room.
fn squares(p: &mut Painter, choices: &[bool], room: Rect) {
    let shown = &choices[..choices.len().min((room.w / (SQUARE + 1)) as usize)];
    let left = room.centred(shown.len() as i32 * (SQUARE + 1), room.h).x;
    for (place, &right) in (0..).zip(shown) {
        let square = Rect::new(left + place * (SQUARE + 1), room.y, SQUARE, SQUARE);
        if right {
            p.canvas.fill(square, GREEN);
        } else {
            p.canvas.border(square, RED);
            p.canvas.border(square.inset(1, 1), RED);
        }
    }
}
