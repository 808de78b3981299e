//! The station's line board: each line with its nearest stops both ways.

use crate::content::Content;
use crate::language::{Piece, Reader, WordId};
use crate::play::context::Viewing;
use crate::play::minigame::StopView;
use crate::transit::network::{Call, Itinerary, Line};

const STOPS_EACH_WAY: usize = 3;

#[derive(Clone, Debug)]
pub struct LineRow<'a> {
    pub line: &'a Line,
    pub name: Piece<'a>,
    pub here: StopView<'a>,
    /// The stops in each direction, the nearest first.
    pub ways: [Vec<StopView<'a>>; 2],
    /// What signs call those directions, where they have names.
    pub headings: [Option<Piece<'a>>; 2],
}

/// One train of each line.
pub(super) fn lines(trains: &[Itinerary]) -> Vec<Itinerary> {
    let mut lines: Vec<Itinerary> = Vec::new();
    for train in trains {
        if lines.iter().all(|other| other.line() != train.line()) {
            lines.push(train.clone());
        }
    }
    lines
}

pub(super) fn row<'a>(train: &Itinerary, cx: Viewing<'a>, reader: Reader<'a>) -> LineRow<'a> {
    let line = &cx.content.network[train.line()];
    let stop = |&call: &Call| StopView::new(call, cx, reader);
    LineRow {
        line,
        name: reader.word(line.name),
        here: stop(&train.origin),
        ways: ways(train).map(|calls| calls.iter().map(stop).collect()),
        headings: headings(train, line).map(|name| name.map(|name| reader.word(name))),
    }
}

pub(super) fn words(train: &Itinerary, content: &Content) -> Vec<WordId> {
    let line = &content.network[train.line()];
    let stops = ways(train).into_iter().flatten().chain([&train.origin]).map(|call| call.station);
    stops.chain([line.name]).chain(headings(train, line).into_iter().flatten()).collect()
}

fn ways(train: &Itinerary) -> [&[Call]; 2] {
    [train.calls(), train.behind()].map(|calls| &calls[..calls.len().min(STOPS_EACH_WAY)])
}

fn headings(train: &Itinerary, line: &Line) -> [Option<WordId>; 2] {
    [train.heading, train.heading.reversed()].map(|heading| line.heading_name(heading))
}
