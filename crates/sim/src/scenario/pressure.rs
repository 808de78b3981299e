//! The time limits of endless mode.

use serde::Deserialize;

use crate::base::units::{Percent, Ticks};

/// How hard the clock presses, from `data/endless.json`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pressure {
    first_limit: Ticks,
    /// How much of its limit each destination passes on to the next.
    limit_kept: Percent,
    /// Par, as a share of the limit.
    par: Percent,
    /// With time limits off, a tour goes on after the limit has shrunk to nothing.
    shortest_par: Ticks,
}

impl Pressure {
    pub fn par(&self, reached: u32) -> Ticks {
        (self.limit(reached) * self.par).max(self.shortest_par)
    }

    /// The limit falls by at least a second each time, so every tour comes to an end.
    pub fn limit(&self, reached: u32) -> Ticks {
        let shrink = |&limit: &Ticks| {
            let seconds = limit.whole_seconds();
            Some(Ticks::seconds(self.limit_kept.of(seconds).min(seconds.checked_sub(1)?)))
        };
        let mut limits = std::iter::successors(Some(self.first_limit), shrink);
        limits.nth(reached as usize).unwrap_or(Ticks::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::content;

    #[test]
    fn the_limit_shrinks_to_nothing_however_it_is_tuned() {
        let lax = Pressure { limit_kept: Percent(150), ..content().endless.clone() };
        for pressure in [&content().endless, &lax] {
            assert!((0..30).all(|reached| pressure.limit(reached + 1) < pressure.limit(reached)));
            assert_eq!(pressure.limit(u32::MAX), Ticks::ZERO);
        }
    }
}
