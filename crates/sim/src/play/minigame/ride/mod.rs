//! The ride: the line's stops pass one at a time, and you get off at one of them.

mod view;

pub use view::{Outside, RideView, StopView};

use super::{Load, Outcome, Passengers, Play, Progress};
use crate::base::edition::Edition;
use crate::base::event::Cue;
use crate::base::input::Key;
use crate::base::rng::Seed;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::WordId;
use crate::play::happening::Happening;
use crate::transit::network::{Call, Itinerary, Network, Style, Verdict};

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
    /// How many stops there are before the ride is lost.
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
            passed: 0,
            phase: RidePhase::Moving,
            in_phase: Ticks::ZERO,
            hurrying: false,
            passer_by: None,
            too_eager: false,
            age: Ticks::ZERO,
        }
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
        self.hurrying = self.phase == RidePhase::Moving && play.pad.held(Key::Right);
        let pace = if self.hurrying { play.content.minigames.ride.hurry } else { 1 };
        self.in_phase += Ticks(pace.max(1));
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
                return Progress::Done(Outcome::RodeOn);
            }
            RidePhase::Closing => {
                (self.passed, self.passer_by) = (self.passed + 1, None);
                (RidePhase::Moving, Cue::Announcement)
            }
        };
        play.events.sound(cue);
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
            RidePhase::Moving => tuning.between_stops,
            RidePhase::Open => tuning.doors_open.at(self.setup.load),
            RidePhase::Closing => tuning.doors_closing,
        }
    }

    /// A newcomer gets all the time they need to step out at the right stop.
    fn holds_the_doors(&self) -> bool {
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
