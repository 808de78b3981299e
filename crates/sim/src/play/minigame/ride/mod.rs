//! The ride: the line's stops pass one at a time, and you get off at one of them.

mod course;
mod view;

pub(crate) use course::{Bearing, Course, Overtaking};
pub use view::{Outside, PassingView, RideView, StopView};

use super::{Load, Outcome, Passengers, Play, Progress};
use crate::base::clock::TimeOfDay;
use crate::base::edition::Edition;
use crate::base::event::Cue;
use crate::base::input::Key;
use crate::base::rng::Seed;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::language::WordId;
use crate::play::happening::{Happening, Mistake};
use crate::transit::network::{Call, Itinerary, Network, Style, Verdict};

/// How far between two stops a mistake dawns on the party: as the station that they pass is abreast.
const DAWNS: Percent = Percent(50);

#[derive(Clone, Debug, Hash)]
pub struct RideSetup {
    pub seed: Seed,
    pub train: Itinerary,
    pub destination: WordId,
    pub verdict: Verdict,
    /// Sets how long the doors stay open, and whether anyone wants to get past.
    pub load: Load,
    pub passengers: Passengers,
    pub friends: u8,
    pub underground: bool,
    pub tips: bool,
}

impl RideSetup {
    /// To the train's last stop, in a car like any other.
    pub(crate) fn plain(train: Itinerary, seed: Seed, friends: u8) -> Self {
        Self {
            seed,
            destination: train.last_call().station,
            verdict: Verdict::Right { stops: train.calls().len() as u16 },
            load: Load::Busy,
            passengers: Load::Busy.into(),
            underground: false,
            tips: false,
            train,
            friends,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RidePhase {
    Moving,
    Open,
    /// There is still time to slip out.
    Closing,
}

/// Of a train, facing the way that it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Ride {
    setup: RideSetup,
    /// Of the notices on its display.
    edition: Edition,
    /// Nothing where a wrong train loses the level.
    course: Option<Course>,
    /// The party has seen that it should not be here.
    astray: bool,
    /// How many stops there are before the ride is over.
    stops: u16,
    /// How many of them have been left behind.
    passed: u16,
    phase: RidePhase,
    in_phase: Ticks,
    hurrying: bool,
    passer_by: Option<PasserBy>,
    /// Enter was pressed before the train had stopped.
    too_eager: bool,
    age: Ticks,
}

/// Someone in a full car who wants to get off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PasserBy {
    Waiting,
    Leaving { since: Ticks },
}

impl Ride {
    pub fn new(setup: RideSetup, edition: Edition, content: &Content) -> Self {
        let to_destination = setup.train.stops_to(setup.destination);
        let few = content.minigames.ride.wrong_train_stops.min(setup.train.calls().len() as u16);
        Self {
            stops: to_destination.filter(|_| setup.verdict.is_right()).unwrap_or(few),
            setup,
            edition,
            course: None,
            astray: false,
            passed: 0,
            phase: RidePhase::Moving,
            in_phase: Ticks::ZERO,
            hurrying: false,
            passer_by: None,
            too_eager: false,
            age: Ticks::ZERO,
        }
    }

    /// A ride to the end of the line, on its way to one of its stops.
    pub fn on_course(setup: RideSetup, course: Course, stop: u16, content: &Content) -> Self {
        let stops = setup.train.calls().len() as u16;
        let passed = stop.min(stops.saturating_sub(1));
        Self { stops, passed, course: Some(course), ..Self::new(setup, Edition::LATEST, content) }
    }

