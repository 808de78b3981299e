//! An endless run: destination after destination, all of them following from one seed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Content;
use crate::level::Level;
use crate::rng::Seed;
use crate::run::{Occasion, Plan};
use crate::settings::Mode;
use crate::units::{Percent, Ticks};

const DESTINATIONS_PER_FRIEND: u32 = 3;
const MOST_FRIENDS: u32 = 8;
pub(super) const RECORDS: usize = 5;

/// How hard the clock presses, from `data/endless.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pressure {
    first_limit: Ticks,
    /// How much of its limit each destination passes on to the next.
    limit_kept: Percent,
    /// Par, as a share of the limit.
    par: Percent,
}

impl Pressure {
    /// The limit falls by at least a second each time, so every tour comes to an end.
    fn limit(&self, reached: u32) -> Ticks {
        let shrink = |&limit: &Ticks| {
            let seconds = limit.whole_seconds();
            Some(Ticks::seconds(self.limit_kept.of(seconds).min(seconds.checked_sub(1)?)))
        };
        let mut limits = std::iter::successors(Some(self.first_limit), shrink);
        limits.nth(reached as usize).unwrap_or(Ticks::ZERO)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Tour {
    pub(super) seed: Seed,
    /// How many destinations have been reached.
    pub reached: u32,
    pub score: u32,
    pub(super) stars: u32,
}

impl Tour {
    pub(super) fn new(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(super) fn arrive(&mut self, score: u32, stars: u8) {
        self.reached = self.reached.saturating_add(1);
        self.score = self.score.saturating_add(score);
        self.stars = self.stars.saturating_add(stars.into());
    }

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
        let limit = content.endless.limit(self.reached);
        (level.time_limit, level.par) = (Some(limit), limit * content.endless.par);
        Some(Arc::new(level))
    }

    pub(super) fn plan(self, level: Arc<Level>, mode: Mode) -> Plan {
        let mut plan =
            Plan::new(level, self.seed.derive(("run", self.reached)), mode, Occasion::Endless);
        (plan.friends, plan.tips) = (self.friends(), false);
        plan
    }
}

/// The tour in progress, and the best of those that are over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tours {
    pub(super) current: Option<Tour>,
    /// The best first.
    pub(super) best: Vec<Tour>,
}

impl Tours {
    /// Ends the tour in progress. Says where in the list it came, if it got somewhere and made it.
    pub(super) fn finish(&mut self) -> Option<usize> {
        let tour = self.current.take().filter(|tour| tour.reached > 0)?;
        let merit = |tour: &Tour| (tour.reached, tour.score);
        self.best.sort_by_key(|tour| std::cmp::Reverse(merit(tour)));
        let place = self.best.partition_point(|other| merit(other) >= merit(&tour));
        self.best.insert(place, tour);
        self.best.truncate(RECORDS);
        (place < RECORDS).then_some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::content;

    fn after(reached: u32) -> Tour {
        Tour { reached, ..Tour::new(Seed(1)) }
    }

    #[test]
    fn a_friend_joins_at_every_third_destination_up_to_eight() {
        let friends =
            [0, 2, 3, 5, 6, 20, 21, 500, u32::MAX].map(|reached| after(reached).friends());
        assert_eq!(friends, [1, 1, 2, 2, 3, 7, 8, 8, 8]);
    }

    #[test]
    fn the_limit_shrinks_to_nothing_however_it_is_tuned() {
        let lax = Pressure { limit_kept: Percent(150), ..content().endless.clone() };
        for pressure in [&content().endless, &lax] {
            assert!((0..30).all(|reached| pressure.limit(reached + 1) < pressure.limit(reached)));
            assert_eq!(pressure.limit(u32::MAX), Ticks::ZERO);
        }
    }

    #[test]
    fn the_list_keeps_the_best_five_and_a_tie_goes_to_the_earlier() {
        let mut tours = Tours::default();
        let places = [4, 9, 0, 2, 4, 7, 1, 8].map(|reached| {
            tours.current = Some(after(reached));
            tours.finish()
        });
        assert_eq!(places, [Some(0), Some(0), None, Some(2), Some(2), Some(1), None, Some(1)]);
        assert_eq!(tours.best, [9, 8, 7, 4, 4].map(after));
    }
}
