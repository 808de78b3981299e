//! A traveller's memory of a station, and the ways through what it remembers.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use sim::input::Direction;
use sim::level::Emblem;
use sim::station::{Grid, Map, Pos, SceneView, Size, Tile};

/// A gate outweighs any number of steps, so no way takes a short cut through the paid area.
const GATE: u32 = 1 << 16;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Atlas {
    /// What has not been seen is wall.
    pub map: Map,
    seen: Grid<bool>,
    /// Signs that have not been read, with the pictures that can be made out on them from afar.
    pub unread: BTreeMap<Pos, Vec<Emblem>>,
    window: (u8, Range<i16>, Range<i16>),
}

impl Atlas {
    pub fn blank(size: Size) -> Self {
        Self {
            map: Map::new(size, Tile::Wall),
            seen: Grid::new(size, false),
            unread: BTreeMap::new(),
            window: (0, 0..0, 0..0),
        }
    }

    pub fn complete(map: &Map) -> Self {
        Self { map: map.clone(), seen: Grid::new(map.size(), true), ..Self::blank(map.size()) }
    }

    /// Takes in the screen, and says whether it showed anything but more floor and wall.
    pub fn observe(&mut self, scene: &SceneView) -> bool {
        let window = (scene.floor, scene.columns.clone(), scene.rows.clone());
        if std::mem::replace(&mut self.window, window) == self.window {
            return false;
        }
        let size = self.map.size();
        let within = |shown: &Range<i16>, side: i16| shown.start.max(0)..shown.end.min(side);
        let shown = within(&scene.rows, size.height)
            .flat_map(|y| within(&scene.columns, size.width).map(move |x| (x, y)));
        let mut noteworthy = false;
        for at in shown.map(|(x, y)| Pos { floor: scene.floor, y, x }) {
            if !std::mem::replace(&mut self.seen[at], true) {
                noteworthy |= self.note(at, scene);
            }
        }
        noteworthy
    }

    fn note(&mut self, at: Pos, scene: &SceneView) -> bool {
        let tile = scene.tile(at.x, at.y);
        self.map[at] = tile;
        match tile {
            Tile::StairsUp => self.map[tile.far_end(at)] = Tile::StairsDown,
            Tile::StairsDown => self.map[tile.far_end(at)] = Tile::StairsUp,
            Tile::Sign => drop(self.unread.insert(at, scene.emblems(at.x, at.y).collect())),
            Tile::Fixture(_) | Tile::Platform(_) => {}
            _ => return false,
        }
        true
    }

    /// Whether standing here would show something new.
    pub fn is_frontier(&self, at: Pos) -> bool {
        let size = self.map.size();
        let exists = |at: Pos| (0..size.width).contains(&at.x) && (0..size.height).contains(&at.y);
        at.around().into_iter().any(|beside| !self.seen[beside] && exists(beside))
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
