//! What the cars of each kind of line look like from the side.

use sim::level::Edge;
use sim::network::Style as Stock;
use sim::station::TILE;

use crate::gfx::{Blit, Painter, Rect};

/// The length of every car.
pub const CAR: i32 = Edge::CAR_LENGTH as i32 * TILE;
/// The width of each of a door's two leaves.
pub const LEAF: i32 = 6;

#[derive(Clone, Copy)]
pub struct Car {
    pub middle: &'static str,
    /// It faces east.
    pub cab: &'static str,
    leaf: &'static str,
    /// From its west end.
    doors: &'static [i32],
}

impl Car {
    pub fn of(stock: Stock) -> Self {
        const THREE: &[i32] = &[10, 34, 58];
        const ONE: &[i32] = &[34];
        let (middle, cab, leaf, doors) = match stock {
            Stock::Commuter | Stock::Tram => {
                ("train/commuter", "train/commuter_cab", "train/door", THREE)
            }
            Stock::Subway => ("train/subway", "train/subway_cab", "train/steel_door", THREE),
            Stock::Express => ("train/express", "train/express_cab", "train/steel_door", ONE),
            Stock::Monorail => ("train/monorail", "train/monorail_cab", "train/steel_door", ONE),
            Stock::Bus => ("train/bus", "train/bus", "train/steel_door", ONE),
        };
        Self { middle, cab, leaf, doors }
    }

    /// Where its doors are, if it is drawn from here.
    pub fn gaps(self, x: i32, y: i32) -> impl Iterator<Item = Rect> {
        self.doors.iter().map(move |door| Rect::new(x + door, y + 11, 2 * LEAF, 17))
    }

    /// A door whose leaves have each slid `open` pixels aside.
    pub fn door(self, p: &mut Painter, gap: Rect, open: i32, is_full: bool, paint: Blit) {
        p.blit("train/doorway", gap.x - 1, gap.y - 1, Blit::new().frame(is_full.into()));
        p.clipped(gap, |p| {
            p.blit(self.leaf, gap.x - open, gap.y, paint);
            p.blit(self.leaf, gap.x + LEAF + open, gap.y, paint.flip(true));
        });
    }
}
