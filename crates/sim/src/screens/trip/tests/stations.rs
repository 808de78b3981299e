//! The generated stations.

use std::collections::BTreeSet;

use super::{all_stations, between, ja, one_stop_from, rehearsal, route, some_stations};
use crate::base::input::Direction::{Down, Up};
use crate::base::rng::{Seed, stable_hash};
use crate::place::leg::{Leg, Service};
use crate::place::map::{Fixture, Tile};
use crate::testing::content;
use crate::transit::network::StationId;

fn first_leg(from: &str, to: &str) -> Leg {
    Leg::clone(&rehearsal(&route(from, to)).legs()[0])
}

fn lines(leg: &Leg) -> Vec<&'static str> {
    leg.departures().map(|p| content().network[p.train.line()].id.as_str()).collect()
}

fn assert_valid_furnished_and_distinct(stations: Vec<StationId>) {
    let mut maps = BTreeSet::new();
    for station in stations {
        let level = rehearsal(&one_stop_from(station));
        let leg = &level.legs()[0];
        assert!(leg.departures().count() <= 8);
        for fixture in [Fixture::Toilet, Fixture::Kiosk, Fixture::Exit] {
            assert!(leg.map.find(Tile::Fixture(fixture)).next().is_some(), "{}", ja(leg.station));
        }
        let mut sides = leg.map.find(Tile::Rails).flat_map(|at| [Up, Down].map(|to| at.beside(to)));
        assert!(sides.all(|at| leg.map[at] != Tile::Floor), "{}", ja(leg.station));
        maps.insert((leg.station, stable_hash(&leg.map)));
    }
    let layouts: BTreeSet<_> = maps.iter().map(|&(_, map)| map).collect();
    assert_eq!(layouts.len(), maps.len());
}

#[test]
fn stations_are_valid_furnished_and_unlike_each_other() {
    assert_valid_furnished_and_distinct(some_stations());
}

#[test]
#[ignore = "every station takes minutes"]
fn every_station_is_valid_furnished_and_unlike_the_others() {
    assert_valid_furnished_and_distinct(all_stations());
}

fn assert_random_trips_are_valid(count: usize) {
    let (stations, mut rng) = (all_stations(), Seed(1).rng("trips"));
    let mut pick = || *rng.pick(&stations).unwrap();
    let routes = std::iter::repeat_with(|| between(pick(), pick())).flatten();
    for route in routes.take(count) {
        for (leg, ride) in rehearsal(&route).legs().iter().zip(route.rides()) {
            let planned = leg.platform(leg.planned.unwrap()).unwrap();
            assert_eq!(planned.train, ride.train);
            assert_eq!(planned.train.stops_to(leg.destination), Some(ride.stops));
        }
    }
}

#[test]
fn the_planned_train_is_the_one_on_the_card() {
    assert_random_trips_are_valid(2);
}

#[test]
#[ignore = "thousands of stations take minutes"]
fn the_stations_of_a_thousand_trips_are_valid() {
    assert_random_trips_are_valid(1000);
}

#[test]
fn a_station_keeps_its_layout_wherever_you_are_going() {
    assert_eq!(first_leg("Ebisu", "Shibuya").map, first_leg("Ebisu", "Roppongi").map);
}

#[test]
fn a_change_begins_outside_the_gates_of_the_same_station() {
    let (walked_into, level) =
        (first_leg("Kanda", "Asakusa"), rehearsal(&route("Shinjuku", "Asakusa")));
    let changed_at = &level.legs()[1];
    let gates = |leg: &Leg| leg.map.find(Tile::Gate).collect::<Vec<_>>();
    assert_eq!(gates(changed_at), gates(&walked_into));
    let arrival = changed_at.platforms.last().unwrap();
    assert_eq!(arrival.service, Service::ArrivalOnly);
    assert_eq!(content().network[arrival.train.line()].id, "chuo-rapid");
    assert!(changed_at.outside[arrival.edge.middle()]);
}

#[test]
fn the_platforms_are_those_of_the_lines_that_stop_there() {
    assert_eq!(lines(&first_leg("Harajuku", "Shibuya")), ["yamanote"; 2]);
    assert_eq!(lines(&first_leg("Tochomae", "Nerima")), ["toei-oedo"; 3]);
    assert_eq!(
        lines(&first_leg("Asakusa", "Ueno")),
        ["ginza", "toei-asakusa", "toei-asakusa", "tobu-skytree"]
    );
    assert_eq!(lines(&first_leg("Asakusa", "Tsukuba")), ["tsukuba-express"; 2]);
    assert_eq!(lines(&first_leg("Kishibojimmae", "Minowabashi")), ["toei-arakawa"; 2]);
    assert!(lines(&first_leg("Shinjuku", "Roppongi")).contains(&"toei-oedo"));
    assert!(!lines(&first_leg("Shinjuku", "Shibuya")).contains(&"toei-oedo"));
}
