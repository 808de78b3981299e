//! Asking for help: what there is to ask, and a member of staff at their window.

use sim::input::{Direction, Pick};
use sim::notebook::SKETCH;
use sim::party::Figure;
use sim::run::{AnswerView, AskingView, Gesture};

use crate::draw::notebook::drawing::{self, Subject};
use crate::draw::notebook::fitted;
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Face, Painter, Rect, Style, ui};

const PANEL: Rect = Rect::new(4, 18, 312, 146);
const FRIEND: Rect = Rect::new(10, 24, 126, 18);
const WORDS: Rect = Rect::new(10, 60, 122, WORD_PITCH * WORDS_IN_SIGHT as i32);
const WORD_PITCH: i32 = 16;
const WORDS_IN_SIGHT: usize = 6;
const WINDOW: Rect = Rect::new(142, 24, 168, 134);
const COUNTER: Rect = Rect::new(WINDOW.x, WINDOW.bottom() - 26, WINDOW.w, 26);
const SPEECH: Rect = Rect::new(WINDOW.x + 4, WINDOW.y + 4, WINDOW.w - 8, 32);
const PICTURE: Rect = Rect::new(WINDOW.x + 10, COUNTER.y - SKETCH.y - 14, SKETCH.x, SKETCH.y);
const STAFF_SCALE: i32 = 3;

pub(super) fn draw(p: &mut Painter, view: &AskingView) {
    ui::panel(p, PANEL);
    let ink = row(p, FRIEND, view.selected.is_none());
    p.tappable(FRIEND, Pick::item(0).confirmed());
    people::face(p, view.friend, FRIEND.x + 2, FRIEND.y + 3, 1);
    p.label(view.question, Rect { x: FRIEND.x + 17, w: FRIEND.w - 18, ..FRIEND }, Style::new(ink));
    p.text(view.heading, WORDS.x + 1, WORDS.y - 14, Style::new(SILVER));
    words(p, view);
    window(p, view.answer.as_ref());
    if let Some(price) = view.price.filter(|_| view.answer.is_none()) {
        ui::panel_in(p, SPEECH, GLOW, AMBER);
        p.paragraph(price, SPEECH.inset(4, 4), Style::new(BROWN));
    }
    p.fill(ui::PROMPT_BAR, INK);
    prompt_bar(p, &view.prompts);
}

/// Returns the colour to write on it in.
fn row(p: &mut Painter, rect: Rect, is_selected: bool) -> Colour {
    p.canvas.rounded(rect, if is_selected { YELLOW } else { SLATE });
    if is_selected { INK } else { WHITE }
}

fn words(p: &mut Painter, view: &AskingView) {
    let first = ui::in_sight(view.words.len(), view.selected.unwrap_or(0), WORDS_IN_SIGHT).start;
    let shown = view.words.iter().enumerate().skip(first).take(WORDS_IN_SIGHT);
    for (place, (index, &(ja, is_pencilled))) in (0..).zip(shown) {
        let rect = Rect { y: WORDS.y + place * WORD_PITCH, h: WORD_PITCH - 1, ..WORDS };
        let ink = row(p, rect, view.selected == Some(index));
        p.tappable(rect, Pick::item(1 + index).confirmed());
        fitted(p, ja, Rect { x: rect.x + 3, w: rect.w - 15, ..rect }, Style::new(ink));
        if is_pencilled {
            p.sprite("notebook/pencil", rect.right() - 10, rect.y + 4);
        }
    }
    if view.words.len() > WORDS_IN_SIGHT {
        let track = Rect { x: WORDS.right() + 1, w: 3, h: WORDS.h - 1, ..WORDS };
        ui::scroll_bar(p, track, first, WORDS_IN_SIGHT, view.words.len());
    }
}

