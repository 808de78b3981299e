//! The tutorial's pages, as a station's guide board with the party acting in its picture.

use sim::campaign::tutorial::{Gloss, ModeCard, Picture, SignWord, TutorialView};
use sim::input::{Direction, Prompt};
use sim::party::Figure;

use super::props;
use crate::draw::backdrop::{self, CONCOURSE};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, WIDTH, ui};

const STAGE: Rect = Rect::new(0, 17, WIDTH, 98);
const TEXT: Rect = Rect::new(6, 118, WIDTH - 12, 47);
/// The row of a picture that comes at the top of the stage.
const FIRST_ROW: i32 = 29;
const FEET: i32 = STAGE.bottom() - 2;
/// From one of the party to the next.
const FILE: i32 = 21;
const BOARD_TOP: i32 = STAGE.y + 3;

pub(super) fn draw(p: &mut Painter, view: &TutorialView) {
    let (party, age) = (view.party.as_slice(), view.age.0);
    p.clear(WHITE);
    p.text(view.heading, 6, 1, Style::new(DEEP).heading());
    stops(p, view.page, view.pages);
    p.canvas.fill(STAGE.inset(0, -1), INK);
    p.clipped(STAGE, |p| match &view.picture {
        Picture::Goal { sign, gate, train } => goal(p, [sign, gate, train], view),
        Picture::Signs { sign, destination, glossary } => {
            signs(p, sign, destination, view);
            words(p, glossary);
        }
        Picture::Gates { machine, top_up_ja, card, ticket } => {
            backdrop::draw(p, CONCOURSE, STAGE, FIRST_ROW);
            walk(p, party, 208, age);
            paying(p, [machine, top_up_ja, card, ticket], age);
        }
        Picture::Party { toilet, kiosk, board } => needs(p, [toilet, kiosk], board, party, age),
        Picture::Keys { modes, keys } => {
            backdrop::draw(p, "scene/haneda", STAGE, FIRST_ROW);
            walk(p, party, 76, age);
            modes_and_keys(p, modes, keys);
        }
    });
    // The prompts in the pictures are only shown.
    p.forget_targets();
    p.paragraph(view.text, TEXT, Style::new(NAVY));
    p.canvas.fill(ui::PROMPT_BAR, GREEN);
    prompt_bar(p, &view.prompts);
}

/// The pages as the stops of a line.
fn stops(p: &mut Painter, page: usize, pages: usize) {
    const PITCH: i32 = 16;
    let length = (pages as i32 - 1) * PITCH;
    let left = WIDTH - 12 - length;
    p.canvas.fill(Rect::new(left, 7, length, 3), GREEN);
    for stop in 0..pages {
        let (x, (radius, face)) =
            (left + stop as i32 * PITCH, if stop == page { (4, YELLOW) } else { (2, WHITE) });
        p.canvas.disc(x, 8, radius + 1, FOREST);
        p.canvas.disc(x, 8, radius, face);
    }
}

/// A word on a plate, with its middle at `x`.
fn tag(p: &mut Painter, text: &str, x: i32, y: i32) {
    let style = Style::new(INK).centre();
    let width = p.width(text, style) + 8;
    let plate = Rect::new(x - width / 2, y, width, 14);
    ui::panel_in(p, plate, YELLOW, INK);
    p.label(text, plate, style);
}

/// A tag with its tip on what lies below it.
fn callout(p: &mut Painter, text: &str, x: i32, y: i32) {
    tag(p, text, x, y);
    p.stand("ui/pointer_down", x, y + 19, Blit::new().tint(INK));
    p.stand("ui/pointer_down", x, y + 18, Blit::new().tint(YELLOW));
}

/// The party walks in from the left in file, until the leader is at `goal`.
fn walk(p: &mut Painter, party: &[Figure], goal: i32, age: u32) {
    const START: i32 = 30;
    let x = if p.calm { goal } else { goal.min(START + age as i32) };
    for (place, &figure) in (0..).zip(party) {
        let pose = match (x < goal, place) {
            (true, _) => Pose::facing(Direction::Right).walking(age + 8 * place as u32),
            (false, 0) => Pose::facing(Direction::Up),
            (false, _) => Pose::facing(Direction::Right),
        };
        people::draw(p, figure, x - FILE * place, FEET, pose.scale(2));
    }
}

/// A board overhead, and its blue spot on the floor.
fn overhead(p: &mut Painter, view: &TutorialView, x: i32) {
    signboard::over_spot(p, &view.signboard, Rect::new(x - 8, FEET - 13, 16, 16), BOARD_TOP);
}

fn goal(p: &mut Painter, [sign, gate, train]: [&&str; 3], view: &TutorialView) {
    const DOOR: i32 = 195;
    const GATE: i32 = 150;
    // Mirrored, so that the way to the door runs as the sign's arrow does.
    backdrop::draw_as(p, "scene/doors", STAGE, FIRST_ROW, Blit::new().flip(true));
    overhead(p, view, 90);
    p.stand("study/gate", GATE - 4, FEET - 5, Blit::new());
    walk(p, &view.party, DOOR, view.age.0);
    p.stand("study/gate", GATE, FEET + 3, Blit::new());
    tag(p, sign, 30, BOARD_TOP + 2);
    callout(p, gate, GATE - 4, 57);
    callout(p, train, DOOR, 36);
}

