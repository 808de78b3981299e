//! When one platform's trains come, by the clock: the same minutes in every hour, as in Tokyo.

use super::{Phase, Train};
use crate::base::clock::TimeOfDay;
use crate::base::rng::Rng;
use crate::base::tuning::Trains;
use crate::base::units::Ticks;
use crate::place::leg::{Platform, Trouble};

const HOUR: u32 = 60;
/// The minutes from one train to the next, at the least. One must be gone before the next comes.
const HEADWAY: u32 = 2;

#[derive(Clone, Debug, Hash)]
pub(super) struct Schedule {
    /// In the order of their minutes.
    slots: Vec<Slot>,
    /// The minutes until they come round again.
    period: u32,
    /// How much later than its minute each slot is.
    shift: u32,
}

#[derive(Clone, Copy, Debug, Hash)]
struct Slot {
    minute: u32,
    /// Which of the platform's trains stops. Nothing for one that runs through.
    working: Option<usize>,
}

/// One slot in one particular hour.
#[derive(Clone, Copy)]
struct Visit {
    number: u32,
    /// When its doors open, or when it has passed.
    at: TimeOfDay,
    working: Option<usize>,
}

impl Schedule {
    pub fn new(platform: &Platform, is_passed: bool, rng: &mut Rng) -> Self {
        let order = running_order(platform, rng);
        let count = order.len() as u32;
        let period = (count * HEADWAY).next_multiple_of(HOUR).max(HOUR);
        let minute = |place: u32| place * period / count;
        let mut slots = Vec::new();
        for (place, working) in (0..).zip(order) {
            slots.push(Slot { minute: minute(place), working: Some(working) });
            let gap = minute(place + 1) - minute(place);
            if is_passed && gap >= 2 * HEADWAY && place % 2 == 0 {
                slots.push(Slot { minute: minute(place) + gap / 2, working: None });
            }
        }
        Self { slots, period, shift: rng.below(period) }
    }

    /// Shifts the hour so that one of the platform's trains opens its doors in this minute.
    pub fn align(&mut self, working: usize, time: TimeOfDay) {
        if let Some(slot) = self.slots.iter().find(|slot| slot.working == Some(working)) {
            self.shift = (time.minutes() + self.period - slot.minute) % self.period;
        }
    }

    /// The train that is here, or comes next.
    pub fn train(&self, platform: &Platform, time: TimeOfDay, tuning: &Trains) -> Train {
        let Some(next) = self.running(platform, time, tuning).next() else { return Train::NONE };
        let before = self.visits(self.first_not_over(time, tuning).saturating_sub(1)).next();
        let since = before.map_or(time, |visit| visit.ends(tuning).min(time));
        self.describe(next, since, platform, time, tuning)
    }

    /// Those that stop, from the one that is here on.
    pub fn listing<'a>(
        &'a self,
        platform: &'a Platform,
        time: TimeOfDay,
        tuning: &'a Trains,
    ) -> impl Iterator<Item = Train> {
        let stopping = self.running(platform, time, tuning).filter(|it| it.working.is_some());
        let trains = stopping.map(move |visit| self.describe(visit, time, platform, time, tuning));
        // Tomorrow's trains are not listed under tonight's last.
        trains.scan(false, |is_over, train| {
            (!std::mem::replace(is_over, train.is_last)).then_some(train)
        })
    }

    /// From the one with this number on. They are counted from a period before midnight.
    fn visits(&self, first: u32) -> impl Iterator<Item = Visit> {
        let count = self.slots.len() as u32;
        (first..).map_while(move |number| {
            let slot = self.slots[number.checked_rem(count)? as usize];
            let minutes = number / count * self.period + slot.minute + self.shift;
            let at = TimeOfDay::from_minutes(minutes.saturating_sub(self.period));
            Some(Visit { number, at, working: slot.working })
        })
    }

    fn first_not_over(&self, time: TimeOfDay, tuning: &Trains) -> u32 {
        let minutes = time.minutes().saturating_sub(HEADWAY) + self.period - self.shift;
        let earlier = self.slots.partition_point(|slot| slot.minute < minutes % self.period);
        let near = minutes / self.period * self.slots.len() as u32 + earlier as u32;
        let mut from_there = self.visits(near).take(self.slots.len() + 1);
        from_there.find(|visit| visit.ends(tuning) > time).map_or(near, |visit| visit.number)
    }

    /// Those that are not over, and are not cancelled by the night or a suspension.
    fn running<'a>(
        &'a self,
        platform: &'a Platform,
        time: TimeOfDay,
        tuning: &'a Trains,
    ) -> impl Iterator<Item = Visit> {
        let resumes = match platform.trouble {
            Some(Trouble::Suspended { until }) => until,
            _ => TimeOfDay::default(),
        };
        let ahead = self.visits(self.first_not_over(time.max(resumes), tuning));
        // However the hours of service are tuned, the search must end.
        let ahead = ahead.take(self.slots.len() * (TimeOfDay::MINUTES_A_DAY / HOUR) as usize);
        ahead.filter(move |it| it.ends(tuning) > time && it.at >= resumes && tuning.run_at(it.at))
    }

    /// `since` is when the platform fell empty.
    fn describe(
        &self,
        visit: Visit,
        since: TimeOfDay,
        platform: &Platform,
        time: TimeOfDay,
        tuning: &Trains,
    ) -> Train {
        let begins = visit.at - (tuning.approaching + tuning.arriving);
        let train = match time - begins {
            _ if time < begins => Train {
                elapsed: time - since,
                lasts: begins - since,
                countdown: visit.at - time,
                ..Train::NONE
            },
            into => Train::visiting(into, tuning),
        };
        let passes = visit.working.is_none();
        let late = match platform.trouble {
            Some(Trouble::Delayed(minutes)) => TimeOfDay::MINUTE * u32::from(minutes),
            _ => Ticks::ZERO,
        };
        let mut later = self.visits(visit.number + 1).filter(|it| it.working.is_some());
        Train {
            phase: if passes && train.phase == Phase::Arriving {
                Phase::Passing
            } else {
                train.phase
            },
            number: visit.number,
            working: visit.working,
            passes,
            due: Some(visit.at - late),
            is_last: !passes && later.next().is_some_and(|next| !tuning.run_at(next.at)),
            ..train
        }
    }
}

impl Visit {
    fn ends(&self, tuning: &Trains) -> TimeOfDay {
        match self.working {
            Some(_) => self.at + tuning.dwelling + tuning.closing + tuning.leaving,
            None => self.at,
        }
    }
}

/// An hour's trains, each kind spread evenly among the others.
fn running_order(platform: &Platform, rng: &mut Rng) -> Vec<usize> {
    /// The hour, in parts small enough to tell any two trains apart.
    const PARTS: u32 = 3_600;
    let an_hour = |every: u32| ((HOUR + every / 2) / every.max(1)).max(1);
    let mut counts: Vec<_> = platform.trains.iter().map(|it| an_hour(it.every.into())).collect();
    while counts.iter().sum::<u32>() > HOUR / HEADWAY
        && let Some(most @ 2..) = counts.iter_mut().max()
    {
        *most -= 1;
    }
    let mut order = Vec::new();
    for (working, count) in counts.into_iter().enumerate() {
        let first = rng.below(PARTS / count);
        order.extend((0..count).map(|nth| (first + nth * PARTS / count, working)));
    }
    order.sort();
    order.into_iter().map(|(_, working)| working).collect()
}
