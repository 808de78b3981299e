//! A train's phase is a pure function of the timetable and the time.

use super::schedule::Schedule;
use crate::base::clock::TimeOfDay;
use crate::base::rng::Rng;
use crate::base::tuning::Trains;
use crate::base::units::Ticks;
use crate::place::leg::{Leg, Platform, Service, Trouble};
use crate::place::map::Track;
use crate::transit::network::{Itinerary, Network};

/// With no train for this many minutes, a platform has shut for the night.
const LONGEST_GAP: u32 = 150;
/// How many trains a board lists where they run by the clock.
const LISTED: usize = 3;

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
    /// It runs through without stopping.
    Passing,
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
    /// Which of the trains that share the platform it is.
    pub working: Option<usize>,
    /// It does not stop here.
    pub passes: bool,
    /// Its time on the board, which a late train has left behind.
    pub due: Option<TimeOfDay>,
    /// Of the day.
    pub is_last: bool,
}

impl Train {
    pub(super) const NONE: Self = Self {
        phase: Phase::Away,
        elapsed: Ticks::ONE,
        lasts: Ticks::ONE,
        number: 0,
        empty: false,
        countdown: Ticks::ZERO,
        working: None,
        passes: false,
        due: None,
        is_last: false,
    };

    fn at(platform: &Platform, time: Ticks, tuning: &Trains) -> Self {
        if platform.service == Service::Suspended {
            return Self::NONE;
        }
        let (visit, now) = (time.0 / platform.every.0, Ticks(time.0 % platform.every.0));
        let mut train = Self::visiting(now, tuning);
        if matches!(train.phase, Phase::Leaving | Phase::Away) {
            train.countdown = platform.every + tuning.approaching + tuning.arriving - now;
        }
        if train.phase == Phase::Away {
            train.lasts = platform.every - tuning.visit();
        }
        let number = visit + u32::from(train.phase == Phase::Away);
        Self { number, empty: runs_empty(platform, number), ..train }
    }

    /// So long after its jingle.
    pub(super) fn visiting(now: Ticks, tuning: &Trains) -> Self {
        let opens = tuning.approaching + tuning.arriving;
        let shuts = opens + tuning.dwelling + tuning.closing;
        let (phase, begins, lasts) = match now {
            _ if now < tuning.approaching => (Phase::Approaching, Ticks::ZERO, tuning.approaching),
            _ if now < opens => (Phase::Arriving, tuning.approaching, tuning.arriving),
            _ if now < opens + tuning.dwelling => (Phase::Dwelling, opens, tuning.dwelling),
            _ if now < shuts => (Phase::Closing, opens + tuning.dwelling, tuning.closing),
            _ if now < shuts + tuning.leaving => (Phase::Leaving, shuts, tuning.leaving),
            _ => (Phase::Away, shuts + tuning.leaving, Ticks::ONE),
        };
        let countdown = if now < opens { opens - now } else { shuts - now };
        Self { phase, elapsed: now - begins, lasts, countdown, ..Self::NONE }
    }

    /// Where it goes from its platform.
    pub fn itinerary(self, platform: &Platform) -> &Itinerary {
        let working = self.working.and_then(|working| platform.trains.get(working));
        working.map_or(&platform.train, |working| &working.itinerary)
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
    /// How long the party has been in the station.
    now: Ticks,
    rhythm: Rhythm,
    /// For so long, no train is known to do anything new.
    lull: Ticks,
}

/// Each has an entry for each platform.
#[derive(Clone, Debug, Hash)]
enum Rhythm {
    /// One train comes again and again, from this far into its round.
    Rounds(Vec<Ticks>),
    /// Several come by the clock.
    Day { time: TimeOfDay, schedules: Vec<Schedule> },
}

/// What a platform's board has to tell.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// The first to leave first.
    pub trains: Vec<Train>,
    pub by_the_clock: bool,
    pub halt: Option<Halt>,
}

impl Listing {
    /// For a still picture, and for measuring the board.
    pub fn still(platform: &Platform) -> Self {
        let by_the_clock = !platform.trains.is_empty() || platform.trouble.is_some();
        let train = |nth: usize| Train {
            working: nth.checked_rem(platform.trains.len()),
            due: Some(TimeOfDay::at(10, 4 * nth as u32)),
            ..Train::standing(platform)
        };
        let trains = (0..if by_the_clock { LISTED } else { 2 }).map(train).collect();
        Self { trains, by_the_clock, halt: None }
    }
}

/// Why no trains come to a platform, and when they will again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Suspension { until: TimeOfDay },
    Night { until: TimeOfDay },
}

