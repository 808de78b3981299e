//! Today's errand: one trip a day, which the date alone decides.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};

use crate::base::rng::Seed;
use crate::content::Content;
use crate::place::leg::Street;
use crate::play::run::Plan;
use crate::play::trip::Trip;
use crate::profile::settings::Mode;
use crate::scenario::journey::{Disruption, Journey};
use crate::transit::guide::{Place, PlaceKind, Spot};
use crate::transit::network::{Minutes, Point};

/// Long enough to be a journey, and short enough for a coffee break.
const MINUTES: RangeInclusive<Minutes> = 12..=60;
/// A place further than this from Tokyo Station is a day trip.
const FURTHEST_METRES: u32 = 32_000;
const DELAYS: [Minutes; 3] = [5, 10, 15];
const SUSPENSION: Minutes = 90;

/// Everything of the day is drawn from this, whatever seed the game was started with.
pub(super) fn seed(date: NaiveDate) -> Seed {
    Seed(0).derive(("errand", date.num_days_from_ce()))
}

/// The day whose errand a run is. One that was begun before midnight still counts for its own day.
pub(super) fn date_of(plan: &Plan, today: NaiveDate) -> Option<NaiveDate> {
    [Some(today), today.pred_opt()].into_iter().flatten().find(|&date| seed(date) == plan.seed)
}

/// Everyone sets out with the same card, and meets the same trouble.
pub(super) fn journey(trip: &Trip, date: NaiveDate, mode: Mode, content: &Content) -> Journey {
    let mut journey = trip.journey(mode, content);
    journey.card = Some(content.tuning.journey.new_card);
    journey.disruptions.extend(trouble(trip, &journey, date, content));
    journey
}

/// The card says nothing of it: it is there to be read on the way.
fn trouble(
    trip: &Trip,
    journey: &Journey,
    date: NaiveDate,
    content: &Content,
) -> Option<Disruption> {
    let mut rng = seed(date).rng("trouble");
    let line = trip.route.rides().first()?.train.line();
    match date.weekday() {
        Weekday::Mon | Weekday::Tue | Weekday::Wed | Weekday::Sat => None,
        Weekday::Thu => Some(Disruption::Delay { line, minutes: *rng.pick(&DELAYS)? }),
        Weekday::Fri => {
            let goal = journey.goals.last()?;
            let (exit, station) =
                (goal.exit.clone()?, content.station_on(journey, goal.station).ok()?);
            let others = station.exits.iter().filter(|it| it.street != Street::Shinkansen);
            let others: Vec<_> = others.map(|it| it.name.sign()).filter(|&it| it != exit).collect();
            let instead = rng.pick(&others)?.to_string();
            Some(Disruption::ExitClosed { station: goal.station, exit, instead })
        }
        Weekday::Sun => {
            Some(Disruption::Suspended { line, until: journey.starts.after_minutes(SUSPENSION) })
        }
    }
}

/// From a station where visitors stay to a place. Nothing only if the data has neither.
pub fn errand(date: NaiveDate, content: &Content) -> Option<Trip> {
    let to = destination(date, content)?;
    let hotels = content.guide.places().filter(|(_, place)| place.kind == PlaceKind::Hotel);
    let starts: BTreeSet<_> = hotels.map(|(_, hotel)| hotel.station).collect();
    let mut starts = Vec::from_iter(starts);
    seed(date).rng("start").shuffle(&mut starts);
    let trips = starts.into_iter().filter_map(|from| Trip::find(Spot::Station(from), to, content));
    let mut best = None::<(Misfit, Trip)>;
    for trip in trips {
        let misfit = Misfit::of(&trip, date, content);
        if misfit == Misfit::default() {
            return Some(trip);
        }
        if best.as_ref().is_none_or(|(least, _)| misfit < *least) {
            best = Some((misfit, trip));
        }
    }
    best.map(|(_, trip)| trip)
}

/// The places are dealt like cards, so that none comes again before all have been visited.
fn destination(date: NaiveDate, content: &Content) -> Option<Spot> {
    let places = content.guide.places().filter(|(_, place)| is_worth_an_errand(place, content));
    let mut places: Vec<_> = places.map(|(id, _)| Spot::Place(id)).collect();
    Seed(0).rng("errands").shuffle(&mut places);
    let day = date.num_days_from_ce().unsigned_abs() as usize;
    places.get(day.checked_rem(places.len())?).copied()
}

fn is_worth_an_errand(place: &Place, content: &Content) -> bool {
    let at = content.network[place.station].at;
    let is_in_town = at.metres_to(Point { east: 0, north: 0 }) <= FURTHEST_METRES;
    let is_an_outing =
        !matches!(place.kind, PlaceKind::Hotel | PlaceKind::Service | PlaceKind::Shinkansen);
    is_in_town && is_an_outing && place.way_out.exit.is_some() && place.bus.is_none()
}

/// How far a trip is from what the day asks for, the worst fault first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    needs_an_extra_ticket: bool,
    is_too_short_or_long: bool,
    rides_off: usize,
}

impl Misfit {
    fn of(trip: &Trip, date: NaiveDate, content: &Content) -> Self {
        let route = &trip.route;
        Self {
            needs_an_extra_ticket: route.rides().iter().any(|ride| ride.boarding.extra_ticket),
            is_too_short_or_long: !MINUTES.contains(&route.minutes(content)),
            rides_off: route.rides().len().abs_diff(rides_on(date.weekday())),
        }
    }
}

/// The week begins gently, as a newspaper's crossword does.
fn rides_on(day: Weekday) -> usize {
    match day {
        Weekday::Mon | Weekday::Tue => 1,
        Weekday::Wed | Weekday::Thu | Weekday::Fri | Weekday::Sun => 2,
        Weekday::Sat => 3,
    }
}
