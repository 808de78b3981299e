//! The station that a leg of the journey is walked through.

mod crowd;
mod fog;
mod grid;
mod map;
mod minimap;
mod scene;
mod tile;
mod walk;

use std::sync::Arc;

use crowd::Crowd;
pub(crate) use fog::Fog;
pub use grid::{Grid, Pos, Size};
pub use map::{Map, Ways};
pub use minimap::{Mark, MinimapView};
pub use scene::{GateView, PersonView, Point, SCREEN, SceneView, TILE};
pub use tile::{Fixture, Prop, Tile, Track, step};
pub(crate) use walk::Walker;

use crate::input::Direction;
use crate::level::{Leg, Platform};
use crate::rng::Seed;
use crate::train::Timetable;
use crate::tuning::Tuning;

/// Trains further away than this many tiles are not heard, and their lamps are not seen.
const EARSHOT: i16 = 13;

/// A station and everything that moves in it.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Station {
    pub leg: Arc<Leg>,
    pub timetable: Timetable,
    pub walker: Walker,
    pub crowd: Crowd,
    pub fog: Fog,
}

impl Station {
    pub fn new(leg: Arc<Leg>, seed: Seed, friends: u8, tuning: &Tuning) -> Self {
        Self {
            timetable: Timetable::new(&leg, seed.rng("timetable")),
            walker: Walker::new(&leg, friends),
            crowd: Crowd::new(&leg, seed.rng("crowd"), &tuning.walking),
            fog: Fog::new(&leg.map),
            leg,
        }
    }

    /// The tile that the leader is on, or is stepping onto.
    pub fn underfoot(&self) -> Tile {
        self.leg.map[self.walker.at()]
    }

    /// The platform that the leader is on.
    pub fn platform(&self) -> Option<&Platform> {
        match self.underfoot() {
            Tile::Platform(track) => self.leg.platform(track),
            _ => None,
        }
    }

    pub fn fixture_towards(&self, direction: Direction) -> Option<Fixture> {
        match self.leg.map[self.walker.at().beside(direction)] {
            Tile::Fixture(fixture) => Some(fixture),
            _ => None,
        }
    }

    pub fn is_beside(&self, tile: Tile) -> bool {
        self.walker.at().around().into_iter().any(|at| self.leg.map[at] == tile)
    }

    pub fn is_near(&self, platform: &Platform) -> bool {
        let (leader, middle) = (self.walker.at(), platform.edge.middle());
        let beyond_the_end = (leader.x - middle.x).abs() - platform.edge.length / 2;
        leader.floor == middle.floor
            && beyond_the_end.max(0) + 2 * (leader.y - middle.y).abs() <= EARSHOT
    }
}
