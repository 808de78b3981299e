//! The Box Wars arena and the bar above it.

use sim::arcade::boxwars::{self, Arena, Fighter, Heart, PIXEL, Race};
use sim::arcade::{Play, Vector};
use sim::units::Ticks;

use super::{Sprites, backdrop, banner, bob, burst, centred, flicker, scatter, sights};
use crate::gfx::palette::*;
use crate::gfx::{Blit, HEIGHT, Painter, Rect, Style, WIDTH, ui};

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
    fighters.sort_by_key(|each| each.body.at.y);
    fighters.iter().for_each(|each| fighter(p, each, place(each.body.at)));
    if !arena.player.is_dead() {
        sights(p, arena.player.body, place(arena.player.body.at), 14);
    }
    for shot in &arena.shots {
        p.canvas.line(place(shot.at - shot.heading.step(7 * PIXEL)), place(shot.at), ORANGE);
        centred(p, "arcade/bolt", place(shot.at), Blit::new().frame(age / 3));
    }
    arena.bursts().iter().for_each(|burst| burst::bits(p, burst, place(burst.at)));
    bar(p, arena, play);
    banner(p, play, ARENA, place(arena.player.body.at).1);
}

fn ground(p: &mut Painter, sand: Rect, age: u32) {
    let earth = TAUPE.mix(BROWN, 45);
    p.canvas.fill(ARENA, NAVY);
    p.canvas
        .border(Rect { y: ARENA.y + 1, h: sand.bottom() - ARENA.y, ..sand.inset(-1, 0) }, SLATE);
    backdrop::bricks(p, Rect { y: ARENA.y + 2, h: sand.y - ARENA.y - 2, ..sand }, STEEL);
    for (index, x) in (0..).zip((sand.x + 19..sand.right()).step_by(38)) {
        let name = if index % 2 == 0 { "arcade/torch" } else { "arcade/banner" };
        centred(p, name, (x, sand.y - 8), flicker(p, age, index));
    }
    p.canvas.fill(sand, earth);
    for (radius, shade) in [(46, 9), (44, 0), (14, 9), (12, 0)] {
        p.canvas.disc(sand.centre_x(), sand.centre_y(), radius, earth.mix(FLOOR, shade));
    }
    for pebble in 0..140 {
        let (x, y) = (scatter(pebble, 1) % (sand.w - 2), scatter(pebble, 2) % sand.h);
        let colour = earth.mix(if pebble % 3 == 0 { FLOOR } else { INK }, 14);
        p.canvas.fill(Rect::new(sand.x + x, sand.y + y, 1 + pebble % 2, 1), colour);
    }
    for mark in 0..18 {
        let (x, y) = (scatter(mark, 3) % (sand.w - 9), scatter(mark, 4) % (sand.h - 6));
        let how = Blit::new().frame(mark.cast_unsigned()).wash(earth, 50);
        p.blit("arcade/ground_mark", sand.x + x, sand.y + y, how);
    }
    p.canvas.blend(Rect { h: 3, ..sand }, INK, 30);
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