    /// For a ride that is taken up again, on which the party may have seen its mistake already.
    pub fn astray_if(self, astray: bool) -> Self {
        Self { astray, ..self }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        if self.age == Ticks::ZERO {
            play.events.sound(Cue::Announcement);
        }
        self.age.tick();
        if play.pad.confirm() {
            if self.phase != RidePhase::Moving {
                return Progress::Done(Outcome::GotOff { at: self.call().station });
            }
            self.too_eager = true;
            play.events.sound(Cue::Bump);
        }
        self.make_way(play);
        let pace = if play.pad.kept(Key::Right) { self.hurried_pace(play.content) } else { 1 };
        self.hurrying = pace > 1;
        self.in_phase += Ticks(pace.max(1));
        self.look_up(play);
        if self.holds_the_doors() {
            self.in_phase = self.in_phase.min(play.content.minigames.ride.glance);
        }
        // It takes a new press to cut a stop short, so a key held on the way in misses nothing.
        let seen_enough = self.can_ride_on(play.content) && play.pad.pressed(Key::Right);
        if seen_enough || self.in_phase >= self.phase_time(play.content) {
            return self.next_phase(play);
        }
        Progress::Playing
    }

    /// How many times faster this part of the ride goes for someone in a hurry.
    fn hurried_pace(&self, content: &Content) -> u32 {
        let tuning = &content.minigames.ride;
        let is_moving = self.phase == RidePhase::Moving;
        match &self.course {
            Some(course) if self.passed < course.idle_stops() => {
                let whole: Ticks = (0..course.idle_stops())
                    .map(|stop| self.time_to(stop, content) + self.longest_stop(content))
                    .sum();
                whole.0.div_ceil(tuning.idle_stops_take.0.max(1)).max(tuning.hurry)
            }
            Some(course)
                if self.passing().is_some_and(|it| it.station == course.bearing.wanted) =>
            {
                1
            }
            Some(_) if is_moving => tuning.hurry_near_the_stop,
            None if is_moving => tuning.hurry,
            _ => 1,
        }
    }

    /// The stops go by too fast to be announced.
    pub fn is_rolling(&self) -> bool {
        self.hurrying && self.course.as_ref().is_some_and(|it| self.passed < it.idle_stops())
    }

    /// Lets a mistake dawn on the party, when it can be seen.
    fn look_up(&mut self, play: &mut Play) {
        let Some(mistake) = self.mistake().filter(|_| !self.astray) else { return };
        let is_plain = mistake == Mistake::RodePast
            || self.in_phase >= self.time_to(self.passed, play.content) * DAWNS
            || self.phase != RidePhase::Moving;
        if is_plain {
            self.astray = true;
            play.happenings.push(Happening::WentAstray(mistake));
        }
    }

    fn mistake(&self) -> Option<Mistake> {
        self.course.as_ref()?.mistake_by(self.passed)
    }

    fn make_way(&mut self, play: &mut Play) {
        match &mut self.passer_by {
            Some(PasserBy::Waiting) if play.pad.pressed(Key::Left) => {
                play.events.sound(Cue::Step);
                self.passer_by = Some(PasserBy::Leaving { since: Ticks::ZERO });
            }
            Some(PasserBy::Leaving { since }) => since.tick(),
            _ => {}
        }
    }

    fn next_phase(&mut self, play: &mut Play) -> Progress {
        let tuning = &play.content.minigames.ride;
        let (phase, cue) = match self.phase {
            RidePhase::Moving => {
                let mut rng = self.setup.seed.rng(("passer-by", self.passed));
                let wants_out = self.setup.load == Load::Full && rng.chance(tuning.passer_by);
                self.passer_by = wants_out.then_some(PasserBy::Waiting);
                (RidePhase::Open, Cue::DoorsOpen)
            }
            RidePhase::Open => {
                if self.is_in_the_way() {
                    *play.penalty += tuning.blocking;
                    play.happenings.push(Happening::BlockedTheDoors);
                    self.passer_by = Some(PasserBy::Leaving { since: Ticks::ZERO });
                }
                (RidePhase::Closing, Cue::DoorSignal)
            }
            RidePhase::Closing if self.passed + 1 >= self.stops => {
                let all_change = Outcome::GotOff { at: self.call().station };
                return Progress::Done(if self.course.is_some() {
                    all_change
                } else {
                    Outcome::RodeOn
                });
            }
            RidePhase::Closing => {
                (self.passed, self.passer_by) = (self.passed + 1, None);
                (RidePhase::Moving, Cue::Announcement)
            }
        };
        if !self.is_rolling() {
            play.events.sound(cue);
        }
        (self.phase, self.in_phase, self.too_eager) = (phase, Ticks::ZERO, false);
        Progress::Playing
    }

