//! Moving a box among other boxes without entering any.

use super::{BODY, WALKABLE};
use crate::cabinet::Vector;

/// Where every body is, from left to right, so that a step is checked against its neighbours only.
pub(super) struct Crowd(Vec<Vector>);

impl Crowd {
    pub fn new(places: impl Iterator<Item = Vector>) -> Self {
        let mut places: Vec<_> = places.collect();
        places.sort_unstable();
        Self(places)
    }

    /// Moves the body at `from` as far as it gets, and says where that is. Each axis goes on its
    /// own, so a body slides along what stops it.
    pub fn shift(&mut self, from: Vector, step: Vector) -> Vector {
        let step = WALKABLE.clamp(from + step) - from;
        let near = self.within(from.x, BODY + step.x.abs());
        let x =
            from.x + room(step.x, near.iter().map(|other| (other.x - from.x, other.y - from.y)));
        let y = from.y + room(step.y, near.iter().map(|other| (other.y - from.y, other.x - x)));
        let to = Vector::new(x, y);
        if let Ok(index) = self.0.binary_search(&from) {
            self.0.remove(index);
        }
        self.0.insert(self.0.partition_point(|&other| other < to), to);
        to
    }

    /// The bodies that are less than `reach` to the left or right of `x`.
    fn within(&self, x: i32, reach: i32) -> &[Vector] {
        let first = self.0.partition_point(|other| other.x <= x - reach);
        &self.0[first..self.0.partition_point(|other| other.x < x + reach)]
    }
}

/// How much of a step along one axis is free, given each body's offset along and across it.
fn room(step: i32, offsets: impl Iterator<Item = (i32, i32)>) -> i32 {
    let ahead = offsets.filter(|(along, across)| across.abs() < BODY && along * step > 0);
    ahead.map(|(along, _)| along.abs() - BODY).fold(step.abs(), i32::min) * step.signum()
}
