//! What a station is built of, and where a step leads.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Pos;
use crate::base::input::Direction;

/// A platform, by the number on its plates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Track(pub u8);

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Something to walk up to and use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fixture {
    Machine,
    Toilet,
    Kiosk,
    Cabinet,
    Exit,
    /// 精算機, which puts a short card right.
    Adjuster,
    /// The window beside the gates.
    Staff,
    /// It leads to the others at the same place on other floors.
    Lift,
    Lockers,
    Drinks,
    /// It shows which kind of train stops where.
    Chart,
}

/// Something that only stands in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    Pillar,
    Bench,
    Plant,
    Vending,
    Lockers,
    Shopfront,
    Fence,
    /// Each theme has its own.
    Landmark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Wall,
    Floor,
    /// The street's, in the open air.
    Pavement,
    /// Yellow tactile paving.
    Paving,
    Start,
    Lane(Direction),
    Sign,
    Gate,
    StairsUp,
    StairsDown,
    Platform(Track),
    Rails,
    Road,
    Fixture(Fixture),
    Prop(Prop),
}

impl Tile {
    #[inline(always)]
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Rails | Self::Road | Self::Fixture(_) | Self::Prop(_))
    }

    pub(crate) fn is_stairs(self) -> bool {
        matches!(self, Self::StairsUp | Self::StairsDown)
    }

    /// Where someone who steps onto this tile at `at` ends up.
    pub fn far_end(self, at: Pos) -> Pos {
        match self {
            Self::StairsUp => Pos { floor: at.floor.wrapping_add(1), ..at },
            Self::StairsDown => Pos { floor: at.floor.wrapping_sub(1), ..at },
            _ => at,
        }
    }
}

/// Where one step leads, among these tiles. Paths, fog, crowds and validation all go by this.
#[inline(always)]
pub fn step(tile: impl Fn(Pos) -> Tile, from: Pos, direction: Direction) -> Option<Pos> {
    let next = from.beside(direction);
    match (tile(from), tile(next)) {
        (_, onto) if !onto.is_walkable() => None,
        // Posts stand between the gates of a row.
        (Tile::Gate, Tile::Gate) => None,
        // Crossing a wide flight is not climbing it.
        (here, _) if here.is_stairs() => Some(next),
        (_, onto) => Some(onto.far_end(next)),
    }
}
