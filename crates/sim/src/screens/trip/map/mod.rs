//! The route map: a cursor that the arrows move from station to station, and the view of it.

mod camera;
mod view;

pub use view::{Dot, MapView, Pixel, Track};

use camera::Camera;
use view::Lit;

use crate::base::input::Direction;
use crate::base::pixels::Rect;
use crate::content::Content;
use crate::play::context::Viewing;
use crate::transit::network::{LineId, Network, StationId};
use crate::transit::routing::Route;

/// How crowded a station's surroundings are is told by the way to this many others.
const NEIGHBOURS: usize = 5;

#[derive(Clone, Debug, Hash)]
pub(super) struct Map {
    cursor: StationId,
    camera: Camera,
    /// Where the camera is gliding to.
    goal: Camera,
}

impl Map {
    pub fn at(cursor: StationId, network: &Network) -> Self {
        let camera = Camera::over(network[cursor].at, spacing(cursor, network));
        Self { cursor, camera, goal: camera }
    }

    pub fn cursor(&self) -> StationId {
        self.cursor
    }

    /// A calm player's map jumps, and does not glide.
    pub fn step(&mut self, arrow: Option<Direction>, is_calm: bool, network: &Network) {
        if let Some(next) = arrow.and_then(|arrow| neighbour(self.cursor, arrow, network)) {
            self.go_to(next, network);
        }
        if is_calm {
            self.camera = self.goal;
        } else {
            self.camera.glide_towards(self.goal);
        }
    }

    /// Goes to the station that is drawn nearest to a pixel.
    pub fn point_at(&mut self, (x, y): Pixel, room: Rect, network: &Network) {
        let nearest = network.stations().min_by_key(|(_, station)| {
            let (there_x, there_y) = self.camera.pixel(station.at, room);
            i64::from(there_x - x).pow(2) + i64::from(there_y - y).pow(2)
        });
        if let Some((station, _)) = nearest {
            self.go_to(station, network);
        }
    }

    fn go_to(&mut self, station: StationId, network: &Network) {
        self.cursor = station;
        self.goal = self.goal.moved_to(network[station].at, spacing(station, network));
    }

    pub fn view<'a>(&self, route: Option<&Route>, room: Rect, cx: Viewing<'a>) -> MapView<'a> {
        let mut view = MapView::new(self.camera, &Lit::Everything, room, cx);
        let pixel = |id: StationId| self.camera.pixel(cx.content.network[id].at, room);
        view.cursor = Some(pixel(self.cursor));
        view.route = route.map_or(Vec::new(), |route| view::tracks_of(route, pixel, cx.content));
        view.start = route.map(|route| pixel(route.start));
        view
    }
}

/// A picture of where some lines run.
pub(super) fn of_lines<'a>(lines: &[LineId], room: Rect, cx: Viewing<'a>) -> MapView<'a> {
    let stops = lines.iter().flat_map(|&line| &cx.content.network[line].stops);
    let stations: Vec<_> = stops.map(|stop| stop.id).collect();
    MapView::new(round(&stations, room, cx.content), &Lit::Lines(lines), room, cx)
}

/// A picture of where some stations are.
pub(super) fn of_stations<'a>(stations: &[StationId], room: Rect, cx: Viewing<'a>) -> MapView<'a> {
    MapView::new(round(stations, room, cx.content), &Lit::Stations(stations), room, cx)
}

fn round(stations: &[StationId], room: Rect, content: &Content) -> Camera {
    let points: Vec<_> = stations.iter().map(|&id| content.network[id].at).collect();
    Camera::round(&points, room)
}

/// The nearest station in the quarter of the compass that an arrow points to. Always taking the
/// nearest in a quarter is what lets the four arrows reach every station from every other.
pub(super) fn neighbour(from: StationId, arrow: Direction, network: &Network) -> Option<StationId> {
    let (here, (right, down)) = (network[from].at, arrow.offset());
    let is_ahead = |&id: &StationId| {
        let (east, north) = (network[id].at.east - here.east, network[id].at.north - here.north);
        let (ahead, aside) = (east * right - north * down, east * down + north * right);
        ahead > 0 && ahead >= aside.abs()
    };
    let ahead = network.stations().map(|(id, _)| id).filter(is_ahead);
    ahead.min_by_key(|&id| here.metres_to(network[id].at))
}

/// In metres.
fn spacing(station: StationId, network: &Network) -> i32 {
    let here = network[station].at;
    let mut distances: Vec<_> = network.stations().map(|(_, it)| here.metres_to(it.at)).collect();
    let nth = NEIGHBOURS.min(distances.len() - 1);
    *distances.select_nth_unstable(nth).1 as i32
}
