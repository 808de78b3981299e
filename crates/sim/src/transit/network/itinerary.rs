//! Where a train really goes, and so whether it is the right one.

use super::{Fare, Heading, Line, LineId, Network, StationId};
use crate::base::edition::Edition;
use crate::language::WordId;

/// A train at a station.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// The station's name.
    pub station: WordId,
    pub id: StationId,
    pub line: LineId,
    /// What the boards call the train here, such as 快速. A bus has no kind.
    pub kind: Option<WordId>,
    pub(super) position: u16,
}

impl Call {
    pub(super) fn new(id: LineId, line: &Line, position: usize, kind: Option<WordId>) -> Self {
        let stop = &line.stops[position];
        Self { station: stop.station, id: stop.id, line: id, kind, position: position as u16 }
    }

    /// The station's number on this line.
    pub fn number(self, network: &Network) -> Option<&str> {
        network[self.line].stops.get(usize::from(self.position))?.number.as_deref()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Right {
        stops: u16,
    },
    /// It gets there, but only the long way.
    TooFar {
        stops: u16,
    },
    /// The line goes there, and this train heads away.
    WrongWay,
    Elsewhere,
}

impl Verdict {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Right { .. })
    }
}

/// The stops of one train, from the platform where you meet it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Itinerary {
    pub origin: Call,
    pub heading: Heading,
    /// Never empty.
    pub(super) calls: Vec<Call>,
    /// Every station from the origin on, whether the train stops there or not.
    pub(super) track: Vec<Call>,
    /// The line's stations in the other direction, the nearest first.
    pub(super) behind: Vec<Call>,
    /// What its boards show, if that is not its last call.
    pub(super) shown_for: Option<WordId>,
}

impl Itinerary {
    /// A level's train on a line: the one that gets from one station to another in the fewest stops.
    /// It makes every stop that the line was released with.
    pub fn new(network: &Network, id: LineId, from: WordId, towards: WordId) -> Option<Self> {
        let line = &network[id];
        let call = |at: usize| Call::new(id, line, at, line.kind);
        let stops_at = |at: &usize| line.stops[*at].since == Edition::FIRST;
        let trains = line.positions(from).filter(stops_at).flat_map(|at| {
            [Heading::Forward, Heading::Backward].map(|heading| Self {
                origin: call(at),
                heading,
                calls: line.onward(at, heading).filter(stops_at).map(call).collect(),
                track: std::iter::once(at).chain(line.onward(at, heading)).map(call).collect(),
                behind: line.onward(at, heading.reversed()).filter(stops_at).map(call).collect(),
                shown_for: None,
            })
        });
        trains
            .filter(|train| train.stops_to(towards).is_some())
            .min_by_key(|train| train.stops_to(towards))
    }

    /// The same train, running on along another line from where `onward` begins.
    pub fn through(mut self, onward: Self) -> Option<Self> {
        let stops = self.stops_to(onward.origin.station)?;
        self.track.truncate(self.track_to(stops).len());
        self.track.extend(&onward.track[1..]);
        self.calls.truncate(stops.into());
        self.calls.extend(onward.calls);
        Some(self)
    }

    /// The same train, turned round at its last stop before another line. Nothing if it has none.
    pub(crate) fn ending_before(mut self, line: LineId) -> Option<Self> {
        let Some(stops) = self.calls.iter().position(|call| call.line == line) else {
            return Some(self);
        };
        self.track.truncate(self.track_to(stops as u16).len());
        self.calls.truncate(stops);
        self.shown_for = None;
        (stops > 0).then_some(self)
    }

    /// Every station from the origin on, whether the train stops there or not.
    pub(crate) fn track(&self) -> &[Call] {
        &self.track
    }

    pub fn line(&self) -> LineId {
        self.origin.line
    }

    /// What the boards call it where you meet it, such as 快速. A bus has no kind.
    pub fn kind(&self) -> Option<WordId> {
        self.origin.kind
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub fn behind(&self) -> &[Call] {
        &self.behind
    }

    /// The name before 行き on its boards, which may lie beyond the network.
    pub fn terminus(&self) -> WordId {
        self.shown_for.unwrap_or(self.last_call().station)
    }

    /// What the boards have in the place of a terminus, on a loop: 外回り or 内回り.
    pub fn way_round(&self, network: &Network) -> Option<WordId> {
        let line = &network[self.line()];
        line.heading_name(self.heading).filter(|_| line.is_loop)
    }

    /// The first line of another name that it runs on along.
    pub fn runs_through_onto(&self, network: &Network) -> Option<LineId> {
        let mut lines = self.calls.iter().map(|call| call.line);
        lines.find(|&line| network[line].name != network[self.line()].name)
    }

    pub(crate) fn last_call(&self) -> Call {
        self.calls.last().copied().unwrap_or(self.origin)
    }

    /// The stations that it runs through without stopping, on the way to `calls()[call]` from the
    /// stop before.
    pub fn passed_before(&self, call: u16) -> &[Call] {
        let left = self.track_to(call).len();
        let reached = self.track_to(call.saturating_add(1)).len();
        self.track.get(left..reached - 1).unwrap_or_default()
    }

    /// Every station from the origin to the last of so many stops.
    pub(crate) fn track_to(&self, stops: u16) -> &[Call] {
        let mut end = 0;
        for call in self.calls.iter().take(stops.into()) {
            let ahead = self.track[end + 1..].iter().position(|station| station == call);
            end += ahead.map_or(0, |passed| passed + 1);
        }
        &self.track[..=end]
    }

    pub fn fare_to(&self, station: WordId, network: &Network) -> Option<Fare> {
        Some(network.fare([self.track_to(self.stops_to(station)?)]))
    }

    pub fn stops_to(&self, station: WordId) -> Option<u16> {
        self.calls.iter().position(|call| call.station == station).map(|before| before as u16 + 1)
    }

    pub fn verdict(&self, destination: WordId, max_stops: u16) -> Verdict {
        match self.stops_to(destination) {
            Some(stops) if stops <= max_stops => Verdict::Right { stops },
            Some(stops) => Verdict::TooFar { stops },
            None if self.behind.iter().any(|call| call.station == destination) => Verdict::WrongWay,
            None => Verdict::Elsewhere,
        }
    }
}
