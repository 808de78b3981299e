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
        let (walkways, mut reached) = (Walkways::new(self), Grid::new(self.size(), false));
        let mut open = Vec::from_iter(self.size().offset(from));
        reached[from] = true;
        while let Some(at) = open.pop() {
            walkways.exits(at, |next| {
                if !reached.cells[next] && !closed(self.cells[next]) {
                    reached.cells[next] = true;
                    open.push(next);
                }
            });
        }
        reached
    }

    /// How far it is from everywhere to the nearest of these tiles.
    pub fn ways_to(&self, goals: impl IntoIterator<Item = Pos>) -> Ways {
        Walkways::new(self).to(goals)
    }

    /// The tiles from which one step leads to this one, each with the way of that step.
    fn entrances(&self, at: Pos, mut found: impl FnMut(Pos, Direction)) {
        let mut enter_by = |end: Pos| {
            for direction in Direction::ALL {
                let from = end.beside(direction.opposite());
                if self[from].is_walkable() && self.step(from, direction) == Some(at) {
                    found(from, direction);
                }
            }
        };
        enter_by(at);
        if self[at].is_stairs() {
            enter_by(self[at].far_end(at));
        }
    }
}

/// Some of the four directions, as a bit each.
#[derive(Clone, Copy, Debug, Default)]
struct Sides(u8);

impl Sides {
    /// Among a tile's steps: it or one beside it is stairs, so a step may end on another floor.
    const BY_STAIRS: Self = Self(1 << Direction::ALL.len());

    #[inline(always)]
    const fn of(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    #[inline(always)]
    fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }

    #[inline(always)]
    fn has(self, direction: Direction) -> bool {
        self.0 & Self::of(direction).0 != 0
    }

    #[inline(always)]
    fn is_by_stairs(self) -> bool {
        self.0 & Self::BY_STAIRS.0 != 0
    }

    /// The first of them, going round [`Direction::ALL`] from this one. A crowd asks too often,
    /// and too much at random, for a loop.
    #[inline(always)]
    fn first_from(self, start: Direction) -> Option<Direction> {
        const COUNT: usize = Direction::ALL.len();
        let sides = self.0 & !Self::BY_STAIRS.0;
        let turns = ((sides << COUNT | sides) >> start as u8).trailing_zeros() as usize;
        (sides != 0).then(|| Direction::ALL[(start as usize + turns) % COUNT])
    }
}

/// Every step that can be taken on a map, worked out once for the many searches of its signs and
/// its crowd. Tiles go by their offsets in the grid.
pub(crate) struct Walkways<'a> {
    map: &'a Map,
    /// Those on which each tile has a level step, to and fro.
    sides: Vec<Sides>,
}

impl<'a> Walkways<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (width, tiles) = (map.size().width as usize, &map.cells);
        let mut sides = vec![Sides::default(); tiles.len()];
        let mut join = |a: usize, b: usize, towards_b: Direction| {
            let (from_a, from_b) = match (tiles[a], tiles[b]) {
                (_, other) if !other.is_walkable() => return,
                (one, other) if one.is_stairs() || other.is_stairs() => {
                    (Sides::BY_STAIRS, Sides::BY_STAIRS)
                }
                (Tile::Gate, Tile::Gate) => return,
                _ => (Sides::of(towards_b), Sides::of(towards_b.opposite())),
            };
            sides[a].add(from_a);
            sides[b].add(from_b);
        };
        for (offset, (at, tile)) in map.iter().enumerate() {
            if tile.is_walkable() && at.x > 0 {
                join(offset, offset - 1, Direction::Left);
            }
            if tile.is_walkable() && at.y > 0 {
                join(offset, offset - width, Direction::Up);
            }
        }
        Self { map, sides }
    }

    /// The tiles that one step from this one leads to.
    #[inline(always)]
    fn exits(&self, at: usize, mut found: impl FnMut(usize)) {
        if self.is_level(at) {
            return self.level_steps(at, |to, _| found(to));
        }
        let size = self.map.size();
        self.map
            .neighbours(size.position(at))
            .filter_map(|it| size.offset(it))
            .for_each(&mut found);
    }

    /// The tiles from which one step leads to this one, each with the way of that step.
    #[inline(always)]
    fn entrances(&self, at: usize, mut found: impl FnMut(usize, Direction)) {
        if self.is_level(at) {
            return self.level_steps(at, |from, there| found(from, there.opposite()));
        }
        let size = self.map.size();
        self.map.entrances(size.position(at), |from, direction| {
            size.offset(from).into_iter().for_each(|from| found(from, direction));
        });
    }

    #[inline(always)]
    fn is_level(&self, at: usize) -> bool {
        let tile = self.map.cells[at];
        !self.sides[at].is_by_stairs() && tile.is_walkable() && !tile.is_stairs()
    }

    // Written out, as this is most of the time that building a station takes.
    #[inline(always)]
    fn level_steps(&self, at: usize, mut found: impl FnMut(usize, Direction)) {
        let (open, width) = (self.sides[at], self.map.size().width as usize);
        if open.has(Direction::Up) {
            found(at - width, Direction::Up);
        }
        if open.has(Direction::Down) {
            found(at + width, Direction::Down);
        }
        if open.has(Direction::Left) {
            found(at - 1, Direction::Left);
        }
        if open.has(Direction::Right) {
            found(at + 1, Direction::Right);
        }
    }

    pub fn to(&self, goals: impl IntoIterator<Item = Pos>) -> Ways {
        let size = self.map.size();
        let mut ways =
            Ways { costs: Grid::new(size, Ways::NONE), onward: Grid::new(size, Sides::default()) };
        let (costs, onward) = (&mut ways.costs.cells[..], &mut ways.onward.cells[..]);
        let goals = goals.into_iter().flat_map(|goal| self.map.approaches(goal));
        let mut near: VecDeque<_> = goals.filter_map(|at| size.offset(at)).collect();
        // What lies behind a gate waits until the rest is done, so that few tiles are visited twice.
        let mut behind_gates = VecDeque::new();
        near.iter().for_each(|&goal| costs[goal] = 0);
        while let Some(at) = near.pop_front().or_else(|| behind_gates.pop_front()) {
            let tile = self.map.cells[at];
            let cost = costs[at] + Ways::toll(tile);
            let queue = if tile == Tile::Gate { &mut behind_gates } else { &mut near };
            self.entrances(at, |from, direction| {
                if cost < costs[from] {
                    (costs[from], onward[from]) = (cost, Sides::of(direction));
                    queue.push_back(from);
                } else if cost == costs[from] {
                    onward[from].add(Sides::of(direction));
                }
            });
        }
        for (onward, open) in onward.iter_mut().zip(&self.sides) {
            onward.add(Sides(open.0 & Sides::BY_STAIRS.0));
        }
        ways
    }
}

