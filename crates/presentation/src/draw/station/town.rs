//! The streets round a station, far below.

use sim::input::Direction;
use sim::station::Pos;

use super::decor::District;
use super::distant_train;
use super::stage::Stage;
use super::walls::strip;
use crate::draw::lots::tile_lot;
use crate::draw::quarter::{PLOT, Quarter};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

const STREET: i32 = 14;
const PLOTS: i32 = 5;
/// The town lies in dusk, so that nobody takes it for somewhere to walk.
const DUSK: i32 = 32;
/// In blocks along a street, and in streets.
const SIGHT_IN_EVERY: i16 = 5;
const RAILWAY_IN_EVERY: i16 = 3;
const CARS: [Colour; 4] = [YELLOW, SILVER, RED, TEAL];

/// What a block is built with, so that the town is no wallpaper.
fn quarter(district: &District, lot: u32) -> Quarter {
    const ELSEWHERE: [Quarter; 3] = [Quarter::OFFICES, Quarter::HOUSES, Quarter::PARK];
    /// Of so many blocks, one is of each of those kinds.
    const AMONG: u32 = 7;
    let other = ELSEWHERE.get((lot % AMONG) as usize);
    *other.filter(|_| district.is_in_town).unwrap_or(&district.quarter)
}

/// A block with the streets along its south and east sides.
pub(super) fn block(p: &mut Painter, stage: &Stage, area: Rect, address: Pos) {
    let (district, lot) = (&stage.decor.district, tile_lot(address));
    let Quarter { buildings, ground } = quarter(district, lot);
    let land = Rect { w: area.w - STREET, h: area.h - STREET, ..area };
    streets(p, area, land);
    p.canvas.rounded(land, ground.mix(NIGHT, DUSK + 20));
    p.canvas.fill(strip(land, Direction::Down, 2), STEEL.mix(NIGHT, DUSK));

    let dusk = Blit::new().wash(NIGHT, DUSK);
    let stand = |p: &mut Painter, name: &str, plot: i32, how| {
        let top = land.bottom() - 2 - p.sprite_size(name).1;
        p.blit(name, land.x + 1 + plot * PLOT, top, how);
    };
    let mut plots = 0..PLOTS;
    if (address.x + 2 * address.y).rem_euclid(SIGHT_IN_EVERY) == 0 {
        let sight = &district.sights[lot as usize % district.sights.len()];
        let taken = (p.sprite_size(sight).0 + PLOT / 2) / PLOT;
        plots.end -= taken;
        stand(p, sight, plots.end, dusk);
    }
    for plot in plots {
        stand(p, buildings, plot, dusk.frame(lot >> (2 * plot)));
    }
    if district.is_in_town && address.y.rem_euclid(RAILWAY_IN_EVERY) == 0 {
        viaduct(p, stage, strip(area, Direction::Down, STREET), address);
    } else {
        traffic(p, stage, area, address);
    }
}

/// In the place of a street.
fn viaduct(p: &mut Painter, stage: &Stage, deck: Rect, address: Pos) {
    p.canvas.fill(deck, BROWN.mix(NIGHT, DUSK + 20));
    for (down, h, colour) in [(0, 1, STEEL), (6, 1, MIST), (9, 1, MIST), (11, 3, STEEL)] {
        p.canvas.fill(Rect { y: deck.y + down, h, ..deck }, colour.mix(NIGHT, DUSK));
    }
    distant_train::draw(p, stage, deck, address, DUSK);
}

fn streets(p: &mut Painter, area: Rect, land: Rect) {
    p.canvas.fill(area, NAVY.mix(NIGHT, 40));
    for x in (land.x + 4..land.right() - 12).step_by(10) {
        p.canvas.fill(Rect::new(x, land.bottom() + STREET / 2, 5, 1), SLATE);
    }
    for stripe in (1..STREET - 1).step_by(3) {
        p.canvas.fill(Rect::new(land.right() - 7, land.bottom() + stripe, 6, 2), STEEL);
        p.canvas.fill(Rect::new(land.right() + stripe, land.bottom() - 7, 2, 6), STEEL);
    }
}

/// A car in each lane, keeping left. What leaves one block comes into the next.
fn traffic(p: &mut Painter, stage: &Stage, area: Rect, address: Pos) {
    for (lane, heading) in [(0, 1), (1, -1)] {
        let head_start = tile_lot(Pos { x: lane, ..address }) as i32;
        let driven = head_start + heading * (stage.clock / (2 + lane as u32)) as i32;
        let y = area.bottom() - STREET + 1 + i32::from(lane) * STREET / 2;
        for behind in [0, 1] {
            let car = i32::from(address.x) - behind - driven.div_euclid(area.w);
            let paint = CARS[car.rem_euclid(CARS.len() as i32) as usize];
            let livery = [(YELLOW, paint), (AMBER, paint.darker())];
            let how = Blit::new().swap(&livery).flip(heading < 0).wash(NIGHT, DUSK);
            p.blit("station/car", area.x + driven.rem_euclid(area.w) - behind * area.w, y, how);
        }
    }
}
