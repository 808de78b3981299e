//! Reviews and the reading test: the leader walks up to a sign, in a new place for each question.

use sim::input::{Direction, Pick};
use sim::party::Figure;
use sim::reply::Reply;
use sim::study::{Answer, QuestionView, QuizView, Stage};

use super::exhibit::{self, SCENE};
use super::report;
use crate::draw::people::{self, Pose};
use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, WIDTH, ui};

const LINE: Rect = Rect::new(2, SCENE.bottom(), WIDTH - 4, 14);
const ANSWER: Rect = Rect::new(4, LINE.bottom(), 155, 25);
/// Where text stands in place of the question and its answers.
const TEXT_PANEL: Rect = Rect::new(4, LINE.y + 3, WIDTH - 8, LINE.h + 2 * ANSWER.h - 4);
/// How long the leader takes to walk into the picture.
const STRIDE: u32 = 24;
/// Where the leader stands, beside the sign.
const STAND: i32 = 22;

pub fn draw(p: &mut Painter, view: &QuizView) {
    p.clear(NIGHT);
    match &view.stage {
        Stage::Question(asked) => question(p, asked, view),
        Stage::Lesson { ja, gloss, why } => {
            exhibit::surroundings(p, None, stop(view, true));
            leader(p, view, STAND, Pose::facing(Direction::Right));
            exhibit::word(p, ja);
            text_panel(p, &[(gloss, YELLOW), (why, MIST)]);
        }
        Stage::Message { heading, lines, cheer } => {
            exhibit::surroundings(p, None, 0);
            exhibit::heading(p, heading);
            text_panel(p, &Vec::from_iter(lines.iter().map(|line| (line.as_str(), WHITE))));
            let pose = Pose::facing(Direction::Down);
            leader(p, view, WIDTH / 2, if *cheer { pose.waving(view.age.0) } else { pose });
            if *cheer {
                fittings::sparkles(p, WIDTH / 2, SCENE.bottom() - 24, Reply::Yes(view.age));
            }
        }
        Stage::Report(found) => report::draw(p, found, view),
    }
    fittings::title_bar(p, view.title, "", YELLOW);
    marks(p, &view.marks);
    prompt_bar(p, &view.prompts);
}

fn text_panel(p: &mut Painter, paragraphs: &[(&str, Colour)]) {
    let (room, style) = (ui::panel(p, TEXT_PANEL), Style::new(WHITE).centre());
    let height = |p: &Painter, text| p.wrap(text, room.w, style).len() as i32 * style.pitch();
    let all: i32 = paragraphs.iter().map(|(text, _)| height(p, text)).sum();
    let mut y = room.centred(room.w, all.min(room.h)).y;
    for &(text, colour) in paragraphs {
        p.paragraph(text, Rect { y, h: room.bottom() - y, ..room }, style.colour(colour));
        y += height(p, text);
    }
}

/// The questions as a line map: a stop for each, ticked or crossed as it is passed.
fn marks(p: &mut Painter, marks: &[Option<bool>]) {
    const LONGEST: i32 = 210;
    let gaps = (marks.len() as i32 - 1).max(0);
    let pitch = (LONGEST / gaps.max(1)).min(16);
    let left = WIDTH - 9 - gaps * pitch;
    p.canvas.fill(Rect::new(left, 6, gaps * pitch, 3), SLATE);
    for (x, mark) in (left..).step_by(pitch as usize).zip(marks) {
        match *mark {
            Some(right) => tick_or_cross(p, x, 7, right),
            None => p.canvas.disc(x, 7, 3, MIST),
        }
    }
}

pub(super) fn tick_or_cross(p: &mut Painter, x: i32, y: i32, right: bool) {
    let (colour, sprite) = if right { (GREEN, "ui/tick") } else { (RED, "ui/cross") };
    p.canvas.disc(x, y, 5, colour);
    p.blit(sprite, x - 3, y - 3, Blit::new().tint(WHITE));
}

