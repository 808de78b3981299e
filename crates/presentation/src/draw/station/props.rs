//! What stands on the floor, drawn from the back row to the front with the people among it.

use sim::input::Direction;
use sim::network::Style as Stock;
use sim::order::Order;
use sim::party::Figure;
use sim::station::{Fixture, PersonView, Pos, Prop, TILE, Tile};
use sim::train::TrainView;

use super::stage::Stage;
use crate::draw::lots::tile_lot;
use crate::draw::people::{self, Pose};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

/// How far below the top of a tile the feet of someone on it are.
pub(super) const FEET: i32 = 13;
/// A post stands at the back of its tile, behind whoever is on it.
const POST: i32 = 6;

/// How long a gate shows red after saying no.
const REFUSAL_LASTS: u32 = 60;

enum Thing<'a> {
    Tile(Pos),
    Marker(Pos, &'static str),
    Person(&'a PersonView<'a>),
}

pub(super) fn draw(p: &mut Painter, stage: &Stage) {
    let tiles = stage.survey.features.iter().filter_map(|&(at, tile)| {
        let base = match tile {
            Tile::Gate => POST,
            Tile::StairsUp if stage.scene.shut_stairs.contains(&at) => TILE - 1,
            Tile::Fixture(_) | Tile::Prop(_) => TILE - 1,
            _ => return None,
        };
        Some((stage.cell(at).y + base, Thing::Tile(at)))
    });
    // Last among equals is in front, and that should be the leader.
    let people = stage.scene.people.iter().rev();
    let people = people.map(|who| (stage.square(who.point).y + FEET, Thing::Person(who)));
    let markers = stage.scene.trains.iter().flat_map(edge_markers);
    let markers = markers.map(|(at, name)| (stage.cell(at).y + POST, Thing::Marker(at, name)));
    let mut things: Vec<_> = tiles.chain(markers).chain(people).collect();
    things.order_by(|&(base, _)| base);
    for (_, thing) in things {
        match thing {
            Thing::Marker(at, name) => {
                stand(p, name, Rect { h: POST + 2, ..stage.cell(at) }, Blit::new())
            }
            Thing::Person(who) => person(p, stage, who),
            Thing::Tile(at) => match stage.tile(at) {
                Tile::Gate => gate(p, stage, at),
                Tile::Fixture(kind) => fixture(p, stage, at, kind),
                Tile::Prop(kind) => prop(p, stage, at, kind),
                Tile::StairsUp => barrier(p, stage, at),
                _ => {}
            },
        }
    }
}

/// Some of the people once more, in front of whatever has been drawn over them.
pub(super) fn once_more(p: &mut Painter, stage: &Stage, is_wanted: impl Fn(Figure) -> bool) {
    let people = stage.scene.people.iter().rev();
    let mut wanted: Vec<_> = people.filter(|who| is_wanted(who.figure)).collect();
    wanted.order_by(|who| who.point.y);
    wanted.into_iter().for_each(|who| person(p, stage, who));
}

fn person(p: &mut Painter, stage: &Stage, who: &PersonView) {
    let (square, still) = (stage.square(who.point), Pose::facing(who.facing));
    if !square.inset(-TILE, -TILE).touches(p.canvas.clip()) {
        return;
    }
    // The feet keep time with the ground that they cover.
    let pose = if who.walking { still.walking((who.point.x + who.point.y) as u32) } else { still };
    people::draw(p, who.figure, square.centre_x(), square.y + FEET, pose);
}

/// Draws a sprite with the middle of its base at the bottom of a cell.
fn stand(p: &mut Painter, name: &str, cell: Rect, how: Blit) {
    p.stand(name, cell.centre_x(), cell.bottom(), how);
}

fn stand_with_shadow(p: &mut Painter, name: &str, cell: Rect, how: Blit) {
    p.sprite("station/shadow", cell.centre_x() - TILE / 2 + 1, cell.bottom() - 3);
    stand(p, name, cell.moved(0, -1), how);
}

