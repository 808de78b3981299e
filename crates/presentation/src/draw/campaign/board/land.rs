//! The map under the board: fields by the airport, a river, and the city out to the horizon.

use sim::campaign::board::BoardView;

use super::MAP;
use super::route::{self, COLUMN};
use crate::draw::campaign::city::DAY;
use crate::draw::lots::{lot, pick};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, WIDTH};

const HORIZON: i32 = 37;
const GRASS: Colour = Colour::hex(0x86c060);
const PAVED: Colour = Colour::hex(0xc9c6b0);
/// Where the river runs that parts the countryside from the city, from the board's west end.
const RIVER: i32 = route::MARGIN + COLUMN;
const BLOCK: (i32, i32) = (13, 11);
/// The frames of `campaign/town` that are trees.
const TREES: [u32; 2] = [1, 4];

pub(super) fn draw(p: &mut Painter, view: &BoardView, scroll: i32, age: u32) {
    DAY.sky(p, HORIZON, age);
    p.clipped(Rect { h: HORIZON, ..MAP }, |p| {
        DAY.sight(p, "campaign/fuji", 290 - scroll / 8, HORIZON + 16, 25);
        DAY.far_row(p, HORIZON, 14, scroll / 4);
        DAY.near_row(p, HORIZON, 9, scroll / 2);
    });
    ground(p, scroll);
    river(p, scroll, age);
    town(p, view, scroll);
}

/// How far east the river's bank lies at this height.
fn bank(y: i32) -> i32 {
    let from_the_bend = y - route::MAIN_LINE.y - 20;
    RIVER + 4 - from_the_bend.pow(2) / 90
}

fn ground(p: &mut Painter, scroll: i32) {
    for y in HORIZON..MAP.bottom() {
        let row = (y - HORIZON) / BLOCK.1;
        let field = if row % 2 == 0 { GRASS } else { GRASS.mix(LIME, 45) };
        let street = (y - HORIZON) % (2 * BLOCK.1) > 2 * BLOCK.1 - 3;
        p.canvas.fill(Rect::new(0, y, WIDTH, 1), if street { PAVED } else { PAVED.mix(GRASS, 55) });
        p.canvas.fill(Rect::new(0, y, bank(y) - scroll, 1), field);
    }
    let first = RIVER + 7 * BLOCK.0;
    for x in (first - scroll..WIDTH).step_by(4 * BLOCK.0 as usize) {
        p.canvas.fill(Rect::new(x - 1, HORIZON, 2, MAP.h), PAVED);
    }
}

fn river(p: &mut Painter, scroll: i32, age: u32) {
    for y in HORIZON..MAP.bottom() {
        let water = Rect::new(bank(y) - scroll, y, 13, 1);
        p.canvas.fill(water.inset(-1, 0), FLOOR);
        p.canvas.fill(water, BLUE.mix(CYAN, 45));
        if (y - (age / 14) as i32).rem_euclid(7) == 0 {
            p.canvas.fill(Rect::new(water.x + 2 + y * 5 % 7, y, 3, 1), WHITE);
        }
    }
    let y = MAP.bottom() - 4;
    p.stand("campaign/boat", bank(y) + 7 - scroll, y + (age / 40 % 2) as i32, Blit::new());
}

/// Houses and trees on every block that the game leaves free.
fn town(p: &mut Painter, view: &BoardView, scroll: i32) {
    let taken: Vec<_> = view.stops.iter().map(|stop| route::plot(stop.square)).collect();
    let first = scroll / BLOCK.0;
    for row in 0..(MAP.bottom() - HORIZON) / BLOCK.1 + 1 {
        for column in first..=first + WIDTH / BLOCK.0 + 1 {
            let bits = lot("town", column * 16 + row);
            let block = Rect::new(column * BLOCK.0, HORIZON - 2 + row * BLOCK.1, 11, 10);
            let east_of_river = block.x - bank(block.centre_y());
            let in_the_way = (-16..18).contains(&east_of_river)
                || taken.iter().any(|plot| plot.touches(block))
                || block.touches(Rect { x: block.x, ..route::MAIN_LINE });
            if in_the_way || pick(bits, 10) >= if east_of_river < 0 { 4 } else { 7 } {
                continue;
            }
            let kind = (bits >> 8) as u32;
            let frame = if east_of_river < 0 { TREES[kind as usize % TREES.len()] } else { kind };
            p.blit(
                "campaign/town",
                block.x - scroll,
                block.y,
                Blit::new().frame(frame).wash(GRASS, 30),
            );
        }
    }
}
