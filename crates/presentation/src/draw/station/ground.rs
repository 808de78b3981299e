//! What lies flat: floors, their markings, rails and roads.

use sim::input::Direction;
use sim::station::{Pos, Prop, TILE, Tile};
use sim::train::TrainView;

use super::stage::{Stage, is_way};
use super::survey::Layer;
use super::tiling;
use super::walls::strip;
use crate::draw::lots::tile_lot;
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect, Style};

const SHADOW_PERCENT: i32 = 20;

pub(super) fn draw(p: &mut Painter, stage: &Stage) {
    tiling::lay(p, stage, Layer::Ground);
    stage.survey.features.iter().for_each(|&(at, tile)| match tile {
        Tile::Lane(direction) => lane_arrow(p, stage, at, direction),
        Tile::StairsUp => stairs_pointer(p, stage, at, "ui/pointer_up", DEEP),
        Tile::StairsDown => stairs_pointer(p, stage, at, "ui/pointer_down", YELLOW),
        _ => {}
    });
    for platform in &stage.scene.trains {
        platform_marks(p, stage, platform);
    }
}

/// All of a tile that does not move.
pub(super) fn tile(p: &mut Painter, stage: &Stage, at: Pos) {
    match stage.tile(at) {
        Tile::Rails => way(p, stage, at, "station/rails", tile_lot(at)),
        Tile::Road => way(p, stage, at, "station/road", at.x as u32),
        Tile::StairsUp => stairs(p, stage, at, "station/stairs_up"),
        Tile::StairsDown => stairs(p, stage, at, "station/stairs_down"),
        _ => floor(p, stage, at),
    }
    wall_shadows(p, stage, at);
}

fn floor(p: &mut Painter, stage: &Stage, at: Pos) {
    let (cell, decor, tile) = (stage.cell(at), stage.decor, stage.tile(at));
    let on_platform = |at| matches!(stage.tile(at), Tile::Platform(_));
    // What stands on a platform has the platform under it too.
    let among_platform = at.around().into_iter().filter(|&next| on_platform(next)).count() > 1;
    let tint = if on_platform(at) || among_platform {
        &decor.platform
    } else if is_by_a_wall(stage, at) {
        &decor.border
    } else {
        &decor.concourse
    };
    let is_outdoors = stage.is_outdoors(at);
    if is_outdoors {
        p.blit("station/pavement", cell.x, cell.y, Blit::new().frame(variant(at)));
    } else {
        p.blit(&decor.floor, cell.x, cell.y, Blit::new().frame(variant(at)).swap(tint));
    }
    match tile {
        Tile::Start => p.sprite("station/doormat", cell.x, cell.y),
        Tile::Lane(direction) => p.canvas.blend(cell, lane(direction).1, 9),
        Tile::Paving | Tile::Gate => paving(p, stage, at),
        Tile::Sign => {
            paving(p, stage, at);
            p.sprite("station/reading_spot", cell.x + 1, cell.y + 4);
        }
        _ => {}
    }
    for (side, edge) in [(Direction::Up, "station/edge_up"), (Direction::Down, "station/edge_down")]
    {
        match is_way(stage.tile(at.beside(side))) {
            true if is_outdoors => p.canvas.fill(strip(cell, side, 2), SILVER),
            true => p.sprite(edge, cell.x, cell.y),
            false => {}
        }
    }
}

fn is_by_a_wall(stage: &Stage, at: Pos) -> bool {
    let mut around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (at.x + dx, at.y + dy)));
    around.any(|(x, y)| {
        matches!(stage.tile(Pos { x, y, ..at }), Tile::Wall | Tile::Prop(Prop::Shopfront))
    })
}

/// One of a sprite's three everyday frames, or now and then its fourth.
pub(super) fn variant(at: Pos) -> u32 {
    match tile_lot(at) % 37 {
        0 => 3,
        lot => lot % 3,
    }
}

/// Its arrow's sprite, and its colour.
fn lane(direction: Direction) -> (&'static str, Colour) {
    match direction {
        Direction::Up => ("station/lane_up", BLUE),
        Direction::Right => ("station/lane_right", BLUE),
        Direction::Down => ("station/lane_down", GREEN),
        Direction::Left => ("station/lane_left", GREEN),
    }
}

fn lane_arrow(p: &mut Painter, stage: &Stage, at: Pos, direction: Direction) {
    let (name, colour) = lane(direction);
    let (cell, (dx, dy)) = (stage.cell(at), direction.offset());
    // A brighter arrow runs along the lane, the way that it goes.
    let along = dx * i32::from(at.x) + dy * i32::from(at.y) - (stage.clock / 10) as i32;
    let strength = if along.rem_euclid(4) == 0 { 70 } else { 40 };
    p.blit(
        name,
        cell.x,
        cell.y,
        Blit::new().tint(stage.decor.concourse[0].1.mix(colour, strength)),
    );
}

