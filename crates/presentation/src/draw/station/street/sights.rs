//! The kinds of place that people come out of a station to see.

use sim::rng::Rng;

use super::GROUND;
use super::town::{roof, wall};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, WIDTH};

/// The middle of what the doorway leaves of the picture.
const MIDDLE: i32 = 180;

/// A block that stands on the ground in the middle.
fn block(w: i32, h: i32) -> Rect {
    Rect::new(MIDDLE - w / 2, GROUND - h, w, h)
}

pub(super) fn trees(p: &mut Painter, rng: &mut Rng, scale: i32) {
    let mut x = -10;
    while x < WIDTH {
        let name = if rng.below(4) == 0 { "station/cherry" } else { "station/tree" };
        let (w, h) = p.sprite_size(name);
        p.blit(name, x, GROUND - h * scale + rng.within(2..=8 * scale), Blit::new().scale(scale));
        x += w * scale * rng.within(6..=10) / 10;
    }
}

pub(super) fn hills(p: &mut Painter, rng: &mut Rng) {
    for (top, colour) in [(34, TEAL.mix(MIST, 55)), (54, GREEN.mix(MIST, 25)), (76, FOREST)] {
        for x in (0..WIDTH + 60).step_by(64) {
            let radius = rng.within(50..=80);
            p.canvas.disc(
                x - rng.within(0..=40),
                top + radius + rng.within(0..=16),
                radius,
                colour,
            );
        }
    }
}

pub(super) fn park(p: &mut Painter, rng: &mut Rng) {
    trees(p, rng, 3);
    p.canvas.fill(Rect::new(0, GROUND - 18, WIDTH, 18), GREEN);
    p.canvas.fill(Rect::new(0, GROUND - 18, WIDTH, 2), FOREST);
    let pond = Rect::new(rng.within(110..=170), GROUND - 14, 96, 9);
    p.canvas.rounded(pond.inset(-2, -1), TAUPE);
    p.canvas.rounded(pond, BLUE);
    for _ in 0..40 {
        let (x, y) = (rng.within(0..=WIDTH), GROUND - rng.within(2..=14));
        let colour = if pond.contains(Rect::new(x, y, 2, 1)) { CYAN } else { YELLOW };
        p.canvas.fill(Rect::new(x, y, 2, 1), colour);
    }
    for x in [84, 100, 280] {
        p.sprite("station/bench", x, GROUND + 1 - p.sprite_size("station/bench").1);
    }
}

fn pillars(p: &mut Painter, hall: Rect, pitch: usize, colour: Colour) {
    for x in (hall.x..hall.right()).step_by(pitch) {
        wall(p, Rect { x, w: 6, ..hall }, colour);
    }
}

fn steps(p: &mut Painter, width: i32) {
    for step in (0..3).rev() {
        wall(p, block(width - 8 * step, 2 + 3 * step), SILVER);
    }
}

fn stone_lanterns(p: &mut Painter, apart: i32) {
    for x in [MIDDLE - apart, MIDDLE + apart] {
        for (w, top, h, colour) in [(6, 16, 16, MIST), (10, 23, 7, GLOW), (16, 27, 4, STEEL)] {
            wall(p, Rect::new(x - w / 2, GROUND - top, w, h), colour);
        }
    }
}

pub(super) fn temple(p: &mut Painter, rng: &mut Rng) {
    trees(p, rng, 3);
    let (timber, tiles) = [(RED, SLATE), (BROWN, TEAL), (BROWN, STEEL)][rng.index(3)];
    let (upper, hall) = (block(84, 72), block(126, 42));
    wall(p, upper, WHITE);
    pillars(p, upper, 26, timber);
    roof(p, upper.inset(-10, 0), 20, tiles);
    wall(p, hall, WHITE);
    wall(p, block(42, 36), NIGHT);
    pillars(p, hall, 24, timber);
    roof(p, hall.inset(-10, 0), 16, tiles);
    p.canvas.rounded(block(12, 16).moved(0, -20), RED);
    steps(p, 146);
    stone_lanterns(p, 92);
}

pub(super) fn shrine(p: &mut Painter, rng: &mut Rng) {
    trees(p, rng, 4);
    let hall = block(56, 26);
    wall(p, hall, TAN);
    wall(p, block(18, 20), NIGHT);
    roof(p, hall, 14, TEAL);
    let torii = if rng.below(3) == 0 { TAN } else { RED };
    for x in [MIDDLE - 46, MIDDLE + 38] {
        wall(p, Rect::new(x, GROUND - 84, 8, 84), torii);
        wall(p, Rect::new(x - 1, GROUND - 9, 10, 9), NAVY);
    }
    wall(p, Rect { h: 14, ..block(8, 84) }, torii);
    wall(p, Rect { h: 6, ..block(116, 70) }, torii);
    wall(p, Rect { h: 6, ..block(128, 88) }, torii);
    wall(p, Rect { h: 4, ..block(140, 93) }, NAVY);
    stone_lanterns(p, 84);
}

pub(super) fn museum(p: &mut Painter, rng: &mut Rng) {
    trees(p, rng, 2);
    let (stone, porch) = ([FLOOR, SILVER, BLUSH][rng.index(3)], block(102, 54));
    wall(p, block(204, 58), stone);
    wall(p, Rect { h: 5, ..block(212, 62) }, WHITE);
    wall(p, porch, SLATE);
    wall(p, block(22, 34), GLOW);
    pillars(p, porch, 16, WHITE);
    roof(p, block(102, 60), 20, TEAL);
    wall(p, Rect { h: 7, ..block(114, 60) }, WHITE);
    for (dx, colour) in [(-86, RED), (-68, DEEP), (68, FOREST), (86, VIOLET)] {
        let banner = Rect { h: 32, ..block(12, 50).moved(dx, 0) };
        wall(p, banner, colour);
        p.canvas.disc(banner.centre_x(), banner.y + 9, 3, GLOW);
        p.canvas.fill(banner.centred(2, 12).moved(0, 7), WHITE);
    }
    steps(p, 134);
}

