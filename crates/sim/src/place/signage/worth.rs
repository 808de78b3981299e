//! What is lost when a board hides a part of a floor.

use crate::base::pixels::Rect;
use crate::place::map::{Grid, Map, Pos, Prop, Size, TILE, Tile};

/// For each corner between tiles, the worth of all that lie above it and to its left. Thousands of
/// places are weighed as a station is entered, and with this a large one takes no longer than a small.
pub(super) struct Worth(Grid<i32>);

impl Worth {
    pub fn of(map: &Map) -> Self {
        let size = map.size();
        let mut sums =
            Grid::new(Size { width: size.width + 1, height: size.height + 1, ..size }, 0);
        for (floor, y) in
            (0..size.floors).flat_map(|floor| (0..size.height).map(move |y| (floor, y)))
        {
            let mut along_the_row = 0;
            for (x, &tile) in (1..).zip(map.row(floor, y)) {
                along_the_row += of_a_pixel(tile);
                sums[Pos { floor, y: y + 1, x }] = along_the_row + sums[Pos { floor, y, x }];
            }
        }
        Self(sums)
    }

    /// Of a rectangle that lies within the floor.
    pub fn under(&self, floor: u8, rect: Rect) -> i32 {
        let between = |first: i32, next: i32, pixels: i32| first * (TILE - pixels) + next * pixels;
        let along = |row: i32| {
            let corners = self.0.row(floor, row as i16);
            let corner = |column: i32| corners.get(column as usize).copied().unwrap_or(0);
            let up_to = |x: i32| between(corner(x / TILE), corner(x / TILE + 1), x % TILE);
            up_to(rect.right()) - up_to(rect.x)
        };
        let down_to = |y: i32| between(along(y / TILE), along(y / TILE + 1), y % TILE);
        down_to(rect.bottom()) - down_to(rect.y)
    }
}

fn of_a_pixel(tile: Tile) -> i32 {
    match tile {
        Tile::Wall => 0,
        Tile::Prop(Prop::Landmark) | Tile::Paving => 6,
        Tile::Rails | Tile::Road => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Seed;
    use crate::testing::content;

    #[test]
    fn a_rectangle_is_worth_the_sum_of_its_pixels() {
        let rng = &mut Seed(0).rng("rectangles");
        for map in content().levels.iter().map(|level| &level.legs()[0].map) {
            let (worth, whole) = (Worth::of(map), map.size().in_pixels());
            let floor = map.size().floors - 1;
            let mut any = || Rect::new(rng.within(0..=whole.w), rng.within(0..=whole.h), 130, 41);
            for rect in (0..20).map(|_| any().intersection(whole)).chain([whole]) {
                let tile =
                    |x: i32, y: i32| map[Pos { floor, y: (y / TILE) as i16, x: (x / TILE) as i16 }];
                let row = |y| (rect.x..rect.right()).map(move |x| of_a_pixel(tile(x, y)));
                assert_eq!(
                    worth.under(floor, rect),
                    (rect.y..rect.bottom()).flat_map(row).sum::<i32>()
                );
            }
        }
    }
}
