//! The search for the quickest way, counting waits, rides, walks and a price on each change.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Railways;
use super::odds::Odds;
use crate::transit::network::{Departure, LineId, Minutes, StationId};

/// The trains that a way may take.
#[derive(Clone, Copy)]
pub(crate) struct Allowed<'a> {
    /// Those that need more than the fare.
    pub extra_tickets: bool,
    pub lines: &'a dyn Fn(LineId) -> bool,
}

impl Allowed<'_> {
    pub const ANY: Self = Self { extra_tickets: true, lines: &|_| true };
    pub const ORDINARY: Self = Self { extra_tickets: false, ..Self::ANY };
}

/// One ride of the way, before its train is picked.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    /// Everything that leaves from its platform.
    pub platform: &'a [Departure],
    pub extra_ticket: bool,
    pub to: StationId,
}

/// Where a traveller can be on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Waypoint {
    End,
    Entering(StationId),
    Alighted(StationId),
}

impl Waypoint {
    fn index(self) -> usize {
        match self {
            Self::End => 0,
            Self::Entering(station) => 2 * station.index() + 1,
            Self::Alighted(station) => 2 * station.index() + 2,
        }
    }
}

/// The last move of the quickest way to a waypoint.
#[derive(Clone, Copy)]
struct Move<'a> {
    from: Waypoint,
    by_train: Option<Step<'a>>,
}

/// Dijkstra's search. It is written out so that a train's stops can be held against the times found
/// so far before their odds are worked out, which most of them then never are.
struct Router<'a> {
    railways: Railways<'a>,
    start: StationId,
    end: StationId,
    allowed: Allowed<'a>,
    /// The fewest seconds to each waypoint so far, and how.
    seconds: Vec<u32>,
    moves: Vec<Option<Move<'a>>>,
    queue: BinaryHeap<Reverse<(u32, Waypoint)>>,
    /// For each station, the odds from the platform being looked at, and those that have any.
    odds: Vec<Odds>,
    served: Vec<(StationId, LineId)>,
}

/// The rides of the quickest way that takes a train.
pub(super) fn quickest<'a>(
    start: StationId,
    end: StationId,
    allowed: Allowed<'a>,
    railways: Railways<'a>,
) -> Option<Vec<Step<'a>>> {
    let stations = railways.network.station_count();
    let waypoints = 2 * stations + 1;
    let router = Router {
        railways,
        start,
        end,
        allowed,
        seconds: vec![u32::MAX; waypoints],
        moves: vec![None; waypoints],
        queue: BinaryHeap::new(),
        odds: vec![Odds::default(); stations],
        served: Vec::new(),
    };
    router.search()
}

fn seconds(minutes: impl Into<Minutes>) -> u32 {
    u32::from(minutes.into()) * 60
}

impl<'a> Router<'a> {
    fn search(mut self) -> Option<Vec<Step<'a>>> {
        let nearby = self.railways.connections[self.start].walks.keys();
        for &station in nearby.chain([&self.start.clone()]) {
            if let Some(walk) = self.end_walk(self.start, station) {
                self.reach(Waypoint::Entering(station), walk, None);
            }
        }
        while let Some(Reverse((now, waypoint))) = self.queue.pop() {
            match waypoint {
                _ if now > self.seconds[waypoint.index()] => {}
                Waypoint::Entering(station) => self.board(station, now),
                Waypoint::Alighted(station) => self.walk_on(station, now),
                Waypoint::End => return Some(self.steps()),
            }
        }
        None
    }

    fn reach(&mut self, waypoint: Waypoint, time: u32, how: Option<Move<'a>>) {
        if time < self.seconds[waypoint.index()] {
            self.seconds[waypoint.index()] = time;
            self.moves[waypoint.index()] = how;
            self.queue.push(Reverse((time, waypoint)));
        }
    }

    fn board(&mut self, station: StationId, now: u32) {
        let Railways { network, connections, .. } = self.railways;
        for platform in network.services().platforms(station) {
            let now = now + seconds(connections[station].way_to(platform[0].origin.line));
            for trains in platform.chunk_by(|a, b| a.extra_ticket == b.extra_ticket) {
                if !trains[0].extra_ticket {
                    self.ride(platform, trains, now);
                } else if self.allowed.extra_tickets {
                    self.ride(platform, trains, now + seconds(connections.costs.booking));
                }
            }
        }
    }

    /// To wherever these trains of a platform stop.
    fn ride(&mut self, platform: &'a [Departure], trains: &[Departure], now: u32) {
        let services = self.railways.network.services();
        for train in trains {
            let every = services.of(train).every;
            for (call, minutes) in services.onward(train) {
                if !(self.allowed.lines)(call.line) {
                    break;
                }
                if now + seconds(minutes) < self.seconds[Waypoint::Alighted(call.id).index()] {
                    let odds = &mut self.odds[call.id.index()];
                    if odds.trains() == 0 {
                        self.served.push((call.id, call.line));
                    }
                    *odds = odds.best_with(Odds::of(every, minutes));
                }
            }
        }
        let from = Waypoint::Entering(trains[0].origin.id);
        while let Some((to, line)) = self.served.pop() {
            let odds = std::mem::take(&mut self.odds[to.index()]);
            let way_out = seconds(self.railways.connections[to].way_to(line));
            let by_train = Some(Step { platform, extra_ticket: trains[0].extra_ticket, to });
            self.reach(
                Waypoint::Alighted(to),
                now + odds.seconds() + way_out,
                Some(Move { from, by_train }),
            );
        }
    }

    fn walk_on(&mut self, station: StationId, now: u32) {
        let connections = self.railways.connections;
        let on_foot = Some(Move { from: Waypoint::Alighted(station), by_train: None });
        let changed = now + seconds(connections.costs.change) + seconds(connections.costs.bother);
        self.reach(Waypoint::Entering(station), changed, on_foot);
        for (&other, &walk) in &connections[station].walks {
            self.reach(Waypoint::Entering(other), changed + seconds(walk), on_foot);
        }
        if let Some(walk) = self.end_walk(station, self.end) {
            self.reach(Waypoint::End, now + walk, on_foot);
        }
    }

    /// The walk to the first train or from the last. Between two stations that are themselves a
    /// walk apart there is none, or the route would ride away only to come back.
    fn end_walk(&self, from: StationId, to: StationId) -> Option<u32> {
        let connections = self.railways.connections;
        if from == to {
            return Some(0);
        }
        if connections[self.start].walks.contains_key(&self.end) {
            return None;
        }
        let walk = *connections[from].walks.get(&to)?;
        Some(seconds(walk) + seconds(connections.costs.walk_at_an_end))
    }

    fn steps(&self) -> Vec<Step<'a>> {
        let back = |last: &Move| self.moves[last.from.index()];
        let moves = std::iter::successors(self.moves[Waypoint::End.index()], back);
        let mut steps: Vec<_> = moves.filter_map(|it| it.by_train).collect();
        steps.reverse();
        steps
    }
}
