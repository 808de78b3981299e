//! A skit: its picture, and under that who says what.

mod exhibit;
mod feeling;
pub(super) mod scenery;

use sim::input::{Control, Pick, Target};
use sim::skit::{AnswerView, BUTTON_PADDING, LINE_WIDTH, LineView, PlateView, SkitView};

pub(super) use exhibit::yukis_card;

use super::fittings::brackets;
use super::people;
use crate::gfx::palette::*;
use crate::gfx::ui::{self, Button};
use crate::gfx::{Blit, HEIGHT, Painter, Rect, SCREEN, Style, WIDTH};
use scenery::PICTURE;

const BOX: Rect = Rect::new(0, PICTURE.bottom(), WIDTH, HEIGHT - PICTURE.bottom());
const PORTRAIT: Rect = Rect::new(2, BOX.y + 3, 44, BOX.h - 5);
const WORDS: Rect = Rect::new(WIDTH - 3 - LINE_WIDTH, BOX.y + 3, LINE_WIDTH, BOX.h - 4);
const BUTTON_HEIGHT: i32 = 15;
/// How long the answers flash at someone who has tried to go on without one, in ticks.
const NUDGE_LASTS: u32 = 40;
/// From the middle of the top edge of the sign that hangs over it.
const DOOR: Rect = Rect::new(-14, 0, 28, 56);

pub(super) fn draw(p: &mut Painter, view: &SkitView) {
    p.forget_targets();
    if let Some(scenery) = &view.scenery {
        scenery::draw(p, scenery, view.line.as_ref(), view.age.0);
    }
    p.fill(BOX, NIGHT);
    p.canvas.fill(Rect { h: 1, ..BOX }, SILVER);
    if view.answers.is_empty() {
        p.tappable(SCREEN, Control::Confirm);
    }
    if let Some(line) = &view.line {
        line.exhibit.iter().for_each(|it| exhibit::draw(p, it, view.scenery.is_none()));
        speech(p, line, view.answers.is_empty());
    }
    answers(p, view);
    prompts(p, view);
}

fn prompts(p: &mut Painter, view: &SkitView) {
    if view.prompts.is_empty() && view.scenery.is_some() {
        return;
    }
    let width = ui::prompts_width(p, &view.prompts) + 5;
    // Over a station they take the bar's place.
    let left = if view.scenery.is_some() { WIDTH - width } else { 0 };
    p.fill(Rect::new(left, 0, WIDTH - left, ui::KEY_HEIGHT + 2), INK);
    ui::prompts(p, WIDTH - width + 3, 1, &view.prompts);
}

fn speech(p: &mut Painter, line: &LineView, waits_for_enter: bool) {
    p.canvas.rounded(PORTRAIT, NAVY);
    p.canvas.rounded(Rect { h: 2 * people::FACE + 2, ..PORTRAIT }, MIST);
    let head = Rect { y: PORTRAIT.y + 2, ..PORTRAIT.centred(2 * people::WIDTH, 2 * people::FACE) };
    people::face(p, line.speaker, head.x, head.y, 2);
    if let Some(feeling) = line.feels {
        feeling::mark(p, feeling, head, if p.calm { 0 } else { line.age.0 }, true);
    }
    let name = Rect { y: PORTRAIT.bottom() - 14, h: 13, ..PORTRAIT };
    p.label(line.name, name, Style::new(YELLOW).centre());
    let mut room = WORDS;
    if let Some(japanese) = &line.japanese {
        let taken = p.paragraph(japanese, room, Style::new(CYAN)) + 1;
        (room.y, room.h) = (room.y + taken, room.h - taken);
    }
    p.paragraph(line.text, room, Style::new(WHITE));
    if waits_for_enter && p.blink(line.age.0, 30) {
        p.blit("ui/arrow_down", WIDTH - 9, HEIGHT - 8, Blit::new().tint(YELLOW));
    }
}

/// Those that have been ruled out keep their places, so that the others do too.
fn answers(p: &mut Painter, view: &SkitView) {
    let width = |p: &Painter, answer: &AnswerView| match answer {
        AnswerView::Button(label) => p.width(label, Style::new(WHITE)) + BUTTON_PADDING,
        AnswerView::Plate(_) => 0,
    };
    let mut all: Vec<_> = view.answers.iter().zip((0..).map(Some)).collect();
    view.ruled_out.iter().for_each(|(place, answer)| all.insert(*place, (answer, None)));
    let spare = WORDS.w - all.iter().map(|(it, _)| width(p, it)).sum::<i32>();
    let (mut x, extra) = (WORDS.x, spare / all.len().max(1) as i32);
    let is_nudged = view.nudged.is_some_and(|since| since.0 < NUDGE_LASTS && p.blink(since.0, 8));
    doors(p, view);
    for (answer, index) in all {
        let state =
            index.map_or(Button::Disabled, |it| Button::selected_if(Some(it) == view.selected));
        let rect = match answer {
            AnswerView::Button(label) => {
                let w = width(p, answer) + extra;
                let rect = Rect::new(x, WORDS.bottom() - BUTTON_HEIGHT, w - 3, BUTTON_HEIGHT);
                ui::button(p, rect, label, state);
                x += w;
                rect
            }
            AnswerView::Plate(plate) => sign_to_pick(p, plate, state, view),
        };
        if is_nudged && index.is_some() {
            p.canvas.border(rect.inset(-1, -1), YELLOW);
            p.canvas.blend(rect, YELLOW, 35);
        }
        match index {
            Some(index) => p.choice(rect, answer.label(), Pick::across(index).confirmed()),
            None => cross(p, rect),
        }
    }
}

/// Returns the space that it takes.
fn sign_to_pick(p: &mut Painter, plate: &PlateView, state: Button, view: &SkitView) -> Rect {
    let (rect, age) = (scenery::plate(p, plate), view.age.0);
    match state {
        Button::Selected => frame_of_choice(p, rect, age),
        // They beckon until one is chosen, and then keep quiet.
        Button::Normal if view.selected.is_some() => p.canvas.border(rect.inset(-1, -1), WHITE),
        Button::Normal => {
            p.canvas.border(rect.inset(-1, -1), WHITE);
            p.canvas.border(rect.inset(-2, -2), if p.blink(age, 24) { ORANGE } else { YELLOW });
        }
        Button::Disabled => p.canvas.blend(rect, NIGHT, 40),
    }
    rect
}

/// On the corner of an answer that was wrong. It can still be read.
fn cross(p: &mut Painter, answer: Rect) {
    let (x, y) = (answer.right() - 3, answer.y + 1);
    p.canvas.disc(x, y, 5, RED);
    p.blit("ui/cross", x - 3, y - 3, Blit::new().tint(WHITE));
    p.tappable(answer, Target::Nothing);
}

/// What stands under a sign is as good to tap as the sign.
fn doors(p: &mut Painter, view: &SkitView) {
    for (index, answer) in view.answers.iter().enumerate() {
        if let AnswerView::Plate(plate) = answer {
            let door = DOOR.moved(plate.at.x, plate.at.y).intersection(PICTURE);
            p.tappable(door, Pick::across(index).confirmed());
        }
    }
}

/// It keeps close to its sign, as the next may hang right beside it.
fn frame_of_choice(p: &mut Painter, sign: Rect, age: u32) {
    for (out, colour) in [(1, INK), (2, YELLOW), (3, YELLOW), (4, INK)] {
        p.canvas.border(sign.inset(-out, -out), colour);
    }
    brackets(p, sign.inset(-3, -3), WHITE, age);
}
