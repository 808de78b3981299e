//! What an arrow says of each place that could be looked at next.

use sim::input::Direction;
use sim::station::Pos;

use super::atlas::{Atlas, Downstream};

/// Within so many steps of its sign, an arrow means straight on.
const AN_ARROWS_REACH: u16 = 16;

// Counted in steps.
const AGAINST_AN_ARROW: i32 = 70;
const TURNING_OFF_EARLY: i32 = 25;

pub struct Lead {
    sign: Pos,
    arrow: Direction,
    downstream: Downstream,
}

impl Lead {
    pub fn new(sign: Pos, arrow: Direction, atlas: &Atlas) -> Self {
        Self { sign, arrow, downstream: atlas.downstream(sign, arrow) }
    }

    /// How much it speaks against a tile that the arrow does not lead there, or not straight there.
    pub fn strays(&self, at: Pos) -> i32 {
        let (ahead, aside) = self.ahead_and_aside(at);
        match self.downstream.steps(at) {
            None if at == self.sign => 0,
            None => AGAINST_AN_ARROW,
            Some(..=AN_ARROWS_REACH) if at.floor == self.sign.floor && aside > ahead => {
                TURNING_OFF_EARLY
            }
            Some(_) => 0,
        }
    }

    /// In a maze, of all that an arrow leads to, what lies far along it is likeliest to be meant.
    pub fn drifts(&self, at: Pos) -> i32 {
        let (ahead, aside) = self.ahead_and_aside(at);
        self.downstream.steps(at).map_or(0, |_| aside - ahead)
    }

    fn ahead_and_aside(&self, at: Pos) -> (i32, i32) {
        let (dx, dy) = (i32::from(at.x - self.sign.x), i32::from(at.y - self.sign.y));
        let (ax, ay) = self.arrow.offset();
        (dx * ax + dy * ay, (dx * ay - dy * ax).abs())
    }
}
