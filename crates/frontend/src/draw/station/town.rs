//! Where a mass of wall is wide enough, its roof gives way to a view of the streets below.

use sim::input::Direction;
use sim::station::{Pos, Tile};

use super::stage::{Stage, scatter};
use super::walls::strip;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

/// A block with the streets along its south and east sides.
const BLOCK: (i32, i32) = (116, 54);
const STREET: i32 = 14;
const PLOT: i32 = 20;
const PLOTS: i32 = 5;
/// The town lies in dusk, so that nobody takes it for somewhere to walk.
const DUSK: i32 = 32;
const CARS: [Colour; 4] = [YELLOW, SILVER, RED, TEAL];

pub(super) struct Town {
    /// The tiles that it shows through, in order.
    gaps: Vec<Pos>,
}

impl Town {
    pub fn of(stage: &Stage) -> Self {
        Self { gaps: stage.tiles(1).filter(|&at| is_deep(stage, at)).collect() }
    }

    pub fn shows_at(&self, at: Pos) -> bool {
        self.gaps.binary_search_by_key(&(at.y, at.x), |gap| (gap.y, gap.x)).is_ok()
    }

    /// Comes first, as it spills over its gaps. Being far below, it moves at half the speed.
    pub fn draw(&self, p: &mut Painter, stage: &Stage) {
        let (window, camera, (w, h)) = (stage.window, stage.scene.camera, BLOCK);
        let distance = if p.calm { 1 } else { 2 };
        let (left, top) = (camera.x.div_euclid(distance), camera.y.div_euclid(distance));
        for row in top.div_euclid(h)..=(top + window.h).div_euclid(h) {
            for column in left.div_euclid(w)..=(left + window.w).div_euclid(w) {
                let area = Rect::new(window.x + column * w - left, window.y + row * h - top, w, h);
                if self.gaps.iter().any(|&gap| stage.cell(gap).touches(area)) {
                    let address = Pos { floor: 0, x: column as i16, y: row as i16 };
                    p.clipped(area, |p| block(p, stage, area, address));
                }
            }
        }
    }

    /// The eaves round each gap, and their shadow.
    pub fn eaves(&self, p: &mut Painter, stage: &Stage) {
        for &gap in &self.gaps {
            for side in Direction::ALL.into_iter().filter(|&it| !self.shows_at(gap.beside(it))) {
                let cell = stage.cell(gap);
                p.canvas.blend(strip(cell, side, 6), INK, 40);
                p.canvas.fill(strip(cell, side, 3), INK);
                p.canvas.fill(strip(cell, side, 2), stage.decor.rim.darker());
            }
        }
    }
}

/// Is it one of four tiles with roof all round them, and a wall's face under that?
fn is_deep(stage: &Stage, at: Pos) -> bool {
    let is_wall = |dx, dy| stage.scene.tile(at.x + dx, at.y + dy) == Tile::Wall;
    let is_solid = |(x, y)| (y..y + 5).all(|dy| (x..x + 4).all(|dx| is_wall(dx, dy)));
    is_wall(0, 0) && [(-1, -1), (-2, -1), (-1, -2), (-2, -2)].into_iter().any(is_solid)
}

fn block(p: &mut Painter, stage: &Stage, area: Rect, address: Pos) {
    let (district, lot) = (&stage.decor.district, scatter(address));
    let land = Rect { w: area.w - STREET, h: area.h - STREET, ..area };
    streets(p, area, land);
    p.canvas.rounded(land, district.ground.mix(NIGHT, DUSK + 20));
    p.canvas.fill(strip(land, Direction::Down, 2), STEEL.mix(NIGHT, DUSK));

    let dusk = Blit::new().wash(NIGHT, DUSK);
    let stand = |p: &mut Painter, name: &str, plot: i32, how| {
        let top = land.bottom() - 2 - p.sprite_size(name).1;
        p.blit(name, land.x + 1 + plot * PLOT, top, how);
    };
    let mut plots = 0..PLOTS;
    if (address.x + address.y) % 2 == 0 {
        let sight = &district.sights[lot as usize % district.sights.len()];
        let taken = (p.sprite_size(sight).0 + PLOT / 2) / PLOT;
        plots.end -= taken;
        stand(p, sight, plots.end, dusk);
    }
    for plot in plots {
        stand(p, district.buildings, plot, dusk.frame(lot >> (2 * plot)));
    }
    traffic(p, stage, area, address);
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
        let head_start = scatter(Pos { x: lane, ..address }) as i32;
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
