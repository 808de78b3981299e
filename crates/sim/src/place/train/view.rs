//! Trains as they are seen from the station.

use super::{Phase, Train};
use crate::base::units::Ticks;
use crate::place::leg::{Edge, Platform, Service};
use crate::place::map::Track;
use crate::transit::network::Line;
use crate::transit::world::World;

#[derive(Clone, Debug)]
pub struct TrainView<'a> {
    pub track: Track,
    /// The train stands centred on it.
    pub edge: Edge,
    pub line: &'a Line,
    /// Which way it runs.
    pub eastbound: bool,
    pub phase: Phase,
    /// How far into the phase it is, and how long the phase lasts.
    pub elapsed: Ticks,
    pub lasts: Ticks,
    /// Its lights are off and its doors stay shut.
    pub empty: bool,
    /// It has to be squeezed into.
    pub full: bool,
    /// Its first car is pink.
    pub women_only: bool,
    pub suspended: bool,
    /// The leader is close enough to see the edge lamps blink.
    pub near: bool,
}

impl<'a> TrainView<'a> {
    pub(crate) fn new(platform: &Platform, train: Train, near: bool, world: World<'a>) -> Self {
        Self {
            track: platform.track,
            edge: platform.edge,
            line: &world.network[train.itinerary(platform).line()],
            // Trains keep left, so the two sides of an island platform run opposite ways.
            eastbound: platform.edge.rails == crate::base::input::Direction::Up,
            phase: train.phase,
            elapsed: train.elapsed,
            lasts: train.lasts,
            empty: train.empty,
            full: platform.full,
            women_only: platform.women_only.is_some(),
            suspended: platform.service == Service::Suspended,
            near,
        }
    }
}

/// When a platform's train comes or goes, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    LeavesIn(u32),
    ArrivesIn(u32),
    /// The line is suspended, or the train is empty.
    NoService,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub track: Track,
    pub due: Due,
}

impl Departure {
    /// Nothing departs from a platform that is only for getting off.
    pub(crate) fn new(platform: &Platform, train: Train) -> Option<Self> {
        let due = match platform.service {
            Service::ArrivalOnly => return None,
            Service::Running if train.doors_are_open() => {
                Due::LeavesIn(train.countdown.seconds_left())
            }
            Service::Running if !train.empty || train.phase == Phase::Leaving => {
                Due::ArrivesIn(train.countdown.seconds_left())
            }
            Service::Running | Service::Suspended => Due::NoService,
        };
        Some(Self { track: platform.track, due })
    }

    /// For one who is to read the signs: it does not give away which trains take no passengers.
    pub(crate) fn unmarked(platform: &Platform, train: Train) -> Option<Self> {
        let departure = Self::new(platform, Train { empty: false, ..train })?;
        (departure.due != Due::NoService).then_some(departure)
    }
}
