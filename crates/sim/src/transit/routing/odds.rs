//! How long it takes to get somewhere from a platform, for someone who comes at any time.

use crate::transit::network::Minutes;

/// Trains are counted over this time, which every usual interval divides.
const SPAN: u64 = 5_040 * 5;

/// For a traveller who takes the first to come of some trains.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Odds {
    /// In the span.
    trains: u64,
    /// The sum of their rides.
    minutes: u64,
}

impl Odds {
    pub fn of(every: Minutes, ride: Minutes) -> Self {
        let trains = SPAN / u64::from(every);
        Self { trains, minutes: trains * u64::from(ride) }
    }

    pub fn or(self, other: Self) -> Self {
        Self { trains: self.trains + other.trains, minutes: self.minutes + other.minutes }
    }

    /// Whichever is quickest: these trains, the others, or the first of them all.
    pub fn best_with(self, other: Self) -> Self {
        [self.or(other), self, other].into_iter().min_by_key(|odds| odds.seconds()).unwrap_or(self)
    }

    /// The average wait and ride. With no trains it is for ever.
    pub fn seconds(self) -> u32 {
        let seconds = (60 * (SPAN / 2 + self.minutes)).checked_div(self.trains);
        seconds.map_or(u32::MAX, |seconds| seconds as u32)
    }

    /// The average time from one train to the next.
    pub fn every(self) -> Minutes {
        (SPAN + self.trains / 2).checked_div(self.trains).unwrap_or(0) as Minutes
    }

    pub fn trains(self) -> u64 {
        self.trains
    }
}
