//! A level of Zombies, with the level, the shots and the key beside it.

use sim::arcade::zombies::{self, Pace, SIDE, Yard};
use sim::arcade::{Ending, Figure, Play, Vector};

use super::{Sprites, backdrop, banner, bob, burst, centred, sights};
use crate::draw::lots::scatter;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style, ui};

const FIELD: Rect = Rect::new(80, 2, 160, 160);
const UNITS_A_PIXEL: i32 = SIDE / FIELD.w;
const LEFT: Rect = Rect::new(3, 2, 73, 160);
const RIGHT: Rect = Rect::new(244, 2, 73, 160);
const TILE: i32 = 12;
/// The colours of a key that has not been found.
const MISSING: &[(Colour, Colour)] = &[(YELLOW, SLATE), (AMBER, NAVY), (GLOW, SLATE)];

pub(super) const RUNNER: Sprites =
    Sprites(["arcade/runner_down", "arcade/runner_up", "arcade/runner_side"]);
pub(super) const SLOW: Sprites =
    Sprites(["arcade/slow_down", "arcade/slow_up", "arcade/slow_side"]);
pub(super) const FAST: Sprites =
    Sprites(["arcade/fast_down", "arcade/fast_up", "arcade/fast_side"]);

pub(super) fn draw(p: &mut Painter, yard: &Yard, play: &Play) {
    let field = FIELD.moved(burst::jolt(p, yard.bursts()), 0);
    let place = |at: Vector| (field.x + at.x / UNITS_A_PIXEL, field.y + at.y / UNITS_A_PIXEL);
    let ((left, top), (right, bottom)) = (place(zombies::FLOOR.min), place(zombies::FLOOR.max));
    backdrop::night(p, yard.age.0);
    p.canvas.border(field.inset(-1, -1), INK);
    p.clipped(field, |p| {
        ground(p, field, Rect::new(left, top, right - left, bottom - top), yard.level);
        doors(p, yard, place);
        yard.bursts().iter().for_each(|burst| burst::remains(p, burst, place(burst.at)));
        walkers(p, yard, place);
        if let Some((x, y)) = yard.key.map(place) {
            centred(p, "arcade/key", (x, y + bob(yard.age.0)), Blit::new());
            centred(p, "ui/sparkle", (x + 4, y - 4), Blit::new().frame(yard.age.0 / 10));
        }
        if let Some(shot) = yard.shot {
            let (x, y) = place(shot.at);
            p.canvas.line(place(shot.at - shot.heading.step(35)), (x, y), YELLOW);
            p.canvas.disc(x, y, 1, WHITE);
        }
        yard.bursts().iter().for_each(|burst| burst::bits(p, burst, place(burst.at)));
    });
    panels(p, yard, play);
    banner(p, play, FIELD, place(yard.player.at).1);
}

/// Walls and flagstones, in a hue that changes with the level.
fn ground(p: &mut Painter, field: Rect, floor: Rect, level: u32) {
    let hue = [GLASS, FOREST, BROWN, VIOLET, DEEP][(level as usize + 4) % 5];
    let stone = SLATE.mix(hue, 40);
    backdrop::bricks(p, field, NAVY);
    p.canvas.border(field, SLATE);
    p.canvas.border(
        Rect { y: field.y + 3, h: floor.bottom() - field.y - 2, ..floor.inset(-1, 0) },
        INK,
    );
    backdrop::bricks(p, Rect { y: field.y + 4, h: floor.y - field.y - 4, ..floor }, STEEL);
    p.clipped(floor, |p| {
        p.canvas.fill(floor, stone.mix(INK, 18));
        for (column, row) in
            (0..=floor.w / TILE).flat_map(|x| (0..=floor.h / TILE).map(move |y| (x, y)))
        {
            let tile = Rect::new(floor.x + column * TILE, floor.y + row * TILE, TILE - 1, TILE - 1);
            let chance = scatter(column + 20 * level as i32, row);
            p.canvas.fill(tile, stone.mix(INK, chance % 3 * 4));
            if chance % 7 == 0 {
                let (x, y) = (tile.x + chance % 5 + 1, tile.y + chance % 6 + 1);
                p.canvas.line((x, y), (x + 3, y + 2), stone.mix(INK, 25));
            }
        }
        p.canvas.blend(Rect { h: 2, ..floor }, INK, 35);
    });
}

