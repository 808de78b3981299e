//! A platform seen from its back, with room for a train between its edge and the far wall.

use crate::draw::fittings::tiles;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, HEIGHT, Painter, Rect, WIDTH};

const CEILING: Rect = Rect::new(0, 0, WIDTH, 23);
/// From one pillar to the next, which is a car's length.
pub(super) const BAY: i32 = 106;
const PILLAR: i32 = 8;
/// How far under the ceiling the wall has its posters.
const POSTERS: i32 = 17;
const ADVERTS: [&str; 4] =
    ["theme/subway_poster", "theme/ueno_poster", "theme/tokyo_poster", "theme/shibuya_poster"];

pub(super) fn backdrop(p: &mut Painter, floor: Rect, line: Colour) {
    p.clear(NIGHT);
    far_wall(p, Rect { y: CEILING.bottom(), h: floor.y - CEILING.bottom(), ..CEILING }, line);
    ceiling(p);
    paving(p, floor);
    edge(p, floor);
}

fn far_wall(p: &mut Painter, wall: Rect, line: Colour) {
    let lit = Rect { h: 50, ..wall };
    tiles(p, lit, (12, 6), MIST.mix(FLOOR, 35), MIST.mix(STEEL, 30));
    p.canvas.fill(Rect { y: wall.y + 7, h: 4, ..wall }, line);
    p.canvas.fill(Rect { y: wall.y + 11, h: 1, ..wall }, line.darker());
    for (bay, advert) in (0..).zip(ADVERTS) {
        let pillar = Rect { x: bay * BAY + 1 - PILLAR / 2, w: PILLAR, ..wall };
        p.canvas.fill(pillar, STEEL);
        p.canvas.fill(Rect { w: 2, ..pillar }, MIST);
        let how = Blit::new().frame(bay as u32).scale(2).wash(STEEL, 25);
        p.stand(advert, pillar.centre_x(), wall.y + POSTERS + 24, how);
    }
    for depth in [3, 6] {
        p.canvas.blend(Rect { h: depth, ..wall }, NIGHT, 22);
    }
}

fn ceiling(p: &mut Painter) {
    p.canvas.fill(Rect { y: CEILING.bottom() - 3, h: 2, ..CEILING }, SLATE);
    for x in (14..WIDTH).step_by(BAY as usize / 2) {
        let lamp = Rect::new(x, CEILING.bottom() - 6, 28, 3);
        p.canvas.blend(lamp.inset(-3, -1), GLOW, 25);
        p.canvas.rounded(lamp, GLOW);
    }
}

fn paving(p: &mut Painter, floor: Rect) {
    p.canvas.fill(floor, FLOOR);
    for x in (0..WIDTH).step_by(20) {
        p.canvas.line((x, floor.y), (x + (x - WIDTH / 2) / 2, HEIGHT), GROUT);
    }
    for down in [16, 26, 39, 55] {
        p.canvas.fill(Rect { y: floor.y + down, h: 1, ..floor }, GROUT);
    }
}

fn edge(p: &mut Painter, floor: Rect) {
    p.canvas.fill(Rect { h: 1, ..floor }, INK);
    p.canvas.fill(Rect { y: floor.y + 1, h: 2, ..floor }, WHITE);
    p.canvas.fill(Rect { y: floor.y + 6, h: 5, ..floor }, YELLOW);
    for stud in (1..WIDTH).step_by(3) {
        p.canvas.pixel(stud, floor.y + 7, AMBER);
        p.canvas.pixel(stud, floor.y + 9, AMBER);
    }
}