impl Timetable {
    pub fn new(leg: &Leg, mut rng: Rng) -> Self {
        let cycle =
            |platform: &Platform| platform.every * u32::from(platform.empty_every.unwrap_or(1));
        let offsets = leg.platforms.iter().map(|platform| Ticks(rng.below(cycle(platform).0)));
        Self { now: Ticks::ZERO, lull: Ticks::ZERO, rhythm: Rhythm::Rounds(offsets.collect()) }
    }

    pub fn by_the_clock(leg: &Leg, time: TimeOfDay, mut rng: Rng, network: &Network) -> Self {
        let schedule = |platform: &Platform| {
            let is_passed = network.services().pass_through(platform.train.origin);
            Schedule::new(platform, is_passed, &mut rng)
        };
        let schedules = leg.platforms.iter().map(schedule).collect();
        Self { now: Ticks::ZERO, lull: Ticks::ZERO, rhythm: Rhythm::Day { time, schedules } }
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Nothing where trains do not run by the clock.
    pub fn time_of_day(&self) -> Option<TimeOfDay> {
        match self.rhythm {
            Rhythm::Rounds(_) => None,
            Rhythm::Day { time, .. } => Some(time),
        }
    }

    pub fn advance(&mut self, by: Ticks) {
        self.now += by;
        self.skip(by);
    }

    /// Whether there is no need to look at the trains in this tick.
    pub fn is_in_a_lull(&self) -> bool {
        self.lull > Ticks::ZERO
    }

    pub fn begin_a_lull(&mut self, lasts: Ticks) {
        self.lull = lasts;
    }

    /// Puts the clock forward with nothing seen to happen.
    pub fn skip(&mut self, by: Ticks) {
        self.lull = self.lull - by;
        if let Rhythm::Day { time, .. } = &mut self.rhythm {
            *time += by;
        }
    }

    /// Puts the clock forward, and never back.
    pub fn skip_to(&mut self, later: TimeOfDay) {
        self.lull = Ticks::ZERO;
        if let Rhythm::Day { time, .. } = &mut self.rhythm {
            *time = later.max(*time);
        }
    }

    /// Has one of a platform's trains open its doors in this minute.
    pub fn align(&mut self, leg: &Leg, track: Track, working: usize, at: TimeOfDay) {
        if let (Rhythm::Day { schedules, .. }, Some(place)) = (&mut self.rhythm, place(leg, track))
        {
            schedules[place].align(working, at);
            self.lull = Ticks::ZERO;
        }
    }

    pub fn trains<'a>(
        &self,
        leg: &'a Leg,
        tuning: &Trains,
    ) -> impl Iterator<Item = (&'a Platform, Train)> {
        let platforms = leg.platforms.iter().enumerate();
        platforms.map(move |(place, platform)| (platform, self.train_at(place, platform, tuning)))
    }

    pub fn train(&self, leg: &Leg, track: Track, tuning: &Trains) -> Train {
        place(leg, track)
            .map_or(Train::NONE, |place| self.train_at(place, &leg.platforms[place], tuning))
    }

    fn train_at(&self, place: usize, platform: &Platform, tuning: &Trains) -> Train {
        match &self.rhythm {
            Rhythm::Rounds(offsets) => Train::at(platform, self.now + offsets[place], tuning),
            Rhythm::Day { time, schedules } => schedules[place].train(platform, *time, tuning),
        }
    }

    pub fn listing(&self, leg: &Leg, track: Track, tuning: &Trains) -> Listing {
        let trains = place(leg, track).map_or(Vec::new(), |place| {
            let platform = &leg.platforms[place];
            match &self.rhythm {
                Rhythm::Rounds(_) => {
                    let train = self.train_at(place, platform, tuning);
                    vec![train, train.following(platform, tuning)]
                }
                Rhythm::Day { time, schedules } => {
                    schedules[place].listing(platform, *time, tuning).take(LISTED).collect()
                }
            }
        });
        let by_the_clock = self.time_of_day().is_some();
        Listing { trains, by_the_clock, halt: self.halt(leg, track, tuning) }
    }

    pub fn halt(&self, leg: &Leg, track: Track, tuning: &Trains) -> Option<Halt> {
        let (time, next) = (self.time_of_day()?, self.train(leg, track, tuning));
        let until = time + next.lasts - next.elapsed;
        match leg.platform(track)?.trouble {
            _ if next.phase != Phase::Away || next.due.is_none() => None,
            Some(Trouble::Suspended { until: resumes }) if time < resumes => {
                Some(Halt::Suspension { until })
            }
            _ => (until > time.after_minutes(LONGEST_GAP)).then_some(Halt::Night { until }),
        }
    }
}

fn place(leg: &Leg, track: Track) -> Option<usize> {
    leg.platforms.iter().position(|platform| platform.track == track)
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
