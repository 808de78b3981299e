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
    #[inline(always)]
    pub fn beside(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x + dx as i16, y: self.y + dy as i16, ..self }
    }

    /// On one floor, with nothing in the way.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    #[inline]
    pub fn around(self) -> [Self; 4] {
        let [a, b, c, d] = Direction::ALL;
        [self.beside(a), self.beside(b), self.beside(c), self.beside(d)]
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
        let mut next = Pos::default();
        (0..self.tiles()).map(move |_| {
            let at = next;
            next = self.after(at);
            at
        })
    }

    fn tiles(self) -> usize {
        usize::from(self.floors) * self.height as usize * self.width as usize
    }

    /// Along the row, then down the floor, and then up to the next.
    #[inline(always)]
    fn after(self, at: Pos) -> Pos {
        if at.x + 1 < self.width {
            Pos { x: at.x + 1, ..at }
        } else if at.y + 1 < self.height {
            Pos { y: at.y + 1, x: 0, ..at }
        } else {
            Pos { floor: at.floor.wrapping_add(1), y: 0, x: 0 }
        }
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
        let cells = vec![value.clone(); size.tiles()];
        Self { size, cells, discarded: value.clone(), beyond: value }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// From west to east. Beyond the edges there is none.
    pub(crate) fn row(&self, floor: u8, y: i16) -> &[T] {
        let start = self.size.offset(Pos { floor, y, x: 0 });
        start.map_or(&[], |start| &self.cells[start..][..self.size.width as usize])
    }

    /// Everywhere that holds this value.
    pub fn find(&self, value: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        self.find_by(move |cell| *cell == value)
    }

    /// Quicker than a filter on [`Self::iter`], where few are wanted.
    pub(crate) fn find_by(&self, is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Pos> {
        let found = self.cells.iter().enumerate().filter(move |(_, cell)| is_wanted(cell));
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
