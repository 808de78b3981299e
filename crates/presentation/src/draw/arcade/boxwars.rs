//! The Box Wars arena and the bar above it.

use sim::arcade::boxwars::{self, Arena, Fighter, Heart, PIXEL, Race};
use sim::arcade::{Play, Vector};
use sim::input::Direction;
use sim::order::Order;
use sim::units::Ticks;

use super::{Sprites, backdrop, banner, bob, burst, centred, flicker, sights};
use crate::draw::lots::scatter;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, Style, WIDTH, ui};

const BAR: Rect = Rect::new(0, 0, WIDTH, 15);
const ARENA: Rect = Rect::new(0, BAR.h, WIDTH, HEIGHT - BAR.h);
const SAND: Rect = Rect::new(8, 32, boxwars::FLOOR.max.x / PIXEL, boxwars::FLOOR.max.y / PIXEL);
/// A heart with less time left than this is fading.
const FADING: Ticks = Ticks::seconds(3);
/// At this many hit points the bar starts to warn.
const WEAK: u8 = 30;

pub(super) fn sprites(race: Race) -> Sprites {
    Sprites(match race {
        Race::Human => ["arcade/human_down", "arcade/human_up", "arcade/human_side"],
        Race::Orc => ["arcade/orc_down", "arcade/orc_up", "arcade/orc_side"],
        Race::Skeleton => ["arcade/skeleton_down", "arcade/skeleton_up", "arcade/skeleton_side"],
    })
}

pub(super) fn draw(p: &mut Painter, arena: &Arena, play: &Play) {
    let (sand, age) = (SAND.moved(burst::jolt(p, arena.bursts()), 0), arena.age.0);
    let place = |at: Vector| (sand.x + at.x / PIXEL, sand.y + at.y / PIXEL);
    ground(p, sand, age);
    arena.bursts().iter().for_each(|burst| burst::remains(p, burst, place(burst.at)));
    for omen in &arena.wave.omens {
        let opened = 2 - (omen.left.0 / 18).min(2);
        centred(p, "arcade/omen", place(omen.at), Blit::new().frame(opened));
    }
    arena.hearts.iter().for_each(|each| heart(p, each, place(each.at)));
    let mut fighters: Vec<_> = arena.enemies.iter().chain([&arena.player]).collect();
    fighters.order_by(|each| each.body.at.y);
    fighters.iter().for_each(|each| fighter(p, each, place(each.body.at)));
    if !arena.player.is_dead() {
        sights(p, arena.player.body, place(arena.player.body.at), 14);
    }
    for shot in &arena.shots {
        for (behind, radius, colour) in [(9, 1, RED), (6, 1, ORANGE), (3, 2, YELLOW)] {
            let (x, y) = place(shot.at - shot.heading.step(behind * PIXEL));
            p.canvas.disc(x, y, radius, colour);
        }
        centred(p, "arcade/bolt", place(shot.at), Blit::new().frame(age / 3));
    }
    arena.bursts().iter().for_each(|burst| burst::bits(p, burst, place(burst.at)));
    bar(p, arena, play);
    banner(p, play, ARENA, place(arena.player.body.at).1);
}

fn ground(p: &mut Painter, sand: Rect, age: u32) {
    let earth = TAN.mix(SHADE, 45);
    backdrop::bricks(p, Rect { w: sand.x, ..ARENA }, SLATE);
    backdrop::bricks(p, Rect { x: sand.right(), w: WIDTH - sand.right(), ..ARENA }, SLATE);
    backdrop::bricks(p, Rect { y: sand.bottom(), h: HEIGHT - sand.bottom(), ..sand }, SLATE);
    p.canvas.border(sand.inset(-1, -1), INK);
    p.clipped(sand, |p| {
        p.canvas.fill(sand, earth);
        paving(p, sand, earth);
        emblem(p, sand, earth);
        for pebble in 0..140 {
            let (x, y) = (scatter(pebble, 1) % (sand.w - 2), scatter(pebble, 2) % sand.h);
            let colour = earth.mix(if pebble % 3 == 0 { FLOOR } else { BROWN }, 30);
            p.canvas.fill(Rect::new(sand.x + x, sand.y + y, 1 + pebble % 2, 1), colour);
        }
        for mark in 0..26 {
            let (x, y) = (scatter(mark, 3) % (sand.w - 9), scatter(mark, 4) % (sand.h - 6));
            let how = Blit::new().frame(mark.cast_unsigned()).wash(earth, 25);
            p.blit("arcade/ground_mark", sand.x + x, sand.y + y, how);
        }
        p.canvas.blend(Rect { h: 5, ..sand }, NIGHT, 30);
        p.canvas.blend(Rect { y: sand.y + 5, w: 4, ..sand }, NIGHT, 30);
    });
    stands(p, Rect { y: ARENA.y, h: sand.y - ARENA.y, ..sand }, age);
}

