//! The map of the line that the party is on, as it hangs over a train's doors.

use super::{Step, Travel};
use crate::language::WordId;
use crate::place::station::Station;
use crate::play::context::Viewing;
use crate::play::minigame::RidePhase;
use crate::transit::network::{Call, Colour, Itinerary};

/// How many columns of names there is room for, and how many stations lie behind the party if the
/// line has any.
const COLUMNS: usize = 22;
const BEHIND: usize = 4;

#[derive(Clone, Debug)]
pub struct RouteMapView<'a> {
    /// Such as 小田急線 急行.
    pub heading: String,
    /// 現在地, or 次は between two stops.
    pub here_label: &'a str,
    /// In the direction of travel.
    pub stops: Vec<RouteStop<'a>>,
    /// The one that the party is at, or is coming to.
    pub here: usize,
}

#[derive(Clone, Debug)]
pub struct RouteStop<'a> {
    pub ja: &'a str,
    pub colour: Colour,
    /// The train runs through it.
    pub is_passed: bool,
    /// The party means to get off there.
    pub is_wanted: bool,
}

impl RouteMapView<'_> {
    pub(crate) fn on_a_train(self, phase: RidePhase) -> Self {
        if phase == RidePhase::Moving { Self { here_label: "次は", ..self } } else { self }
    }
}

impl RouteStop<'_> {
    /// The characters in one column. A longer name goes on in the next.
    pub const COLUMN: usize = 5;

    pub fn columns(&self) -> usize {
        self.ja.chars().count().div_ceil(Self::COLUMN)
    }
}

impl Travel {
    /// Of the train that the party is on, or else of the one to take, or of the one that it came by.
    pub fn route_map<'a>(&self, station: &Station, cx: Viewing<'a>) -> Option<RouteMapView<'a>> {
        let nearest = station.platform().or(station.leg.platforms.first());
        let marked = |stop| self.gap_in_stops().is_none().then_some(stop);
        Some(match (&self.aboard, self.next_step()) {
            (Some(aboard), _) => {
                map(&aboard.train, aboard.stop + 1, marked(aboard.course.bearing.wanted), cx)
            }
            (None, Step::Ride(ride)) => map(&ride.train, 0, marked(ride.to()), cx),
            // The week shows only the lines that it takes.
            (None, _) if self.brief().is_some() => return None,
            (None, _) => map(&nearest?.train, 0, None, cx),
        })
    }
}

/// For a train that has come so many stops.
fn map<'a>(
    train: &Itinerary,
    stops: u16,
    wanted: Option<WordId>,
    cx: Viewing<'a>,
) -> RouteMapView<'a> {
    let (network, dictionary) = (&cx.content.network, &cx.content.dictionary);
    let stop = |call: &Call, is_passed| RouteStop {
        ja: &dictionary[call.station].ja,
        colour: network[call.line].colour,
        is_passed,
        is_wanted: Some(call.station) == wanted,
    };
    let behind = train.behind().iter().take(BEHIND).rev().map(|call| stop(call, false));
    let is_passed = |call: &Call| *call != train.origin && !train.calls().contains(call);
    let ahead = train.track().iter().map(|call| stop(call, is_passed(call)));
    let so_far = train.track_to(stops);
    let here = behind.len() + so_far.len() - 1;
    let all: Vec<_> = behind.chain(ahead).collect();
    let first = here.saturating_sub(BEHIND).min(all.len() - fitting(all.iter().rev()));
    let count = fitting(all[first..].iter());
    let now = so_far.last().unwrap_or(&train.origin);
    let line = network[now.line].name;
    let names = std::iter::once(line).chain(now.kind.filter(|&kind| kind != line));
    RouteMapView {
        heading: names.map(|word| dictionary[word].ja.as_str()).collect::<Vec<_>>().join(" "),
        here_label: "現在地",
        stops: all.into_iter().skip(first).take(count).collect(),
        here: here - first,
    }
}

/// How many of these there is room for.
fn fitting<'a>(stops: impl Iterator<Item = &'a RouteStop<'a>>) -> usize {
    let mut taken = 0;
    let fits = |stop: &&RouteStop| {
        taken += stop.columns();
        taken <= COLUMNS
    };
    stops.take_while(fits).count()
}
