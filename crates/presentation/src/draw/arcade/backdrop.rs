//! The scenes behind the cabinets' menus.

use sim::arcade::boxwars::Pacer;
use sim::arcade::{Cabinet, Ending};
use sim::input::Direction;
use sim::units::Ticks;

use super::zombies::{FAST, RUNNER, SLOW};
use super::{bob, boxwars, flicker};
use crate::draw::lots::scatter;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, WIDTH};

/// Where those who parade have their feet.
const GROUND: i32 = 162;

pub(super) fn draw(p: &mut Painter, cabinet: Cabinet, after: Option<Ending>, age: u32) {
    let (zenith, horizon, orb) = match (cabinet, after) {
        (_, Some(Ending::Died)) => (INK, WINE, RED),
        (_, Some(Ending::Cleared)) => (DEEP, BLUSH, GLOW),
        (Cabinet::Zombies, None) => (INK, GLASS, GLOW),
        (Cabinet::BoxWars, None) => (DEEP, ORANGE, YELLOW),
    };
    p.canvas.gradient(Rect::new(0, 0, WIDTH, GROUND), zenith, horizon, 14);
    for star in 0..40 {
        p.canvas.pixel(scatter(star, 5) % WIDTH, scatter(star, 6) % 70, zenith.mix(WHITE, 45));
    }
    p.canvas.disc(292, 22, 13, orb);
    for (x, y, radius) in [(287, 18, 3), (297, 27, 2), (296, 15, 1)] {
        p.canvas.disc(x, y, radius, orb.mix(zenith, 14));
    }
    match cabinet {
        Cabinet::Zombies => graveyard(p, horizon, age),
        Cabinet::BoxWars => castle(p, after.is_some(), age),
    }
}

/// The churchyard on both sides of the Zombies field, with a bat or two.
pub(super) fn night(p: &mut Painter, age: u32) {
    p.canvas.gradient(Rect::new(0, 0, WIDTH, GROUND), INK, VIOLET.mix(NAVY, 45), 14);
    for star in 0..70 {
        p.canvas.pixel(scatter(star, 5) % WIDTH, scatter(star, 6) % 110, STEEL);
    }
    p.canvas.disc(14, 104, 17, GLOW.mix(VIOLET, 35));
    for x in [10, 70, 250, 310] {
        p.canvas.disc(x, 172 + scatter(x, 3) % 12, 48, NIGHT);
    }
    p.canvas.fill(Rect::new(0, GROUND - 3, WIDTH, HEIGHT), FOREST.mix(INK, 45));
    let age = if p.calm { 0 } else { age };
    for bat in 0..4 {
        let (x, y) = (((age / 3 + 83 * bat + 30) % 340) as i32 - 10, 88 + bat as i32 % 2 * 9);
        p.blit("arcade/bat", x, y + bob(age + 9 * bat), Blit::new().frame(age / 9 + bat));
    }
}

fn graveyard(p: &mut Painter, horizon: Colour, age: u32) {
    for hill in 0..5 {
        p.canvas.disc(hill * 80, 205 + scatter(hill, 3) % 12, 72, horizon.mix(INK, 45));
    }
    for grave in 0..12 {
        let how = Blit::new().frame(scatter(grave, 8).cast_unsigned()).scale(2);
        p.blit("arcade/grave", grave * 28 + scatter(grave, 4) % 10 - 6, GROUND - 18, how);
    }
    p.canvas.fill(Rect::new(0, GROUND - 3, WIDTH, HEIGHT), FOREST.mix(INK, 45));
    p.canvas.fill(Rect::new(0, GROUND - 3, WIDTH, 1), FOREST);
    let lead = (age * 2 / 3 + 200) % (WIDTH as u32 + 150);
    for (sprites, behind) in [(RUNNER, 10), (FAST, 50), (SLOW, 90), (SLOW, 114)] {
        sprites.parade(p, Direction::Right, (lead as i32 - behind, GROUND), age + behind as u32);
    }
}

fn castle(p: &mut Painter, fallen: bool, age: u32) {
    let stone = if fallen { NAVY.mix(WINE, 25) } else { SLATE };
    for merlon in 0..16 {
        let broken = if fallen { scatter(merlon, 7) % 8 } else { 0 };
        bricks(p, Rect::new(merlon * 20 + 4, 130 + broken, 12, 8 - broken), stone);
    }
    bricks(p, Rect::new(0, 138, WIDTH, GROUND - 142), stone);
    p.canvas.fill(Rect::new(0, GROUND - 4, WIDTH, HEIGHT), BROWN);
    p.canvas.fill(Rect::new(0, GROUND - 4, WIDTH, 1), BROWN.darker());
    for (index, x) in (0..).zip((26..WIDTH).step_by(66)) {
        match fallen {
            true => p.sprite("arcade/bones", x, GROUND - 3 + scatter(x, 0) % 4),
            false => p.blit("arcade/torch", x, 143, flicker(p, age, index)),
        }
    }
    let Pacer { race, along, side } = Pacer::at(Ticks(age));
    let x = along * (WIDTH + 24) / Pacer::WAY - 12;
    boxwars::sprites(race).parade(p, side, (x, GROUND + 1), age);
}

/// A wall's face.
pub(super) fn bricks(p: &mut Painter, wall: Rect, stone: Colour) {
    p.clipped(wall, |p| {
        p.canvas.fill(wall, stone.darker());
        for row in 0..=wall.h / 4 {
            for column in 0..=wall.w / 9 + 1 {
                let brick = Rect::new(wall.x + column * 9 - row % 2 * 4, wall.y + row * 4, 8, 3);
                p.canvas.fill(brick, stone.mix(INK, scatter(column, row) % 3 * 8));
            }
        }
    });
}
