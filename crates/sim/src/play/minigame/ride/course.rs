//! A ride that goes wherever its train goes: its minutes, and where the party had better get off.

use crate::base::clock::TimeOfDay;
use crate::base::units::Ticks;
use crate::language::WordId;
use crate::play::happening::Mistake;
use crate::transit::network::{Call, Minutes};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Course {
    pub left_at: TimeOfDay,
    /// From then to each of the train's stops.
    pub minutes: Vec<Minutes>,
    pub bearing: Bearing,
    pub overtaking: Option<Overtaking>,
    /// How many stops before the party's own are given their time in a hurried ride.
    pub stops_that_matter: u16,
    /// From those on, the doors stay open until the player gets off or rides on.
    pub doors_wait: bool,
}

/// How a train lies to the party's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bearing {
    /// Where the party means to get off.
    pub wanted: WordId,
    /// That stop, from 0. On a wrong train, it is the first at which that can be seen.
    pub stop: u16,
    /// What makes it a wrong train.
    pub mistake: Option<Mistake>,
}

/// The train waits at a stop for a faster one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Overtaking {
    pub stop: u16,
    /// The other's kind.
    pub by: WordId,
    pub minutes: Minutes,
}

impl Course {
    pub fn overtaking_at(&self, stop: u16) -> Option<Overtaking> {
        self.overtaking.filter(|it| it.stop == stop)
    }

    pub fn arrival(&self, stop: u16) -> TimeOfDay {
        let waited = self.overtaking.filter(|it| it.stop < stop).map_or(0, |it| it.minutes);
        let ridden = self.minutes.get(usize::from(stop)).copied().unwrap_or_default();
        self.left_at.after_minutes(ridden).after_minutes(waited)
    }

    /// From the stop before this one.
    pub fn departure_for(&self, stop: u16) -> TimeOfDay {
        let Some(before) = stop.checked_sub(1) else { return self.left_at };
        self.arrival(before).after_minutes(self.overtaking_at(before).map_or(0, |it| it.minutes))
    }

    /// How many stops a hurried ride rolls through before those that matter.
    pub fn idle_stops(&self) -> u16 {
        self.bearing.stop.saturating_sub(self.stops_that_matter)
    }

    pub fn waits_at(&self, stop: u16) -> bool {
        self.doors_wait && stop >= self.idle_stops()
    }

    /// What the party has done wrong, once it shows on the way to this stop.
    pub fn mistake_by(&self, stop: u16) -> Option<Mistake> {
        let Bearing { mistake, stop: own, .. } = self.bearing;
        match mistake {
            Some(mistake) => (stop >= own).then_some(mistake),
            None => (stop > own).then_some(Mistake::RodePast),
        }
    }

    /// Of the stations that a train runs through between two stops, the one that is seen to go by.
    pub fn seen_passing(&self, passed: &[Call]) -> Option<Call> {
        let wanted = passed.iter().find(|call| call.station == self.bearing.wanted);
        wanted.or(passed.get(passed.len() / 2)).copied()
    }
}

/// The time that has come, so far into a span between two others.
pub(super) fn between(from: TimeOfDay, to: TimeOfDay, elapsed: Ticks, lasts: Ticks) -> TimeOfDay {
    let gone = u64::from((to - from).0) * u64::from(elapsed.min(lasts).0);
    from + Ticks((gone / u64::from(lasts.0.max(1))) as u32)
}
