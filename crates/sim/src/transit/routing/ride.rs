//! One train of a route, from boarding it to getting off.

use super::boarding::Boarding;
use super::router::Step;
use super::{Railways, direction};
use crate::base::text::Localised;
use crate::language::WordId;
use crate::transit::network::{Call, Fare, Itinerary, Minutes, Network};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ride {
    /// The usual one of those to take.
    pub train: Itinerary,
    pub stops: u16,
    pub minutes: Minutes,
    pub boarding: Boarding,
}

impl Ride {
    pub(super) fn new(step: Step, network: &Network) -> Option<Self> {
        let (boarding, usual) = Boarding::new(step, network)?;
        let train = network.itinerary(usual.departure);
        let stops = train.stops_to(network[step.to].name)?;
        Some(Self { train, stops, minutes: usual.ride?, boarding })
    }

    pub fn from(&self) -> WordId {
        self.train.origin.station
    }

    pub fn to(&self) -> WordId {
        self.last_call().station
    }

    pub(crate) fn calls(&self) -> &[Call] {
        &self.train.calls()[..self.stops.into()]
    }

    pub(crate) fn last_call(&self) -> Call {
        self.calls().last().copied().unwrap_or(self.train.origin)
    }

    /// Every station on the way, whether the train stops there or not.
    pub(crate) fn track(&self) -> &[Call] {
        self.train.track_to(self.stops)
    }

    /// What it costs on its own.
    pub fn fare(&self, network: &Network) -> Fare {
        network.fare([self.track()])
    }

    /// Where the train runs on along another line, and the first station on that line.
    pub fn joints(&self) -> impl Iterator<Item = (WordId, Call)> {
        let pairs = self.track().windows(2).filter(|pair| pair[0].line != pair[1].line);
        pairs.map(|pair| (pair[0].station, pair[1]))
    }

    /// The names that signs put before 方面 for this train.
    pub fn bound_for<'a>(&self, railways: impl Into<Railways<'a>>) -> Vec<WordId> {
        direction::bound_for(&self.train, railways.into())
    }

    /// What catches visitors out on this ride.
    pub fn warning<'a>(&self, railways: impl Into<Railways<'a>>) -> Option<&'a Localised> {
        let (from, to) = (self.train.origin.id, self.last_call().id);
        let trap = railways.into().connections.traps.iter().find(|trap| {
            trap.line.is_none_or(|line| self.track().iter().any(|call| call.line == line))
                && (trap.at.is_empty() || trap.at.contains(&from) || trap.at.contains(&to))
                && (trap.to.is_empty() || trap.to.contains(&to))
        });
        trap.map(|trap| &trap.text)
    }
}
