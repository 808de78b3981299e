//! Night and rain, on the streets that lie outside the exits.

use sim::station::{Pos, Tile};

use super::stage::Stage;
use crate::draw::weather;
use crate::gfx::Painter;
use crate::gfx::palette::*;

/// How far the street is darkened, in per cent.
const BY_NIGHT: i32 = 34;
const BY_RAIN: i32 = 16;

fn is_open_to_the_sky(stage: &Stage, at: Pos) -> bool {
    stage.tile(at) != Tile::Wall && stage.is_outdoors(at)
}

/// It falls on the ground only, so that people and signs stay bright.
pub(super) fn gloom(p: &mut Painter, stage: &Stage) {
    let depth = match (stage.scene.is_daytime, stage.scene.is_raining) {
        (false, _) => BY_NIGHT,
        (true, true) => BY_RAIN,
        (true, false) => return,
    };
    if stage.survey.has_a_street {
        for at in stage.tiles().filter(|&at| is_open_to_the_sky(stage, at)) {
            p.canvas.blend(stage.cell(at), DEEP.mix(NIGHT, 60), depth);
        }
    }
}

pub(super) fn rain(p: &mut Painter, stage: &Stage) {
    if stage.scene.is_raining && stage.survey.has_a_street {
        let falls_on = |x, y| is_open_to_the_sky(stage, stage.tile_under(x, y));
        weather::rain_where(p, stage.window, stage.clock, falls_on);
    }
}