    pub fn phase(&self) -> RidePhase {
        self.phase
    }

    pub fn passed(&self) -> u16 {
        self.passed
    }

    /// Where the doors open, all the way. A bus has its door at the kerb.
    pub fn doors(&self, network: &Network) -> Side {
        let is_bus = network[self.setup.train.line()].style == Style::Bus;
        let is_left = is_bus || self.setup.seed.derive("doors").0.is_multiple_of(2);
        if is_left { Side::Left } else { Side::Right }
    }

    pub fn ends_at_this_call(&self, network: &Network) -> bool {
        let call = self.call();
        let is_last = usize::from(self.passed) + 1 == self.setup.train.calls().len();
        is_last && call.station == self.setup.train.terminus() && !network[call.line].is_loop
    }

    pub fn phase_time(&self, content: &Content) -> Ticks {
        let tuning = &content.minigames.ride;
        match self.phase {
            RidePhase::Moving => self.time_to(self.passed, content),
            RidePhase::Open if self.overtaking().is_some() => tuning.overtaken,
            RidePhase::Open => tuning.doors_open.at(self.setup.load),
            RidePhase::Closing => tuning.doors_closing,
        }
    }

    /// From the stop before.
    fn time_to(&self, stop: u16, content: &Content) -> Ticks {
        content.minigames.ride.between_stops * u32::from(self.stretches_to(stop))
    }

    /// It is twice as far to a stop when a station goes by on the way.
    fn stretches_to(&self, stop: u16) -> u16 {
        1 + u16::from(self.course.is_some() && !self.setup.train.passed_before(stop).is_empty())
    }

    fn longest_stop(&self, content: &Content) -> Ticks {
        let tuning = &content.minigames.ride;
        tuning.doors_open.at(self.setup.load) + tuning.doors_closing
    }

    /// The station that goes by the window on the way to this stop.
    fn passing(&self) -> Option<Call> {
        let course = self.course.as_ref().filter(|_| self.phase == RidePhase::Moving)?;
        course.seen_passing(self.setup.train.passed_before(self.passed))
    }

    pub fn overtaking(&self) -> Option<Overtaking> {
        self.course.as_ref()?.overtaking_at(self.passed)
    }

    pub fn goes_where_it_goes(&self) -> bool {
        self.course.is_some()
    }

    pub fn train(&self) -> &Itinerary {
        &self.setup.train
    }

    pub fn is_astray(&self) -> bool {
        self.astray
    }

    pub fn time(&self, content: &Content) -> Option<TimeOfDay> {
        let (course, stop) = (self.course.as_ref()?, self.passed);
        let (from, to) = match self.phase {
            RidePhase::Moving => (course.departure_for(stop), course.arrival(stop)),
            RidePhase::Open | RidePhase::Closing => return Some(course.arrival(stop)),
        };
        Some(course::between(from, to, self.in_phase, self.phase_time(content)))
    }

    fn holds_the_doors(&self) -> bool {
        let waits = self.course.as_ref().is_some_and(|course| course.waits_at(self.passed));
        self.shows_the_way_out() || (waits && self.phase == RidePhase::Open)
    }

    /// A newcomer is told of the right stop, and gets all the time they need to step out.
    fn shows_the_way_out(&self) -> bool {
        self.setup.tips
            && self.phase == RidePhase::Open
            && self.call().station == self.setup.destination
    }

    pub fn is_in_the_way(&self) -> bool {
        self.passer_by == Some(PasserBy::Waiting)
    }

    fn can_ride_on(&self, content: &Content) -> bool {
        self.phase == RidePhase::Open
            && self.in_phase >= content.minigames.ride.glance
            && !self.is_in_the_way()
    }

    /// The stop that the train stands at or is heading for.
    pub fn call(&self) -> Call {
        self.setup.train.calls()[usize::from(self.passed)]
    }
}
