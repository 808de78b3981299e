//! The skills laid out as a metro map, and the ways across it.

use crate::base::input::Direction;
use crate::profile::kit::{Branch, Skill};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// How many skills come before it.
    pub column: u16,
    pub row: u16,
}

/// For each skill in the catalogue, its place and the skill before it.
#[derive(Clone, Debug, Hash)]
pub(super) struct Tree {
    places: Vec<Cell>,
    parents: Vec<Option<u16>>,
}

impl Tree {
    /// A skill's first follower continues its row, and each other one forks into a new row.
    pub fn new(skills: &[Skill]) -> Self {
        let position = |id: &String| skills.iter().position(|skill| skill.id == *id);
        let parents = skills.iter().map(|skill| Some(position(skill.after.as_ref()?)? as u16));
        let mut tree =
            Self { places: vec![Cell::default(); skills.len()], parents: parents.collect() };
        let mut roots: Vec<(Branch, usize)> =
            tree.followers(None).map(|root| (skills[root].branch, root)).collect();
        roots.sort();
        roots.into_iter().fold(0, |row, (_, root)| tree.lay(root, Cell { column: 0, row }));
        tree
    }

    /// Places a skill and all that follow it. Returns the first free row below them.
    fn lay(&mut self, skill: usize, place: Cell) -> u16 {
        self.places[skill] = place;
        let followers: Vec<_> = self.followers(Some(skill)).collect();
        let column = place.column + 1;
        let lay_next = |row, next| self.lay(next, Cell { column, row });
        followers.into_iter().fold(place.row, lay_next).max(place.row + 1)
    }

    fn followers(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        (0..self.parents.len()).filter(move |&skill| self.parent(skill) == parent)
    }

    pub fn parent(&self, skill: usize) -> Option<usize> {
        self.parents[skill].map(usize::from)
    }

    pub fn place(&self, skill: usize) -> Cell {
        self.places[skill]
    }

    /// Left and right follow the line; up and down go to the nearest skill in the next row.
    pub fn beside(&self, skill: usize, direction: Direction) -> Option<usize> {
        let here = *self.places.get(skill)?;
        let rows = self.places.iter().map(|place| place.row).max()? + 1;
        let row = match direction {
            Direction::Left => return self.parent(skill),
            Direction::Right => return self.followers(Some(skill)).next(),
            Direction::Up => (here.row + rows - 1) % rows,
            Direction::Down => (here.row + 1) % rows,
        };
        let in_row = (0..self.places.len()).filter(|&other| self.places[other].row == row);
        in_row.min_by_key(|&other| self.places[other].column.abs_diff(here.column))
    }
}
