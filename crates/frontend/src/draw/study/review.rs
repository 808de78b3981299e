//! The review: a sign over a platform, along which the leader walks a word at a time.

use sim::input::Direction;
use sim::party::Figure;
use sim::reply::Reply;
use sim::study::{QuestionView, ReviewView, Stage, Verdict};

use crate::draw::people::{self, Pose};
use crate::draw::{fittings, prompt_bar};
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const WALL: Rect = Rect::new(0, 16, WIDTH, 74);
const PLATFORM: Rect = Rect::new(0, WALL.bottom(), WIDTH, 18);
const SIGN: Rect = Rect::new(10, 21, WIDTH - 20, 60);
const ANSWER: Rect = Rect::new(4, PLATFORM.bottom() + 3, 155, 26);
/// How long the leader takes from one word to the next.
const STRIDE: u32 = 24;

pub fn draw(p: &mut Painter, view: &ReviewView) {
    station(p);
    fittings::title_bar(p, view.title, "", YELLOW);
    marks(p, &view.marks);
    match &view.stage {
        Stage::Question(asked) => question(p, asked, view),
        Stage::Message { heading, lines, cheer } => {
            p.canvas.rounded(SIGN.inset(1, 1), DEEP);
            p.label(heading, SIGN, Style::new(YELLOW).heading().scale(2).centre());
            let room = ui::panel(p, Rect { w: WIDTH - 8, h: 2 * ANSWER.h, ..ANSWER });
            let (text, style) = (lines.join("\n"), Style::new(WHITE).centre());
            let height = p.wrap(&text, room.w, style).len() as i32 * style.pitch();
            p.paragraph(&text, room.centred(room.w, height.min(room.h)), style);
            let pose = Pose::facing(Direction::Down);
            leader(p, view, WIDTH / 2, if *cheer { pose.waving(view.age.0) } else { pose });
            if *cheer {
                fittings::sparkles(p, WIDTH / 2, PLATFORM.y, Reply::Yes(view.age));
            }
        }
    }
    prompt_bar(p, &view.prompts);
}

fn station(p: &mut Painter) {
    fittings::tiles(p, WALL, (12, 6), STEEL, SLATE);
    p.canvas.fill(Rect { y: WALL.bottom() - 7, h: 3, ..WALL }, LIME);
    fittings::tiles(p, PLATFORM, (16, 9), FLOOR, GROUT);
    p.canvas.fill(Rect { y: PLATFORM.bottom() - 5, h: 3, ..PLATFORM }, YELLOW);
    (0..WIDTH).step_by(2).for_each(|x| p.canvas.pixel(x, PLATFORM.bottom() - 4, AMBER));
    p.canvas.fill(Rect::new(0, PLATFORM.bottom(), WIDTH, HEIGHT), NIGHT);
    for x in [SIGN.x + 30, SIGN.right() - 32] {
        p.canvas.fill(Rect::new(x, WALL.y, 2, SIGN.y - WALL.y), INK);
    }
    p.canvas.blend(SIGN.moved(2, 2), INK, 30);
    p.canvas.rounded(SIGN, INK);
}

/// The review as a line map: a stop for each word, ticked or crossed as it is passed.
fn marks(p: &mut Painter, marks: &[Option<bool>]) {
    const PITCH: i32 = 16;
    let length = (marks.len() as i32 - 1) * PITCH;
    let left = WIDTH - 12 - length;
    p.canvas.fill(Rect::new(left, 6, length, 3), SLATE);
    for (x, mark) in (left..).step_by(PITCH as usize).zip(marks) {
        let Some(right) = mark else {
            p.canvas.disc(x, 7, 3, MIST);
            continue;
        };
        let (colour, sprite) = if *right { (GREEN, "ui/tick") } else { (RED, "ui/cross") };
        p.canvas.disc(x, 7, 5, colour);
        p.blit(sprite, x - 3, 4, Blit::new().tint(WHITE));
    }
}

