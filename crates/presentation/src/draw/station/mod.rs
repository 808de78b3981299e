//! The station, seen from above at an angle.

mod decor;
mod distant_train;
mod earth;
mod ground;
mod life;
mod open_air;
mod plan;
mod props;
pub(super) mod signboard;
mod stage;
mod street;
mod surroundings;
mod survey;
mod tiling;
mod town;
mod vehicle;
mod walls;

pub(super) use life::with_helper;
pub use plan::whole_level;
use sim::station::SceneView;
pub(super) use street::round_a_speaker;
pub use street::street;

use crate::gfx::{Painter, Rect};
use decor::Decor;
use stage::Stage;
use survey::Survey;

/// Draws a scene with the camera's corner at that of `window`. A station's first frames have most
/// to do, so the building is left out where it will not be `in_sight`.
pub(super) fn draw(p: &mut Painter, scene: &SceneView, window: Rect, in_sight: Rect) {
    let clock = if p.calm { 0 } else { scene.time.0 };
    let (decor, survey) = (Decor::on(scene), &Survey::of(scene));
    let stage = Stage { scene, survey, decor, window, clock };
    p.clipped(window, |p| {
        p.clipped(in_sight, |p| {
            tiling::prepare(p, &stage);
            surroundings::draw(p, &stage);
            ground::draw(p, &stage);
            open_air::gloom(p, &stage);
            signboard::underfoot(p, &stage);
        });
        for train in &scene.trains {
            vehicle::draw(p, &stage, train);
        }
        p.clipped(in_sight, |p| {
            walls::draw(p, &stage);
            life::pigeons(p, &stage);
            props::draw(p, &stage);
        });
        open_air::rain(p, &stage);
        life::bubbles(p, &stage);
        signboard::draw_all(p, &stage);
        life::drift(p, &stage);
        life::leader_mark(p, &stage);
    });
}
