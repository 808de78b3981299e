//! The tutorial's pages, acted out with the station's own sprites.

use sim::campaign::tutorial::{Gloss, ModeCard, Picture, SignWord, TutorialView};
use sim::input::{Direction, Prompt};
use sim::party::Figure;

use super::props::{self, stand};
use crate::draw::people::{self, Pose};
use crate::draw::prompt_bar;
use crate::draw::station::signboard;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect, Style, WIDTH, ui};

const STAGE: Rect = Rect::new(0, 18, WIDTH, 96);
const TEXT: Rect = Rect::new(6, 117, WIDTH - 12, 48);
const TILE: i32 = 16;

pub(super) fn draw(p: &mut Painter, view: &TutorialView) {
    let (party, age) = (view.party.as_slice(), view.age.0);
    p.clear(NIGHT);
    p.text(view.heading, 6, 2, Style::new(YELLOW).heading());
    props::page_dots(p, WIDTH - 6, 8, view.page, view.pages);
    p.clipped(STAGE, |p| {
        tiles(p, "theme/shinjuku_floor", STAGE);
        match &view.picture {
            Picture::Goal { sign, gate, train } => goal(p, [sign, gate, train], view),
            Picture::Signs { sign, destination, glossary } => {
                signs(p, sign, destination, view);
                words(p, glossary);
            }
            Picture::Gates { machine, top_up_ja, card, ticket } => {
                gates(p, party, age);
                paying(p, [machine, top_up_ja, card, ticket], age);
            }
            Picture::Party { toilet, kiosk, board } => needs(p, [toilet, kiosk], board, party, age),
            Picture::Keys { modes, keys } => modes_and_keys(p, modes, keys),
        }
    });
    // The prompts in the pictures are only shown.
    p.forget_targets();
    p.paragraph(view.text, TEXT, Style::new(WHITE));
    prompt_bar(p, &view.prompts);
}

fn tiles(p: &mut Painter, name: &str, area: Rect) {
    let (_, height) = p.sprite_size(name);
    for y in (area.y..area.bottom()).step_by(height.max(1) as usize) {
        for x in (area.x..area.right()).step_by(TILE as usize) {
            p.sprite(name, x, y);
        }
    }
}

fn wall(p: &mut Painter, x: i32, y: i32, tiles_long: i32) {
    let face = Rect::new(x, y, tiles_long * TILE, TILE);
    tiles(p, "theme/shinjuku_wall", face);
    tiles(p, "station/shadow", Rect { y: face.bottom(), h: 1, ..face });
    p.canvas.fill(Rect { y: y - 4, h: 4, ..face }, NAVY);
}

fn track(p: &mut Painter, shift: i32, open: i32) {
    tiles(p, "station/rails", Rect { h: 1, ..STAGE });
    props::train(p, 40 + shift, STAGE.y - 1, open);
    tiles(p, "station/edge_up", Rect { y: STAGE.y + 2 * TILE, h: 1, ..STAGE });
}

fn gate_line(p: &mut Painter, x: i32, ground: i32, posts: i32) {
    for post in 0..posts {
        stand(p, "station/gate", x + post * TILE, ground, Blit::new());
    }
}

/// A word on a plate, with its middle at `x`.
fn tag(p: &mut Painter, text: &str, x: i32, y: i32) {
    let style = Style::new(WHITE).centre();
    let width = p.width(text, style) + 8;
    let plate = Rect::new(x - width / 2, y, width, 14);
    ui::panel_in(p, plate, NIGHT, YELLOW);
    p.label(text, plate, style);
}

/// The party in file along a path of straight stretches, which they walk again and again.
fn walk(p: &mut Painter, party: &[Figure], start: (i32, i32), path: &[(Direction, i32)], age: u32) {
    const REST: i32 = 70;
    let length: i32 = path.iter().map(|&(_, pixels)| pixels).sum();
    let walked = ((age * 2 / 3) as i32 % (length + REST)).min(length);
    let mut file: Vec<_> = (0..)
        .zip(party)
        .map(|(place, &figure)| (figure, along(start, path, walked - 14 * place)))
        .collect();
    file.sort_by_key(|&(_, (_, y, _))| y);
    for (figure, (x, y, facing)) in file {
        let pose = Pose::facing(facing);
        people::draw(p, figure, x, y, if walked < length { pose.walking(age) } else { pose });
    }
}

fn along(
    (mut x, mut y): (i32, i32),
    path: &[(Direction, i32)],
    mut left: i32,
) -> (i32, i32, Direction) {
    for &(direction, pixels) in path {
        let ((dx, dy), step) = (direction.offset(), left.min(pixels));
        (x, y, left) = (x + dx * step, y + dy * step, left - step);
        if left == 0 {
            return (x, y, direction);
        }
    }
    (x, y, Direction::Down)
}

