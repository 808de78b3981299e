//! Which stations the signs name to tell a train's direction.

use super::Railways;
use crate::language::WordId;
use crate::transit::network::{Call, Itinerary};

/// A terminus further off than this tells nobody which way the train goes.
const FARTHEST_TERMINUS: u16 = 26;
/// Two names with more characters than this are too long for a sign.
const LONGEST_PAIR: usize = 10;

/// The one or two names before 方面: the next main station, and then the terminus or another.
pub(crate) fn bound_for(train: &Itinerary, railways: Railways) -> Vec<WordId> {
    // A company's signs name its own stations, wherever its trains run on to.
    let company = |call: &Call| railways.network[call.line].company;
    let own = train.calls().iter().take_while(|call| company(call) == company(&train.origin));
    let last = own.clone().last().copied().unwrap_or(train.last_call()).station;
    let terminus = (!railways.network[train.line()].is_loop).then_some(last);
    let is_main = |call: &&Call| railways.connections.signs.contains(&(call.line, call.id));
    // Where a line bends back on itself, the train on the other track may get there first.
    let is_this_way = |station: &WordId| {
        let other_way = train.behind().iter().position(|call| call.station == *station);
        *station != train.origin.station
            && other_way.is_none_or(|stops| train.stops_to(*station) <= Some(stops as u16))
    };
    let main = own.filter(is_main);
    let mut main = main.map(|call| call.station).chain(terminus).filter(is_this_way);
    let near_terminus =
        terminus.filter(|end| is_this_way(end) && train.stops_to(*end) <= Some(FARTHEST_TERMINUS));
    let first = main.next().unwrap_or(last);
    let length = |station: WordId| railways.dictionary[station].ja.chars().count();
    match near_terminus.or_else(|| main.next()).filter(|&second| second != first) {
        Some(second) if length(first) + length(second) <= LONGEST_PAIR => vec![first, second],
        Some(second) => vec![second],
        None => vec![first],
    }
}
