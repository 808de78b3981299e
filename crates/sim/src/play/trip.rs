//! A trip from door to door: a route, and the stations or places at its ends.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::options::StartError;
use crate::base::files::Faults;
use crate::base::text::{Localised, Text};
use crate::base::units::Percent;
use crate::content::Content;
use crate::place::leg::Street;
use crate::profile::settings::Mode;
use crate::scenario::journey::{Goal, Journey};
use crate::scenario::level::Level;
use crate::scenario::level::file::ExitFile;
use crate::transit::guide::{Exit, Spot};
use crate::transit::routing::Route;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trip {
    pub from: Spot,
    pub to: Spot,
    pub route: Route,
}

impl Trip {
    /// There is none between two spots at one station.
    pub fn find(from: Spot, to: Spot, content: &Content) -> Option<Self> {
        let guide = &content.guide;
        let route = Route::find(guide.station(from), guide.station(to), content.into())?;
        Some(Self { from, to, route })
    }

    /// Between two stations or places, by any spelling of their names.
    pub fn named(from: &str, to: &str, content: &Content) -> Result<Self, StartError> {
        let find =
            |name| content.gazetteer().find(name).map_err(|miss| StartError(miss.to_string()));
        let (from, to) = (find(from)?, find(to)?);
        Self::find(from, to, content).ok_or_else(|| StartError(why_not(from, to, content)))
    }

    /// The exit to come up at. Nothing where any will do.
    pub(crate) fn exit(&self, content: &Content) -> Option<ExitFile> {
        let exits = content.hubs.exits(self.route.end, content.world());
        let exit = match self.to {
            Spot::Place(id) => {
                let named = content.guide[id].way_out_after(&self.route, &content.network);
                let sign = named.exit.as_ref().map(Exit::sign);
                let named = exits.iter().find(|exit| Some(exit.name.sign()) == sign);
                named.or_else(|| exits.iter().find(|exit| exit.places.contains(&id)))
            }
            // Someone who names only a station is met at its best-known exit.
            Spot::Station(_) => {
                let streets = exits.iter().filter(|exit| exit.street != Street::Shinkansen);
                streets.min_by_key(|exit| (Reverse(exit.places.len()), !exit.is_real))
            }
        };
        exit.cloned()
    }

    /// The trip as it is rehearsed, from street to street.
    pub fn journey(&self, mode: Mode, content: &Content) -> Journey {
        let place = |spot| match spot {
            Spot::Place(id) => Some(id),
            Spot::Station(_) => None,
        };
        let entrance = content.guide.place(self.from).and_then(|it| it.way_out.exit.as_ref());
        let goal = Goal {
            id: "trip".into(),
            station: self.route.end,
            exit: self.exit(content).map(|exit| exit.name.sign().into()),
            place: place(self.to),
        };
        Journey {
            from: self.route.start,
            entrance: entrance.map(|exit| exit.sign().into()),
            goals: vec![goal],
            starts: content.tuning.journey.starts,
            card: None,
            express: self.route.rides().iter().any(|ride| ride.boarding.extra_ticket),
            disruptions: Vec::new(),
            english: if mode == Mode::List { Percent::FULL } else { Percent::ZERO },
            designed: BTreeMap::new(),
            brief: None,
        }
    }

    /// Its journey as a level, with what a local would say of the way.
    pub fn level(&self, mode: Mode, content: &Content) -> Result<Level, Faults> {
        let mut level = content.journey_level(self.journey(mode, content))?;
        let warning = self.route.rides().iter().find_map(|ride| ride.warning(content)).cloned();
        let usual = || Localised::from_fn(|lang| content.texts.say(lang, Text::TripAdvice).into());
        level.advice = warning.unwrap_or_else(usual);
        Ok(level)
    }
}

impl Route {
    /// The level that rehearses this route, with English on its signs.
    pub fn rehearsal(&self, content: &Content) -> Result<Level, Faults> {
        let [from, to] = [self.start, self.end].map(Spot::Station);
        Trip { from, to, route: self.clone() }.level(Mode::List, content)
    }
}

fn why_not(from: Spot, to: Spot, content: &Content) -> String {
    let (guide, gazetteer) = (&content.guide, content.gazetteer());
    let station = |spot| gazetteer.label(Spot::Station(guide.station(spot)));
    let (start, end) = (station(from), station(to));
    if guide.station(from) != guide.station(to) {
        return format!("no trains lead from {start} to {end}");
    }
    let same = format!("both names mean the same station, {start}: a trip needs two");
    match guide.place(to) {
        Some(place) => format!("{same}. {}", place.directions(&place.way_out)),
        None => same,
    }
}
