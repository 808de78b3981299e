//! A level file with errands, which is played from street to street.

mod disruptions;
mod hubs;
mod station;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::journey::{Disruption, Goal, Journey};
use super::level::{self, Flaw, LARGEST_SUM, Level, MOST_FRIENDS, Names, flaw, require};
use super::talk::ExchangeFile;
use crate::base::clock::TimeOfDay;
use crate::base::text::Localised;
use crate::base::units::{Percent, Yen};
use crate::place::leg::Leg;
use crate::transit::guide::Spot;
use crate::transit::network::StationId;
use crate::transit::routing::Route;
use crate::transit::world::World;
pub(crate) use disruptions::check_disruptions;
pub use hubs::Hubs;
use station::StationFile;

const MOST_ERRANDS: usize = 12;
const MOST_STATIONS: usize = 12;
const MOST_DISRUPTIONS: usize = 24;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct JourneyFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    id: String,
    #[serde(default)]
    advice: Localised,
    friends: Option<u8>,
    starts: Option<TimeOfDay>,
    card: Option<Yen>,
    allowance: Option<Yen>,
    #[serde(default)]
    english: Percent,
    #[serde(default)]
    express: bool,
    from: String,
    entrance: Option<String>,
    errands: Vec<ErrandFile>,
    #[serde(default)]
    disruptions: Vec<Disruption<String, String>>,
    /// Those that it does not list are the game's own.
    #[serde(default)]
    stations: Vec<StationFile>,
    #[serde(default)]
    pub talk: Vec<ExchangeFile>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ErrandFile {
    id: String,
    /// A station or a place.
    to: String,
    exit: Option<String>,
}

/// The stations that a journey can name exits and tracks of.
struct Stations<'a> {
    designed: BTreeMap<StationId, Arc<Leg>>,
    hubs: &'a Hubs,
    english: Percent,
    world: World<'a>,
}

impl Stations<'_> {
    fn get(&self, id: StationId) -> Result<Arc<Leg>, String> {
        match self.designed.get(&id) {
            Some(leg) => Ok(Arc::clone(leg)),
            None => self.hubs.station(id, self.english, self.world).map_err(|it| it.to_string()),
        }
    }

    fn find(&self, name: &str) -> Result<StationId, String> {
        self.world.gazetteer().station(name).map_err(|miss| miss.to_string())
    }

    fn has_exit(&self, id: StationId, sign: &str) -> Result<(), String> {
        let leg = self.get(id)?;
        let signs: Vec<_> = leg.exits.iter().map(|exit| exit.name.sign()).collect();
        if signs.contains(&sign) {
            return Ok(());
        }
        let station = &self.world.dictionary[leg.station].ja;
        Err(format!("{station} has no exit `{sign}`, only {}", signs.join(", ")))
    }
}

impl JourneyFile {
    pub fn build(
        &self,
        strictly: Option<&Names>,
        hubs: &Hubs,
        world: World,
    ) -> Result<Level, Vec<Flaw>> {
        self.limits()?;
        let stations = self.stations(strictly, hubs, world)?;
        let from = stations.find(&self.from).map_err(|cause| flaw("from", cause))?;
        let starts = self.starts.unwrap_or(world.tuning.journey.starts);

        let mut flaws = Vec::new();
        let entrance = self.entrance.iter().map(|sign| stations.has_exit(from, sign));
        flaws.extend(entrance.filter_map(Result::err).map(|cause| flaw("entrance", cause)));
        let goals = self.goals(from, &stations, &mut flaws);
        let mut disruptions = Vec::new();
        for (number, written) in (1..).zip(&self.disruptions) {
            match disruptions::build(written, starts, &stations) {
                Ok(disruption) => disruptions.push(disruption),
                Err(cause) => flaws.push(flaw(format!("disruption {number}"), cause)),
            }
        }
        flaws.extend(
            disruptions::leave_a_way_out(&disruptions)
                .err()
                .map(|cause| flaw("disruptions", cause)),
        );
        if strictly.is_some() {
            flaws.extend(level::advice_faults(&self.advice, world));
        }
        if !flaws.is_empty() {
            return Err(flaws);
        }

        let first = stations.get(from).map_err(|cause| flaw("from", cause))?;
        let journey = Journey {
            from,
            entrance: self.entrance.clone(),
            goals,
            starts,
            card: self.card,
            express: self.express,
            disruptions,
            english: self.english,
            designed: stations.designed,
            brief: None,
        };
        let mut level = Level::of_journey(journey, first, world);
        level.id = self.id.clone();
        level.advice = self.advice.clone();
        level.friends = self.friends.unwrap_or(level.friends);
        level.allowance = self.allowance.unwrap_or(level.allowance);
        Ok(level)
    }

