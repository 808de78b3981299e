//! How a trip is divided among the pages of its card.

use std::ops::Range;

use crate::content::Content;
use crate::play::trip::Trip;
use crate::transit::guide::{PlaceId, Spot};
use crate::transit::routing::Route;

/// The lines of text that an overview has room for under its first, and how many a ride takes.
const LINES: usize = 9;
const LINES_A_RIDE: usize = 2;

#[derive(Clone, Debug, Hash)]
pub(super) struct Page {
    /// It is about the way that needs no extra ticket, and not about the quickest.
    pub ordinary: bool,
    pub shows: Shows,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Shows {
    Overview(Range<usize>),
    Ride(usize),
    /// The way out to the place that the trip ends at.
    Place(PlaceId),
}

impl Page {
    /// The overview and then each ride and the place, and the same again for the ordinary way.
    pub fn all(trip: &Trip, content: &Content) -> Vec<Self> {
        let route = &trip.route;
        let place = match trip.to {
            Spot::Station(_) => None,
            Spot::Place(id) => Some(Shows::Place(id)),
        };
        let of = |way: &Route, ordinary| {
            let overviews = overviews(trip, way, content).into_iter().map(Shows::Overview);
            let rides = (0..way.rides().len()).map(Shows::Ride);
            overviews.chain(rides).chain(place.clone()).map(move |shows| Self { ordinary, shows })
        };
        let ordinary = route.ordinary().into_iter().flat_map(|way| of(way, true));
        of(route, false).chain(ordinary).collect()
    }

    pub fn route<'a>(&self, quickest: &'a Route) -> &'a Route {
        quickest.ordinary().filter(|_| self.ordinary).unwrap_or(quickest)
    }

    /// What tells its picture's file from those of the other pages.
    pub fn file_name(&self) -> impl Iterator<Item = String> {
        let part = match &self.shows {
            Shows::Overview(rides) if rides.start == 0 => None,
            Shows::Overview(rides) => Some(format!("from-leg{}", rides.start + 1)),
            Shows::Ride(ride) => Some(format!("leg{}", ride + 1)),
            Shows::Place(_) => Some("exit".into()),
        };
        self.ordinary.then(|| "ordinary".into()).into_iter().chain(part)
    }
}

/// As many rides on each as there is room for, with the walks between them.
fn overviews(trip: &Trip, route: &Route, content: &Content) -> Vec<Range<usize>> {
    let place = |spot| usize::from(matches!(spot, Spot::Place(_)));
    let rides = route.rides().len();
    let walk = |ride| usize::from(route.walk_before(ride, content).is_some());
    let room = LINES - usize::from(route.ordinary().is_some());
    let mut pages = Vec::new();
    let mut first = 0;
    let mut used = place(trip.from) + usize::from(route.short_cut(content).is_some());
    for ride in 0..rides {
        let walk_after = if ride + 1 == rides { walk(rides) + place(trip.to) } else { 0 };
        let lines = walk(ride) + LINES_A_RIDE + walk_after;
        if used + lines > room {
            pages.push(first..ride);
            (first, used) = (ride, 0);
        }
        used += lines;
    }
    pages.push(first..rides);
    pages
}
