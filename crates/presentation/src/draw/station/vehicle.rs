//! Trains and buses, and what a platform does as they come and go.

use std::ops::Range;

use sim::input::Direction;
use sim::level::Edge;
use sim::station::{Pos, TILE};
use sim::train::{Phase, TrainView};

use super::signboard;
use super::stage::Stage;
use crate::draw::lots::tile_lot;
use crate::draw::rolling_stock::{CAR, Car, LEAF};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

const TICKS_A_DOOR_PIXEL: u32 = 3;
/// How far it travels while arriving or leaving: out of sight of anyone on its platform.
const RUN_IN: i32 = 520;
/// How far the headlights reach just before it arrives.
const BEAM: i32 = 150;

pub(super) fn draw(p: &mut Painter, stage: &Stage, train: &TrainView) {
    let way = way(stage, train.edge);
    if !way.inset(0, -TILE).touches(stage.window) {
        return;
    }
    edge_lamps(p, stage, train);
    match train.phase {
        Phase::Away => {}
        Phase::Approaching => headlights(p, way.intersection(stage.window), train),
        Phase::Arriving | Phase::Dwelling | Phase::Closing | Phase::Leaving | Phase::Passing => {
            let length = i32::from(train.edge.cars) * CAR;
            let west = stage.cell(train.edge.middle()).centre_x() - length / 2 + shift(train);
            p.clipped(way, |p| {
                for number in 0..train.edge.cars {
                    let x = west + i32::from(number) * CAR;
                    car(p, Rect { x, w: CAR, ..way }, train, number);
                }
                blind(p, stage, train);
            });
        }
    }
    if matches!(train.phase, Phase::Leaving | Phase::Passing) {
        dust(p, stage, train);
    }
}

fn blind(p: &mut Painter, stage: &Stage, train: &TrainView) {
    if let Some(blind) = stage.scene.blinds.iter().find(|blind| blind.track == train.track) {
        let rows = std::slice::from_ref(&blind.row);
        signboard::draw(p, rows, stage.placed(blind.rect).moved(shift(train), 0), true);
    }
}

/// The stretch of rails or road that it shows on: up to a wall, or out of sight.
fn way(stage: &Stage, edge: Edge) -> Rect {
    let top = edge.roof();
    let Range { start: west, end: east } = stage.scene.way(edge);
    Rect { w: i32::from(east - west) * TILE, h: 2 * TILE, ..stage.cell(Pos { x: west, ..top }) }
}

fn heading(train: &TrainView) -> i32 {
    if train.eastbound { 1 } else { -1 }
}

/// So much of `whole` as has passed of the phase.
fn so_far(train: &TrainView, whole: i32) -> i32 {
    whole * train.elapsed.0 as i32 / train.lasts.0.max(1) as i32
}

/// How far east of its stop it is. It brakes and pulls away evenly.
fn shift(train: &TrainView) -> i32 {
    let gone = so_far(train, RUN_IN);
    let ahead = match train.phase {
        Phase::Arriving => -(RUN_IN - gone).pow(2),
        Phase::Leaving => gone.pow(2),
        Phase::Passing => (2 * gone - RUN_IN) * RUN_IN,
        _ => 0,
    };
    heading(train) * ahead / RUN_IN
}

/// How many pixels each leaf has slid aside.
fn opening(train: &TrainView) -> i32 {
    let ticks = match train.phase {
        _ if train.empty => 0,
        Phase::Dwelling => train.elapsed.0,
        Phase::Closing => (train.lasts - train.elapsed).0,
        _ => 0,
    };
    ((ticks / TICKS_A_DOOR_PIXEL) as i32).min(LEAF - 1)
}

fn car(p: &mut Painter, body: Rect, train: &TrainView, number: i16) {
    let kind = Car::of(train.line.style);
    let last = train.edge.cars - 1;
    let women_only = train.women_only && number == 0;
    let colour = if women_only { PINK } else { Colour::from(train.line.colour) };
    let windows = if train.empty { [NIGHT, NAVY] } else { [GLASS, CYAN] };
    let livery =
        [(LIME, colour), (GREEN, colour.darker()), (GLASS, windows[0]), (CYAN, windows[1])];
    let paint = Blit::new().swap(&livery);
    let faces_west = if last == 0 { !train.eastbound } else { number == 0 };
    let name = if number == 0 || number == last { kind.cab } else { kind.middle };
    p.blit(name, body.x, body.y, paint.flip(faces_west));
    for gap in kind.gaps(body.x, body.y) {
        door(p, gap, train, kind, paint);
    }
    if women_only {
        let plate = Rect::new(body.centre_x() - 6, body.y, 12, 9);
        p.canvas.rounded(plate, WINE);
        p.sprite("train/women_only", plate.x + 3, plate.y + 1);
    }
}

fn door(p: &mut Painter, gap: Rect, train: &TrainView, kind: Car, paint: Blit) {
    let open = opening(train);
    kind.door(p, gap, open, train.full, paint);
    if open > 0 && (train.phase == Phase::Dwelling || p.blink(train.elapsed.0, 10)) {
        p.canvas.fill(Rect::new(gap.centre_x() - 2, gap.y - 3, 4, 2), RED);
    }
}

/// A glow that grows out of the end that it will come from.
fn headlights(p: &mut Painter, way: Rect, train: &TrainView) {
    for band in 1..=6 {
        let reach = so_far(train, BEAM) * band / 6;
        let x = if train.eastbound { way.x } else { way.right() - reach };
        p.canvas.blend(Rect { x, w: reach, ..way.inset(0, 8 - band) }.intersection(way), GLOW, 13);
    }
}

fn edge_tiles(edge: Edge) -> impl Iterator<Item = Pos> {
    (0..edge.length).map(move |n| Pos { x: edge.west_end.x + n, ..edge.west_end })
}

fn edge_lamps(p: &mut Painter, stage: &Stage, train: &TrainView) {
    let warns = matches!(
        train.phase,
        Phase::Approaching | Phase::Arriving | Phase::Closing | Phase::Passing
    );
    let lit = warns && train.near && p.blink(train.elapsed.0, 15);
    let y = if train.edge.rails == Direction::Up { 0 } else { TILE - 2 };
    for cell in edge_tiles(train.edge).map(|at| stage.cell(at)) {
        let lamp = Rect::new(cell.x + 6, cell.y + y, 4, 2);
        if lit {
            p.canvas.blend(lamp.inset(-2, -1), RED, 35);
        }
        p.canvas.fill(lamp, if lit { RED } else { MIST });
    }
}

fn dust(p: &mut Painter, stage: &Stage, train: &TrainView) {
    const PUFF_LASTS: u32 = 40;
    for at in edge_tiles(train.edge) {
        let (cell, lot) = (stage.cell(at), tile_lot(at));
        let begins = train.lasts.0 / 4 + lot % (train.lasts.0 / 2).max(1);
        if let Some(age @ ..PUFF_LASTS) = train.elapsed.0.checked_sub(begins) {
            let (x, y) = (cell.x + heading(train) * age as i32, cell.y + (lot % 12) as i32);
            let puff = Blit::new().frame(age * p.frames("station/dust") / PUFF_LASTS);
            p.blit("station/dust", x, y - age as i32 / 8, puff);
        }
    }
}
