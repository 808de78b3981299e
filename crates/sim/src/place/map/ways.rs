//! Steps across a station's floors, and the shortest ways.

use std::collections::VecDeque;

use super::{Grid, Pos, Tile, step};
use crate::base::input::Direction;

pub type Map = Grid<Tile>;

impl Map {
    #[inline(always)]
    pub fn step(&self, from: Pos, direction: Direction) -> Option<Pos> {
        step(|at| self[at], from, direction)
    }

    pub fn neighbours(&self, from: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(from, direction))
    }

    /// Where to stand to be at a tile: on it, or beside it if it is solid.
    pub(crate) fn approaches(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let solid = !self[at].is_walkable();
        let beside = at.around().into_iter().filter(move |&next| solid && self[next].is_walkable());
        (!solid).then_some(at).into_iter().chain(beside)
    }

    /// The tiles that can be walked to without entering one that `closed` is true of.
    pub(crate) fn reachable(&self, from: Pos, closed: impl Fn(Tile) -> bool) -> Grid<bool> {
        let mut reached = Grid::new(self.size(), false);
        let mut open = vec![from];
        reached[from] = true;
        while let Some(at) = open.pop() {
            for next in self.neighbours(at) {
                if !closed(self[next]) && !std::mem::replace(&mut reached[next], true) {
                    open.push(next);
                }
            }
        }
        reached
    }

    /// How far it is from everywhere to the nearest of these tiles.
    pub fn ways_to(&self, goals: impl IntoIterator<Item = Pos>) -> Ways {
        Walkways::new(self).to(goals)
    }

    /// The tiles from which one step leads to this one.
    fn entrances(&self, at: Pos, mut found: impl FnMut(Pos)) {
        let mut enter_by = |end: Pos| {
            for direction in Direction::ALL {
                let from = end.beside(direction.opposite());
                if self[from].is_walkable() && self.step(from, direction) == Some(at) {
                    found(from);
                }
            }
        };
        enter_by(at);
        if self[at].is_stairs() {
            enter_by(self[at].far_end(at));
        }
    }
}

/// Every step that can be taken on a map, worked out once for the many searches of its signs and
/// its crowd. Tiles go by their offsets in the grid.
pub(crate) struct Walkways<'a> {
    map: &'a Map,
    entrances: Vec<usize>,
    /// Where each tile's entrances begin among them, and then where the last one's end.
    firsts: Vec<usize>,
}

impl<'a> Walkways<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (mut entrances, mut firsts) = (Vec::new(), vec![0]);
        for (offset, tile) in map.cells.iter().enumerate() {
            if tile.is_walkable() {
                let at = map.size().position(offset);
                map.entrances(at, |from| entrances.extend(map.size().offset(from)));
            }
            firsts.push(entrances.len());
        }
        Self { map, entrances, firsts }
    }

    pub fn to(&self, goals: impl IntoIterator<Item = Pos>) -> Ways {
        let mut ways = Ways(Grid::new(self.map.size(), Ways::NONE));
        let costs = &mut ways.0.cells;
        let goals = goals.into_iter().flat_map(|goal| self.map.approaches(goal));
        let mut near: VecDeque<_> = goals.filter_map(|at| self.map.size().offset(at)).collect();
        // What lies behind a gate waits until the rest is done, so that few tiles are visited twice.
        let mut behind_gates = VecDeque::new();
        near.iter().for_each(|&goal| costs[goal] = 0);
        while let Some(at) = near.pop_front().or_else(|| behind_gates.pop_front()) {
            let tile = self.map.cells[at];
            let cost = costs[at] + Ways::toll(tile);
            let queue = if tile == Tile::Gate { &mut behind_gates } else { &mut near };
            for &from in &self.entrances[self.firsts[at]..self.firsts[at + 1]] {
                if cost < costs[from] {
                    costs[from] = cost;
                    queue.push_back(from);
                }
            }
        }
        ways
    }
}

/// The shortest ways to one goal. None of them takes a short cut through the gates.
#[derive(Clone, Debug)]
pub struct Ways(Grid<u32>);

impl Ways {
    const NONE: u32 = u32::MAX;
    const GATE_TOLL: u32 = 100_000;

    fn toll(onto: Tile) -> u32 {
        if onto == Tile::Gate { Self::GATE_TOLL } else { 1 }
    }

    pub fn arrived(&self, at: Pos) -> bool {
        self.0[at] == 0
    }

    /// How long a shortest way is, if there is one.
    pub(crate) fn steps_from(&self, at: Pos) -> Option<u32> {
        let cost = self.0[at];
        self.leads_from(at).then_some(cost % Self::GATE_TOLL + cost / Self::GATE_TOLL)
    }

    pub(crate) fn leads_from(&self, at: Pos) -> bool {
        self.0[at] != Self::NONE
    }

    /// Where a step this way leads, if it is on a shortest way.
    #[inline]
    pub(crate) fn onward(&self, map: &Map, from: Pos, direction: Direction) -> Option<Pos> {
        let shortens =
            |&next: &Pos| self.0[next].checked_add(Self::toll(map[next])) == Some(self.0[from]);
        map.step(from, direction).filter(shortens)
    }

    /// Any direction that begins a shortest way.
    pub(crate) fn first_step(&self, map: &Map, from: Pos) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.onward(map, from, direction).is_some())
    }

    /// Of the directions that begin a shortest way, the one that it bears in on the whole: a bench in
    /// the way does not turn it aside.
    pub(crate) fn bearing(&self, map: &Map, from: Pos) -> Option<Direction> {
        const STEPS_AHEAD: usize = 12;
        let gain = |direction: Direction| {
            let first = self.onward(map, from, direction)?;
            let turns = || std::iter::once(direction).chain(Direction::ALL);
            let next = |&at: &Pos| turns().find_map(|turn| self.onward(map, at, turn));
            let way = std::iter::successors(Some(first), next).take(STEPS_AHEAD);
            let stairs = way.clone().find(|at| at.floor != from.floor);
            let (end, (dx, dy)) = (stairs.or(way.last())?, direction.offset());
            Some((dx * i32::from(end.x - from.x) + dy * i32::from(end.y - from.y), direction))
        };
        Direction::ALL.into_iter().filter_map(gain).max().map(|(_, direction)| direction)
    }

    /// The direction that can be followed furthest without leaving a shortest way.
    pub fn arrow(&self, map: &Map, from: Pos) -> Option<Direction> {
        let run = |direction| {
            std::iter::successors(Some(from), |&at| self.onward(map, at, direction)).count() - 1
        };
        Direction::ALL
            .into_iter()
            .map(|direction| (run(direction), direction))
            .max()
            .filter(|&(run, _)| run > 0)
            .map(|(_, d)| d)
    }
}