/// The shortest ways to one goal. None of them takes a short cut through the gates.
#[derive(Clone, Debug)]
pub struct Ways {
    costs: Grid<u32>,
    /// The directions that begin a shortest way.
    onward: Grid<Sides>,
}

impl Ways {
    const NONE: u32 = u32::MAX;
    const GATE_TOLL: u32 = 100_000;

    fn toll(onto: Tile) -> u32 {
        if onto == Tile::Gate { Self::GATE_TOLL } else { 1 }
    }

    pub fn arrived(&self, at: Pos) -> bool {
        self.costs[at] == 0
    }

    /// How long a shortest way is, if there is one.
    pub(crate) fn steps_from(&self, at: Pos) -> Option<u32> {
        let cost = self.costs[at];
        self.leads_from(at).then_some(cost % Self::GATE_TOLL + cost / Self::GATE_TOLL)
    }

    pub(crate) fn leads_from(&self, at: Pos) -> bool {
        self.costs[at] != Self::NONE
    }

    /// A step along a shortest way and where it leads, in this direction if that is one.
    #[inline]
    pub(crate) fn step(&self, map: &Map, from: Pos, wish: Direction) -> Option<(Direction, Pos)> {
        let onward = self.onward[from];
        let direction = onward.first_from(wish)?;
        let to =
            if onward.is_by_stairs() { map.step(from, direction)? } else { from.beside(direction) };
        Some((direction, to))
    }

    /// Where a step this way leads, if it is on a shortest way.
    #[inline]
    pub(crate) fn onward(&self, map: &Map, from: Pos, direction: Direction) -> Option<Pos> {
        if self.onward[from].has(direction) { map.step(from, direction) } else { None }
    }

    /// Any direction that begins a shortest way.
    pub(crate) fn first_step(&self, map: &Map, from: Pos) -> Option<Direction> {
        self.step(map, from, Direction::ALL[0]).map(|(direction, _)| direction)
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::content;

    #[test]
    fn the_walkways_of_every_level_have_the_steps_of_its_map_and_no_others() {
        for map in content().levels.iter().flat_map(|level| level.legs()).map(|leg| &leg.map) {
            let (size, walkways) = (map.size(), Walkways::new(map));
            let (mut steps, mut exits, mut entrances) =
                (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
            for (offset, (at, _)) in map.iter().enumerate().filter(|it| it.1.1.is_walkable()) {
                steps.extend(map.neighbours(at).map(|to| (at, to)));
                walkways.exits(offset, |to| _ = exits.insert((at, size.position(to))));
                walkways
                    .entrances(offset, |from, _| _ = entrances.insert((size.position(from), at)));
            }
            assert!(!steps.is_empty() && exits == steps && entrances == steps);
        }
    }

    #[test]
    fn a_step_goes_the_first_way_onward_from_the_one_wished_for() {
        for leg in content().levels.iter().flat_map(|level| level.legs()) {
            let (map, ways) = (&leg.map, leg.map.ways_to([leg.start]));
            for (at, first) in map.size().positions().flat_map(|at| (0..4).map(move |it| (at, it)))
            {
                let mut turns = Direction::ALL.into_iter().cycle().skip(first).take(4);
                let onward = turns.find_map(|it| Some((it, ways.onward(map, at, it)?)));
                assert_eq!(ways.step(map, at, Direction::ALL[first]), onward);
            }
        }
    }

    #[test]
    fn a_step_is_onward_just_when_it_shortens_the_way() {
        for leg in content().levels.iter().flat_map(|level| level.legs()) {
            let (map, ways) = (&leg.map, leg.map.ways_to([leg.start]));
            for (at, direction) in
                map.size().positions().flat_map(|at| Direction::ALL.map(|it| (at, it)))
            {
                let shortens = |&next: &Pos| {
                    ways.costs[next].checked_add(Ways::toll(map[next])) == Some(ways.costs[at])
                };
                assert_eq!(
                    ways.onward(map, at, direction),
                    map.step(at, direction).filter(shortens)
                );
            }
        }
    }
}
