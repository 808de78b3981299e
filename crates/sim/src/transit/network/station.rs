//! A station: what it is called, and where it lies.

use super::LineId;
use crate::language::WordId;

/// The latitude and longitude of Tokyo Station.
const ORIGIN: (f64, f64) = (35.6812, 139.7671);
/// The length of a degree of each, there.
const METRES_A_DEGREE: (f64, f64) = (110_950.0, 90_520.0);

/// Two stations can share a name, but not this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StationId(pub(super) u16);

impl StationId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug)]
pub struct Station {
    pub(super) key: String,
    pub name: WordId,
    pub at: Point,
    /// The railways that stop here.
    pub lines: Vec<LineId>,
}

/// In metres from Tokyo Station.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub east: i32,
    pub north: i32,
}

impl Point {
    /// Nothing for a place that is not on the globe.
    pub(crate) fn from_degrees(latitude: f64, longitude: f64) -> Option<Self> {
        (latitude.abs() <= 90.0 && longitude.abs() <= 180.0).then_some(Self {
            north: ((latitude - ORIGIN.0) * METRES_A_DEGREE.0) as i32,
            east: ((longitude - ORIGIN.1) * METRES_A_DEGREE.1) as i32,
        })
    }

    /// As the crow flies.
    pub fn metres_to(self, other: Self) -> u32 {
        let east = u64::from(self.east.abs_diff(other.east));
        let north = u64::from(self.north.abs_diff(other.north));
        (east * east + north * north).isqrt() as u32
    }
}