    fn limits(&self) -> Result<(), Flaw> {
        let at_most = |field, count: usize, most: usize| {
            require(count <= most, field, format_args!("there are {count}, and at most {most} fit"))
        };
        require(!self.id.trim().is_empty(), "id", "it is empty")?;
        require(!self.errands.is_empty(), "errands", "a journey needs one")?;
        at_most("errands", self.errands.len(), MOST_ERRANDS)?;
        at_most("stations", self.stations.len(), MOST_STATIONS)?;
        at_most("disruptions", self.disruptions.len(), MOST_DISRUPTIONS)?;
        at_most("friends", self.friends.unwrap_or(0).into(), MOST_FRIENDS.into())?;
        for (field, sum) in [("card", self.card), ("allowance", self.allowance)] {
            let cause = format_args!("it is over {LARGEST_SUM}");
            require(sum.is_none_or(|sum| sum <= LARGEST_SUM), field, cause)?;
        }
        let is_today = self.starts.is_none_or(|starts| starts < TimeOfDay::at(25, 0));
        require(is_today, "starts", "it must be before 25:00")?;
        require(self.english <= Percent::FULL, "english", "it is over 100")
    }

    fn stations<'a>(
        &self,
        strictly: Option<&Names>,
        hubs: &'a Hubs,
        world: World<'a>,
    ) -> Result<Stations<'a>, Vec<Flaw>> {
        let mut stations =
            Stations { designed: BTreeMap::new(), hubs, english: self.english, world };
        let mut flaws = Vec::new();
        for file in &self.stations {
            let built = match stations.find(&file.station) {
                Ok(id) if stations.designed.contains_key(&id) => {
                    Err(flaw("station", "it is drawn twice").into())
                }
                Ok(id) => file.build(id, self.english, strictly, world).map(|leg| (id, leg)),
                Err(cause) => Err(flaw("station", cause).into()),
            };
            match built {
                Ok((id, leg)) => _ = stations.designed.insert(id, Arc::new(leg)),
                Err(found) => flaws.extend(found.into_iter().map(|it| it.within(&file.station))),
            }
        }
        if flaws.is_empty() { Ok(stations) } else { Err(flaws) }
    }

    fn goals(&self, mut from: StationId, stations: &Stations, flaws: &mut Vec<Flaw>) -> Vec<Goal> {
        let mut goals = Vec::new();
        for (before, errand) in self.errands.iter().enumerate() {
            let is_taken = self.errands[..before].iter().any(|other| other.id == errand.id);
            let is_new = require(!is_taken, "id", "another errand has it too");
            match is_new.and_then(|()| errand.goal(from, stations)) {
                Ok(goal) => {
                    from = goal.station;
                    goals.push(goal);
                }
                Err(found) => flaws.push(found.within(format!("errand {}", before + 1))),
            }
        }
        goals
    }
}

impl ErrandFile {
    fn goal(&self, from: StationId, stations: &Stations) -> Result<Goal, Flaw> {
        let world = stations.world;
        require(!self.id.trim().is_empty(), "id", "it is empty")?;
        let spot = world.gazetteer().find(&self.to).map_err(|miss| flaw("to", miss))?;
        let station = world.guide.station(spot);
        let can_get_there =
            station == from || Route::find(from, station, world.railways()).is_some();
        require(can_get_there, "to", "no trains lead there")?;
        let place = match spot {
            Spot::Place(id) => Some(id),
            Spot::Station(_) => None,
        };
        if let Some(sign) = &self.exit {
            stations.has_exit(station, sign).map_err(|cause| flaw("exit", cause))?;
        }
        let leg = stations.get(station).map_err(|cause| flaw("to", cause))?;
        let listing =
            leg.exits.iter().find(|exit| place.is_some_and(|it| exit.places.contains(&it)));
        let exit = self.exit.clone().or(listing.map(|exit| exit.name.sign().into()));
        Ok(Goal { id: self.id.clone(), station, exit, place })
    }
}
