//! The part of the route map that is in sight, in the frame's pixels.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::camera::Camera;
use crate::base::order::Order;
use crate::base::pixels::Rect;
use crate::content::Content;
use crate::play::context::Viewing;
use crate::transit::network::{Colour, Line, LineId, Network, Point, StationId, Style};
use crate::transit::routing::Route;

/// A line that is this many percent longer than the crow flies goes another way.
const DETOUR: u32 = 15;

pub type Pixel = (i32, i32);

#[derive(Clone, Debug)]
pub struct MapView<'a> {
    pub room: Rect,
    pub water: Vec<Vec<Pixel>>,
    pub rivers: Vec<Vec<Pixel>>,
    pub parks: Vec<Vec<Pixel>>,
    /// The lowest first.
    pub tracks: Vec<Track>,
    /// Those that most deserve their names first.
    pub stations: Vec<Dot<'a>>,
    /// From `start` to `cursor`.
    pub route: Vec<Track>,
    pub start: Option<Pixel>,
    pub cursor: Option<Pixel>,
}

/// One line, from a station to the next.
#[derive(Clone, Copy, Debug)]
pub struct Track {
    /// The western end first, so that lines between the same stations bend alike.
    pub ends: [Pixel; 2],
    pub colour: Colour,
    /// Which of the lines between these two stations it is, and how many they are.
    pub lane: (i32, i32),
    /// The others are only background.
    pub is_lit: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Dot<'a> {
    pub at: Pixel,
    pub name: &'a str,
    /// Larger where more lines meet. With none, it is only drawn if its name is.
    pub radius: i32,
}

/// What a map is about.
pub(super) enum Lit<'a> {
    Everything,
    Lines(&'a [LineId]),
    Stations(&'a [StationId]),
}

impl Lit<'_> {
    fn has_line(&self, line: LineId) -> bool {
        match self {
            Self::Everything => true,
            Self::Lines(lines) => lines.contains(&line),
            Self::Stations(_) => false,
        }
    }

    fn has_station(&self, id: StationId, lines: &[LineId]) -> bool {
        match self {
            Self::Stations(stations) => stations.contains(&id),
            _ => lines.iter().any(|&line| self.has_line(line)),
        }
    }
}

impl<'a> MapView<'a> {
    pub(super) fn new(camera: Camera, lit: &Lit, room: Rect, cx: Viewing<'a>) -> Self {
        let Content { network, scenery, dictionary, .. } = cx.content;
        let pixel = |id: StationId| camera.pixel(network[id].at, room);
        let shape = |shape: &Vec<Point>| shape.iter().map(|&at| camera.pixel(at, room)).collect();
        let mut stations: Vec<_> = (network.stations().map(|(id, _)| id))
            .filter(|&id| {
                is_in_sight([pixel(id); 2], room) && lit.has_station(id, &network[id].lines)
            })
            .collect();
        stations.order_by(|&id| {
            Reverse((dictionary[network[id].name].common, network[id].lines.len()))
        });
        let dot = |id: StationId| {
            let station = &network[id];
            let radius = match (station.lines.len(), lit) {
                (2..=4, Lit::Everything) => 2,
                (5.., Lit::Everything) => 3,
                (_, Lit::Lines(_)) => 0,
                _ => 1,
            };
            Dot { at: pixel(id), name: cx.meaning(station.name), radius }
        };
        Self {
            room,
            water: scenery.water.iter().map(shape).collect(),
            rivers: scenery.rivers.iter().map(shape).collect(),
            parks: scenery.parks.iter().map(shape).collect(),
            tracks: tracks(pixel, lit, room, cx.content),
            stations: stations.into_iter().map(dot).collect(),
            route: Vec::new(),
            start: None,
            cursor: None,
        }
    }
}

