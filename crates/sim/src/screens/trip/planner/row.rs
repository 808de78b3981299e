//! How a row of the planner is labelled and pictured.

use super::list::{Heading, Row};
use crate::base::order::Order;
use crate::base::pixels::Rect;
use crate::play::context::Viewing;
use crate::screens::trip::label::{Badge, Name};
use crate::screens::trip::map::{self, Map, MapView};
use crate::screens::trip::place;
use crate::transit::guide::{PlaceKind, Spot};
use crate::transit::network::{LineId, StationId, Style};

/// What kind of thing a row is.
#[derive(Clone, Copy, Debug)]
pub enum Mark<'a> {
    Station,
    /// One that shares its name, and so needs its line.
    Namesake(Badge<'a>),
    Place(PlaceKind),
    Line(Badge<'a>),
    Company,
    /// The stations from the row's name up to this one.
    Page {
        last: &'a str,
    },
}

/// The station under the cursor.
#[derive(Clone, Debug)]
pub struct StationView<'a> {
    pub name: Name<'a>,
    /// Of each line that stops there, the one being looked at first.
    pub badges: Vec<Badge<'a>>,
    pub style: Style,
}

pub(super) fn row_view<'a>(row: &Row, cx: Viewing<'a>) -> (Name<'a>, Mark<'a>) {
    let network = &cx.content.network;
    match *row {
        Row::Spot(Spot::Station(id)) | Row::Hub(id) => {
            let mark = if network.is_namesake(id) {
                Mark::Namesake(Badge::new(&network[network[id].lines[0]], None))
            } else {
                Mark::Station
            };
            (Name::new(network[id].name, cx), mark)
        }
        Row::Spot(spot @ Spot::Place(id)) => {
            (Name::of(spot, cx), Mark::Place(cx.content.guide[id].kind))
        }
        Row::Line(id) => {
            (Name::new(network[id].name, cx), Mark::Line(Badge::new(&network[id], None)))
        }
        Row::Folder(heading, _) => heading_view(heading, cx),
    }
}

pub(super) fn heading_view(heading: Heading, cx: Viewing) -> (Name, Mark) {
    match heading {
        Heading::Page(first, last) => (Name::new(first, cx), Mark::Page { last: cx.meaning(last) }),
        Heading::Company(line) => {
            let ja = &cx.content.network[cx.content.network[line].company].name;
            let name = match cx.content.dictionary.find(ja) {
                Ok(word) => Name::new(word, cx),
                Err(_) => Name { ja: "", kana: "", latin: ja },
            };
            (name, Mark::Company)
        }
        Heading::Kind(kind) => {
            (Name { ja: "", kana: "", latin: cx.say(place::heading(kind)) }, Mark::Place(kind))
        }
    }
}

/// Where a row leads, if it is no one station or place.
pub(super) fn map_of<'a>(row: &Row, room: Rect, cx: Viewing<'a>) -> Option<MapView<'a>> {
    let rows = match row {
        Row::Spot(_) | Row::Folder(Heading::Page(..), _) => return None,
        Row::Hub(id) => return Some(Map::at(*id, &cx.content.network).view(None, room, cx)),
        Row::Line(_) => std::slice::from_ref(row),
        Row::Folder(_, rows) => rows,
    };
    let (mut lines, mut stations) = (Vec::new(), Vec::new());
    for row in rows {
        match *row {
            Row::Line(line) => lines.push(line),
            Row::Spot(spot) => stations.push(cx.content.guide.station(spot)),
            Row::Hub(_) | Row::Folder(..) => {}
        }
    }
    if lines.is_empty() {
        Some(map::of_stations(&stations, room, cx))
    } else {
        Some(map::of_lines(&lines, room, cx))
    }
}

pub(super) fn station_view(id: StationId, browsed: Option<LineId>, cx: Viewing) -> StationView {
    let network = &cx.content.network;
    let mut lines = network[id].lines.clone();
    lines.order_by(|&line| Some(line) != browsed);
    let mut badges = Vec::new();
    for line in lines.iter().map(|&line| &network[line]) {
        let stop = line.stops.iter().find(|stop| stop.id == id);
        let badge = Badge::new(line, stop.and_then(|stop| stop.number.as_deref()));
        // Where one line ends and another begins, the two may share a number.
        if !badges.iter().any(|it: &Badge| (it.code, it.number) == (badge.code, badge.number)) {
            badges.push(badge);
        }
    }
    let style = lines.first().map_or(Style::Commuter, |&line| network[line].style);
    StationView { name: Name::new(network[id].name, cx), badges, style }
}