fn signs(p: &mut Painter, sign: &[SignWord], destination: &str, view: &TutorialView) {
    const GAP: i32 = 10;
    // Faded, since the signs and the cards leave only scraps of it.
    backdrop::draw_as(p, "scene/buffers", STAGE, FIRST_ROW, Blit::new().wash(MIST, 25));
    overhead(p, view, 46);
    walk(p, &view.party, 26, view.age.0);
    let room = ui::panel_in(p, Rect::new(90, BOARD_TOP, 224, 45), NAVY, SILVER);
    ui::badge(p, room.x + 2, room.y + 2, "JY", None, LIME);
    ui::pictogram(p, "right", room.x + 5, room.y + 23, WHITE);
    let mut x = room.x + 32;
    for word in sign {
        let style = Style::new(MIST).large();
        let style = if word.marked { style.colour(YELLOW).scale(2) } else { style };
        let ink = p.text(word.ja, x, room.y + 12 - style.height() / 2, style);
        if word.marked {
            p.canvas.fill(Rect { y: room.y + 26, h: 1, ..ink }, YELLOW);
            p.text(destination, ink.centre_x(), room.y + 28, Style::new(WHITE).centre());
        }
        x = ink.right() + GAP;
    }
}

fn words(p: &mut Painter, glossary: &[Gloss]) {
    for (place, gloss) in (0..).zip(glossary) {
        let room = ui::panel_in(p, Rect::new(62 + place * 85, 76, 83, 34), GLOW, INK);
        let japanese = p.text(&gloss.word.ja, room.x + 1, room.y, Style::new(INK).large());
        p.text(&gloss.word.romaji, japanese.right() + 3, room.y + 2, Style::new(BROWN));
        p.text(gloss.meaning, room.x + 1, room.y + 16, Style::new(DEEP).bold());
    }
}

fn paying(p: &mut Painter, [machine, top_up_ja, card, ticket]: [&&str; 4], age: u32) {
    let screen = ui::panel_in(p, Rect::new(21, 38, 76, 24), CYAN, INK);
    let glow = if p.blink(age, 30) { ui::Button::Selected } else { ui::Button::Normal };
    ui::button(p, screen.inset(0, 1), top_up_ja, glow);
    p.stand("ui/pointer_down", 59, 67, Blit::new().tint(INK));
    tag(p, machine, 59, BOARD_TOP);
    for (x, name, label) in [(189, "ui/card", card), (269, "ui/ticket", ticket)] {
        let (w, h) = p.sprite_size(name);
        p.canvas.disc(x, 50, 17, INK);
        p.canvas.disc(x, 50, 16, WHITE);
        p.blit(name, x - w, 52 - h - props::bob(p, age + x as u32), Blit::new().scale(2));
        tag(p, label, x, BOARD_TOP);
    }
}

fn needs(p: &mut Painter, [toilet, kiosk]: [&&str; 2], board: &Prompt, party: &[Figure], age: u32) {
    const DOORWAY: Rect = Rect::new(34, 40, 15, 48);
    backdrop::draw(p, "scene/frog", STAGE, FIRST_ROW);
    p.canvas.gradient(DOORWAY, GLOW, AMBER, 4);
    for (name, label, x, y) in
        [("station/kiosk", kiosk, 203, 22), ("station/toilet", toilet, 272, 37)]
    {
        let (w, h) = p.sprite_size(name);
        p.blit(name, x - w, FEET - 6 - 2 * h, Blit::new().scale(2));
        callout(p, label, x, y);
    }
    let wants = [None, Some("ui/toilet"), Some("ui/drink"), Some("ui/food")];
    for (place, (&figure, want)) in (0..).zip(party.iter().zip(wants)) {
        let Some(want) = want else {
            let pose = Pose::facing(Direction::Down).waving(if p.calm { 0 } else { age });
            people::draw(p, figure, DOORWAY.centre_x(), FEET - 4, pose.scale(2));
            continue;
        };
        let (x, top) = (70 + 30 * place, FEET - 53 - props::bob(p, age + 10 * place as u32));
        people::draw(p, figure, x, FEET, Pose::facing(Direction::Right).scale(2));
        p.blit("station/bubble", x - 6, top, Blit::new().swap(&[(WHITE, NAVY), (INK, WHITE)]));
        p.sprite(want, x - 3, top + 2);
    }
    let keys = [*board];
    let plate = Rect::new(8, BOARD_TOP, ui::prompts_width(p, &keys) + 8, 17);
    ui::panel(p, plate);
    ui::prompts(p, plate.x + 4, plate.y + 2, &keys);
}

fn modes_and_keys(p: &mut Painter, modes: &[ModeCard; 2], keys: &[Prompt]) {
    for (place, (mode, icon)) in (0..).zip(modes.iter().zip(["campaign/list", "campaign/signs"])) {
        let card = Rect::new(4 + place * 158, BOARD_TOP + 1, 154, 33);
        for x in [card.x + 12, card.right() - 14] {
            p.canvas.fill(Rect::new(x, STAGE.y, 2, card.y - STAGE.y), INK);
        }
        let room = ui::panel_in(p, card, [DEEP, FOREST][place as usize], WHITE);
        p.sprite(icon, room.x, room.y);
        p.text(mode.name, room.x + 18, room.y, Style::new(YELLOW).heading());
        p.label(mode.example, Rect { y: room.y + 16, h: 12, ..room }, Style::new(WHITE));
    }
    let room = ui::panel(p, Rect::new(94, 76, 222, 36));
    for (place, key) in (0..).zip(keys.iter().copied()) {
        ui::prompts(p, room.x + [0, 72, 152][place as usize % 3], room.y + place / 3 * 16, &[key]);
    }
}