fn question(p: &mut Painter, asked: &QuestionView, view: &QuizView) {
    let reply = match asked.right {
        Some(right) if right == asked.selected => Reply::Yes(view.age),
        Some(_) => Reply::No(view.age),
        None => Reply::None,
    };
    exhibit::surroundings(p, Some(&asked.exhibit), stop(view, asked.right.is_some()));
    // Before the sign, so that no head hides a letter.
    walker(p, view, reply);
    exhibit::draw(p, asked, view.age.0);
    let ink = if asked.right.is_some() { YELLOW } else { WHITE };
    p.label(&asked.line, LINE, Style::new(ink).centre());
    for index in 0..asked.answers.len() {
        answer(p, asked, index, reply);
    }
}

/// How many questions came before this one.
fn stop(view: &QuizView, is_answered: bool) -> usize {
    view.marks.iter().flatten().count().saturating_sub(usize::from(is_answered))
}

fn answer(p: &mut Painter, asked: &QuestionView, index: usize, reply: Reply) {
    let (column, row) = (index % QuestionView::COLUMNS, index / QuestionView::COLUMNS);
    let chosen = index == asked.selected;
    let jolt = if chosen { fittings::jolt(p, reply) } else { 0 };
    let rect = ANSWER.moved(column as i32 * (ANSWER.w + 2) + jolt, row as i32 * (ANSWER.h + 1));
    let Some(right) = asked.right else {
        ui::button(p, rect, "", ui::Button::selected_if(chosen));
        p.choice(rect, &asked.answers[index].text, Pick::item(index).confirmed());
        return wording(p, &asked.answers[index], rect, if chosen { INK } else { WHITE });
    };
    let (face, ink, mark) = match (index == right, chosen) {
        (true, _) => (FOREST, WHITE, Some(("ui/tick", LIME))),
        (false, true) => (WINE, WHITE, Some(("ui/cross", PINK))),
        (false, false) => (NAVY, MIST, None),
    };
    ui::panel_in(p, rect, face, mark.map_or(SLATE, |(_, colour)| colour));
    wording(p, &asked.answers[index], rect, ink);
    if let Some((sprite, colour)) = mark {
        p.blit(sprite, rect.x + 2, rect.centre_y() - 3, Blit::new().tint(colour));
    }
    if chosen {
        fittings::sparkles(p, rect.centre_x(), rect.centre_y(), reply);
    }
}

/// Two lines fit, so a long answer goes without its note.
fn wording(p: &mut Painter, answer: &Answer, button: Rect, ink: Colour) {
    let (room, style) = (button.inset(10, 0), Style::new(ink).centre());
    let mut lines: Vec<_> =
        p.wrap(&answer.text, room.w, style).into_iter().map(|it| (it, ink)).collect();
    if lines.len() == 1 {
        lines.extend(answer.note.as_deref().map(|note| (note, ink.mix(YELLOW, 60))));
    }
    let top = room.centred(room.w, lines.len() as i32 * style.height()).y;
    for (y, (line, colour)) in (top..).step_by(style.height() as usize).zip(lines) {
        p.label(line, Rect { y, h: style.height(), ..room }, style.colour(colour));
    }
}

/// The leader walks up to the sign, and then turns round to show how it went.
fn walker(p: &mut Painter, view: &QuizView, reply: Reply) {
    let age = view.age.0;
    let (x, pose) = match reply {
        Reply::Yes(_) => (STAND, Pose::facing(Direction::Down).waving(age)),
        Reply::No(_) => (STAND, Pose::facing(Direction::Down)),
        Reply::None if age < STRIDE && !p.calm => {
            (STAND - (STRIDE - age) as i32, Pose::facing(Direction::Right).walking(age))
        }
        Reply::None => (STAND, Pose::facing(Direction::Right)),
    };
    leader(p, view, x, pose);
}

fn leader(p: &mut Painter, view: &QuizView, x: i32, pose: Pose) {
    people::draw(p, Figure::Leader(view.outfit), x, SCENE.bottom() - 2, pose.scale(2));
}