fn question(p: &mut Painter, asked: &QuestionView, view: &ReviewView) {
    let reply = match asked.verdict {
        Some(verdict) if verdict.right == asked.selected => Reply::Yes(view.age),
        Some(_) => Reply::No(view.age),
        None => Reply::None,
    };
    let face = SIGN.inset(1, 1);
    p.canvas.rounded(face, WHITE);
    super::sign_lettering(p, asked.ja, Rect { h: 44, ..face.inset(2, 0) }, Style::new(INK));
    let band = Rect { y: face.bottom() - 14, h: 14, ..face };
    p.canvas.fill(band, FOREST);
    let style = Style::new(WHITE).centre();
    let line = match asked.verdict {
        Some(Verdict { word, .. }) => {
            let both = format!("{}  {}", word.kana, word.romaji);
            let adds_kana = word.kana != word.ja && p.width(&both, style) <= band.w;
            if adds_kana { both } else { word.romaji.clone() }
        }
        None => asked.ask.into(),
    };
    p.label(&line, band, style);
    for index in 0..asked.answers.len() {
        answer(p, asked, index, reply);
    }
    walker(p, view, reply);
}

fn answer(p: &mut Painter, asked: &QuestionView, index: usize, reply: Reply) {
    let (column, row) = (index % QuestionView::COLUMNS, index / QuestionView::COLUMNS);
    let chosen = index == asked.selected;
    let jolt = if chosen { fittings::jolt(p, reply) } else { 0 };
    let rect = ANSWER.moved(column as i32 * (ANSWER.w + 2) + jolt, row as i32 * (ANSWER.h + 1));
    let answer = asked.answers[index];
    let Some(verdict) = asked.verdict else {
        return ui::button(p, rect, answer.meaning, ui::Button::selected_if(chosen));
    };
    let (face, ink, mark) = match (index == verdict.right, chosen) {
        (true, _) => (FOREST, WHITE, Some(("ui/tick", LIME))),
        (false, true) => (WINE, WHITE, Some(("ui/cross", PINK))),
        (false, false) => (NAVY, MIST, None),
    };
    ui::panel_in(p, rect, face, mark.map_or(SLATE, |(_, colour)| colour));
    let style = Style::new(ink).centre();
    p.text(answer.meaning, rect.centre_x(), rect.y + 1, style);
    p.text(
        answer.ja.unwrap_or_default(),
        rect.centre_x(),
        rect.y + 13,
        style.colour(ink.mix(YELLOW, 60)),
    );
    if let Some((sprite, colour)) = mark {
        p.blit(sprite, rect.x + 3, rect.y + 4, Blit::new().tint(colour));
    }
    if chosen {
        fittings::sparkles(p, rect.centre_x(), rect.centre_y(), reply);
    }
}

/// The leader looks up at the sign, and then turns round to show how it went.
fn walker(p: &mut Painter, view: &ReviewView, reply: Reply) {
    let step = (WIDTH - 40) / view.marks.len().max(1) as i32;
    let passed = view.marks.iter().flatten().count() as i32;
    let (age, here) = (view.age.0, 20 + passed * step);
    let is_new = passed < view.marks.len() as i32;
    let (x, pose) = match reply {
        Reply::Yes(_) => (here - step, Pose::facing(Direction::Down).waving(age)),
        Reply::No(_) => (here - step, Pose::facing(Direction::Down)),
        Reply::None if !is_new => (here - step, Pose::facing(Direction::Up)),
        Reply::None if age < STRIDE => {
            let behind = step * (STRIDE - age) as i32 / STRIDE as i32;
            (here - behind, Pose::facing(Direction::Right).walking(age))
        }
        Reply::None => (here, Pose::facing(Direction::Up)),
    };
    leader(p, view, x, pose);
}

fn leader(p: &mut Painter, view: &ReviewView, x: i32, pose: Pose) {
    people::draw(p, Figure::Leader(view.outfit), x, PLATFORM.y + 11, pose);
}
