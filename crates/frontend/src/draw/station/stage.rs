//! One floor of a station as it lies on the canvas.

use sim::level::{Leg, Platform};
use sim::network::Network;
use sim::station::{Pos, Tile};

use super::decor::Decor;
use crate::gfx::Rect;

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;

pub(super) struct Stage<'a> {
    pub leg: &'a Leg,
    pub network: &'a Network,
    pub decor: Decor,
    pub floor: u8,
    /// Where the floor's top left corner is on the canvas.
    pub origin: (i32, i32),
    /// The part of the canvas that it shows in.
    pub window: Rect,
    /// Drives whatever moves just for show. It stands still for a calm player.
    pub clock: u32,
}

impl Stage<'_> {
    pub fn tile(&self, at: Pos) -> Tile {
        self.leg.map[at]
    }

    pub fn cell(&self, at: Pos) -> Rect {
        let (x, y) = (i32::from(at.x) * TILE, i32::from(at.y) * TILE);
        Rect::new(self.origin.0 + x, self.origin.1 + y, TILE, TILE)
    }

    pub fn platforms(&self) -> impl Iterator<Item = &Platform> {
        self.leg.platforms.iter().filter(|platform| platform.edge.west_end.floor == self.floor)
    }

    /// The tiles that show, and a margin of more on each side, from the top row down.
    pub fn tiles(&self, margin: i32) -> impl Iterator<Item = Pos> + use<> {
        let span = move |from: i32, to: i32| {
            from.div_euclid(TILE) - margin..=(to - 1).div_euclid(TILE) + margin
        };
        let seen = self.window.moved(-self.origin.0, -self.origin.1);
        let floor = self.floor;
        span(seen.y, seen.bottom()).flat_map(move |y| {
            span(seen.x, seen.right()).map(move |x| Pos { floor, y: y as i16, x: x as i16 })
        })
    }
}

/// A number that is always the same for a tile, and unlike its neighbours'.
pub(super) fn scatter(at: Pos) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ (mixed >> 15)).wrapping_add(at.floor.into()).wrapping_mul(0xc2b2_ae35) >> 16
}
