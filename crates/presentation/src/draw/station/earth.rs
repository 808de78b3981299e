//! What lies round an underground floor: soil, pipes and the tunnels of other lines.

use sim::station::Pos;

use super::distant_train;
use super::stage::Stage;
use crate::draw::lots::tile_lot;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect};

/// All of it lies in the dark, so that nobody takes it for somewhere to walk.
const GLOOM: i32 = 45;
const GRAINS: i16 = 14;
const TUNNEL: i32 = 18;

pub(super) fn block(p: &mut Painter, stage: &Stage, area: Rect, address: Pos) {
    soil(p, area, address);
    let foot = Rect { y: area.bottom() - TUNNEL, h: TUNNEL, ..area };
    if address.y % 2 == 0 {
        tunnel(p, foot);
        distant_train::draw(p, stage, foot.moved(0, 5), address, GLOOM);
    } else {
        pipes(p, foot);
    }
}

fn soil(p: &mut Painter, area: Rect, address: Pos) {
    let soil = BROWN.mix(NIGHT, GLOOM + 25);
    p.canvas.fill(area, soil);
    for grain in 0..GRAINS {
        let chance = tile_lot(Pos { x: address.x * GRAINS + grain, ..address }) as i32;
        let (x, y) = (area.x + chance % (area.w - 14), area.y + chance / 128 % (area.h - 30));
        match grain {
            // Stones are the first frame, and the commonest find.
            0 => p.blit("station/buried", x, y, in_gloom().frame(chance as u32 / 8)),
            1 => p.blit("station/buried", x, y + 4, in_gloom()),
            _ => p.canvas.fill(Rect::new(x, y + 5, 2 + chance % 9, 1), soil.darker()),
        }
    }
}

fn pipes(p: &mut Painter, room: Rect) {
    for (y, h, colour) in [(2, 5, STEEL), (10, 3, FOREST)] {
        let (pipe, colour) = (Rect { y: room.y + y, h, ..room }, colour.mix(NIGHT, GLOOM));
        p.canvas.fill(pipe, colour);
        p.canvas.fill(Rect { y: pipe.bottom() - 1, h: 1, ..pipe }, INK);
        for x in (room.x + 3 * y..room.right()).step_by(58) {
            p.canvas.fill(Rect { x, w: 3, ..pipe.inset(0, -1) }, colour.lighter());
        }
    }
}

fn tunnel(p: &mut Painter, tube: Rect) {
    p.canvas.fill(tube, SLATE.mix(NIGHT, GLOOM));
    p.canvas.fill(tube.inset(0, 2), INK);
    p.canvas.fill(Rect { y: tube.bottom() - 3, h: 1, ..tube }, STEEL.mix(NIGHT, GLOOM));
    for x in (tube.x + 8..tube.right()).step_by(29) {
        p.canvas.fill(Rect::new(x, tube.y + 2, 3, 1), AMBER);
        p.canvas.blend(Rect::new(x - 2, tube.y + 3, 7, 4), AMBER, 15);
    }
}

fn in_gloom<'a>() -> Blit<'a> {
    Blit::new().wash(NIGHT, GLOOM)
}
