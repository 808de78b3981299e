//! Where the levels lie on the board, worked out from which one follows which.

use std::sync::Arc;

use crate::input::Direction;
use crate::level::Level;

/// A level's place on the board. Squares are numbered as the levels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// Main levels take the even columns, and side levels the odd ones.
    pub column: u16,
    /// It lies above the main line.
    pub side: bool,
    /// The square that the way here comes from, which always has a lower number.
    pub from: Option<usize>,
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Layout(Vec<Square>);

impl Layout {
    pub fn new(levels: &[Arc<Level>]) -> Self {
        let mut layout = Self(Vec::new());
        for (index, level) in levels.iter().enumerate() {
            let parent = levels[..index].iter().position(|l| level.after.as_ref() == Some(&l.id));
            layout.add(level.side, parent);
        }
        layout
    }

    fn add(&mut self, side: bool, parent: Option<usize>) {
        let last_in_row = |side| self.0.iter().rposition(|square| square.side == side);
        let from = parent.filter(|_| side).or(last_in_row(false)).or(self.0.len().checked_sub(1));
        let free = last_in_row(side).map_or(0, |last| self.0[last].column.saturating_add(2));
        let column = if side { free.max(from.map_or(0, |from| self.0[from].column)) | 1 } else { free };
        self.0.push(Square { column, side, from });
    }

    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    /// The square that an arrow leads to. Down from the main line leads off the board.
    pub fn neighbour(&self, at: usize, arrow: Direction) -> Option<usize> {
        let here = self.0.get(at)?;
        let all = || self.0.iter().enumerate();
        let nearest = |wanted: &dyn Fn(usize, &Square) -> bool| {
            let squares = all().filter(|&(index, square)| wanted(index, square));
            squares.min_by_key(|(_, square)| square.column.abs_diff(here.column)).map(|s| s.0)
        };
        // Sideways from a side level, the next on its own branch comes before the main line.
        let sideways = |order| {
            let that_way = |square: &Square| square.column.cmp(&here.column) == order;
            let joined = |index, square: &Square| square.from == Some(at) || here.from == Some(index);
            nearest(&|index, s| that_way(s) && here.side && s.side && (joined(index, s) || s.from == here.from))
                .or(nearest(&|_, square| that_way(square) && !square.side))
        };
        match arrow {
            Direction::Left => sideways(std::cmp::Ordering::Less),
            Direction::Right => sideways(std::cmp::Ordering::Greater),
            Direction::Up if here.side => None,
            Direction::Up => nearest(&|_, square| square.side && (square.from == Some(at) || square.column.abs_diff(here.column) == 1)),
            Direction::Down if here.side => nearest(&|_, square| !square.side),
            Direction::Down => None,
        }
    }

    /// The next square on the way from one square to another.
    pub fn towards(&self, at: usize, goal: usize) -> Option<usize> {
        let from = |index: usize| self.0.get(index)?.from;
        let mut way_back = std::iter::successors(Some(goal), |&index| from(index));
        (at != goal).then(|| way_back.find(|&index| from(index) == Some(at)).or(from(at))).flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three main levels. The first has two side levels, of which the second has one of its own.
    fn branching() -> Layout {
        let mut layout = Layout(Vec::new());
        let (main, side) = (false, true);
        for (side, parent) in
            [(main, None), (side, Some(0)), (side, Some(0)), (side, Some(2)), (main, Some(0)), (main, Some(4))]
        {
            layout.add(side, parent);
        }
        layout
    }

    #[test]
    fn side_levels_make_room_for_each_other() {
        let columns: Vec<_> = branching().0.iter().map(|square| square.column).collect();
        assert_eq!(columns, [0, 1, 3, 5, 2, 4]);
    }

    #[test]
    fn the_arrows_reach_every_square() {
        let (layout, mut reached) = (branching(), std::collections::BTreeSet::from([0]));
        for _ in 0..layout.0.len() {
            for at in reached.clone() {
                reached.extend(Direction::ALL.iter().filter_map(|&a| layout.neighbour(at, a)));
            }
        }
        assert_eq!(reached.len(), layout.0.len());
    }

    #[test]
    fn the_token_keeps_to_the_lines() {
        let layout = branching();
        let way: Vec<_> = std::iter::successors(Some(3), |&at| layout.towards(at, 5)).collect();
        assert_eq!(way, [3, 2, 0, 4, 5]);
    }
}
