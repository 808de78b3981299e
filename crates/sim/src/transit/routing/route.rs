//! The way from one station to another: its rides and walks, its time and its fare.

use super::router::{self, Allowed};
use super::{Railways, Ride};
use crate::language::WordId;
use crate::transit::network::{Fare, Minutes, StationId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// The names of `start` and `end`.
    pub from: WordId,
    pub to: WordId,
    pub start: StationId,
    pub end: StationId,
    /// Never empty. Where one does not begin at the station before it, the way between is on foot.
    rides: Vec<Ride>,
    ordinary: Option<Box<Route>>,
}

impl Route {
    /// The quickest route that takes a train. There is none from a station to itself.
    pub fn find(start: StationId, end: StationId, railways: Railways) -> Option<Self> {
        let mut route = Self::with(Allowed::ANY, start, end, railways)?;
        if route.rides.iter().any(|ride| ride.boarding.extra_ticket) {
            route.ordinary = Self::with(Allowed::ORDINARY, start, end, railways).map(Box::new);
        }
        Some(route)
    }

    /// The quickest by the trains that are allowed.
    pub(crate) fn with(
        allowed: Allowed,
        start: StationId,
        end: StationId,
        railways: Railways,
    ) -> Option<Self> {
        if start == end {
            return None;
        }
        let network = railways.network;
        let steps = router::quickest(start, end, allowed, railways)?;
        let rides =
            steps.into_iter().map(|step| Ride::new(step, network)).collect::<Option<_>>()?;
        let (from, to) = (network[start].name, network[end].name);
        Some(Self { from, to, start, end, rides, ordinary: None })
    }

    pub fn rides(&self) -> &[Ride] {
        &self.rides
    }

    /// If this route needs an extra ticket, the quickest that does not.
    pub fn ordinary(&self) -> Option<&Self> {
        self.ordinary.as_deref()
    }

    /// With the walks, and the usual wait at each change but not for the first train.
    pub fn minutes<'a>(&self, railways: impl Into<Railways<'a>>) -> Minutes {
        let railways = railways.into();
        let connections = railways.connections;
        let walks = (0..=self.rides.len()).filter_map(|ride| self.walk_before(ride, railways));
        let changes = self.rides.iter().zip(&self.rides[1..]).flat_map(|(before, ride)| {
            let ways = [before.last_call(), ride.train.origin]
                .map(|call| connections[call.id].way_to(call.line));
            [connections.costs.change, ways[0], ways[1], ride.boarding.every / 2]
        });
        let rides = self.rides.iter().map(|ride| ride.minutes);
        let parts = walks.map(|walk| walk.minutes.into()).chain(changes).chain(rides);
        parts.fold(0, Minutes::saturating_add)
    }

    pub fn fare<'a>(&self, railways: impl Into<Railways<'a>>) -> Fare {
        railways.into().network.fare(self.rides.iter().map(Ride::track))
    }

    /// The walk that leads to a ride, if any. One past the last ride, it is the walk to the end.
    pub fn walk_before<'a>(&self, ride: usize, railways: impl Into<Railways<'a>>) -> Option<Walk> {
        let before = self.rides.iter().take(ride).next_back();
        let from = before.map_or(self.start, |ride| ride.last_call().id);
        let to = self.rides.get(ride).map_or(self.end, |ride| ride.train.origin.id);
        Walk::between(from, to, railways.into())
    }

    /// The walk that makes the whole ride needless, if the two stations are that close.
    pub fn short_cut<'a>(&self, railways: impl Into<Railways<'a>>) -> Option<Walk> {
        Walk::between(self.start, self.end, railways.into())
    }
}

/// A way on foot to another station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub to: WordId,
    pub minutes: u8,
}

impl Walk {
    fn between(from: StationId, to: StationId, railways: Railways) -> Option<Self> {
        let minutes = *railways.connections[from].walks.get(&to)?;
        Some(Self { to: railways.network[to].name, minutes })
    }
}
