//! An endless run: destination after destination, all of them following from one seed.

use std::sync::Arc;

use crate::content::Content;
use crate::play::run::{Occasion, Plan};
use crate::profile::settings::Mode;
use crate::profile::tours::Tour;
use crate::scenario::level::Level;

const DESTINATIONS_PER_FRIEND: u32 = 3;
const MOST_FRIENDS: u32 = 8;

impl Tour {
    pub(super) fn friends(self) -> u8 {
        (1 + self.reached / DESTINATIONS_PER_FRIEND).min(MOST_FRIENDS) as u8
    }

    /// The next destination, if the story has any station to start from.
    pub(super) fn next_level(self, content: &Content) -> Option<Arc<Level>> {
        let legs = content
            .levels
            .iter()
            .flat_map(|level| level.legs().iter().map(move |leg| (level, leg)));
        let mut stations: Vec<_> = legs.filter(|(_, leg)| !leg.destinations().is_empty()).collect();
        // Every station comes up once before any comes up twice.
        let count = stations.len() as u32;
        self.seed.rng(("stations", self.reached.checked_div(count)?)).shuffle(&mut stations);
        let (level, leg) = stations[(self.reached % count) as usize];
        let destination =
            *self.seed.rng(("destination", self.reached)).pick(&leg.destinations())?;

        let mut level = level.redirected(leg, destination);
        level.time_limit = Some(content.endless.limit(self.reached));
        level.par = content.endless.par(self.reached);
        Some(Arc::new(level))
    }

    pub(super) fn plan(self, level: Arc<Level>, mode: Mode) -> Plan {
        let mut plan =
            Plan::new(level, self.seed.derive(("run", self.reached)), mode, Occasion::Endless);
        (plan.friends, plan.tips) = (self.friends(), false);
        plan
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Seed;

    fn after(reached: u32) -> Tour {
        Tour { reached, ..Tour::new(Seed(1)) }
    }

    #[test]
    fn a_friend_joins_at_every_third_destination_up_to_eight() {
        let friends =
            [0, 2, 3, 5, 6, 20, 21, 500, u32::MAX].map(|reached| after(reached).friends());
        assert_eq!(friends, [1, 1, 2, 2, 3, 7, 8, 8, 8]);
    }
}
