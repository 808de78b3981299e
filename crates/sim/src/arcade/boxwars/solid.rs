//! Moving a box among other boxes without entering any.

use super::{BODY, WALKABLE};
use crate::arcade::Vector;

/// How far a body gets with a step. Each axis goes on its own, so it slides along what stops it.
pub(super) fn slide(from: Vector, step: Vector, others: impl Iterator<Item = Vector>) -> Vector {
    let step = WALKABLE.clamp(from + step) - from;
    let reach = BODY + step.apart(Vector::ZERO);
    let near: Vec<_> = others.filter(|other| other.apart(from) < reach).collect();
    let x = from.x + room(step.x, near.iter().map(|other| (other.x - from.x, other.y - from.y)));
    let y = from.y + room(step.y, near.iter().map(|other| (other.y - from.y, other.x - x)));
    Vector::new(x, y)
}

/// How much of a step along one axis is free, given each other body's offset along and across it.
fn room(step: i32, offsets: impl Iterator<Item = (i32, i32)>) -> i32 {
    let ahead = offsets.filter(|(along, across)| across.abs() < BODY && along * step > 0);
    ahead.map(|(along, _)| along.abs() - BODY).fold(step.abs(), i32::min) * step.signum()
}