fn window(p: &mut Painter, answer: Option<&AnswerView>) {
    office(p);
    let still = Pose::facing(Direction::Down);
    let pose = answer.filter(|_| !p.calm).map_or(still, |it| still.waving(it.age.0));
    people::draw(p, Figure::Staff, WINDOW.right() - 32, COUNTER.y + 11, pose.scale(STAFF_SCALE));
    p.canvas.fill(COUNTER, TAN);
    p.canvas.fill(Rect { h: 3, ..COUNTER }, SKIN);
    p.canvas.fill(Rect { y: COUNTER.y + 3, h: 2, ..COUNTER }, BROWN);
    for x in (COUNTER.x + 12..COUNTER.right()).step_by(24) {
        p.canvas.fill(Rect::new(x, COUNTER.y + 5, 1, COUNTER.h - 5), TAN.darker());
    }
    let Some(answer) = answer else {
        return p.sprite(
            "station/plant",
            WINDOW.x + 4,
            COUNTER.y - p.sprite_size("station/plant").1 + 2,
        );
    };
    ui::panel_in(p, SPEECH, WHITE, INK);
    p.paragraph(&answer.said, SPEECH.inset(4, 4), Style::new(INK));
    ui::panel_in(p, PICTURE.inset(-2, -2), WHITE, INK);
    gesture(p, answer);
    if let Some(meaning) = answer.pencilled {
        let slip = COUNTER.inset(4, 5).moved(0, 1);
        ui::panel_in(p, slip, GLOW, AMBER);
        p.sprite("notebook/pencil", slip.x + 3, slip.y + 4);
        let room = Rect { x: slip.x + 13, w: slip.w - 15, ..slip };
        let guess = format!("{meaning}?");
        let guess = p.letters().shorten(&guess, room.w, Face::Body).into_owned();
        p.label(&guess, room, Style::new(BROWN));
    }
}

/// The wall behind the staff: a map of the lines, a clock, and a shelf of timetables.
fn office(p: &mut Painter) {
    const MAP: Rect = Rect::new(WINDOW.x + 24, WINDOW.y + 42, 72, 40);
    const LINES: [(Colour, i32, i32); 4] =
        [(LIME, 8, 30), (ORANGE, 20, 20), (RED, 32, 9), (BLUE, 14, 34)];
    p.canvas.gradient(WINDOW, WHITE, GROUT, 5);
    p.canvas.fill(Rect { y: COUNTER.y - 18, h: 3, ..WINDOW }, GREEN);
    p.canvas.fill(MAP.inset(-2, -2), BROWN);
    p.canvas.fill(MAP, WHITE);
    for (colour, from, to) in LINES {
        let bends =
            [(2, from), (24, from), (44, to), (MAP.w - 3, to)].map(|(x, y)| (MAP.x + x, MAP.y + y));
        bends.windows(2).for_each(|leg| p.canvas.line(leg[0], leg[1], colour));
        bends[1..3].iter().for_each(|&(x, y)| p.canvas.disc(x, y, 1, colour));
    }
    ui::pictogram(p, "clock", MAP.right() + 8, MAP.y - 2, SLATE);
    let shelf = Rect::new(MAP.x, COUNTER.y - 4, MAP.w, 2);
    for (place, colour) in (0..).zip([WINE, DEEP, TEAL, AMBER, DEEP, RED, FOREST, WINE]) {
        let h = 9 + place % 3;
        p.canvas.fill(Rect::new(shelf.x + 3 + place * 5, shelf.y - h, 4, h), colour);
    }
    p.canvas.fill(shelf, BROWN);
}

fn gesture(p: &mut Painter, answer: &AnswerView) {
    match answer.gesture {
        Gesture::PointsAt(sketch) => {
            drawing::draw(p, sketch, PICTURE, Subject { word: answer.word, ..Subject::default() });
        }
        Gesture::Mimes(pictogram) => {
            let at = PICTURE.centred(36, 36);
            let name = format!("pictogram/{}", pictogram.name());
            p.blit(&name, at.x, at.y, Blit::new().scale(3).tint(DEEP));
        }
        Gesture::SoundsOut { kana, romaji } => {
            let upper = Rect { h: PICTURE.h / 2, ..PICTURE };
            fitted(p, kana, upper.moved(0, 2), Style::new(INK).centre());
            let romaji = p.letters().shorten(romaji, PICTURE.w, Face::Body).into_owned();
            p.label(&romaji, upper.moved(0, upper.h - 2), Style::new(WINE).centre());
        }
    }
}
