//! Where the levels lie on the board, worked out from which one follows which.

use std::sync::Arc;

use crate::base::input::Direction;
use crate::scenario::level::Level;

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
        // A main level lies beyond every side level that comes before it.
        let column = if side {
            free.max(from.map_or(0, |from| self.0[from].column)) | 1
        } else {
            free.max(last_in_row(true).map_or(0, |last| self.0[last].column.saturating_add(1)))
        };
        self.0.push(Square { column, side, from });
    }

    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    /// The square that an arrow leads to. Down from the main line leads off the board.
    pub fn neighbour(&self, at: usize, arrow: Direction) -> Option<usize> {
        let here = *self.0.get(at)?;
        let on_this_branch = |index| self.junction(index) == self.junction(at);
        let leads_to = |index: usize| {
            let there = self.0[index];
            let in_line = !there.side || (here.side && on_this_branch(index));
            match arrow {
                Direction::Left => in_line && there.column < here.column,
                Direction::Right => in_line && there.column > here.column,
                Direction::Up => {
                    let in_sight = on_this_branch(index) || there.column + 1 == here.column;
                    !here.side && there.side && in_sight
                }
                Direction::Down => here.side && !there.side,
            }
        };
        // A square on this branch comes before any other, however near.
        let distance = |index: usize| self.0[index].column.abs_diff(here.column);
        (0..self.0.len())
            .filter(|&i| leads_to(i))
            .min_by_key(|&i| (!on_this_branch(i), distance(i)))
    }

    /// The squares from this one back to the first.
    pub fn way_back(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&at| self.0.get(at)?.from)
    }

    /// The square of the main line that this one is, or branches off.
    fn junction(&self, square: usize) -> Option<usize> {
        self.way_back(square).find(|&at| !self.0[at].side)
    }

    /// The next square on the way from one square to another.
    pub fn towards(&self, at: usize, goal: usize) -> Option<usize> {
        let from = |index: usize| self.0.get(index)?.from;
        let onward = self.way_back(goal).find(|&index| from(index) == Some(at));
        onward.or(from(at)).filter(|_| at != goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three main levels. The first has two side levels, of which the second has one of its own.
    fn branching() -> Layout {
        let mut layout = Layout(Vec::new());
        let (main, side) = (false, true);
        for (side, parent) in [
            (main, None),
            (side, Some(0)),
            (side, Some(0)),
            (side, Some(2)),
            (main, Some(0)),
            (main, Some(4)),
        ] {
            layout.add(side, parent);
        }
        layout
    }

    #[test]
    fn side_levels_lie_between_their_level_and_the_next() {
        let columns: Vec<_> = branching().0.iter().map(|square| square.column).collect();
        assert_eq!(columns, [0, 1, 3, 5, 6, 8]);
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
