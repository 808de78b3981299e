//! How much of the station the minimap has filled in.

use crate::base::rng::stable_hash;
use crate::place::map::{Grid, Map, Pos, Size, Tile};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Fog {
    seen: Grid<bool>,
    /// All floors as one, with the lowest gate or platform in each place.
    glimpses: Grid<Tile>,
    /// Changes whenever the fog lifts, and differs between two parties that have seen other things.
    digest: u64,
}

/// A tile, as far as the fog has lifted from it.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub tile: Tile,
    pub is_seen: bool,
    /// What shows through from any floor: a gate, a platform, or else a wall.
    pub glimpse: Tile,
}

impl Fog {
    /// How many steps around the leader are filled in, without any perk.
    pub const SIGHT: u8 = 3;

    pub fn new(map: &Map) -> Self {
        let mut glimpses = Grid::new(Size { floors: 1, ..map.size() }, Tile::Wall);
        for (at, &tile) in map.iter() {
            let flat = Pos { floor: 0, ..at };
            if matches!(tile, Tile::Gate | Tile::Platform(_)) && glimpses[flat] == Tile::Wall {
                glimpses[flat] = tile;
            }
        }
        Self { seen: Grid::new(map.size(), false), glimpses, digest: 0 }
    }

    /// From west to east.
    #[inline]
    pub fn row(&self, map: &Map, floor: u8, y: i16) -> impl Iterator<Item = Patch> {
        let tiles = map.row(floor, y).iter().zip(self.seen.row(floor, y));
        let tiles = tiles.zip(self.glimpses.row(0, y));
        tiles.map(|((&tile, &is_seen), &glimpse)| Patch { tile, is_seen, glimpse })
    }

    pub fn has_seen(&self, at: Pos) -> bool {
        self.seen[at]
    }

    /// Counts steps, not distance, so that a corridor behind a wall stays hidden.
    pub fn lift(&mut self, map: &Map, leader: Pos, sight: u8) {
        let mut reached = Vec::with_capacity(32);
        reached.push(leader);
        let mut ring = 0..1;
        for _ in 0..sight {
            for index in ring.clone() {
                for next in map.neighbours(reached[index]) {
                    // The newest are the likeliest to match.
                    if !reached.iter().rev().any(|&other| other == next) {
                        reached.push(next);
                    }
                }
            }
            ring = ring.end..reached.len();
        }
        reached.retain(|&at| !self.seen[at]);
        if !reached.is_empty() {
            self.digest = stable_hash(&(self.digest, leader, sight));
        }
        for at in reached {
            self.seen[at] = true;
            self.see_walls_around(map, at);
        }
    }

    pub fn digest(&self) -> u64 {
        self.digest
    }

    fn see_walls_around(&mut self, map: &Map, at: Pos) {
        let around = (-1..=1)
            .flat_map(|dy| (-1..=1).map(move |dx| Pos { x: at.x + dx, y: at.y + dy, ..at }));
        around.filter(|&beside| !map[beside].is_walkable()).for_each(|wall| self.seen[wall] = true);
    }

    /// How many of the tiles that can be walked on have been seen, and how many there are.
    pub fn explored(&self, map: &Map) -> (u32, u32) {
        let floor = map.iter().filter(|(_, tile)| tile.is_walkable());
        floor.fold((0, 0), |(seen, all), (at, _)| (seen + u32::from(self.seen[at]), all + 1))
    }
}
