//! Another line's train, on a viaduct in the town or in a tunnel through the earth.

use sim::station::Pos;

use super::stage::Stage;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

const CAR: i32 = 36;
const CARS: i32 = 4;
/// From one train to the next, in pixels.
const HEADWAY: i32 = 700;
const LINES: [Colour; 4] = [RED, ORANGE, TEAL, VIOLET];

/// Along the top of one block's stretch of a line, and so many per cent in the dark.
pub(super) fn draw(p: &mut Painter, stage: &Stage, track: Rect, address: Pos, gloom: i32) {
    let line = i32::from(address.y / 2);
    let paint = LINES[line.rem_euclid(LINES.len() as i32) as usize];
    let livery = [(YELLOW, paint), (AMBER, paint.darker())];
    let driven = (stage.clock % HEADWAY as u32) as i32 * if line % 2 == 0 { 2 } else { -2 };
    for car in 0..CARS {
        let along = 211 * line + driven + car * CAR - i32::from(address.x) * track.w;
        let x = track.x + (along + CAR).rem_euclid(HEADWAY) - CAR;
        p.blit("station/tunnel_car", x, track.y, Blit::new().wash(NIGHT, gloom).swap(&livery));
    }
}
