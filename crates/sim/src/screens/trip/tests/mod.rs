//! Trips, held against the real network.

mod names;
mod routes;
mod screens;
mod stations;
mod vocabulary;

use super::Route;
use crate::language::WordId;
use crate::scenario::level::Level;
use crate::testing::content;

fn route(from: &str, to: &str) -> Route {
    super::route(from, to, content()).unwrap_or_else(|error| panic!("{error}"))
}

fn rehearsal(route: &Route) -> Level {
    let trip = format!("{} to {}", ja(route.from), ja(route.to));
    route.rehearsal(content()).unwrap_or_else(|faults| panic!("{trip}: {faults}"))
}

fn ja(word: WordId) -> &'static str {
    &content().dictionary[word].ja
}

fn all_stations() -> Vec<WordId> {
    super::stations(content()).collect()
}

/// A few stations from along the whole list, for the checks that take too long with all of them.
fn some_stations() -> Vec<WordId> {
    all_stations().into_iter().step_by(40).collect()
}

/// The shortest trip on the first train that leaves a station.
fn one_stop_from(station: WordId) -> Route {
    let network = &content().network;
    let next = content().connections.stations[&station].departures[0].next(network).unwrap();
    Route::find(station, next.station(network), content().world().railways()).unwrap()
}
