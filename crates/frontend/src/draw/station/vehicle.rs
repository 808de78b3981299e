//! Trains and buses at their platforms.

use sim::input::Direction;
use sim::level::{Edge, Platform};
use sim::network::Style as Stock;
use sim::station::Pos;

use super::stage::{Stage, TILE};
use crate::gfx::palette::*;
use crate::gfx::{Blit, Colour, Painter, Rect};

const CAR: i32 = Edge::CAR_LENGTH as i32 * TILE;
/// The width of each of a door's two leaves.
pub(super) const LEAF: i32 = 6;

/// A train or a bus, and the line that it runs along.
pub(super) struct Vehicle<'a> {
    stage: &'a Stage<'a>,
    platform: &'a Platform,
    /// The stretch of rails or road that is in the open.
    pub way: Rect,
}

impl<'a> Vehicle<'a> {
    pub fn at(stage: &'a Stage, platform: &'a Platform) -> Self {
        let edge = platform.edge;
        let near = edge.west_end.beside(edge.rails);
        let top = if edge.rails == Direction::Up { near.beside(Direction::Up) } else { near };
        let open = |step: i16| {
            let is_way =
                |&n: &i16| stage.tile(Pos { x: near.x + n * step, ..near }) == stage.tile(near);
            (1..).take_while(is_way).count() as i32 * TILE
        };
        let (cell, west) = (stage.cell(top), open(-1));
        let way = Rect::new(cell.x - west, cell.y, west + TILE + open(1), 2 * TILE);
        Self { stage, platform, way }
    }

    /// Where it stands while its doors are open.
    pub fn berth(&self) -> Rect {
        let length = i32::from(self.platform.edge.cars) * CAR;
        let middle = self.stage.cell(self.platform.edge.middle()).centre_x();
        Rect { x: middle - length / 2, w: length, ..self.way }
    }

    /// Draws it `shift` pixels east of its berth, with its doors `open` up to `LEAF` pixels.
    pub fn draw(&self, p: &mut Painter, shift: i32, open: i32, women_only: Option<i32>) {
        let (berth, cars) = (self.berth(), i32::from(self.platform.edge.cars));
        p.clipped(self.way, |p| {
            for car in 0..cars {
                let body = Rect { x: berth.x + shift + car * CAR, w: CAR, ..berth };
                if body.touches(self.stage.window) {
                    self.car(p, body, car, open, women_only == Some(car));
                }
            }
        });
    }

    fn car(&self, p: &mut Painter, body: Rect, car: i32, open: i32, women_only: bool) {
        const THREE: &[i32] = &[10, 34, 58];
        const ONE: &[i32] = &[34];
        let line = &self.stage.network[self.platform.train.line()];
        let (middle, cab, leaf, doors) = match line.style {
            Stock::Commuter => ("train/commuter", "train/commuter_cab", "train/door", THREE),
            Stock::Subway => ("train/subway", "train/subway_cab", "train/steel_door", THREE),
            Stock::Express => ("train/express", "train/express_cab", "train/steel_door", ONE),
            Stock::Monorail => ("train/monorail", "train/monorail_cab", "train/steel_door", ONE),
            Stock::Bus => ("train/bus", "train/bus", "train/steel_door", ONE),
        };
        let colour = if women_only { PINK } else { Colour::from(line.colour) };
        let livery = [(LIME, colour), (GREEN, colour.darker())];
        let paint = Blit::new().swap(&livery);
        let last = i32::from(self.platform.edge.cars) - 1;
        let faces_west = if last == 0 { self.heading() < 0 } else { car == 0 };
        let name = if car == 0 || car == last { cab } else { middle };
        p.blit(name, body.x, body.y, paint.flip(faces_west));
        for door in doors.iter().map(|x| Rect::new(body.x + x, body.y + 11, 2 * LEAF, 17)) {
            p.sprite("train/doorway", door.x - 1, door.y - 1);
            p.clipped(door, |p| {
                p.blit(leaf, door.x - open, door.y, paint);
                p.blit(leaf, door.x + LEAF + open, door.y, paint.flip(true));
            });
            if open > 0 {
                p.canvas.fill(Rect::new(door.centre_x() - 1, door.y - 2, 2, 1), RED);
            }
        }
        if women_only {
            let plate = Rect::new(body.centre_x() - 7, body.y - 3, 14, 14);
            p.canvas.rounded(plate, WINE);
            p.blit("pictogram/woman", plate.x + 1, plate.y + 3, Blit::new().tint(PINK));
        }
    }

    /// 1 for east and -1 for west. Japan keeps left, so the platform is on the driver's left.
    pub fn heading(&self) -> i32 {
        if self.platform.edge.rails == Direction::Down { 1 } else { -1 }
    }
}
