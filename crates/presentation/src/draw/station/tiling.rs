//! The floors and walls in sight, laid from the painter's store of tiles.

use sim::station::Pos;

use super::stage::Stage;
use super::survey::Layer;
use super::{ground, walls};
use crate::gfx::Painter;

/// What is drawn here must be the same in every frame, and fill its tile and no more.
pub(super) fn prepare(p: &mut Painter, stage: &Stage) {
    let scene = stage.scene;
    let clip = p.canvas.clip();
    let [first, last] = [clip.x, clip.right() - 1].map(|x| stage.tile_under(x, clip.y).x);
    let columns = first.max(scene.columns.start)..scene.columns.end.min(last + 1);
    let in_sight = (columns, scene.rows.clone());
    p.prepare_tiles(scene.floor_id.as_ref(), in_sight, |p, (x, y), square| {
        let at = Pos { floor: scene.floor, y, x };
        let cell = stage.cell(at);
        let window = stage.window.moved(square.x - cell.x, square.y - cell.y);
        let stage = &Stage { window, ..*stage };
        match stage.survey.layer(at) {
            Layer::Gap => {}
            Layer::Wall => walls::tile(p, stage, at),
            Layer::Ground => ground::tile(p, stage, at),
        }
    });
}

/// Lays the tiles of one layer, a stretch of a row at a time.
pub(super) fn lay(p: &mut Painter, stage: &Stage, layer: Layer) {
    let scene = stage.scene;
    for y in scene.rows.clone() {
        let mut at = Pos { floor: scene.floor, y, x: scene.columns.start };
        for stretch in stage.survey.layers_from(at, scene.columns.len()).chunk_by(Layer::eq) {
            let end = at.x + stretch.len() as i16;
            if stretch[0] == layer {
                p.lay_tiles(at.x..end, y, stage.cell(at));
            }
            at.x = end;
        }
    }
}

#[cfg(test)]
mod tests {
    use sim::level::Theme;

    use super::super::decor::Decor;
    use super::*;
    use crate::draw::proofreading::LOADED;

    #[test]
    fn no_tile_has_a_hole_for_the_one_before_it_to_show_through() {
        let p = Painter::new(LOADED.1.clone());
        let decors = Theme::ALL.into_iter().map(Decor::of);
        let themed = decors.flat_map(|it| [&it.floor, &it.wall, &it.roof]).cloned();
        let shared = ["pavement", "facade", "rails", "road", "stairs_up", "stairs_down"];
        let names = themed.chain(shared.map(|name| format!("station/{name}")));
        assert_eq!(Vec::from_iter(names.filter(|name| !p.is_solid(name))), [""; 0]);
    }
}
