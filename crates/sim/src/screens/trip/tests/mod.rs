//! Trips, held against the real network.

mod fares;
mod map;
mod names;
mod places;
mod routes;
mod screens;
mod trains;

use super::Route;
use crate::language::WordId;
use crate::testing::content;
use crate::transit::network::StationId;

fn route(from: &str, to: &str) -> Route {
    super::route(from, to, content()).unwrap_or_else(|error| panic!("{error}"))
}

fn ja(word: WordId) -> &'static str {
    &content().dictionary[word].ja
}

fn all_stations() -> Vec<StationId> {
    content().network.stations().map(|(id, _)| id).collect()
}

/// A few stations from along the whole list, for the checks that take too long with all of them.
fn some_stations() -> Vec<StationId> {
    all_stations().into_iter().step_by(100).collect()
}

fn between(start: StationId, end: StationId) -> Option<Route> {
    Route::find(start, end, content().world().railways())
}
