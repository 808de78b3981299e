//! A traveller's memory of a station, and the ways through what it remembers.

use std::collections::{BTreeSet, VecDeque};

use sim::input::Direction;
use sim::station::{Grid, Map, Pos, Size, Tile};

use super::sight::Sight;

/// A gate outweighs any number of steps, so no way takes a short cut through the paid area.
const GATE: u32 = 1 << 16;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Atlas {
    /// What has not been seen is wall.
    pub map: Map,
    seen: Grid<bool>,
    /// Tiles that stayed under a panel even from beside them, and have been walked at.
    tried: BTreeSet<Pos>,
    /// Signs that have not been stood at.
    pub unread: BTreeSet<Pos>,
}

impl Atlas {
    pub fn blank(size: Size) -> Self {
        Self {
            map: Map::new(size, Tile::Wall),
            seen: Grid::new(size, false),
            tried: BTreeSet::new(),
            unread: BTreeSet::new(),
        }
    }

    pub fn complete(map: &Map) -> Self {
        Self { map: map.clone(), seen: Grid::new(map.size(), true), ..Self::blank(map.size()) }
    }

    /// Where no minimap tells a station's size, the atlas grows to reach past the frame's edges.
    pub fn make_room(&mut self, sight: &Sight) {
        const SPARE: i16 = 16;
        let (corner, size) = (sight.far_corner(), self.map.size());
        let grown = |length: i16, end: i16| if end < length { length } else { end + SPARE };
        let needed = Size {
            width: grown(size.width, corner.x),
            height: grown(size.height, corner.y),
            floors: size.floors.max(corner.floor.saturating_add(2)),
        };
        if needed != size {
            let (mut map, mut seen) = (Map::new(needed, Tile::Wall), Grid::new(needed, false));
            for at in size.positions() {
                (map[at], seen[at]) = (self.map[at], self.seen[at]);
            }
            (self.map, self.seen) = (map, seen);
        }
    }

    /// Takes in the screen, and says whether it showed anything but more floor and wall.
    pub fn observe(&mut self, sight: &Sight) -> bool {
        let mut noteworthy = false;
        for at in sight.places() {
            if self.is_unseen(at)
                && let Some(tile) = sight.tile(at)
            {
                noteworthy |= self.note(at, tile);
            }
        }
        noteworthy
    }

    fn is_unseen(&self, at: Pos) -> bool {
        let size = self.map.size();
        !self.seen[at] && (0..size.width).contains(&at.x) && (0..size.height).contains(&at.y)
    }

    fn note(&mut self, at: Pos, tile: Tile) -> bool {
        self.seen[at] = true;
        self.map[at] = tile;
        match tile {
            Tile::StairsUp => self.map[tile.far_end(at)] = Tile::StairsDown,
            Tile::StairsDown => self.map[tile.far_end(at)] = Tile::StairsUp,
            Tile::Sign => _ = self.unread.insert(at),
            Tile::Fixture(_) | Tile::Platform(_) => {}
            _ => return false,
        }
        true
    }

    /// Whether standing here would show something new.
    pub fn is_frontier(&self, at: Pos) -> bool {
        self.unknown_side(at).is_some()
    }

    fn unknown_side(&self, at: Pos) -> Option<Direction> {
        let is_unknown = |at| self.is_unseen(at) && !self.tried.contains(&at);
        Direction::ALL.into_iter().find(|&side| is_unknown(at.beside(side)))
    }

    /// A way to step blindly, where a panel hides the next tile. Each is offered once.
    pub fn grope(&mut self, at: Pos) -> Option<Direction> {
        let side = self.unknown_side(at)?;
        self.tried.insert(at.beside(side));
        Some(side)
    }

    /// The tiles that a shortest known way leads to if it begins with this step.
    pub fn downstream(&self, from: Pos, first_step: Direction) -> Downstream {
        let mut steps = Grid::new(self.map.size(), 0_u16);
        let mut is_that_way = Grid::new(self.map.size(), false);
        // That step is taken first, so it is the first to reach whatever it can reach as soon.
        let mut sides = Direction::ALL;
        sides.sort_by_key(|&side| side != first_step);
        let mut edge = VecDeque::from([from]);
        while let Some(at) = edge.pop_front() {
            for side in sides {
                let Some(next) = self.map.step(at, side) else { continue };
                if steps[next] == 0 && next != from {
                    steps[next] = steps[at].saturating_add(1);
                    is_that_way[next] = is_that_way[at] || (at == from && side == first_step);
                    edge.push_back(next);
                }
            }
        }
        Downstream { steps, is_that_way }
    }

    pub fn survey(&self, from: Pos, through_gates: bool) -> Survey {
        let mut survey =
            Survey { ways: Grid::new(self.map.size(), Way::NONE), reached: vec![from] };
        let (mut near, mut behind_gates) = (VecDeque::from([from]), VecDeque::new());
        survey.ways[from].cost = 0;
        while let Some(at) = near.pop_front().or_else(|| behind_gates.pop_front()) {
            for direction in Direction::ALL {
                let Some(next) = self.map.step(at, direction) else { continue };
                let (cost, queue) = match self.map[next] {
                    Tile::Gate if through_gates => (GATE + 1, &mut behind_gates),
                    Tile::Gate => continue,
                    _ => (1, &mut near),
                };
                if survey.improve(
                    next,
                    Way { cost: survey.ways[at].cost + cost, last: Some((at, direction)) },
                ) {
                    queue.push_back(next);
                }
            }
        }
        survey
    }
}

pub struct Downstream {
    steps: Grid<u16>,
    is_that_way: Grid<bool>,
}

impl Downstream {
    /// Nothing for a tile that lies another way.
    pub fn steps(&self, at: Pos) -> Option<u16> {
        self.is_that_way[at].then(|| self.steps[at])
    }
}

#[derive(Clone, Copy, Debug)]
struct Way {
    cost: u32,
    last: Option<(Pos, Direction)>,
}

impl Way {
    const NONE: Self = Self { cost: UNREACHED, last: None };
}

/// The shortest known ways from one tile.
#[derive(Debug)]
pub struct Survey {
    ways: Grid<Way>,
    pub reached: Vec<Pos>,
}

/// The steps still to take, the next one last: where from, and which way.
pub type Route = Vec<(Pos, Direction)>;

impl Survey {
    fn improve(&mut self, at: Pos, way: Way) -> bool {
        let known = self.ways[at].cost;
        if known == UNREACHED {
            self.reached.push(at);
        }
        if way.cost < known {
            self.ways[at] = way;
        }
        way.cost < known
    }

    /// Gates first, then steps.
    pub fn cost(&self, at: Pos) -> u32 {
        self.ways[at].cost
    }

    /// The nearest tile at which something is found, and what that is.
    pub fn nearest<T>(&self, find: impl Fn(Pos) -> Option<T>) -> Option<(T, Pos)> {
        let found = self.reached.iter().filter_map(|&at| Some((find(at)?, at)));
        found.min_by_key(|&(_, at)| self.cost(at))
    }

    pub fn reaches(&self, at: Pos) -> bool {
        self.cost(at) != UNREACHED
    }

    pub fn gates(&self, at: Pos) -> i32 {
        (self.cost(at) / GATE) as i32
    }

    pub fn steps(&self, at: Pos) -> i32 {
        (self.cost(at) % GATE) as i32
    }

    pub fn route(&self, to: Pos) -> Route {
        std::iter::successors(self.ways[to].last, |&(from, _)| self.ways[from].last).collect()
    }
}