fn tracks(
    pixel: impl Fn(StationId) -> Pixel,
    lit: &Lit,
    room: Rect,
    content: &Content,
) -> Vec<Track> {
    let mut between = BTreeMap::<_, Vec<_>>::new();
    for (id, line) in content.network.railways() {
        // An airport express has no tracks of its own, and would cut straight across the map.
        if line.style != Style::Express || matches!(lit, Lit::Lines(lines) if lines == &[id]) {
            let near = hops(line)
                .filter(|&hop| is_in_sight(hop.map(&pixel), room.inset(-room.h, -room.h)));
            for hop in near.flat_map(|hop| alongside(hop, line, &content.network)) {
                let lines = between.entry(ends(hop, &pixel)).or_default();
                lines.push((line.colour, lit.has_line(id)));
            }
        }
    }
    let mut tracks = Vec::new();
    for (ends, mut lines) in between {
        let mut seen = BTreeSet::new();
        lines.retain(|&(colour, is_lit)| seen.insert((colour.0, is_lit)));
        for (lane, &(colour, is_lit)) in (0..).zip(&lines) {
            tracks.push(Track { ends, colour, lane: (lane, lines.len() as i32), is_lit });
        }
    }
    // Long hops go underneath, where they hide no station's own line.
    tracks.order_by(|&Track { ends: [a, b], is_lit, .. }| {
        (is_lit, Reverse((a.0 - b.0).abs() + (a.1 - b.1).abs()))
    });
    tracks
}

/// Through every station that its trains pass.
pub(super) fn tracks_of(
    route: &Route,
    pixel: impl Fn(StationId) -> Pixel,
    content: &Content,
) -> Vec<Track> {
    let mut tracks = Vec::new();
    for ride in route.rides() {
        let mut from = ride.train.origin.id;
        for call in ride.train.track_to(ride.stops).iter().skip(1) {
            let line = &content.network[call.line];
            for hop in alongside([from, call.id], line, &content.network) {
                let ends = ends(hop, &pixel);
                tracks.push(Track { ends, colour: line.colour, lane: (0, 1), is_lit: true });
            }
            from = call.id;
        }
    }
    tracks
}

fn hops(line: &Line) -> impl Iterator<Item = [StationId; 2]> {
    let nexts = line.stops.iter().cycle().skip(1);
    let count = line.stops.len() - usize::from(!line.is_loop);
    line.stops.iter().zip(nexts).take(count).map(|(stop, next)| [stop.id, next.id])
}

/// A rapid line has no stations between its stops, but its tracks lie beside those of a local line
/// that has. This is a hop as that line makes it, or else as it is.
fn alongside([from, to]: [StationId; 2], line: &Line, network: &Network) -> Vec<[StationId; 2]> {
    let metres = |[a, b]: [StationId; 2]| network[a].at.metres_to(network[b].at);
    let others = network[from].lines.iter().filter(|id| network[to].lines.contains(id));
    let railways = others.map(|&id| &network[id]).filter(|other| other.style != Style::Subway);
    let ways = railways.filter(|other| other.company == line.company).filter_map(|other| {
        let position = |id| other.stops.iter().position(|stop| stop.id == id);
        let (a, b) = (position(from)?, position(to)?);
        let stops = other.stops[a.min(b)..=a.max(b)].windows(2);
        Some(stops.map(|pair| [pair[0].id, pair[1].id]).collect::<Vec<_>>())
    });
    let longest = metres([from, to]) * (100 + DETOUR) / 100;
    let direct = ways.filter(|way| way.iter().map(|&hop| metres(hop)).sum::<u32>() <= longest);
    direct.max_by_key(Vec::len).unwrap_or_else(|| vec![[from, to]])
}

fn ends(hop: [StationId; 2], pixel: impl Fn(StationId) -> Pixel) -> [Pixel; 2] {
    let [a, b] = hop.map(pixel);
    [a.min(b), a.max(b)]
}

fn is_in_sight([a, b]: [Pixel; 2], room: Rect) -> bool {
    let (w, h) = ((a.0 - b.0).abs() + 1, (a.1 - b.1).abs() + 1);
    Rect::new(a.0.min(b.0), a.1.min(b.1), w, h).touches(room.inset(-4, -4))
}