pub(super) fn arena(p: &mut Painter, rng: &mut Rng) {
    const RADIUS: i32 = 150;
    for (radius, colour) in [(RADIUS + 1, NIGHT), (RADIUS, WHITE)] {
        p.clipped(block(WIDTH, GROUND - 30).moved(0, -40), |p| {
            p.canvas.disc(MIDDLE, GROUND - 84 + RADIUS, radius, colour);
        });
    }
    for rib in -3..=3 {
        p.canvas.line(
            (MIDDLE + rib * 12, GROUND - 82 + rib * rib / 2),
            (MIDDLE + rib * 30, GROUND - 41),
            SILVER,
        );
    }
    let stands = block(222, 40);
    wall(p, stands, GLASS);
    pillars(p, stands, 24, SILVER);
    wall(p, Rect { h: 9, ..stands.inset(-4, 0) }, [BLUE, ORANGE, GREEN][rng.index(3)]);
    bunting(p, GROUND - 28);
}

fn bunting(p: &mut Painter, y: i32) {
    let colours = [RED, YELLOW, CYAN, PINK, LIME].into_iter().cycle();
    for (x, colour) in (0..WIDTH).step_by(9).zip(colours) {
        for row in 0..4 {
            p.canvas.fill(Rect::new(x + row, y + row, 7 - 2 * row, 1), colour);
        }
    }
}

pub(super) fn funfair(p: &mut Painter, rng: &mut Rng, age: u32) {
    const CABINS: u32 = 12;
    let (hub, radius) = ((MIDDLE + 10, GROUND - 58), 42.0);
    let rim = |turn: f32| {
        let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
        (hub.0 + (cos * radius) as i32, hub.1 + (sin * radius) as i32)
    };
    for (cabin, colour) in (0..CABINS).zip([RED, YELLOW, BLUE, GREEN].into_iter().cycle()) {
        let turn = cabin as f32 / CABINS as f32 + (age % 2_400) as f32 / 2_400.0;
        let (x, y) = rim(turn);
        p.canvas.line(hub, (x, y), WHITE);
        p.canvas.line((x, y), rim(turn + 1.0 / CABINS as f32), WINE);
        wall(p, Rect::new(x - 4, y, 8, 8), colour);
        p.canvas.fill(Rect::new(x - 3, y + 2, 5, 2), GLOW);
    }
    for foot in [-24, -23, -22, 22, 23, 24] {
        p.canvas.line(hub, (hub.0 + foot, GROUND), SLATE);
    }
    p.canvas.disc(hub.0, hub.1, 4, YELLOW);
    trees(p, rng, 1);
    for (dx, colour) in [(-84, RED), (92, VIOLET)] {
        let stall = block(44, 22).moved(dx, 0);
        wall(p, stall, GLOW);
        pillars(p, stall, 19, WHITE);
        roof(p, stall, 18, colour);
    }
    bunting(p, GROUND - 20);
}

pub(super) fn airport(p: &mut Painter, age: u32) {
    let flown = (age / 3) as i32 % (2 * WIDTH);
    p.blit("campaign/plane", 130 + flown - flown / WIDTH * 2 * WIDTH, 26, Blit::new());
    wall(p, Rect::new(276, 42, 10, 60), WHITE);
    wall(p, Rect::new(269, 32, 24, 10), GLASS);
    wall(p, Rect::new(267, 28, 28, 4), WHITE);
    let terminal = Rect::new(0, GROUND - 44, WIDTH, 44);
    p.canvas.gradient(terminal, BLUE.lighter(), GLASS, 6);
    pillars(p, terminal, 32, SILVER);
    wall(p, Rect { h: 2, ..terminal.moved(0, 22) }, SILVER);
    wall(p, Rect { h: 7, ..terminal.moved(0, -7) }, WHITE);
}

/// A long white nose under the roof of its platform.
pub(super) fn shinkansen(p: &mut Painter) {
    const NOSE: i32 = 110;
    let hall = Rect::new(0, 0, WIDTH, GROUND);
    pillars(p, hall.moved(20, 0), 96, STEEL);
    wall(p, Rect { h: 34, ..hall }, SLATE);
    let (height, tip) = (54, WIDTH - 14);
    for x in 0..tip {
        let along = (x - (tip - NOSE)).max(0);
        let top = GROUND - height + along * along * (height - 12) / (NOSE * NOSE);
        p.canvas.fill(Rect::new(x, top - 1, 2, GROUND - top + 1), NIGHT);
        p.canvas.fill(Rect::new(x, top, 1, GROUND - top - 6), WHITE);
        if top < GROUND - 22 {
            p.canvas.fill(Rect::new(x, GROUND - 22, 1, 5), BLUE);
        }
        if (34..62).contains(&along) {
            p.canvas.fill(Rect::new(x, top + 3, 1, 7), NAVY);
        }
    }
    for x in (6..tip - NOSE).step_by(16) {
        p.canvas.rounded(Rect::new(x, GROUND - 40, 9, 10), NAVY);
    }
}
