//! Where a mass of wall is wide enough, its roof gives way to a view of the town or the earth.

use sim::input::Direction;
use sim::level::Theme;
use sim::station::Pos;

use super::stage::Stage;
use super::survey::Layer;
use super::walls::strip;
use super::{earth, town};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Painter, Rect};

/// The view is drawn in blocks of this size.
const BLOCK: (i32, i32) = (116, 54);

/// How far each row of them lies to the left of the one above.
const STAGGER: i32 = 43;

/// By day the town lies in a pale haze.
const HAZE: Colour = Colour::hex(0xc4dcec);

/// Comes first, as it spills over its gaps. Being far below, it moves at half the speed.
pub(super) fn draw(p: &mut Painter, stage: &Stage) {
    let (window, camera, (w, h)) = (stage.window, stage.scene.camera, BLOCK);
    let block = if is_buried(stage) { earth::block } else { town::block };
    let distance = if p.calm { 1 } else { 2 };
    let (left, top) = (camera.x.div_euclid(distance), camera.y.div_euclid(distance));
    let cells: Vec<_> = stage.survey.gaps.iter().map(|&gap| stage.cell(gap)).collect();
    for row in top.div_euclid(h)..=(top + window.h).div_euclid(h) {
        // Side streets seldom meet in Tokyo.
        let left = left + row * STAGGER;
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
    eaves(p, stage);
}

/// Round each gap, with their shadow.
fn eaves(p: &mut Painter, stage: &Stage) {
    for &gap in &stage.survey.gaps {
        let is_an_edge = |&side: &Direction| stage.survey.layer(gap.beside(side)) != Layer::Gap;
        for side in Direction::ALL.into_iter().filter(is_an_edge) {
            let cell = stage.cell(gap);
            p.canvas.blend(strip(cell, side, 6), INK, 40);
            p.canvas.fill(strip(cell, side, 3), INK);
            p.canvas.fill(strip(cell, side, 2), stage.decor.rim.darker());
        }
    }
}

/// An airport has its planes to show, whatever the floor.
fn is_buried(stage: &Stage) -> bool {
    stage.scene.is_underground() && stage.scene.theme != Theme::Airport
}
