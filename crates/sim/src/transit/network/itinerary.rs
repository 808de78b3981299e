//! Where a train really goes, and so whether it is the right one.

use super::{Heading, LineId, Network, Stop};
use crate::language::WordId;

/// One stop that a train makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub station: WordId,
    pub line: LineId,
    position: u16,
}

impl Call {
    /// The station's number on this line.
    pub fn number(self, network: &Network) -> Option<&str> {
        network[self.line]
            .stops
            .get(usize::from(self.position))
            .and_then(|stop: &Stop| stop.number.as_deref())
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
    calls: Vec<Call>,
    /// The line's stations in the other direction, the nearest first.
    behind: Vec<Call>,
}

impl Itinerary {
    /// The train on a line that gets from one station to another in the fewest stops.
    pub fn new(network: &Network, id: LineId, from: WordId, towards: WordId) -> Option<Self> {
        let line = &network[id];
        let call =
            |at: usize| Call { station: line.stops[at].station, line: id, position: at as u16 };
        let ways = [(Heading::Forward, Heading::Backward), (Heading::Backward, Heading::Forward)];
        let trains = line.positions(from).flat_map(|at| {
            ways.map(|(heading, back)| Self {
                origin: call(at),
                heading,
                calls: line.onward(at, heading).map(call).collect(),
                behind: line.onward(at, back).map(call).collect(),
            })
        });
        trains
            .filter(|train| train.stops_to(towards).is_some())
            .min_by_key(|train| train.stops_to(towards))
    }

    /// The same train, running on along another line from where `onward` begins.
    pub fn through(mut self, onward: Self) -> Option<Self> {
        self.calls.truncate(self.stops_to(onward.origin.station)?.into());
        self.calls.extend(onward.calls);
        Some(self)
    }

    pub fn line(&self) -> LineId {
        self.origin.line
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub fn behind(&self) -> &[Call] {
        &self.behind
    }

    pub fn terminus(&self) -> WordId {
        self.calls.last().unwrap_or(&self.origin).station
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::content;

    fn verdict(line: &str, [from, towards, destination]: [&str; 3]) -> Verdict {
        let (network, word) = (&content().network, |ja| content().dictionary.find(ja).unwrap());
        let train = Itinerary::new(network, network.find(line).unwrap(), word(from), word(towards));
        train.unwrap().verdict(word(destination), 12)
    }

    #[test]
    fn a_train_is_judged_by_where_it_really_goes() {
        assert_eq!(verdict("yamanote", ["新宿", "代々木", "渋谷"]), Verdict::Right { stops: 3 });
        assert_eq!(verdict("yamanote", ["新宿", "池袋", "渋谷"]), Verdict::TooFar { stops: 27 });
        assert_eq!(verdict("marunouchi", ["池袋", "荻窪", "新宿"]), Verdict::TooFar { stops: 17 });
        assert_eq!(verdict("saikyo", ["池袋", "大宮", "新宿"]), Verdict::WrongWay);
        assert_eq!(verdict("chuo-rapid", ["新宿", "東京", "渋谷"]), Verdict::Elsewhere);
    }
}
