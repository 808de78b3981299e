//! What slows the party down or holds it up, and how far it sees.

use crate::base::tuning::Walking;
use crate::base::units::{Percent, Ticks};
use crate::place::map::{Pos, Tile};
use crate::place::station::{Fog, Station};
use crate::play::happening::Happening;
use crate::profile::kit::{Effects, Perk};

/// Walking into people is remarked on no oftener than this.
const BETWEEN_BUMPS: Ticks = Ticks(90);

/// The party's way through the crowd.
#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Elbows {
    held_up_for: Ticks,
    until_next_bump: Ticks,
}

impl Elbows {
    pub fn age(&mut self) {
        self.until_next_bump.count_down();
    }

    /// Whether there is room to step onto a tile. People who have been in the way for long give way.
    pub fn find_room(
        &mut self,
        at: Pos,
        station: &Station,
        effects: &Effects,
        tuning: &Walking,
        happenings: &mut Vec<Happening>,
    ) -> bool {
        let gives_way = effects.has(Perk::Nimble) || self.held_up_for >= tuning.give_way_after;
        if gives_way || !station.crowd.blocks(at) {
            self.held_up_for = Ticks::ZERO;
            return true;
        }
        self.held_up_for.tick();
        if self.until_next_bump == Ticks::ZERO {
            self.until_next_bump = BETWEEN_BUMPS;
            happenings.push(Happening::BumpedIntoCrowd);
        }
        false
    }
}

/// What the arrows on the floor do to the step being taken.
pub(super) fn lane_speed(station: &Station, effects: &Effects, tuning: &Walking) -> Percent {
    let (Tile::Lane(lane), Some(heading)) = (station.underfoot(), station.walker.heading()) else {
        return Percent::FULL;
    };
    if heading == lane {
        tuning.with_a_lane
    } else if heading == lane.opposite() && !effects.has(Perk::Upstream) {
        tuning.against_a_lane
    } else {
        Percent::FULL
    }
}

/// Fills in the minimap around the leader.
pub(super) fn look_around(station: &mut Station, effects: &Effects, tuning: &Walking) {
    let perks = u8::from(effects.has(Perk::Sight)) + u8::from(effects.has(Perk::FarSight));
    let sight = Fog::SIGHT.saturating_add(tuning.extra_sight.saturating_mul(perks));
    station.fog.lift(&station.leg.map, station.walker.at(), sight);
}
