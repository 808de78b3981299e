//! The kinds of place that people come out of a station to see.

use sim::rng::Rng;

use super::GROUND;
use super::foliage::{self, CHERRY, SUMMER};
use super::town::{roof, wall};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, WIDTH};

/// The middle of what the doorway leaves of the picture.
const MIDDLE: i32 = 180;

/// A block that stands on the ground in the middle.
fn block(w: i32, h: i32) -> Rect {
    Rect::new(MIDDLE - w / 2, GROUND - h, w, h)
}

/// A picture from elsewhere in the game, made to fill the street.
pub(super) fn landmark(p: &mut Painter, rng: &mut Rng, picture: &str) {
    match picture.split_once('/') {
        Some(("scene", "shrine")) => shrine_in_a_forest(p),
        Some(("scene", _)) => p.sprite(picture, 0, 0),
        Some(("postcard", "crossing")) => crossing(p),
        Some(("postcard", "ramen")) => postcard(p, picture),
        Some(("postcard", name)) => {
            postcard(p, picture);
            let leaves = if name == "blossom" { CHERRY } else { SUMMER };
            for x in [30, 93, 136] {
                foliage::plant(p, "station/big_tree", x, GROUND + x % 7, leaves);
            }
        }
        _ => tower(p, rng, picture),
    }
}

/// Its blank board is pushed out of the picture.
fn crossing(p: &mut Painter) {
    const ASIDE: i32 = 84;
    p.blit("scene/crossing", ASIDE - WIDTH, 0, Blit::new().flip(true));
    p.sprite("scene/crossing", ASIDE, 0);
}

/// Its reflection carries it on to the left edge.
fn postcard(p: &mut Painter, picture: &str) {
    let (w, h) = p.sprite_size(picture);
    p.sprite(picture, WIDTH - w, GROUND - h);
    p.blit(picture, WIDTH - 2 * w, GROUND - h, Blit::new().flip(true));
}

fn tower(p: &mut Painter, rng: &mut Rng, picture: &str) {
    let (_, height) = p.sprite_size(picture);
    p.stand(picture, MIDDLE + 60, height / 2 + 56, Blit::new());
    foliage::woods(p, rng, 78);
    avenue(p, rng);
}

/// Trees to either side, which frame what is in the middle.
fn avenue(p: &mut Painter, rng: &mut Rng) {
    for (x, sunk) in [(14, 0), (69, 8), (305, 2)] {
        foliage::tree(p, rng, x, GROUND + sunk);
    }
}

fn grounds(p: &mut Painter, rng: &mut Rng) {
    foliage::woods(p, rng, 62);
    avenue(p, rng);
}

pub(super) fn park(p: &mut Painter, rng: &mut Rng) {
    const LAWN: Rect = Rect::new(0, GROUND - 30, WIDTH, 30);
    foliage::woods(p, rng, 46);
    p.canvas.gradient(LAWN, GREEN, GREEN.mix(LIME, 60), 4);
    for colour in [FOREST, WHITE, LIME, YELLOW, FOREST, PINK].into_iter().cycle().take(90) {
        let (x, y) = (rng.within(0..=WIDTH), rng.within(LAWN.y + 3..=GROUND - 2));
        p.canvas.fill(Rect::new(x, y, 2, 1), colour);
    }
    p.stand("station/pond", MIDDLE + 10, GROUND - 4, Blit::new());
    foliage::plant(p, "station/big_tree", 116, LAWN.y + 6, CHERRY);
    foliage::plant(p, "station/big_tree", 267, LAWN.y + 9, SUMMER);
    p.stand("station/stone_lantern", MIDDLE + 56, GROUND - 20, Blit::new());
    avenue(p, rng);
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

pub(super) fn temple(p: &mut Painter, rng: &mut Rng) {
    const DARK_WOOD: [(Colour, Colour); 2] = [(RED, TAN), (WINE, BROWN)];
    grounds(p, rng);
    let timber = if rng.below(2) == 0 { &DARK_WOOD[..] } else { &[] };
    p.stand("station/temple_hall", MIDDLE, GROUND, Blit::new().swap(timber));
    for x in [MIDDLE - 82, MIDDLE + 82] {
        p.stand("station/stone_lantern", x, GROUND, Blit::new());
    }
}

pub(super) fn shrine(p: &mut Painter) {
    p.blit("scene/hachimangu", 0, 0, Blit::new().flip(true));
}

/// The left half of the wooden gate is mirrored, which hides a blank signpost.
fn shrine_in_a_forest(p: &mut Painter) {
    const AXIS: i32 = 178;
    p.sprite("scene/shrine", 0, 0);
    p.clipped(Rect::new(AXIS, 0, WIDTH - AXIS, GROUND), |p| {
        p.blit("scene/shrine", 2 * AXIS - WIDTH, 0, Blit::new().flip(true));
    });
}

pub(super) fn museum(p: &mut Painter, rng: &mut Rng) {
    grounds(p, rng);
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
    foliage::woods(p, rng, 84);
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
