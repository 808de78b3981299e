//! A train's phase is a pure function of the timetable and the time.

use crate::base::rng::Rng;
use crate::base::tuning::Trains;
use crate::base::units::Ticks;
use crate::place::leg::{Leg, Platform, Service};
use crate::place::map::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Away,
    /// The jingle plays, and headlights show in the tunnel.
    Approaching,
    Arriving,
    Dwelling,
    /// The door signal sounds. It is not too late to board.
    Closing,
    Leaving,
}

/// One platform's train at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Train {
    pub phase: Phase,
    /// How far into the phase it is, and how long the phase lasts.
    pub elapsed: Ticks,
    pub lasts: Ticks,
    /// It counts up with each train at this platform.
    pub number: u32,
    /// It runs without passengers, and keeps its doors shut.
    pub empty: bool,
    /// Until its doors open, or until they have shut if it is in.
    pub countdown: Ticks,
}

impl Train {
    const NONE: Self = Self {
        phase: Phase::Away,
        elapsed: Ticks::ONE,
        lasts: Ticks::ONE,
        number: 0,
        empty: false,
        countdown: Ticks::ZERO,
    };

    fn at(platform: &Platform, time: Ticks, tuning: &Trains) -> Self {
        if platform.service == Service::Suspended {
            return Self::NONE;
        }
        let (visit, now) = (time.0 / platform.every.0, Ticks(time.0 % platform.every.0));
        let opens = tuning.approaching + tuning.arriving;
        let shuts = opens + tuning.dwelling + tuning.closing;
        let (phase, begins, lasts) = match now {
            _ if now < tuning.approaching => (Phase::Approaching, Ticks::ZERO, tuning.approaching),
            _ if now < opens => (Phase::Arriving, tuning.approaching, tuning.arriving),
            _ if now < opens + tuning.dwelling => (Phase::Dwelling, opens, tuning.dwelling),
            _ if now < shuts => (Phase::Closing, opens + tuning.dwelling, tuning.closing),
            _ if now < shuts + tuning.leaving => (Phase::Leaving, shuts, tuning.leaving),
            _ => (Phase::Away, shuts + tuning.leaving, platform.every - shuts - tuning.leaving),
        };
        let next_change = [opens, shuts]
            .into_iter()
            .find(|&change| now < change)
            .unwrap_or(platform.every + opens);
        let number = visit + u32::from(phase == Phase::Away);
        let empty = runs_empty(platform, number);
        Self { phase, elapsed: now - begins, lasts, number, empty, countdown: next_change - now }
    }

    /// A train in the middle of its stop, for a still picture.
    pub fn standing(platform: &Platform) -> Self {
        let phase =
            if platform.service == Service::Suspended { Phase::Away } else { Phase::Dwelling };
        Self { phase, elapsed: Ticks::seconds(2), lasts: Ticks::seconds(4), ..Self::NONE }
    }

    /// The train after this one, which is still on its way.
    pub fn following(self, platform: &Platform, tuning: &Trains) -> Self {
        let countdown = match self.phase {
            Phase::Leaving => self.countdown,
            _ if self.is_in() => self.countdown + platform.every - tuning.dwelling - tuning.closing,
            _ => self.countdown + platform.every,
        };
        let number = self.number + 1;
        Self { number, empty: runs_empty(platform, number), countdown, ..Self::NONE }
    }

    pub fn is_in(self) -> bool {
        matches!(self.phase, Phase::Dwelling | Phase::Closing)
    }

    pub(crate) fn doors_are_open(self) -> bool {
        self.is_in() && !self.empty
    }

    pub fn begins(self, phase: Phase) -> bool {
        self.phase == phase && self.elapsed == Ticks::ZERO
    }
}

fn runs_empty(platform: &Platform, number: u32) -> bool {
    platform.empty_every.is_some_and(|nth| number.is_multiple_of(nth.into()))
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Timetable {
    now: Ticks,
    /// How far into its timetable each platform was at the start.
    offsets: Vec<Ticks>,
}

impl Timetable {
    pub fn new(leg: &Leg, mut rng: Rng) -> Self {
        let cycle =
            |platform: &Platform| platform.every * u32::from(platform.empty_every.unwrap_or(1));
        Self {
            now: Ticks::ZERO,
            offsets: leg
                .platforms
                .iter()
                .map(|platform| Ticks(rng.below(cycle(platform).0)))
                .collect(),
        }
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn advance(&mut self, time: Ticks) {
        self.now += time;
    }

    pub fn trains<'a>(
        &self,
        leg: &'a Leg,
        tuning: &Trains,
    ) -> impl Iterator<Item = (&'a Platform, Train)> {
        let platforms = leg.platforms.iter().zip(&self.offsets);
        platforms.map(move |(platform, &offset)| {
            (platform, Train::at(platform, self.now + offset, tuning))
        })
    }

    pub fn train(&self, leg: &Leg, track: Track, tuning: &Trains) -> Train {
        let found =
            leg.platforms.iter().zip(&self.offsets).find(|(platform, _)| platform.track == track);
        found.map_or(Train::NONE, |(platform, &offset)| {
            Train::at(platform, self.now + offset, tuning)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::level::Level;
    use crate::testing::{content, small_level};

    #[test]
    fn a_train_goes_through_six_phases_and_its_jingle_comes_five_seconds_ahead() {
        let level = Level::parse("small", &small_level().to_string(), content()).unwrap();
        let platform = &level.legs()[0].platforms[0];
        let life = (0..=platform.every.0)
            .map(|time| Train::at(platform, Ticks(time), &content().tuning.trains));
        let changes: Vec<_> = life.filter(|train| train.elapsed == Ticks::ZERO).collect();
        let phases: Vec<_> = changes.iter().map(|train| train.phase).collect();
        use Phase::*;
        assert_eq!(phases, [Approaching, Arriving, Dwelling, Closing, Leaving, Away, Approaching]);
        assert_eq!(changes[0].countdown, Ticks::seconds(5));
    }

    #[test]
    fn the_following_train_opens_its_doors_when_it_is_said_to() {
        let level = Level::parse("small", &small_level().to_string(), content()).unwrap();
        let platform = &Platform { empty_every: Some(2), ..level.legs()[0].platforms[0].clone() };
        let tuning = &content().tuning.trains;
        for now in (0..2 * platform.every.0).map(Ticks) {
            let promised = Train::at(platform, now, tuning).following(platform, tuning);
            let then = Train::at(platform, now + promised.countdown, tuning);
            assert!(then.begins(Phase::Dwelling));
            assert_eq!((then.number, then.empty), (promised.number, promised.empty));
        }
    }
}
