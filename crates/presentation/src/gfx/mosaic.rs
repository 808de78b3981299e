//! The tiles of a station that never change. Each is drawn as it comes into sight, and then copied.

use std::ops::Range;

use sim::station::{FloorId, TILE};

use super::{Canvas, HEIGHT, Painter, Rect, WIDTH};

/// The most columns and rows of tiles that a frame touches.
const IN_A_FRAME: (i32, i32) = (WIDTH / TILE + 2, HEIGHT / TILE + 2);

/// It wraps round both ways, so a tile that comes into sight takes the place of one that has left.
pub(super) struct Mosaic {
    floor: Option<FloorId>,
    columns: i32,
    rows: i32,
    canvas: Canvas,
    /// The column and the row of the tile in each place.
    tiles: Vec<Option<(i16, i16)>>,
}

impl Default for Mosaic {
    fn default() -> Self {
        Self::new(None, 0, 0)
    }
}

impl Mosaic {
    fn new(floor: Option<FloorId>, columns: i32, rows: i32) -> Self {
        let canvas = Canvas::new(columns * TILE, rows * TILE);
        Self { floor, columns, rows, canvas, tiles: vec![None; (columns * rows) as usize] }
    }

    fn turn_to(&mut self, floor: Option<&FloorId>, columns: i32, rows: i32) {
        if columns > self.columns || rows > self.rows {
            *self = Self::new(floor.cloned(), columns.max(IN_A_FRAME.0), rows.max(IN_A_FRAME.1));
        } else if floor.is_none() || floor != self.floor.as_ref() {
            self.floor = floor.cloned();
            self.tiles.fill(None);
        }
    }

    fn place_of(&self, x: i16, y: i16) -> (i32, i32) {
        (i32::from(x).rem_euclid(self.columns), i32::from(y).rem_euclid(self.rows))
    }
}

impl Painter {
    /// Has these tiles of a floor ready. `draw` gets each that is not, and the square that it must fill.
    pub(crate) fn prepare_tiles(
        &mut self,
        floor: Option<&FloorId>,
        (columns, rows): (Range<i16>, Range<i16>),
        mut draw: impl FnMut(&mut Self, (i16, i16), Rect),
    ) {
        self.mosaic.turn_to(floor, columns.len() as i32, rows.len() as i32);
        std::mem::swap(&mut self.canvas, &mut self.mosaic.canvas);
        for y in rows {
            let (first, row) = self.mosaic.place_of(columns.start, y);
            for (x, column) in columns.clone().zip((first..self.mosaic.columns).chain(0..)) {
                let held = &mut self.mosaic.tiles[(row * self.mosaic.columns + column) as usize];
                if held.replace((x, y)) != Some((x, y)) {
                    let square = Rect::new(column * TILE, row * TILE, TILE, TILE);
                    self.clipped(square, |p| draw(p, (x, y), square));
                }
            }
        }
        std::mem::swap(&mut self.canvas, &mut self.mosaic.canvas);
    }

    /// Copies part of a row of prepared tiles, with the first in this square.
    pub(crate) fn lay_tiles(&mut self, columns: Range<i16>, y: i16, first: Rect) {
        let (column, row) = self.mosaic.place_of(columns.start, y);
        let count = columns.len() as i32;
        let before_the_edge = count.min(self.mosaic.columns - column);
        let part =
            |column: i32, count: i32| Rect::new(column * TILE, row * TILE, count * TILE, TILE);
        let (from, rest) = (&self.mosaic.canvas, first.moved(before_the_edge * TILE, 0));
        self.canvas.copy(from, part(column, before_the_edge), first.x, first.y);
        self.canvas.copy(from, part(0, count - before_the_edge), rest.x, rest.y);
    }
}
