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
    /// The tiles that it shows through.
    gaps: Vec<Pos>,
    walls: Walls,
}

impl Surroundings {
    pub fn of(stage: &Stage) -> Self {
        let walls = Walls::of(stage);
        Self { gaps: stage.tiles(0).filter(|&at| walls.is_deep(at)).collect(), walls }
    }

    /// For a tile in the frame or beside it.
    pub fn shows_at(&self, at: Pos) -> bool {
        self.walls.is_deep(at)
    }

    /// Comes first, as it spills over its gaps. Being far below, it moves at half the speed.
    pub fn draw(&self, p: &mut Painter, stage: &Stage) {
        let (window, camera, (w, h)) = (stage.window, stage.scene.camera, BLOCK);
        let block = if is_buried(stage) { earth::block } else { town::block };
        let distance = if p.calm { 1 } else { 2 };
        let (left, top) = (camera.x.div_euclid(distance), camera.y.div_euclid(distance));
        let cells: Vec<_> = self.gaps.iter().map(|&gap| stage.cell(gap)).collect();
        for row in top.div_euclid(h)..=(top + window.h).div_euclid(h) {
            for column in left.div_euclid(w)..=(left + window.w).div_euclid(w) {
                let area = Rect::new(window.x + column * w - left, window.y + row * h - top, w, h);
                let over_it = cells.iter().copied().filter(|cell| cell.touches(area));
                let Some(shown) = over_it.reduce(Rect::union) else { continue };
                p.clipped(shown.intersection(area), |p| {
                    block(p, stage, area, Pos { floor: 0, x: column as i16, y: row as i16 });
                    if stage.scene.is_daytime && !is_buried(stage) {
                        p.canvas.blend(area, HAZE, 42);
                    }
                });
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

/// A mass is four tiles across and five down, all wall.
const MASS: (usize, usize) = (4, 5);

struct Walls {
    corner: Pos,
    width: usize,
    /// For each tile in and around the frame, whether it is the top left corner of a mass.
    begins_a_mass: Vec<bool>,
}

impl Walls {
    /// As far as [`Self::is_deep`] looks from a tile just outside the frame.
    const MARGIN: i16 = 4;

    fn of(stage: &Stage) -> Self {
        let width = stage.scene.columns.len() + 2 * Self::MARGIN as usize;
        let mut is_wall = Vec::new();
        stage.tiles(Self::MARGIN).for_each(|at| is_wall.push(stage.tile(at) == Tile::Wall));
        let begins_a_row = begins_a_run(&is_wall, MASS.0, 1);
        Self {
            corner: stage.tiles(Self::MARGIN).next().unwrap_or_default(),
            width,
            begins_a_mass: begins_a_run(&begins_a_row, MASS.1, width),
        }
    }

    /// Is it one of four tiles with roof all round them, and a wall's face under that?
    fn is_deep(&self, at: Pos) -> bool {
        let (x, y) = ((at.x - self.corner.x) as usize, (at.y - self.corner.y) as usize);
        let begins = |y: usize| self.begins_a_mass[y * self.width + x - 2..][..2] != [false; 2];
        begins(y - 1) || begins(y - 2)
    }
}

/// For each place, whether so many are true from there on, at this pitch.
fn begins_a_run(all: &[bool], length: usize, pitch: usize) -> Vec<bool> {
    let mut begins = all.to_vec();
    for step in 1..length {
        begins.iter_mut().zip(&all[step * pitch..]).for_each(|(so_far, &next)| *so_far &= next);
    }
    begins
}

/// An airport has its planes to show, whatever the floor.
fn is_buried(stage: &Stage) -> bool {
    stage.scene.is_underground() && stage.scene.theme != Theme::Airport
}
