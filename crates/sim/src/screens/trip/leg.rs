//! One leg of a trip card, worded as the real signs and boards will put it.

use super::board::{self, Advice, BoardRow};
use super::label::{Badge, Name};
use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::scenario::level::file::ExitFile;
use crate::transit::guide::Exit;
use crate::transit::network::{Call, Colour};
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
    /// Such as "14 min".
    pub time: String,
    /// How often the trains to take come. It may be empty.
    pub frequency: String,
    /// Which trains to take and which to let go, in full and in a sentence.
    pub board_rows: Vec<BoardRow<'a>>,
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
    LetGo,
    Ticket,
    Through,
    Warning,
    WalkLast,
    Exit,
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
            time: cx.fill(Text::TripMinutes, &[("minutes", &ride.minutes)]),
            frequency: frequency(ride, cx),
            board_rows: board::rows(ride, cx),
            boards: boards(ride, cx),
            notes: notes(route, index, cx),
        }
    }
}

/// An express with a ticket of its own is booked, and not waited for.
fn frequency(ride: &Ride, cx: Viewing) -> String {
    if ride.boarding.extra_ticket {
        return String::new();
    }
    cx.fill(Text::TripEvery, &[("every", &ride.boarding.every)])
}

fn notes(route: &Route, index: usize, cx: Viewing) -> Vec<Note> {
    let content = cx.content;
    let ride = &route.rides()[index];
    let walk = |kind, key, way: Option<Walk>| {
        let Walk { to, minutes } = way?;
        let Name { ja, latin, .. } = Name::new(to, cx);
        let text = cx.fill(key, &[("minutes", &minutes), ("ja", &ja), ("station", &latin)]);
        Some(Note { kind, text })
    };
    let is_last = index + 1 == route.rides().len();
    let short_cut = if index == 0 { route.short_cut(content) } else { None };
    let walk_after = if is_last { route.walk_before(index + 1, content) } else { None };
    let notes = [
        walk(NoteKind::WalkFirst, Text::TripShortCut, short_cut),
        walk(NoteKind::WalkFirst, Text::TripWalkFirst, route.walk_before(index, content)),
        let_go(ride, cx),
        ticket(ride, cx),
        through(ride, cx),
        some_pass(ride, cx),
        trap(ride, cx),
        walk(NoteKind::WalkLast, Text::TripWalkLast, walk_after),
    ];
    notes.into_iter().flatten().collect()
}

/// An exit that was made up is not passed off as real.
pub(super) fn way_out(exit: &ExitFile, cx: Viewing) -> Note {
    let key = if exit.is_real { Text::TripExit } else { Text::TripMadeUpExit };
    let exit = Exit::in_full(exit.name.sign());
    Note { kind: NoteKind::Exit, text: cx.fill(key, &[("exit", &exit)]) }
}

fn boards(ride: &Ride, cx: Viewing) -> Note {
    let line = &cx.content.network[ride.train.line()];
    let (key, word) = match line.heading_name(ride.train.heading) {
        Some(way_round) => (Text::TripLoop, way_round),
        None => (Text::TripTerminus, ride.train.terminus()),
    };
    let kind = Name::new(ride.train.kind().unwrap_or(line.name), cx);
    let Name { ja, latin, .. } = Name::new(word, cx);
    Note {
        kind: NoteKind::Boards,
        text: cx.fill(key, &[("kind", &kind.ja), ("ja", &ja), ("name", &latin)]),
    }
}

fn let_go(ride: &Ride, cx: Viewing) -> Option<Note> {
    let row = board::rows(ride, cx).into_iter().find(|row| row.advice == Advice::LetGo)?;
    let words: Vec<_> = row.words.into_iter().map(|word| word.ja).collect();
    let text = cx.fill(Text::TripLetThemGo, &[("trains", &words.join(", "))]);
    Some(Note { kind: NoteKind::LetGo, text })
}

fn ticket(ride: &Ride, cx: Viewing) -> Option<Note> {
    ride.boarding.extra_ticket.then(|| {
        let extra = ride.fare(&cx.content.network).extra;
        Note { kind: NoteKind::Ticket, text: cx.fill(Text::TripTicket, &[("extra", &extra)]) }
    })
}

/// Only where the badge changes, as nobody notices the joint otherwise.
fn through(ride: &Ride, cx: Viewing) -> Option<Note> {
    let network = &cx.content.network;
    let last = &network[ride.last_call().line];
    (last.code != network[ride.train.line()].code).then(|| {
        let text = cx.fill(Text::TripThrough, &[("line", &cx.meaning(last.name))]);
        Note { kind: NoteKind::Through, text }
    })
}

fn some_pass(ride: &Ride, cx: Viewing) -> Option<Note> {
    let warning = || Note { kind: NoteKind::Warning, text: cx.say(Text::TripSomePass).into() };
    ride.boarding.some_pass.then(warning)
}

fn trap(ride: &Ride, cx: Viewing) -> Option<Note> {
    let text = ride.warning(cx.content)?.get(cx.lang()).clone();
    Some(Note { kind: NoteKind::Warning, text })
}
