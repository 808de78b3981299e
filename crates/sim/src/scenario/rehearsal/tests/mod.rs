//! The generated stations.

mod boards;
mod signs;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::base::input::Direction::{Down, Up};
use crate::base::rng::stable_hash;
use crate::base::units::Percent;
use crate::place::leg::{Leg, RegularTrain, Service};
use crate::place::map::{Fixture, Tile};
use crate::testing::content;
use crate::transit::network::StationId;

/// From a tram stop to the great hubs, with each form of station among them.
const SAMPLE: [&str; 8] =
    ["鬼子母神前", "豪徳寺", "極楽寺", "都庁前", "浅草", "練馬", "成田空港", "新宿"];

fn id(key: &str) -> StationId {
    content().network.station(key).unwrap()
}

fn generated(id: StationId) -> Arc<Leg> {
    super::station(id, Percent::ZERO, content().world()).unwrap_or_else(|it| panic!("{it}"))
}

fn hubs() -> impl Iterator<Item = (StationId, Arc<Leg>)> {
    content().hubs.ids().map(|id| (id, content().station(id, Percent::ZERO).unwrap()))
}

fn all_stations() -> impl Iterator<Item = StationId> {
    content().network.stations().map(|(id, _)| id)
}

fn name(leg: &Leg) -> &'static str {
    &content().dictionary[leg.station].ja
}

fn assert_whole(id: StationId, leg: &Leg) {
    let (network, name) = (&content().network, name(leg));
    let lines: BTreeSet<_> = leg.departures().map(|platform| platform.train.line()).collect();
    // By day, the Keihin-Tohoku line passes some of its stations.
    let calls = network.services().iter().flat_map(|service| service.calls());
    let calling = calls.filter(|call| call.id == id).map(|call| call.line).collect();
    assert!(lines.is_superset(&calling), "{name}");
    assert!(lines.iter().all(|line| network[id].lines.contains(line)), "{name}");
    // At a terminus, two tracks may have the same trains.
    let trains = leg.departures().flat_map(|platform| &platform.trains).collect::<Vec<_>>();
    let real = RegularTrain::by_platform(id, network).concat();
    assert!(real.iter().all(|train| trains.contains(&train)), "{name} lacks a train");
    assert!(trains.iter().all(|train| real.contains(train)), "{name} has a train too many");
    use Fixture::{Chart, Drinks, Lockers, Staff, Toilet};
    for fixture in [Toilet, Staff, Chart, Lockers, Drinks] {
        assert!(leg.map.find(Tile::Fixture(fixture)).next().is_some(), "{name}: {fixture:?}");
    }
    let mut sides = leg.map.find(Tile::Rails).flat_map(|at| [Up, Down].map(|to| at.beside(to)));
    assert!(sides.all(|at| leg.map[at] != Tile::Floor), "{name}");
    for (place, it) in content().guide.places().filter(|(_, place)| place.station == id) {
        for exit in it.exits().map(|exit| leg.exit(exit.sign())) {
            assert!(exit.is_some_and(|it| it.is_real && it.places.contains(&place)), "{}", it.en);
        }
    }
}

fn assert_whole_and_distinct(stations: impl Iterator<Item = StationId>) {
    let mut maps = BTreeSet::new();
    for id in stations {
        let leg = generated(id);
        assert_whole(id, &leg);
        assert!(maps.insert(stable_hash(&(&leg.map, leg.theme))), "{}", name(&leg));
    }
}

#[test]
fn stations_have_their_real_lines_and_exits_and_are_unlike_each_other() {
    assert_whole_and_distinct(SAMPLE.into_iter().map(id));
}

#[test]
fn so_have_the_hubs_that_are_drawn_in_their_place() {
    hubs().for_each(|(id, leg)| assert_whole(id, &leg));
}

#[test]
#[ignore = "there are 1,400 of them"]
fn every_station_has_its_real_lines_and_exits_and_is_unlike_the_others() {
    assert_whole_and_distinct(all_stations());
}

#[test]
fn a_train_arrives_where_it_goes_on_from_or_where_its_line_ends() {
    let (shinjuku, gotokuji) = (generated(id("新宿")), generated(id("豪徳寺")));
    for platform in gotokuji.departures() {
        let train = &platform.train;
        let next = generated(train.calls()[0].id);
        assert_eq!(next.arrival(train, 1).unwrap().train.heading, train.heading);
        if let Some(stops) = train.stops_to(shinjuku.station) {
            let end = shinjuku.arrival(train, stops).unwrap();
            assert_eq!((end.train.line(), end.service), (train.line(), Service::ArrivalOnly));
        }
    }
}