/// How many more tiles like this one there are in a row, that way.
fn alike(stage: &Stage, at: Pos, way: Direction) -> i32 {
    let row = std::iter::successors(Some(at.beside(way)), |next| Some(next.beside(way)));
    row.take_while(|&next| stage.tile(next) == stage.tile(at)).count() as i32
}

/// The ground under a thing that is wide enough for two tiles; none if it stands on the one before.
fn shared_cell(stage: &Stage, at: Pos) -> Option<Rect> {
    let width = TILE * (1 + alike(stage, at, Direction::Right).min(1));
    (alike(stage, at, Direction::Left) % 2 == 0).then(|| Rect { w: width, ..stage.cell(at) })
}

/// Light that spills onto the floor in front.
fn spill(p: &mut Painter, stage: &Stage, at: Pos, colour: Colour) {
    let front = at.beside(Direction::Down);
    if stage.tile(front).is_walkable() {
        for depth in [3, 7] {
            p.canvas.blend(Rect { h: depth, ..stage.cell(front) }, colour, 22);
        }
    }
}

fn fixture(p: &mut Painter, stage: &Stage, at: Pos, kind: Fixture) {
    let (name, light) = match kind {
        Fixture::Machine => ("station/machine", CYAN),
        Fixture::Toilet => ("station/toilet", WHITE),
        Fixture::Kiosk => ("station/kiosk", GLOW),
        Fixture::Cabinet => ("station/arcade", PINK),
        Fixture::Exit if stage.is_outdoors(at) => ("station/street_corner", GLOW),
        Fixture::Exit => ("station/exit", GLOW),
        Fixture::Adjuster => ("station/adjuster", YELLOW),
        Fixture::Staff => ("station/window", GLOW),
        Fixture::Lift => ("station/lift", WHITE),
        Fixture::Chart => ("station/chart", WHITE),
        Fixture::Drinks => return prop(p, stage, at, Prop::Vending),
        Fixture::Lockers => return prop(p, stage, at, Prop::Lockers),
    };
    spill(p, stage, at, light);
    let cell = if kind == Fixture::Kiosk { shared_cell(stage, at) } else { Some(stage.cell(at)) };
    if let Some(cell) = cell {
        stand_with_shadow(p, name, cell, Blit::new().frame((stage.clock + tile_lot(at)) / 30));
    }
    if stage.scene.shut_exits.contains(&at) {
        barrier(p, stage, at);
    }
}

fn barrier(p: &mut Painter, stage: &Stage, at: Pos) {
    stand(p, "station/barrier", stage.cell(at).moved(0, 2), Blit::new().frame(stage.clock / 30));
}

fn prop(p: &mut Painter, stage: &Stage, at: Pos, kind: Prop) {
    let (cell, decor) = (stage.cell(at), stage.decor);
    let any = Blit::new().frame(tile_lot(at));
    match kind {
        Prop::Pillar => stand_with_shadow(p, "station/pillar", cell, any.swap(&decor.pillar)),
        Prop::Bench => bench(p, stage, at),
        // A tree would hide the door or the machine behind it.
        Prop::Plant if matches!(stage.tile(at.beside(Direction::Up)), Tile::Fixture(_)) => {
            stand_with_shadow(p, "station/plant", cell, any)
        }
        Prop::Plant if stage.is_outdoors(at) => stand_with_shadow(p, "station/tree", cell, any),
        Prop::Plant => stand_with_shadow(p, decor.plant, cell, any),
        Prop::Vending => {
            spill(p, stage, at, WHITE);
            stand_with_shadow(p, "station/vending", cell, any.frame(at.x as u32));
        }
        Prop::Lockers => stand(p, "station/lockers", cell, any),
        Prop::Shopfront => {
            spill(p, stage, at, GLOW);
            stand(p, &decor.shop, cell, any.frame(at.x as u32));
        }
        Prop::Fence => fence(p, stage, at),
        Prop::Landmark => {
            if let Some(cell) = shared_cell(stage, at) {
                let frame = u32::from(stage.clock % 90 > 70);
                stand_with_shadow(p, &decor.landmark, cell, any.frame(frame));
            }
        }
    }
}

