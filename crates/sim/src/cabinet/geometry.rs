//! Places, headings and boxes on a cabinet's floor.

use std::ops::{Add, Mul, Sub};

use crate::base::input::Direction;
use crate::base::rng::Rng;

/// A place or a step, in the units of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> i32 {
        (self.x * self.x + self.y * self.y).isqrt()
    }

    /// The distance along the axis on which it is greater. Two squares overlap when this is less
    /// than their side.
    pub fn apart(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The same way, this far.
    pub(super) fn scaled_to(self, length: i32) -> Self {
        let own = self.length().max(1);
        let scale = |part: i32| (2 * part * length + part.signum() * own) / (2 * own);
        Self::new(scale(self.x), scale(self.y))
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Vector {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// One of the eight ways that a joystick points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heading(Vector);

impl Heading {
    pub fn all() -> impl Iterator<Item = Self> {
        (-1..=1).flat_map(|y| (-1..=1).filter_map(move |x| Self::of(Vector::new(x, y))))
    }

    /// The heading with the signs of this step.
    pub(crate) fn of(step: Vector) -> Option<Self> {
        (step != Vector::ZERO).then_some(Self(Vector::new(step.x.signum(), step.y.signum())))
    }

    /// Up, down, left or right, whichever is nearest to this step.
    pub(super) fn nearest_straight(step: Vector) -> Option<Self> {
        let sideways = step.x.abs() > step.y.abs();
        Self::of(if sideways { Vector::new(step.x, 0) } else { Vector::new(0, step.y) })
    }

    /// A step of this length, so that diagonals are no short cut.
    pub fn step(self, length: i32) -> Vector {
        // 181/256 is one over the square root of two.
        self.0 * if self.is_diagonal() { (length * 181 + 128) / 256 } else { length }
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.0.x != 0 && self.0.y != 0
    }

    /// Whether holding this arrow is part of going this way.
    pub fn includes(self, arrow: Direction) -> bool {
        let (x, y) = arrow.offset();
        self.0.x * x + self.0.y * y > 0
    }

    /// The side from which someone with this heading is drawn.
    pub fn side(self) -> Direction {
        match (self.0.x, self.0.y) {
            (..0, _) => Direction::Left,
            (1.., _) => Direction::Right,
            (0, ..0) => Direction::Up,
            (0, 0..) => Direction::Down,
        }
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self(Vector::new(x, y))
    }
}

/// A rectangle, with its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Vector,
    pub max: Vector,
}

impl Area {
    pub(super) const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { min: Vector::new(left, top), max: Vector::new(right, bottom) }
    }

    pub(super) const fn inset(self, by: i32) -> Self {
        Self::new(self.min.x + by, self.min.y + by, self.max.x - by, self.max.y - by)
    }

    pub const fn centre(self) -> Vector {
        Vector::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    pub fn clamp(self, at: Vector) -> Vector {
        Vector::new(at.x.clamp(self.min.x, self.max.x), at.y.clamp(self.min.y, self.max.y))
    }

    pub(super) fn contains(self, at: Vector) -> bool {
        self.clamp(at) == at
    }

    pub(super) fn spot(self, rng: &mut Rng) -> Vector {
        Vector::new(rng.within(self.min.x..=self.max.x), rng.within(self.min.y..=self.max.y))
    }

    /// A random spot at least `clearance` from `other`, or the farthest of many tries.
    pub(super) fn spot_away_from(self, other: Vector, clearance: i32, rng: &mut Rng) -> Vector {
        const TRIES: u32 = 64;
        let mut best = self.spot(rng);
        for _ in 0..TRIES {
            if best.apart(other) >= clearance {
                break;
            }
            best = std::cmp::max_by_key(best, self.spot(rng), |spot| spot.apart(other));
        }
        best
    }
}

/// Anyone on foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    /// The middle of the body.
    pub at: Vector,
    pub facing: Heading,
    /// Ticks walked since last standing still.
    pub stride: u32,
}

impl Walker {
    pub(super) fn new(at: Vector, facing: Direction) -> Self {
        Self { at, facing: facing.into(), stride: 0 }
    }

    pub(super) fn walk_to(&mut self, to: Vector) {
        self.stride = if to == self.at { 0 } else { self.stride + 1 };
        self.at = to;
    }
}

/// A bullet or a bolt in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub at: Vector,
    pub heading: Heading,
}

impl Shot {
    pub(super) fn fired_by(walker: Walker) -> Self {
        Self { at: walker.at, heading: walker.facing }
    }

    pub(super) fn fly(&mut self, speed: u8) {
        self.at = self.at + self.heading.step(speed.into());
    }
}