fn goal(p: &mut Painter, [sign, gate, train]: [&&str; 3], view: &TutorialView) {
    let (party, age) = (&view.party, view.age.0);
    let (shift, open) = props::timetable(age.min(300));
    track(p, shift, open);
    wall(p, -8, 74, 10);
    wall(p, 200, 74, 8);
    gate_line(p, 152, 91, 4);
    for (name, x) in [("station/vending", 270), ("station/plant", 294), ("station/lockers", 20)] {
        stand(p, name, x, 94, Blit::new());
    }
    signboard::over_spot(p, &view.signboard, Rect::new(100, 97, TILE, TILE));
    let path = [(Direction::Right, 176), (Direction::Up, 44), (Direction::Right, 80)];
    walk(p, party, (0, 110), &path, age);
    tag(p, sign, 52, 74);
    tag(p, gate, 230, 92);
    tag(p, train, 120, 46);
}

fn signs(p: &mut Painter, sign: &[SignWord], destination: &str, view: &TutorialView) {
    const GAP: i32 = 10;
    wall(p, 0, STAGE.y + 4, 20);
    let room = ui::panel_in(p, Rect::new(88, 24, 224, 44), NAVY, INK);
    signboard::over_spot(p, &view.signboard, Rect::new(40, 53, TILE, TILE));
    walk(p, &view.party, (0, 66), &[(Direction::Right, 48)], view.age.0.min(100));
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
        let room = ui::panel_in(p, Rect::new(8 + place * 103, 74, 98, 35), WHITE, INK);
        let japanese = p.text(&gloss.word.ja, room.x + 1, room.y, Style::new(INK).large());
        p.text(&gloss.word.romaji, japanese.right() + 6, room.y + 2, Style::new(STEEL));
        p.text(gloss.meaning, room.x + 1, room.y + 17, Style::new(BLUE).bold());
    }
}

fn gates(p: &mut Painter, party: &[Figure], age: u32) {
    wall(p, -8, 58, 11);
    wall(p, 216, 58, 7);
    gate_line(p, 168, 75, 4);
    for x in [50, 68, 86] {
        stand(p, "station/machine", x, 80, Blit::new().frame(age / 30));
    }
    walk(
        p,
        party,
        (0, 94),
        &[(Direction::Right, 192), (Direction::Up, 52), (Direction::Right, 70)],
        age,
    );
}

fn paying(p: &mut Painter, [machine, top_up_ja, card, ticket]: [&&str; 4], age: u32) {
    let screen = ui::panel_in(p, Rect::new(30, 23, 76, 26), CYAN, INK);
    let glow = if p.blink(age, 30) { ui::Button::Selected } else { ui::Button::Normal };
    ui::button(p, screen.inset(0, 1), top_up_ja, glow);
    p.blit("ui/pointer_down", 65, 49, Blit::new().tint(INK));
    tag(p, machine, 68, 98);
    for (x, name, label) in [(236, "ui/card", card), (290, "ui/ticket", ticket)] {
        p.blit(name, x - 11, 81 - props::bob(p, age + x as u32), Blit::new().scale(2));
        tag(p, label, x, 98);
    }
}

fn needs(p: &mut Painter, [toilet, kiosk]: [&&str; 2], board: &Prompt, party: &[Figure], age: u32) {
    track(p, 0, props::DOOR_OPEN);
    for (name, label, x) in [("station/toilet", toilet, 30), ("station/kiosk", kiosk, 84)] {
        stand(p, name, x, 96, Blit::new());
        tag(p, label, x, 98);
    }
    let wants = [None, Some("ui/drink"), Some("ui/food"), Some("ui/toilet")];
    for (place, (&figure, want)) in (0..).zip(party.iter().zip(wants)) {
        let (x, feet) = (200 - 22 * place, if want.is_some() { 100 } else { 70 });
        people::draw(
            p,
            figure,
            x,
            feet,
            Pose::facing(if want.is_some() { Direction::Left } else { Direction::Up }),
        );
        if let Some(want) = want {
            let top = feet - 33 - props::bob(p, age + 10 * place as u32);
            p.blit("station/bubble", x - 6, top, Blit::new().swap(&[(WHITE, NAVY), (INK, WHITE)]));
            p.sprite(want, x - 3, top + 2);
        }
    }
    let keys = [*board];
    let plate = Rect::new(212, 54, ui::prompts_width(p, &keys) + 8, 17);
    ui::panel(p, plate);
    ui::prompts(p, plate.x + 4, plate.y + 2, &keys);
}

fn modes_and_keys(p: &mut Painter, modes: &[ModeCard; 2], keys: &[Prompt]) {
    for (place, (mode, icon)) in (0..).zip(modes.iter().zip(["campaign/list", "campaign/signs"])) {
        let room = ui::panel(p, Rect::new(4 + place * 158, 22, 154, 47));
        p.blit(icon, room.x, room.y, Blit::new().scale(2));
        p.text(mode.name, room.x + 32, room.y + 5, Style::new(YELLOW).heading());
        p.label(mode.example, Rect { y: room.y + 28, h: 12, ..room }, Style::new(CYAN));
    }
    let room = ui::panel(p, Rect::new(4, 73, WIDTH - 8, 37));
    for (place, key) in (0..).zip(keys.iter().copied()) {
        ui::prompts(p, room.x + 8 + place % 3 * 102, room.y + place / 3 * 17, &[key]);
    }
}
