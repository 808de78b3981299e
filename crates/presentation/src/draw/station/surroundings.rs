//! Where a mass of wall is wide enough, its roof gives way to a view of the town or the earth.

use sim::input::Direction;
use sim::level::Theme;
use sim::station::{Pos, Tile};

use super::stage::Stage;
use super::walls::strip;
use super::{earth, town};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect};

/// The view is drawn in blocks of this size.
const BLOCK: (i32, i32) = (116, 54);

/// By day the town lies in a pale haze.
const HAZE: Colour = Colour::hex(0xc4dcec);

pub(super) struct Surroundings {
    /// The tiles that it shows through, in order.
    gaps: Vec<Pos>,
}

impl Surroundings {
    pub fn of(stage: &Stage) -> Self {
        Self { gaps: stage.tiles(1).filter(|&at| is_deep(stage, at)).collect() }
    }

    pub fn shows_at(&self, at: Pos) -> bool {
        self.gaps.binary_search_by_key(&(at.y, at.x), |gap| (gap.y, gap.x)).is_ok()
    }

    /// Comes first, as it spills over its gaps. Being far below, it moves at half the speed.
    pub fn draw(&self, p: &mut Painter, stage: &Stage) {
        let (window, camera, (w, h)) = (stage.window, stage.scene.camera, BLOCK);
        let block = if is_buried(stage) { earth::block } else { town::block };
        let distance = if p.calm { 1 } else { 2 };
        let (left, top) = (camera.x.div_euclid(distance), camera.y.div_euclid(distance));
        for row in top.div_euclid(h)..=(top + window.h).div_euclid(h) {
            for column in left.div_euclid(w)..=(left + window.w).div_euclid(w) {
                let area = Rect::new(window.x + column * w - left, window.y + row * h - top, w, h);
                if self.gaps.iter().any(|&gap| stage.cell(gap).touches(area)) {
                    let address = Pos { floor: 0, x: column as i16, y: row as i16 };
                    p.clipped(area, |p| block(p, stage, area, address));
                    if stage.scene.is_daytime && !is_buried(stage) {
                        p.canvas.blend(area, HAZE, 42);
                    }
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

/// An airport has its planes to show, whatever the floor.
fn is_buried(stage: &Stage) -> bool {
    stage.scene.is_underground() && stage.scene.theme != Theme::Airport
}
