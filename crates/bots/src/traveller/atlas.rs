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
