//! Endless runs, as they are saved.

use serde::{Deserialize, Serialize};

use crate::base::order::Order;
use crate::base::rng::Seed;

pub(crate) const RECORDS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Tour {
    pub(crate) seed: Seed,
    /// How many destinations have been reached.
    pub reached: u32,
    pub score: u32,
    pub(crate) stars: u32,
}

impl Tour {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(crate) fn arrive(&mut self, score: u32, stars: u8) {
        self.reached = self.reached.saturating_add(1);
        self.score = self.score.saturating_add(score);
        self.stars = self.stars.saturating_add(stars.into());
    }
}

/// The tour in progress, and the best of those that are over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tours {
    pub(crate) current: Option<Tour>,
    /// The best first.
    pub(crate) best: Vec<Tour>,
}

impl Tours {
    /// Ends the tour in progress. Says where in the list it came, if it got somewhere and made it.
    pub(crate) fn finish(&mut self) -> Option<usize> {
        let tour = self.current.take().filter(|tour| tour.reached > 0)?;
        let merit = |tour: &Tour| (tour.reached, tour.score);
        self.best.order_by(|tour| std::cmp::Reverse(merit(tour)));
        let place = self.best.partition_point(|other| merit(other) >= merit(&tour));
        self.best.insert(place, tour);
        self.best.truncate(RECORDS);
        (place < RECORDS).then_some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(reached: u32) -> Tour {
        Tour { reached, ..Tour::new(Seed(1)) }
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
