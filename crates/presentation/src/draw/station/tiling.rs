//! The floors and walls in sight, laid from the painter's store of tiles.

use sim::station::{Pos, Tile};

use super::stage::Stage;
use super::surroundings::Surroundings;
use super::{ground, walls};
use crate::gfx::Painter;

/// What is drawn here must be the same in every frame, and lie within its tile.
pub(super) fn prepare(p: &mut Painter, stage: &Stage, surroundings: &Surroundings) {
    let scene = stage.scene;
    let in_sight = (scene.columns.clone(), scene.rows.clone());
    p.prepare_tiles(scene.floor_id.as_ref(), in_sight, |p, (x, y), square| {
        let at = Pos { floor: scene.floor, y, x };
        let cell = stage.cell(at);
        let window = stage.window.moved(square.x - cell.x, square.y - cell.y);
        let stage = &Stage { window, ..*stage };
        match stage.tile(at) {
            Tile::Wall if surroundings.shows_at(at) => {}
            Tile::Wall => walls::tile(p, stage, at),
            _ => ground::tile(p, stage, at),
        }
    });
}

/// Lays the tiles of one kind, a stretch of a row at a time.
pub(super) fn lay(p: &mut Painter, stage: &Stage, is_of_the_kind: impl Fn(Pos) -> bool) {
    let scene = stage.scene;
    for y in scene.rows.clone() {
        let at = |x| Pos { floor: scene.floor, y, x };
        let mut rest = scene.columns.clone();
        while let Some(start) = rest.find(|&x| is_of_the_kind(at(x))) {
            let end = rest.find(|&x| !is_of_the_kind(at(x))).unwrap_or(scene.columns.end);
            p.lay_tiles(start..end, y, stage.cell(at(start)));
        }
    }
}
