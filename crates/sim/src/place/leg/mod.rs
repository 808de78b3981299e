//! One station of a journey, and the ride out of it.

mod exit;
mod platform;
mod sign;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::Deserialize;

pub use exit::{Street, StreetExit};
pub use platform::{Edge, Platform, RegularTrain, Service, Trouble, WomenOnlyHours};
pub(crate) use sign::meanings;
pub use sign::{Emblem, Sign, SignLine};

use crate::base::edition::Edition;
use crate::base::rng::Seed;
use crate::base::units::{Percent, Yen};
use crate::language::{Japanese, WordId};
use crate::place::map::{Fixture, Grid, Map, Pos, Tile, Track};
use crate::transit::network::{CompanyId, Itinerary, StationId, Verdict};
use crate::transit::theme::Theme;

/// A train is right if it reaches the destination within so many stops.
const MOST_STOPS: u16 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pay {
    #[default]
    Card,
    Ticket,
}

#[derive(Clone, Debug)]
pub struct Leg {
    /// The lists that its words, notices and stops are drawn from.
    pub edition: Edition,
    pub station: WordId,
    /// A whole station, which serves any journey, has this. It is its own destination.
    pub id: Option<StationId>,
    pub destination: WordId,
    pub theme: Theme,
    pub melody: String,
    pub fare: Yen,
    pub pay: Pay,
    pub seats: bool,
    pub no_return: bool,
    pub cars: bool,
    pub crowd: u16,
    pub clutter: Percent,
    pub noise: Percent,
    pub ticker: bool,
    /// The train that a trip card names.
    pub planned: Option<Track>,
    pub map: Map,
    pub floor_names: Vec<String>,
    pub start: Pos,
    /// What can be reached from the start without passing a gate.
    pub outside: Grid<bool>,
    /// Whose gates each tile lies behind.
    pub paid: Grid<Option<CompanyId>>,
    /// A whole station has at least one.
    pub exits: Vec<StreetExit>,
    /// In the order of their tracks.
    pub platforms: Vec<Platform>,
    pub signs: BTreeMap<Pos, Arc<Sign>>,
    /// The gates and exits that have names of their own.
    pub names: BTreeMap<Pos, Japanese>,
    /// The share of signs and boards that have English.
    pub english: Percent,
    /// Decides whatever must look the same in every run: posters, notices, English rows.
    pub looks: Seed,
}

/// The tables that are worked out from the map add nothing.
impl Hash for Leg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            self.station,
            self.destination,
            self.fare,
            self.pay,
            &self.map,
            &self.platforms,
            self.looks,
        )
            .hash(state);
    }
}

impl Leg {
    pub fn platform(&self, track: Track) -> Option<&Platform> {
        self.platforms.iter().find(|platform| platform.track == track)
    }

    /// By what tells it from the others on the signs: `A4`, or 東口.
    pub fn exit(&self, sign: &str) -> Option<&StreetExit> {
        self.exits.iter().find(|exit| exit.name.sign() == sign)
    }

    pub fn exit_at(&self, at: Pos) -> Option<&StreetExit> {
        self.exits.iter().find(|exit| exit.at == at)
    }

    /// Where a lift lets out on each of its floors, the lowest first. It never passes the gates.
    pub(crate) fn lift_landings(&self, lift: Pos) -> Vec<Pos> {
        let landing = |floor| {
            let lift = Pos { floor, ..lift };
            let is_floor = |&at: &Pos| !self.map[at].is_stairs() && self.map[at] != Tile::Gate;
            let landing = self.map.approaches(lift).filter(is_floor).max_by_key(|at| at.y);
            landing.filter(|_| self.map[lift] == Tile::Fixture(Fixture::Lift))
        };
        let Some(here) = landing(lift.floor) else { return Vec::new() };
        let landings = (0..self.map.size().floors).filter_map(landing);
        landings.filter(|&at| self.paid[at] == self.paid[here]).collect()
    }

    /// The platforms that a chart of stops stands on or beside.
    pub(crate) fn charted_at(&self, chart: Pos) -> Vec<&Platform> {
        let is_beside =
            |track| chart.around().iter().any(|&at| self.map[at] == Tile::Platform(track));
        self.platforms.iter().filter(|it| is_beside(it.track) && !it.trains.is_empty()).collect()
    }

    /// Where a train from elsewhere sets you down, if this is the last of so many stops: at its
    /// line's platform for going on the same way, or else where that line ends.
    pub fn arrival(&self, train: &Itinerary, stops: u16) -> Option<&Platform> {
        let [.., before, here] = train.track_to(stops) else { return None };
        let goes_on = |platform: &Platform| {
            platform.train.behind().first().is_some_and(|last| last.id == before.id)
        };
        self.platforms.iter().min_by_key(|platform| {
            let is_of_the_line = platform.train.line() == here.line;
            (!is_of_the_line, !goes_on(platform), platform.service != Service::ArrivalOnly)
        })
    }

    /// How many stops a train may take, which is also how many its platform lists.
    pub(crate) fn most_stops(&self, platform: &Platform) -> u16 {
        let planned = platform
            .train
            .stops_to(self.destination)
            .filter(|_| self.planned == Some(platform.track));
        planned.unwrap_or(0).max(MOST_STOPS)
    }

    pub fn verdict(&self, platform: &Platform) -> Verdict {
        platform.train.verdict(self.destination, self.most_stops(platform))
    }

    /// The platforms whose trains can be boarded, and are right.
    pub fn right_platforms(&self) -> impl Iterator<Item = &Platform> {
        self.departures().filter(|platform| self.verdict(platform).is_right())
    }

    pub fn departures(&self) -> impl Iterator<Item = &Platform> {
        self.platforms.iter().filter(|platform| platform.service == Service::Running)
    }

    /// Every station that a right train could be found for from here.
    pub fn destinations(&self) -> Vec<WordId> {
        let calls = self
            .departures()
            .flat_map(|platform| platform.train.calls().iter().take(MOST_STOPS.into()));
        let stations: BTreeSet<_> =
            calls.map(|call| call.station).filter(|&station| station != self.station).collect();
        stations.into_iter().collect()
    }

    /// A number that picks the poster on this wall's face, if it has one.
    pub fn poster(&self, at: Pos) -> Option<u8> {
        let has_face =
            self.map[at] == Tile::Wall && self.map[Pos { y: at.y + 1, ..at }].is_walkable();
        let lot = (has_face && self.clutter > Percent::ZERO)
            .then(|| self.looks.derive(("poster", at)).0)?;
        (lot % 100 < self.clutter.0.into()).then_some((lot >> 32) as u8)
    }

    /// Whether the sign or board at a place has an English row.
    pub(crate) fn has_english(&self, at: Pos) -> bool {
        self.looks.derive(("english", at)).0 % 100 < self.english.0.into()
    }
}
