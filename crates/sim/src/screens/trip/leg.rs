//! One leg of a trip card, worded as the real signs and boards will put it.

use super::label::{Badge, Name};
use crate::base::text::Text;
use crate::language::WordId;
use crate::play::context::Viewing;
use crate::transit::network::{Call, Colour};
use crate::transit::routing::direction;
use crate::transit::routing::{Ride, Route, Walk};

#[derive(Clone, Debug)]
pub struct LegView<'a> {
    pub line: Name<'a>,
    pub badge: Badge<'a>,
    /// As the signs put it: 渋谷・品川方面.
    pub direction_ja: String,
    pub direction: String,
    pub board: (Name<'a>, Badge<'a>),
    pub get_off: (Name<'a>, Badge<'a>),
    /// The colour of the line at each stop.
    pub stops: Vec<Colour>,
    /// "stop" or "stops".
    pub stops_word: &'a str,
    /// What the departure boards call this train.
    pub boards: Note,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

/// In the order that a traveller needs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    WalkFirst,
    Boards,
    Through,
    Warning,
    WalkLast,
}

impl<'a> LegView<'a> {
    pub(super) fn new(route: &Route, index: usize, cx: Viewing<'a>) -> Self {
        let (ride, network) = (&route.rides()[index], &cx.content.network);
        let line = &network[ride.train.line()];
        let stop = |call: Call| {
            (Name::new(call.station, cx), Badge::new(&network[call.line], call.number(network)))
        };
        let bound_for: Vec<_> =
            ride.bound_for(cx.content).into_iter().map(|id| Name::new(id, cx)).collect();
        let join = |part: fn(&Name<'a>) -> &'a str, between| {
            bound_for.iter().map(part).collect::<Vec<_>>().join(between)
        };
        Self {
            line: Name::new(line.name, cx),
            badge: Badge::new(line, None),
            direction_ja: format!("{}方面", join(|name| name.ja, "・")),
            direction: cx.fill(Text::TripFor, &[("stations", &join(|name| name.latin, ", "))]),
            board: stop(ride.train.origin),
            get_off: stop(ride.last_call()),
            stops: ride.calls().iter().map(|call| network[call.line].colour).collect(),
            stops_word: cx.say(if ride.stops == 1 { Text::TripStop } else { Text::TripStops }),
            boards: boards(ride, cx),
            notes: notes(route, index, cx),
        }
    }
}

pub(super) fn notes(route: &Route, index: usize, cx: Viewing) -> Vec<Note> {
    let content = cx.content;
    let (ride, is_last) = (&route.rides()[index], index + 1 == route.rides().len());
    let walk = |kind, key, Walk { to, minutes }| {
        let Name { ja, latin, .. } = Name::new(to, cx);
        let text = cx.fill(key, &[("minutes", &minutes), ("ja", &ja), ("station", &latin)]);
        Note { kind, text }
    };
    let through = |(_, call): (WordId, Call)| {
        let line = cx.meaning(content.network[call.line].name);
        Note { kind: NoteKind::Through, text: cx.fill(Text::TripThrough, &[("line", &line)]) }
    };
    let warning = ride.warning(content).map(|text| text.get(cx.lang()).clone());
    let notes = [
        route
            .short_cut(content)
            .filter(|_| index == 0)
            .map(|way| walk(NoteKind::WalkFirst, Text::TripShortCut, way)),
        route
            .walk_before(index, content)
            .map(|way| walk(NoteKind::WalkFirst, Text::TripWalkFirst, way)),
        ride.joints().last().map(through),
        warning.map(|text| Note { kind: NoteKind::Warning, text }),
        route
            .walk_before(index + 1, content)
            .filter(|_| is_last)
            .map(|way| walk(NoteKind::WalkLast, Text::TripWalkLast, way)),
    ];
    notes.into_iter().flatten().collect()
}

fn boards(ride: &Ride, cx: Viewing) -> Note {
    let heading = cx.content.network[ride.train.line()].heading_name(ride.train.heading);
    let (key, word) = match direction::terminus(&ride.train, cx.content.into()) {
        Some(terminus) => (Text::TripTerminus, terminus),
        None => (Text::TripLoop, heading.unwrap_or(cx.content.network[ride.train.line()].name)),
    };
    let Name { ja, latin, .. } = Name::new(word, cx);
    Note { kind: NoteKind::Boards, text: cx.fill(key, &[("ja", &ja), ("name", &latin)]) }
}
