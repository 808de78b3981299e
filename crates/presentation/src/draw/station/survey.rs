//! One pass over the tiles in and around the frame, which sorts out the few that need drawing anew.

use sim::station::{Pos, SceneView, Tile};

/// A mass is four tiles across and five down, all wall.
const MASS: (usize, usize) = (4, 5);
/// As far as a mass reaches from a tile just outside the frame.
const MARGIN: i16 = 4;

/// When a tile is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// It is one of four with roof all round them and a wall's face under that, and the town or the
    /// earth shows through it.
    Gap,
    Ground,
    Wall,
}

/// Its lists go from the top row down. All but the gaps reach past the frame, for what is taller or
/// wider than its tile.
#[derive(Default)]
pub(super) struct Survey {
    corner: Pos,
    width: usize,
    layers: Vec<Layer>,
    pub gaps: Vec<Pos>,
    /// The walls that look south over open ground.
    pub faces: Vec<Pos>,
    pub bare_floor: Vec<Pos>,
    /// Lanes, stairs, gates, ways and whatever stands on the floor.
    pub features: Vec<(Pos, Tile)>,
    pub has_a_street: bool,
}

impl Survey {
    pub fn of(scene: &SceneView) -> Self {
        let SceneView { floor, columns, rows, .. } = scene;
        let corner = Pos { floor: *floor, x: columns.start - MARGIN, y: rows.start - MARGIN };
        let width = columns.len() + 2 * MARGIN as usize;
        let mut tiles = Vec::with_capacity(width * (rows.len() + 2 * MARGIN as usize));
        for y in corner.y..rows.end + MARGIN {
            tiles.extend(
                (corner.x..columns.end + MARGIN).map(|x| scene.built(Pos { x, y, ..corner })),
            );
        }
        let bare_floor = Vec::with_capacity(tiles.len());
        let mut survey =
            Self { corner, width, layers: layers(&tiles, width), bare_floor, ..Self::default() };
        // What stands on a roof belongs to the face below it.
        for y in rows.start - 1..rows.end + 2 {
            for x in columns.start - 1..columns.end + 1 {
                let at = Pos { x, y, ..corner };
                let offset = survey.offset(at);
                match tiles[offset] {
                    Tile::Wall if tiles[offset + width] != Tile::Wall => survey.faces.push(at),
                    Tile::Wall if survey.layers[offset] == Layer::Gap => survey.gaps.push(at),
                    Tile::Floor => survey.bare_floor.push(at),
                    Tile::Pavement => survey.has_a_street = true,
                    Tile::Wall | Tile::Paving | Tile::Platform(_) | Tile::Sign | Tile::Start => {}
                    tile => survey.features.push((at, tile)),
                }
            }
        }
        survey.gaps.retain(|at| columns.contains(&at.x) && rows.contains(&at.y));
        survey
    }

    /// For a tile in the frame or beside it.
    pub fn layer(&self, at: Pos) -> Layer {
        self.layers[self.offset(at)]
    }

    /// Those of so many tiles, from this one eastwards.
    pub fn layers_from(&self, at: Pos, count: usize) -> &[Layer] {
        &self.layers[self.offset(at)..][..count]
    }

    fn offset(&self, at: Pos) -> usize {
        (at.y - self.corner.y) as usize * self.width + (at.x - self.corner.x) as usize
    }
}

fn layers(tiles: &[Tile], width: usize) -> Vec<Layer> {
    let is_wall: Vec<_> = tiles.iter().map(|tile| matches!(tile, Tile::Wall)).collect();
    let begins_a_mass = begins_a_run(&begins_a_run(&is_wall, MASS.0, 1), MASS.1, width);
    let mut is_deep = vec![false; tiles.len()];
    for from_the_corner in [width + 1, width + 2, 2 * width + 1, 2 * width + 2] {
        let pairs = is_deep[from_the_corner..].iter_mut().zip(&begins_a_mass);
        pairs.for_each(|(is_deep, &begins)| *is_deep |= begins);
    }
    let layer = |(&is_wall, is_deep)| match (is_wall, is_deep) {
        (false, _) => Layer::Ground,
        (true, false) => Layer::Wall,
        (true, true) => Layer::Gap,
    };
    is_wall.iter().zip(is_deep).map(layer).collect()
}

/// For each place, whether so many are true from there on, at this pitch.
fn begins_a_run(all: &[bool], length: usize, pitch: usize) -> Vec<bool> {
    let mut begins = all.to_vec();
    for step in 1..length {
        begins.iter_mut().zip(&all[step * pitch..]).for_each(|(so_far, &next)| *so_far &= next);
    }
    begins
}