/// Bars lead along the way; studs warn of a turn, a fork or the end.
fn paving(p: &mut Painter, stage: &Stage, at: Pos) {
    const ARMS: [&str; 4] =
        ["station/paving_up", "station/paving_down", "station/paving_left", "station/paving_right"];
    let (cell, laid) = (stage.cell(at), stage.tile(at) == Tile::Paving);
    let joins = at.around().map(|next| match stage.tile(next) {
        Tile::Paving => true,
        Tile::Sign | Tile::Gate | Tile::Start | Tile::StairsUp | Tile::StairsDown => laid,
        _ => false,
    });
    for (arm, _) in ARMS.into_iter().zip(joins).filter(|&(_, joined)| joined) {
        p.sprite(arm, cell.x, cell.y);
    }
    let straight = matches!(joins, [true, true, false, false] | [false, false, true, true]);
    if !straight && (laid || joins.contains(&true)) {
        p.sprite("station/paving_studs", cell.x, cell.y);
    }
}

fn stairs_pointer(p: &mut Painter, stage: &Stage, at: Pos, pointer: &str, colour: Colour) {
    let (cell, nudge) = (stage.cell(at), (stage.clock / 25 % 2) as i32);
    p.blit(pointer, cell.x + 4, cell.y + 5 + nudge, Blit::new().tint(colour));
}

/// A wide flight has one parapet on each side.
fn stairs(p: &mut Painter, stage: &Stage, at: Pos, flight: &str) {
    let cell = stage.cell(at);
    p.sprite(flight, cell.x, cell.y);
    for (side, x) in [(Direction::Left, cell.x), (Direction::Right, cell.right() - 3)] {
        if stage.tile(at.beside(side)) != stage.tile(at) {
            p.sprite("station/parapet", x, cell.y);
        }
    }
}

/// Rails and roads are two tiles tall; this draws one half.
fn way(p: &mut Painter, stage: &Stage, at: Pos, name: &str, frame: u32) {
    let above = (1..).take_while(|&up| stage.tile(Pos { y: at.y - up, ..at }) == stage.tile(at));
    let (cell, rows_above) = (stage.cell(at), above.count() as i32);
    let top = cell.y - rows_above % 2 * TILE;
    p.clipped(cell, |p| p.blit(name, cell.x, top, Blit::new().frame(frame)));
    if rows_above == 0 && stage.tile(at.beside(Direction::Up)) != Tile::Wall {
        let drop = if stage.tile(at) == Tile::Road { 2 } else { 4 };
        p.canvas.fill(Rect { h: drop + 1, ..cell }, INK);
        p.canvas.fill(Rect { h: drop, ..cell }, STEEL);
    }
}

/// The light comes from the top left.
fn wall_shadows(p: &mut Painter, stage: &Stage, at: Pos) {
    let cell = stage.cell(at);
    let top = if stage.tile(at.beside(Direction::Up)) == Tile::Wall { 3 } else { 0 };
    p.canvas.blend(Rect { h: top, ..cell }, NIGHT, SHADOW_PERCENT);
    if stage.tile(at.beside(Direction::Left)) == Tile::Wall {
        p.canvas.blend(Rect::new(cell.x, cell.y + top, 3, TILE - top), NIGHT, SHADOW_PERCENT);
    }
}

/// Where to queue for each car, and the track's number on either side.
fn platform_marks(p: &mut Painter, stage: &Stage, platform: &TrainView) {
    let colour = Colour::from(platform.line.colour);
    let rails_above = platform.edge.rails == Direction::Up;
    for door in platform.edge.doors() {
        let cell = stage.cell(door);
        if !cell.inset(-3 * TILE, -TILE).touches(stage.window) {
            continue;
        }
        let (arrow, y) = if rails_above { ("ui/pointer_up", 11) } else { ("ui/pointer_down", 1) };
        for x in [1, 8] {
            p.blit(arrow, cell.x + x, cell.y + y, Blit::new().tint(colour));
        }
        let plate = cell.centred(17, 13).moved(-2 * TILE, if rails_above { 2 } else { -1 });
        p.canvas.rounded(plate, colour);
        p.canvas.fill(plate.inset(1, 2), WHITE);
        let number = Style::new(INK).bold().centre().scenery();
        p.text(&platform.track.to_string(), plate.centre_x(), plate.y + 1, number);
    }
}
