//! Walls: a face where one looks south over open ground, and a roof everywhere else.

use sim::input::Direction;
use sim::station::{Pos, Tile};

use super::decor::Rooftop;
use super::ground::variant;
use super::stage::{Stage, is_way};
use super::survey::Layer;
use super::tiling;
use crate::draw::lots::tile_lot;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Painter, Rect};

/// The width of the coping round a roof.
const RIM: i32 = 3;
/// Something stands on the roof at every so many tiles along a wall.
const ROOFTOP_PITCH: i16 = 3;

pub(super) fn draw(p: &mut Painter, stage: &Stage) {
    let survey = stage.survey;
    tiling::lay(p, stage, Layer::Wall);
    survey.faces.iter().for_each(|&face| round_a_face(p, stage, face));
    for &(at, _) in survey.features.iter().filter(|&&(_, tile)| is_way(tile)) {
        tunnel_mouth(p, stage, at);
    }
    if !stage.scene.is_underground() {
        survey.faces.iter().for_each(|face| rooftop(p, stage, face.beside(Direction::Up)));
    }
}

/// All of a wall that lies within its own tile.
pub(super) fn tile(p: &mut Painter, stage: &Stage, at: Pos) {
    let cell = stage.cell(at);
    if is_roof(stage, at) {
        roof(p, stage, at);
    } else if let Some(building) = building(stage, at) {
        p.blit("station/facade", cell.x, cell.y, Blit::new().frame(building));
    } else {
        face(p, stage, at);
    }
}

fn is_roof(stage: &Stage, at: Pos) -> bool {
    stage.tile(at) == Tile::Wall && stage.tile(at.beside(Direction::Down)) == Tile::Wall
}

/// The strip of a rectangle along one of its sides.
pub(super) fn strip(rect: Rect, side: Direction, width: i32) -> Rect {
    match side {
        Direction::Up => Rect { h: width, ..rect },
        Direction::Down => Rect { y: rect.bottom() - width, h: width, ..rect },
        Direction::Left => Rect { w: width, ..rect },
        Direction::Right => Rect { x: rect.right() - width, w: width, ..rect },
    }
}

fn roof(p: &mut Painter, stage: &Stage, at: Pos) {
    let (cell, rim) = (stage.cell(at), stage.decor.rim);
    let open = || Direction::ALL.into_iter().filter(|&side| !is_roof(stage, at.beside(side)));
    let frame = if open().next().is_some() { 0 } else { variant(at) };
    p.blit(&stage.decor.roof, cell.x, cell.y, Blit::new().frame(frame));
    for (width, colour) in [(RIM + 1, INK), (RIM, rim), (1, rim.darker())] {
        for side in open() {
            p.canvas.fill(strip(cell, side, width), colour);
        }
    }
}

/// Which building a face is the front of, if it looks onto a street.
fn building(stage: &Stage, at: Pos) -> Option<u32> {
    let below = at.beside(Direction::Down);
    if stage.tile(below) == Tile::Road {
        stage.is_outdoors(Pos { y: at.y + 3, ..at }).then(|| tile_lot(at) / 7)
    } else {
        stage.is_outdoors(below).then(|| tile_lot(Pos { x: at.x.div_euclid(3), ..at }))
    }
}

/// Frame 0 is the bare wall; the others are windows and the like, set at even intervals.
fn feature(p: &Painter, stage: &Stage, at: Pos) -> Option<u32> {
    let features = p.frames(&stage.decor.wall).saturating_sub(1).max(1);
    let interval = if features > 2 { 2 } else { 3 };
    let has_one = at.x % interval == 0 && stage.scene.poster(at.x, at.y).is_none();
    has_one.then(|| 1 + tile_lot(at) % features)
}

fn face(p: &mut Painter, stage: &Stage, at: Pos) {
    let (cell, decor) = (stage.cell(at), stage.decor);
    p.blit(&decor.wall, cell.x, cell.y, Blit::new().frame(feature(p, stage, at).unwrap_or(0)));
    if let Some(poster) = stage.scene.poster(at.x, at.y) {
        p.blit(&decor.poster, cell.x + 2, cell.y + 2, Blit::new().frame(poster.into()));
    }
}

/// The light that it throws, its coping and its ends.
fn round_a_face(p: &mut Painter, stage: &Stage, at: Pos) {
    if building(stage, at).is_some() {
        return;
    }
    let (cell, decor) = (stage.cell(at), stage.decor);
    if decor.neon && feature(p, stage, at).is_some() {
        let light = [PINK, CYAN, YELLOW][(tile_lot(at) + stage.clock / 90) as usize % 3];
        for (spread, depth) in [(0, 4), (2, 8), (4, 12)] {
            p.canvas.blend(Rect { y: cell.bottom(), h: depth, ..cell.inset(spread, 0) }, light, 20);
        }
    }
    // A wall one tile thick has no roof of its own, only a coping.
    let thin = stage.tile(at.beside(Direction::Up)) != Tile::Wall;
    let height = if thin { RIM + 1 } else { 0 };
    let whole = Rect { y: cell.y - height, h: cell.h + height, ..cell };
    if thin {
        p.canvas.fill(strip(whole, Direction::Up, height), decor.rim.darker());
        p.canvas.fill(strip(whole, Direction::Up, height).inset(0, 1), decor.rim);
    }
    for side in [Direction::Left, Direction::Right] {
        if stage.tile(at.beside(side)) != Tile::Wall {
            p.canvas.fill(strip(whole, side, 1), NIGHT);
        }
    }
}

/// Rails that meet a wall go on into the dark.
fn tunnel_mouth(p: &mut Painter, stage: &Stage, at: Pos) {
    for side in [Direction::Left, Direction::Right] {
        if stage.tile(at.beside(side)) == Tile::Wall {
            for depth in [2, 5, 8, 12] {
                p.canvas.blend(strip(stage.cell(at), side, depth), INK, 35);
            }
        }
    }
}

/// Two tiles wide, on the edge of the roof over a wall's face.
fn rooftop(p: &mut Painter, stage: &Stage, at: Pos) {
    let is_edge = |at: Pos| is_roof(stage, at) && !is_roof(stage, at.beside(Direction::Down));
    if at.x % ROOFTOP_PITCH != 0 || !is_edge(at) || !is_edge(at.beside(Direction::Right)) {
        return;
    }
    let cell = stage.cell(at);
    match stage.decor.rooftop {
        Rooftop::Bare => {}
        Rooftop::Gable(name) => p.sprite(name, cell.x, cell.bottom() - p.sprite_size(name).1),
        Rooftop::Hoarding if !stage.decor.neon && at.x % (2 * ROOFTOP_PITCH) != 0 => {}
        Rooftop::Hoarding => hoarding(p, stage, Rect { w: 2 * cell.w, ..cell }, tile_lot(at)),
    }
}

/// Two posters that change now and then, in a frame of running lights.
fn hoarding(p: &mut Painter, stage: &Stage, board: Rect, lot: u32) {
    p.canvas.rounded(board, INK);
    for (place, x) in (0..).zip([board.x + 2, board.centre_x() + 1]) {
        let poster = Blit::new().frame((stage.clock + lot) / 240 + place);
        p.blit(&stage.decor.poster, x, board.y + 2, poster);
    }
    for (bulb, x) in (0..).zip((board.x + 2..board.right() - 1).step_by(3)) {
        let colour = if (bulb + stage.clock / 12).is_multiple_of(3) { GLOW } else { AMBER };
        p.canvas.pixel(x, board.y, colour);
        p.canvas.pixel(x, board.bottom() - 1, colour);
    }
}
