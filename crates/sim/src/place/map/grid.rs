//! Positions in a station, and grids that hold something for each of them.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::base::input::Direction;

/// A tile of a station. Floor 0 is the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub floor: u8,
    pub y: i16,
    pub x: i16,
}

impl Pos {
    #[inline]
    pub fn beside(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x + dx as i16, y: self.y + dy as i16, ..self }
    }

    #[inline]
    pub fn around(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.beside(direction))
    }
}

/// As an editor counts, from 1.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "floor {}, row {}, column {}", self.floor + 1, self.y + 1, self.x + 1)
    }
}

/// One value for each tile of a station, and one for everywhere beyond its edges.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    pub(super) cells: Vec<T>,
    beyond: T,
    /// Takes what is written beyond the edges.
    discarded: T,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i16,
    pub height: i16,
    pub floors: u8,
}

impl Size {
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let row = move |floor, y| (0..self.width).map(move |x| Pos { floor, y, x });
        (0..self.floors).flat_map(move |floor| (0..self.height).flat_map(move |y| row(floor, y)))
    }

    // Every path and every frame leans on this, in builds for size too.
    #[inline(always)]
    pub(super) fn offset(self, at: Pos) -> Option<usize> {
        // A negative coordinate wraps round to a huge one.
        let (x, y, floor) = (at.x as usize, at.y as usize, usize::from(at.floor));
        let (width, height) = (self.width as usize, self.height as usize);
        if x < width && y < height && at.floor < self.floors {
            Some((floor * height + y) * width + x)
        } else {
            None
        }
    }

    pub(super) fn position(self, offset: usize) -> Pos {
        let (width, height) = (self.width as usize, self.height as usize);
        let (row, x) = (offset / width, offset % width);
        Pos { floor: (row / height) as u8, y: (row % height) as i16, x: x as i16 }
    }
}

impl<T: Clone> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        let cells = vec![
            value.clone();
            usize::from(size.floors) * size.height as usize * size.width as usize
        ];
        Self { size, cells, discarded: value.clone(), beyond: value }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// Everywhere that holds this value.
    pub fn find(&self, value: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        let found = self.cells.iter().enumerate().filter(move |(_, cell)| **cell == value);
        found.map(|(offset, _)| self.size.position(offset))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: Pos) -> &T {
        self.size.offset(at).map_or(&self.beyond, |offset| &self.cells[offset])
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        self.size.offset(at).map_or(&mut self.discarded, |offset| &mut self.cells[offset])
    }
}
