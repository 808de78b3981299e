//! The way from one station to another, weighed as a traveller would weigh it.

use pathfinding::prelude::dijkstra;

use super::Railways;
use super::connections::{Berth, Connections, Minutes};
use super::direction;
use crate::base::text::Localised;
use crate::language::WordId;
use crate::transit::network::{Call, Heading, Itinerary, LineId, Network};

/// Not every train runs through, so staying seated costs a little waiting.
const THROUGH_WAIT: Minutes = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: WordId,
    pub to: WordId,
    /// Never empty. Where one does not begin at the station before it, the way between is on foot.
    rides: Vec<Ride>,
}

/// One train, from boarding it to getting off.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ride {
    pub train: Itinerary,
    pub stops: u16,
}

impl Ride {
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

    /// Where the train runs on along another line, and its first stop on that line.
    pub fn joints(&self) -> impl Iterator<Item = (WordId, Call)> {
        let pairs = self.calls().windows(2).filter(|pair| pair[0].line != pair[1].line);
        pairs.map(|pair| (pair[0].station, pair[1]))
    }

    /// The names that signs put before 方面 for this train.
    pub fn bound_for<'a>(&self, railways: impl Into<Railways<'a>>) -> Vec<WordId> {
        direction::bound_for(&self.train, railways.into())
    }

    /// What catches visitors out on this ride.
    pub fn warning<'a>(&self, railways: impl Into<Railways<'a>>) -> Option<&'a Localised> {
        let (from, to) = (self.from(), self.to());
        let trap = railways.into().connections.traps.iter().find(|trap| {
            trap.line.is_none_or(|line| self.calls().iter().any(|call| call.line == line))
                && (trap.at.is_empty() || trap.at.contains(&from) || trap.at.contains(&to))
                && (trap.to.is_empty() || trap.to.contains(&to))
        });
        trap.map(|trap| &trap.text)
    }

    /// The ride that makes these steps, all on one train.
    fn along(steps: &[Step], network: &Network) -> Option<Self> {
        let leaving = steps.iter().filter_map(|step| match step {
            Step::Leaving(berth) => Some(*berth),
            _ => None,
        });
        let berths: Vec<_> = leaving.collect();
        let mut stretches =
            berths.chunk_by(|a, b| a.line == b.line).map(|stretch| train(stretch[0], network));
        let first = stretches.next()??;
        let train = stretches.try_fold(first, |train, onward| train.through(onward?))?;
        Some(Self { train, stops: berths.len() as u16 })
    }
}

/// The train that leaves from a berth, to the end of its own line.
pub(crate) fn train(berth: Berth, network: &Network) -> Option<Itinerary> {
    let next = berth.next(network)?.station(network);
    Itinerary::new(network, berth.line, berth.station(network), next)
}

impl Route {
    /// The best route that takes a train. There is none from a station to itself.
    pub(crate) fn find(from: WordId, to: WordId, railways: Railways) -> Option<Self> {
        if from == to {
            return None;
        }
        let (network, connections) = (railways.network, railways.connections);
        let traveller = Traveller { from, to, network, connections };
        let (steps, _) =
            dijkstra(&Step::Start, |&step| traveller.choices(step), |&step| step == Step::End)?;
        let rides = steps.split(|step| matches!(step, Step::Entering(_))).skip(1);
        let rides = rides.map(|steps| Ride::along(steps, network)).collect::<Option<_>>()?;
        Some(Self { from, to, rides })
    }

    pub fn rides(&self) -> &[Ride] {
        &self.rides
    }

    /// The walk that leads to a ride, if any. One past the last ride, it is the walk to the end.
    pub fn walk_before<'a>(&self, ride: usize, railways: impl Into<Railways<'a>>) -> Option<Walk> {
        let from = self.rides.iter().take(ride).next_back().map_or(self.from, Ride::to);
        Walk::between(from, self.rides.get(ride).map_or(self.to, Ride::from), railways.into())
    }

    /// The walk that makes the whole ride needless, if the two stations are that close.
    pub fn short_cut<'a>(&self, railways: impl Into<Railways<'a>>) -> Option<Walk> {
        Walk::between(self.from, self.to, railways.into())
    }
}

/// A way on foot to a station with another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub to: WordId,
    pub minutes: Minutes,
}

impl Walk {
    fn between(from: WordId, to: WordId, railways: Railways) -> Option<Self> {
        Some(Self { to, minutes: railways.connections.walk(from, to)? })
    }
}

/// Where a traveller can be on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Start,
    Entering(WordId),
    Leaving(Berth),
    Arriving(Berth),
    Alighted(WordId),
    End,
}

struct Traveller<'a> {
    from: WordId,
    to: WordId,
    network: &'a Network,
    connections: &'a Connections,
}

fn seconds(minutes: Minutes) -> u32 {
    u32::from(minutes) * 60
}

impl Traveller<'_> {
    /// What can be done next, and how many seconds each is felt to take.
    fn choices(&self, step: Step) -> Vec<(Step, u32)> {
        let Self { network, connections, .. } = self;
        match step {
            Step::Start => {
                let nearby = connections.stations[&self.from].walks.keys().chain([&self.from]);
                nearby
                    .filter_map(|&at| Some((Step::Entering(at), self.end_walk(self.from, at)?)))
                    .collect()
            }
            Step::Entering(at) => {
                let board = |&berth: &Berth| {
                    let wait = seconds(connections.railways[&berth.line].wait);
                    (Step::Leaving(berth), self.way_to(berth.line, at) + wait)
                };
                connections.stations[&at].departures.iter().map(board).collect()
            }
            Step::Leaving(berth) => {
                let arrive = |next| (Step::Arriving(next), self.hop(berth, next));
                berth.next(network).map(arrive).into_iter().collect()
            }
            Step::Arriving(berth) => {
                let at = berth.station(network);
                let joints = connections.through.iter().filter(|(arrived, _)| *arrived == berth);
                let through = joints.map(|&(_, on)| (Step::Leaving(on), seconds(THROUGH_WAIT)));
                let alight = (Step::Alighted(at), self.way_to(berth.line, at));
                through.chain([(Step::Leaving(berth), 0), alight]).collect()
            }
            Step::Alighted(at) => {
                let nearby = connections.stations[&at].walks.iter().chain([(&at, &0)]);
                let changes = nearby.map(|(&station, &walk)| {
                    (Step::Entering(station), seconds(connections.change) + seconds(walk))
                });
                changes.chain(self.end_walk(at, self.to).map(|time| (Step::End, time))).collect()
            }
            Step::End => Vec::new(),
        }
    }

    /// The walk to the first train or from the last. Between two stations that are themselves a
    /// walk apart there is none, or the route would ride away only to come back.
    fn end_walk(&self, from: WordId, to: WordId) -> Option<u32> {
        let connections = self.connections;
        if from == to {
            return Some(0);
        }
        let walk = connections.walk(from, to)?;
        let allowed = connections.walk(self.from, self.to).is_none();
        allowed.then(|| seconds(walk) + seconds(connections.walk_at_an_end))
    }

    fn way_to(&self, line: LineId, station: WordId) -> u32 {
        self.connections.railways[&line].far.get(&station).copied().map_or(0, seconds)
    }

    fn hop(&self, from: Berth, to: Berth) -> u32 {
        let railway = &self.connections.railways[&from.line];
        let listed_first = if from.heading == Heading::Forward { from } else { to };
        let unusual = railway.hops.get(&listed_first.station(self.network));
        unusual.copied().map_or(railway.stop_seconds.into(), seconds)
    }
}