/// Someone is resting on one bench in three.
fn bench(p: &mut Painter, stage: &Stage, at: Pos) {
    let (cell, lot) = (stage.cell(at), tile_lot(at));
    stand_with_shadow(p, "station/bench", cell, Blit::new().swap(&stage.decor.bench));
    if lot.is_multiple_of(3) {
        let (sitter, pose) = (Figure::Commuter((lot >> 4) as u8), Pose::facing(Direction::Down));
        let above_the_knees = Rect { h: TILE + 12, ..cell.moved(0, -TILE) };
        p.clipped(above_the_knees, |p| people::draw(p, sitter, cell.centre_x(), cell.y + 14, pose));
    }
}

/// A bus has its stop beside the door, and cones close off a line that is not running.
fn edge_markers<'a>(train: &'a TrainView) -> impl Iterator<Item = (Pos, &'static str)> + 'a {
    train.edge.doors().filter_map(|door| match train.line.style {
        _ if train.suspended => Some((door, "station/cones")),
        Stock::Bus => Some((Pos { x: door.x + 2, ..door }, "station/bus_stop")),
        _ => None,
    })
}

fn fence(p: &mut Painter, stage: &Stage, at: Pos) {
    let is_fence = |side| stage.tile(at.beside(side)) == stage.tile(at);
    let blocks = |side| !stage.tile(at.beside(side)).is_walkable();
    let across = is_fence(Direction::Left) || is_fence(Direction::Right);
    let along = is_fence(Direction::Up)
        || is_fence(Direction::Down)
        || (!across && blocks(Direction::Up) && blocks(Direction::Down));
    if along {
        stand(p, "station/fence_post", stage.cell(at), Blit::new());
    }
    if across || !along {
        stand(p, "station/fence", stage.cell(at), Blit::new());
    }
}

/// Two posts, with flaps that fold away as someone comes through.
fn gate(p: &mut Painter, stage: &Stage, at: Pos) {
    const FLAP: i32 = 5;
    let cell = stage.cell(at);
    let tried = stage.scene.gate.filter(|gate| gate.at == at);
    let refusing = tried.is_some_and(|gate| gate.refused && gate.age.0 < REFUSAL_LASTS);
    let squares = stage.scene.people.iter().map(|who| stage.square(who.point));
    let distances = squares.map(|square| (square.x - cell.x).abs() + (square.y - cell.y).abs());
    let nearest = distances.min().unwrap_or(TILE);
    let reach = if refusing { FLAP } else { (nearest - 10).clamp(1, FLAP) };
    let (lamp, flap) = if refusing { (RED, RED) } else { (LIME, ORANGE) };
    let lit = [(LIME, lamp)];
    let open_to = |side| {
        let tile = stage.tile(at.beside(side));
        tile.is_walkable() && tile != Tile::Gate
    };
    let (flaps, posts) = if open_to(Direction::Up) && open_to(Direction::Down) {
        let flap = |x| Rect::new(x, cell.y + 5, reach, 4);
        let posts = [-TILE / 2, TILE / 2].map(|dx| ("station/gate", cell.moved(dx, 0)));
        ([flap(cell.x + 3), flap(cell.right() - 3 - reach)], posts)
    } else {
        let flap = |y| Rect::new(cell.x + 6, y, 4, reach);
        let posts = [3 - TILE, 3].map(|dy| ("station/gate_side", cell.moved(0, dy)));
        ([flap(cell.y + 2), flap(cell.bottom() - 4 - reach)], posts)
    };
    for rect in flaps {
        p.canvas.fill(rect, flap.darker());
        p.canvas.fill(Rect { h: rect.h - 1, ..rect }, flap);
    }
    for (name, cell) in posts {
        stand(p, name, cell, Blit::new().swap(&lit));
    }
}
