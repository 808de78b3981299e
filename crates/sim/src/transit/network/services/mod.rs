//! The trains of a weekday's middle hours: where each kind stops, how often, and where it runs on.

mod file;

use std::ops::Range;

use super::{Call, Heading, Itinerary, LineId, Network, StationId};
use crate::language::WordId;

pub type Minutes = u16;

/// Where one kind of train stops on one line, in the line's order.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub line: LineId,
    /// Such as 急行.
    pub kind: WordId,
    /// Whether it needs a ticket besides the fare.
    pub extra_ticket: bool,
    timings: Vec<Timing>,
}

/// A stop, or a junction that the train passes on its way to another line.
#[derive(Clone, Copy, Debug)]
struct Timing {
    position: usize,
    /// From the pattern's beginning.
    minutes: Minutes,
    stops: bool,
}

impl Pattern {
    /// Each with the minutes from the pattern's beginning. A loop ends with its first stop again.
    pub fn stops<'a>(&'a self, network: &'a Network) -> impl Iterator<Item = (WordId, Minutes)> {
        let stops = self.timings.iter().filter(|timing| timing.stops);
        stops.map(|stop| (network[self.line].stops[stop.position].station, stop.minutes))
    }
}

/// A train that runs again and again, in one direction, along one line or through onto others.
#[derive(Clone, Debug)]
pub struct Service {
    pub every: Minutes,
    /// What its boards show, if that is not its last stop.
    shown_for: Option<WordId>,
    /// Those that it follows, one after the other, by their place in the list.
    patterns: Vec<usize>,
    /// Every station that it comes to. On a loop it goes round twice.
    track: Vec<Waypoint>,
}

#[derive(Clone, Copy, Debug)]
struct Waypoint {
    /// On the line that it arrives by.
    call: Call,
    /// From its first stop. Nothing where it does not stop.
    minutes: Option<Minutes>,
}

impl Service {
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        self.track.iter().filter(|point| point.minutes.is_some()).map(|point| point.call)
    }

    /// The line of each pattern that it follows.
    pub fn lines<'a>(&'a self, network: &'a Network) -> impl Iterator<Item = LineId> {
        self.patterns.iter().map(|&pattern| network.services.patterns[pattern].line)
    }

    /// The name before 行き on its boards. One on a loop has none.
    pub fn terminus(&self, network: &Network) -> Option<WordId> {
        let last = self.track.last()?.call;
        (!network[last.line].is_loop).then(|| self.shown_for.unwrap_or(last.station))
    }
}

/// A service at one of the stations where it can be boarded.
#[derive(Clone, Debug)]
pub(crate) struct Departure {
    /// On the line that it leaves by.
    pub origin: Call,
    pub heading: Heading,
    pub extra_ticket: bool,
    service: usize,
    minutes: Minutes,
    /// The rest of the service's track.
    onward: Range<usize>,
}

impl Departure {
    /// The same for all that leave from one platform of a station.
    fn platform(&self) -> (LineId, u16, Heading) {
        (self.origin.line, self.origin.position, self.heading)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Services {
    patterns: Vec<Pattern>,
    services: Vec<Service>,
    /// For each station, by platform, with the trains that need an extra ticket last on theirs.
    departures: Vec<Vec<Departure>>,
}

impl Services {
    pub fn iter(&self) -> impl Iterator<Item = &Service> {
        self.services.iter()
    }

    /// The kinds of train on a line, each with the services that run as it.
    pub fn on(&self, line: LineId) -> impl Iterator<Item = (&Pattern, Vec<&Service>)> {
        let patterns = self.patterns.iter().enumerate().filter(move |(_, it)| it.line == line);
        patterns.map(|(index, pattern)| {
            (pattern, self.iter().filter(|service| service.patterns.contains(&index)).collect())
        })
    }

    /// What leaves from each platform of a station, which is one for each direction of each line.
    pub(crate) fn platforms(&self, station: StationId) -> impl Iterator<Item = &[Departure]> {
        self.departures[station.index()].chunk_by(|a, b| a.platform() == b.platform())
    }

    /// Whether some trains of a line run through this station of it without stopping.
    pub(crate) fn pass_through(&self, here: Call) -> bool {
        let position = usize::from(here.position);
        let skips = |pair: &[Timing]| pair[0].position < position && position < pair[1].position;
        let mut patterns = self.patterns.iter().filter(|pattern| pattern.line == here.line);
        patterns.any(|pattern| pattern.timings.windows(2).any(skips))
    }

    pub(crate) fn of(&self, departure: &Departure) -> &Service {
        &self.services[departure.service]
    }

    /// The stops after a departure, each with the minutes to it.
    pub(crate) fn onward(&self, departure: &Departure) -> impl Iterator<Item = (Call, Minutes)> {
        let track = self.of(departure).track[departure.onward.clone()].iter();
        track.filter_map(|point| Some((point.call, point.minutes? - departure.minutes)))
    }
}

impl Network {
    pub(crate) fn itinerary(&self, departure: &Departure) -> Itinerary {
        let Departure { origin, heading, .. } = *departure;
        let service = self.services.of(departure);
        let ahead = service.track[departure.onward.clone()].iter().map(|point| point.call);
        let line = &self[origin.line];
        let behind = line.onward(origin.position.into(), heading.reversed());
        Itinerary {
            origin,
            heading,
            calls: self.services.onward(departure).map(|(call, _)| call).collect(),
            track: std::iter::once(origin).chain(ahead).collect(),
            behind: behind.map(|at| Call::new(origin.line, line, at, line.kind)).collect(),
            shown_for: service.shown_for,
        }
    }
}
