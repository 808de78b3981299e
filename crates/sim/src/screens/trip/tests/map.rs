//! The route map.

use pathfinding::prelude::strongly_connected_components;

use super::ja;
use crate::base::input::Direction;
use crate::screens::trip::map::neighbour;
use crate::testing::content;
use crate::transit::network::{Point, StationId};

#[test]
fn the_arrows_reach_every_station_from_every_other() {
    let network = &content().network;
    let stations: Vec<_> = network.stations().map(|(id, _)| id).collect();
    let steps = |&from: &StationId| Direction::ALL.map(|arrow| neighbour(from, arrow, network));
    let mut parts =
        strongly_connected_components(&stations, |from| steps(from).into_iter().flatten());
    parts.sort_by_key(Vec::len);
    parts.pop();
    let cut_off: Vec<_> = parts.concat().into_iter().map(|id| ja(network[id].name)).collect();
    assert_eq!(cut_off, [""; 0]);
}

#[test]
fn no_station_lies_in_the_water() {
    let is_inside = |at: Point, outline: &Vec<Point>| {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| (a.north <= at.north) != (b.north <= at.north));
        let eastwards = crossed.filter(|(a, b)| {
            let along = f64::from(at.north - a.north) / f64::from(b.north - a.north);
            f64::from(a.east) + along * f64::from(b.east - a.east) > f64::from(at.east)
        });
        eastwards.count() % 2 == 1
    };
    let water = &content().scenery.water;
    let is_wet = |at| water.iter().any(|outline| is_inside(at, outline));
    let wet = content().network.stations().filter(|(_, station)| is_wet(station.at));
    assert_eq!(wet.map(|(_, station)| ja(station.name)).collect::<Vec<_>>(), [""; 0]);
    assert!(is_wet(Point { east: 10_000, north: -15_000 }), "the middle of Tokyo Bay");
}
