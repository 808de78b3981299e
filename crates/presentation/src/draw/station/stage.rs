//! The scene as it lies on the canvas.

use sim::station::{Point, Pos, SceneView, TILE, Tile};

use super::decor::Decor;
use super::survey::Survey;
use crate::gfx::Rect;

#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub scene: &'a SceneView<'a>,
    pub survey: &'a Survey,
    pub decor: &'a Decor,
    /// The part of the canvas that it shows in.
    pub window: Rect,
    /// Drives whatever moves just for show. It stands still for a calm player.
    pub clock: u32,
}

impl Stage<'_> {
    #[inline(always)]
    pub fn tile(&self, at: Pos) -> Tile {
        self.scene.built(at)
    }

    /// It is pavement, or lies or stands on some.
    pub fn is_outdoors(&self, at: Pos) -> bool {
        let is_pavement =
            |dx, dy| self.tile(Pos { x: at.x + dx, y: at.y + dy, ..at }) == Tile::Pavement;
        self.tile(at) != Tile::Floor && (-1..=1).any(|dy| (-1..=1).any(|dx| is_pavement(dx, dy)))
    }

    /// The tile at a pixel of the canvas.
    pub fn tile_under(&self, x: i32, y: i32) -> Pos {
        let SceneView { camera, floor, .. } = *self.scene;
        let [x, y] = [x - self.window.x + camera.x, y - self.window.y + camera.y]
            .map(|pixel| pixel.div_euclid(TILE) as i16);
        Pos { floor, y, x }
    }

    pub fn cell(&self, at: Pos) -> Rect {
        self.square(Point::of(at))
    }

    /// The tile-sized square with this top left corner.
    pub fn square(&self, corner: Point) -> Rect {
        self.placed(square(self.scene, corner))
    }

    /// Where a rectangle of the frame lies on the canvas.
    pub fn placed(&self, rect: Rect) -> Rect {
        rect.moved(self.window.x, self.window.y)
    }

    pub fn leader(&self) -> Option<Rect> {
        self.scene.people.first().map(|leader| self.square(leader.point))
    }

    /// The tiles that show, from the top row down.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        let SceneView { columns, rows, floor, .. } = self.scene;
        rows.clone().flat_map(move |y| columns.clone().map(move |x| Pos { floor: *floor, y, x }))
    }
}

/// Where the camera sees the tile-sized square with this top left corner.
pub(super) fn square(scene: &SceneView, corner: Point) -> Rect {
    Rect::new(corner.x - scene.camera.x, corner.y - scene.camera.y, TILE, TILE)
}

pub(super) fn is_way(tile: Tile) -> bool {
    matches!(tile, Tile::Rails | Tile::Road)
}