/// Old flagstones, which the sand has buried ever deeper towards the middle.
fn paving(p: &mut Painter, sand: Rect, earth: Colour) {
    const STONE: (i32, i32) = (16, 10);
    let (columns, rows) = (sand.w / STONE.0, sand.h / STONE.1);
    for (column, row) in (0..=columns).flat_map(|x| (0..=rows).map(move |y| (x, y))) {
        let (depth, lot) =
            (column.min(columns - column).min(row.min(rows - row)), scatter(column, row));
        if lot % (1 + depth * depth * 2) == 0 {
            let (x, y) = (sand.x + column * STONE.0 - row % 2 * 8, sand.y + row * STONE.1);
            let stone = Rect::new(x, y, STONE.0 - 1, STONE.1 - 1);
            p.canvas.rounded(stone.moved(0, 1), earth.mix(BROWN, 40));
            p.canvas.rounded(stone, earth.mix(STEEL, 22 + lot / 7 % 3 * 9));
        }
    }
}

/// A sun in mosaic, in the middle of the floor.
fn emblem(p: &mut Painter, sand: Rect, earth: Colour) {
    const RAYS: [(i32, i32); 8] =
        [(7, 0), (5, 5), (0, 7), (-5, 5), (-7, 0), (-5, -5), (0, -7), (5, -5)];
    let (x, y) = (sand.centre_x(), sand.centre_y());
    let (dark, red, gold) = (earth.mix(BROWN, 35), earth.mix(WINE, 30), earth.mix(GLOW, 40));
    for (radius, colour) in [(45, dark), (43, gold), (40, dark), (39, red), (15, gold), (11, earth)]
    {
        p.canvas.disc(x, y, radius, colour);
    }
    for (dx, dy) in RAYS {
        for (along, radius) in [(6, 4), (8, 3), (10, 1)] {
            p.canvas.disc(x + dx * along / 2, y + dy * along / 2, radius, gold);
        }
    }
}

/// Spectators who jump up and down behind a parapet with torches and banners.
fn stands(p: &mut Painter, area: Rect, age: u32) {
    p.canvas.fill(area, NIGHT);
    p.clipped(area, |p| {
        for (seat, x) in (0..).zip((area.x..area.right()).step_by(11)) {
            let race = [Race::Orc, Race::Skeleton, Race::Orc][scatter(seat, 9) as usize % 3];
            let jump = if p.calm { 0 } else { bob(age + scatter(seat, 5).cast_unsigned()) };
            let how = Blit::new().wash(NAVY, 35);
            p.blit(sprites(race).seen(Direction::Down), x, area.y + 2 + jump, how);
        }
    });
    backdrop::bricks(p, Rect { y: area.bottom() - 7, h: 7, ..area }, STEEL);
    for (index, x) in (0..).zip((area.x + 19..area.right()).step_by(38)) {
        let name = if index % 2 == 0 { "arcade/torch" } else { "arcade/banner" };
        centred(p, name, (x, area.bottom() - 3), flicker(p, age, index));
    }
}

fn heart(p: &mut Painter, heart: &Heart, (x, y): (i32, i32)) {
    let pale = heart.left < FADING && p.blink(heart.left.0, 8);
    let how = if pale { Blit::new().wash(TAUPE, 65) } else { Blit::new() };
    p.canvas.blend(Rect::new(x - 2, y + 4, 5, 2), INK, 30);
    centred(p, "arcade/heart", (x, y + bob(heart.left.0)), how);
}

fn fighter(p: &mut Painter, fighter: &Fighter, (x, y): (i32, i32)) {
    if fighter.is_dead() {
        return centred(p, "arcade/skull", (x, y), Blit::new());
    }
    let flash = if fighter.race == Race::Human { RED } else { WHITE };
    let struck = fighter.smarting > Ticks::ZERO;
    let how =
        if struck { Blit::new().wash(flash, if p.calm { 35 } else { 85 }) } else { Blit::new() };
    sprites(fighter.race).walker(p, fighter.body, (x, y + 5), how);
    if fighter.race != Race::Human && fighter.hit_points < fighter.full_hit_points {
        let (left, full) = (fighter.hit_points.into(), fighter.full_hit_points.into());
        ui::meter(p, Rect::new(x - 5, y - 13, 10, 2), left, full, RED);
    }
}

fn bar(p: &mut Painter, arena: &Arena, play: &Play) {
    let Fighter { hit_points, full_hit_points, .. } = arena.player;
    let warning = hit_points <= WEAK && p.blink(arena.age.0, 15);
    p.fill(BAR, INK);
    p.sprite("arcade/heart", 4, 3);
    let colour = if warning { ORANGE } else { RED };
    ui::meter(p, Rect::new(16, 4, 64, 7), hit_points.into(), full_hit_points.into(), colour);
    p.text(&hit_points.to_string(), 84, 2, Style::new(if warning { ORANGE } else { WHITE }).bold());
    for (figure, x) in play.figures.iter().zip([118, 176, 256]) {
        let label = p.text(figure.label, x, 2, Style::new(MIST));
        p.text(&figure.value.to_string(), label.right() + 4, 2, Style::new(YELLOW).bold());
    }
}