fn doors(p: &mut Painter, yard: &Yard, place: impl Fn(Vector) -> (i32, i32)) {
    let ((x, y), (exit_x, exit_y)) = (place(yard.start), place(yard.exit));
    p.sprite("arcade/start_door", x - 7, y - 5);
    if yard.key.is_some() {
        let rattle = if yard.is_at_exit() { p.shake(yard.age.0 % 40 + 8) } else { 0 };
        p.sprite("arcade/exit_locked", exit_x - 7 + rattle, exit_y - 17);
    } else {
        p.sprite("arcade/exit_open", exit_x - 7, exit_y - 17);
        for row in 0..10 {
            let light = Rect::new(exit_x - 5 - row / 2, exit_y - 4 + row, 10 + row / 2 * 2, 1);
            p.canvas.blend(light, GLOW, 55 - 5 * row);
        }
    }
}

fn walkers(p: &mut Painter, yard: &Yard, place: impl Fn(Vector) -> (i32, i32)) {
    let feet = |at| (place(at).0, place(at).1 + 4);
    let mut zombies: Vec<_> = yard.zombies.iter().collect();
    zombies.sort_unstable_by_key(|zombie| zombie.body.at.y);
    for zombie in zombies {
        let sprites = if zombie.pace == Pace::Fast { FAST } else { SLOW };
        sprites.walker(p, zombie.body, feet(zombie.body.at), Blit::new());
    }
    let player = yard.player;
    match yard.ending {
        Some(Ending::Cleared) => {
            RUNNER.walker(p, player, feet(player.at), Blit::new().wash(GLOW, 70))
        }
        Some(Ending::Died) => centred(p, "arcade/skull", place(player.at), Blit::new()),
        None => {
            RUNNER.walker(p, player, feet(player.at), Blit::new());
            let (x, y) = place(player.at);
            if yard.is_safe(player.at) {
                p.blit("ui/pointer_down", x - 4, y - 13 + bob(yard.age.0), Blit::new().tint(CYAN));
            } else {
                sights(p, player, (x, y), 9);
            }
        }
    }
}

fn panels(p: &mut Painter, yard: &Yard, play: &Play) {
    let [level, shots, best] = play.figures;
    let room = LEFT.inset(4, 3);
    headstone(p, level, LEFT.centre_x(), LIME);
    figure(p, shots, Rect { h: 44, ..room }, YELLOW);
    const IN_A_ROW: i32 = 9;
    for bullet in 0..(yard.level as i32 + 1).min(6 * IN_A_ROW) {
        let spent = bullet >= yard.shots_left as i32;
        let how = if spent { Blit::new().tint(NAVY) } else { Blit::new() };
        let in_row = (yard.level as i32 + 1).min(IN_A_ROW);
        let x = room.centre_x() - 3 * in_row + bullet % IN_A_ROW * 6;
        p.blit("arcade/bullet", x, room.y + 44 + bullet / IN_A_ROW * 9, how);
    }

    let room = RIGHT.inset(4, 3);
    let pocket = Rect::new(room.centre_x() - 22, room.y + 5, 44, 29);
    let found = yard.key.is_none();
    ui::panel_in(p, pocket, INK, if found { YELLOW } else { SLATE });
    let how = if found { Blit::new() } else { Blit::new().swap(MISSING) };
    p.blit("arcade/key", pocket.x + 7, pocket.y + 7, how.scale(3));
    if let Some(hint) = play.hint {
        p.paragraph(
            hint,
            Rect { y: room.y + 42, h: 64, ..room },
            Style::new(WHITE).centre().shadow(INK),
        );
    }
    headstone(p, best, RIGHT.centre_x(), SILVER);
}

/// A figure cut into a stone that stands in the grass.
fn headstone(p: &mut Painter, carved: Figure, x: i32, colour: Colour) {
    let face = Rect::new(x - 27, 113, 54, 47);
    for (rim, stone) in [(2, INK), (1, STEEL), (0, SLATE)] {
        p.canvas.rounded(face.inset(-rim, 0), stone);
        p.canvas.rounded(Rect { h: 8, ..face.inset(3 - rim, -3 - rim) }, stone);
        p.canvas.rounded(Rect { h: 8, ..face.inset(10 - rim, -6 - rim) }, stone);
    }
    p.canvas.rounded(Rect { y: face.bottom() - 2, h: 5, ..face.inset(-5, 0) }, STEEL);
    for tuft in (face.x - 6..face.right() + 6).step_by(3) {
        let h = 2 + scatter(tuft, 0) % 4;
        p.canvas.fill(Rect::new(tuft, face.bottom() + 4 - h, 2, h), FOREST);
    }
    figure(p, carved, Rect { h: 44, ..face }, colour);
}

/// A label over a large number.
fn figure(p: &mut Painter, figure: Figure, room: Rect, colour: Colour) {
    p.label(figure.label, Rect { h: 14, ..room }, Style::new(SILVER).centre());
    let style = Style::new(colour).heading().scale(2).centre().shadow(INK);
    p.label(&figure.value.to_string(), Rect { y: room.y + 14, h: room.h - 14, ..room }, style);
}
