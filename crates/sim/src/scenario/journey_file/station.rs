//! A station that a file draws for itself. It has the network's own trains, and says which of them
//! call at which platform.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::units::Percent;
use crate::place::leg::{Leg, RegularTrain, Service, Street};
use crate::scenario::level::file::{ExitFile, FloorFile, LegFile, PlatformFile};
use crate::scenario::level::{self, Flaw, Names, flaw, names};
use crate::transit::guide::{PlaceId, Spot};
use crate::transit::network::{Minutes, StationId};
use crate::transit::theme::Theme;
use crate::transit::world::World;

/// Closer than this, a platform's trains would leave no time for those of another kind.
const SHORTEST_INTERVAL: Minutes = 2;
const LONGEST_INTERVAL: Minutes = 120;
/// Of an exit, such as C13a.
const LONGEST_NUMBER: usize = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StationFile {
    pub station: String,
    theme: Theme,
    melody: Option<String>,
    #[serde(default)]
    crowd: u16,
    #[serde(default)]
    clutter: Percent,
    #[serde(default)]
    noise: Percent,
    platforms: BTreeMap<char, TrackFile>,
    /// The party comes in by the first, unless the journey names another.
    exits: Vec<WayOutFile>,
    #[serde(default)]
    places: BTreeMap<String, [u16; 3]>,
    #[serde(default)]
    signs: BTreeMap<char, Vec<String>>,
    floors: Vec<FloorFile>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    track: Option<u8>,
    line: String,
    /// The first sets the direction.
    #[serde(rename = "for")]
    bound_for: Vec<String>,
    /// Left out, every kind that goes that way.
    services: Option<Vec<ServiceFile>>,
    #[serde(default)]
    arrival_only: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ServiceFile {
    kind: String,
    /// Left out, it is as often as the network has it.
    every_minutes: Option<Minutes>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WayOutFile {
    sign: String,
    /// The `E`, as `[column, row, floor]`.
    at: [u16; 3],
    street: Street,
    #[serde(default)]
    places: Vec<String>,
    /// The real station has it too, though the game's lists of exits do not.
    #[serde(default)]
    real: bool,
}

impl StationFile {
    pub fn build(
        &self,
        id: StationId,
        english: Percent,
        strictly: Option<&Names>,
        world: World,
    ) -> Result<Leg, Vec<Flaw>> {
        let real = RegularTrain::by_platform(id, world.network);
        let name = &world.dictionary[world.network[id].name].ja;
        let mut file = LegFile {
            id: Some(id),
            station: name.clone(),
            destination: name.clone(),
            theme: self.theme,
            melody: self.melody.clone(),
            crowd: self.crowd,
            clutter: self.clutter,
            noise: self.noise,
            places: self.places.clone(),
            signs: self.signs.clone(),
            floors: self.floors.clone(),
            ..LegFile::default()
        };
        for (&mark, track) in &self.platforms {
            let platform = track.build(&real, world);
            file.platforms
                .insert(mark, platform.map_err(|it| flaw(format!("platform {mark}"), it))?);
        }
        has_every_train(&file, &real, world)?;
        if self.exits.is_empty() {
            return Err(flaw("exits", "a station needs one").into());
        }
        for (way, exit) in self.exits.iter().zip(self.exits(id, world)) {
            let here = |cause: String| flaw(format!("exit {}", way.sign), cause);
            let exit = exit.map_err(here)?;
            if file.places.insert(exit.entry(), way.at).is_some() {
                return Err(here("it is listed twice".into()).into());
            }
            file.exits.push(exit);
        }
        level::designed_station(&file, english, strictly, world)
    }

    pub fn exits(
        &self,
        id: StationId,
        world: World,
    ) -> impl Iterator<Item = Result<ExitFile, String>> {
        self.exits.iter().map(move |way| way.build(id, world))
    }
}

impl TrackFile {
    fn build(&self, real: &[Vec<RegularTrain>], world: World) -> Result<PlatformFile, String> {
        let line = names::line(&self.line, world)?;
        let towards = self.bound_for.first().ok_or("`for` must name a station")?;
        let towards = names::station(towards, world)?;
        let stops = |trains: &[RegularTrain]| {
            trains.iter().filter_map(|train| train.itinerary.stops_to(towards)).max()
        };
        let own = real.iter().filter(|trains| trains[0].itinerary.line() == line);
        let that_way = own.filter(|trains| stops(trains).is_some()).min_by_key(|it| stops(it));
        let that_way = that_way.ok_or_else(|| {
            let towards = &world.dictionary[towards].ja;
            format!("no train of line `{}` goes from here to {towards}", self.line)
        })?;
        Ok(PlatformFile {
            track: self.track,
            bound_for: self.bound_for.clone(),
            service: if self.arrival_only { Service::ArrivalOnly } else { Service::Running },
            trains: match &self.services {
                Some(services) => chosen(services, that_way, world)?,
                None => that_way.clone(),
            },
            ..PlatformFile::default()
        })
    }
}

fn chosen(
    services: &[ServiceFile],
    trains: &[RegularTrain],
    world: World,
) -> Result<Vec<RegularTrain>, String> {
    if services.is_empty() {
        return Err("`services` is empty: leave it out to have them all".into());
    }
    for ServiceFile { kind: wanted, every_minutes } in services {
        let mut kinds: Vec<_> = trains.iter().map(|train| kind(train, world)).collect();
        if !kinds.contains(&wanted.as_str()) {
            kinds.sort_unstable();
            kinds.dedup();
            return Err(format!(
                "no {wanted} stops here going that way, only {}",
                kinds.join(", ")
            ));
        }
        if every_minutes.is_some_and(|it| !(SHORTEST_INTERVAL..=LONGEST_INTERVAL).contains(&it)) {
            return Err(format!(
                "`every_minutes` must be {SHORTEST_INTERVAL} to {LONGEST_INTERVAL}"
            ));
        }
    }
    let as_listed = |train: &RegularTrain| {
        let service = services.iter().find(|service| service.kind == kind(train, world))?;
        Some(RegularTrain { every: service.every_minutes.unwrap_or(train.every), ..train.clone() })
    };
    Ok(trains.iter().filter_map(as_listed).collect())
}

fn kind<'a>(train: &RegularTrain, world: World<'a>) -> &'a str {
    train.itinerary.kind().map_or("", |kind| &world.dictionary[kind].ja)
}

/// The directions may name any train that really leaves from here.
fn has_every_train(file: &LegFile, real: &[Vec<RegularTrain>], world: World) -> Result<(), Flaw> {
    let running = file.platforms.values().filter(|it| it.service == Service::Running);
    let boarded: Vec<_> = running.flat_map(|it| &it.trains).map(|it| &it.itinerary).collect();
    let Some(lacking) = real.iter().flatten().find(|it| !boarded.contains(&&it.itinerary)) else {
        return Ok(());
    };
    let (kind, train) = (kind(lacking, world), &lacking.itinerary);
    let (line, next) = (&world.network[train.line()].id, train.calls()[0].station);
    let next = &world.dictionary[next].ja;
    Err(flaw("platforms", format!("none has the {kind} of line `{line}` for {next}")))
}

impl WayOutFile {
    fn build(&self, station: StationId, world: World) -> Result<ExitFile, String> {
        let is_a_number = (1..=LONGEST_NUMBER).contains(&self.sign.len())
            && self.sign.chars().all(|letter| letter.is_ascii_alphanumeric());
        let name = world.guide.exit(&self.sign).filter(|_| is_a_number || !self.sign.is_ascii());
        let name = name.ok_or("it must be a number such as A4, or a name from places.json")?;
        let place = |name: &String| place_at(station, name, world);
        let mut places: Vec<PlaceId> = self.places.iter().map(place).collect::<Result<_, _>>()?;
        for (id, place) in world.guide.places().filter(|(_, it)| it.station == station) {
            if place.exits().any(|exit| *exit == name) && !places.contains(&id) {
                places.push(id);
            }
        }
        let is_on_record = world.guide.exits(station).iter().any(|exit| exit.name == name);
        let leads_there = |&id: &PlaceId| world.guide[id].exits().any(|exit| *exit == name);
        let is_real = self.real || is_on_record || places.iter().any(leads_there);
        Ok(ExitFile { name, is_real, places, street: self.street })
    }
}

/// The guide's own name comes first, so that the hubs are built without the gazetteer.
fn place_at(station: StationId, name: &str, world: World) -> Result<PlaceId, String> {
    let mut places = world.guide.places();
    if let Some((id, _)) = places.find(|(_, it)| it.station == station && it.en == name) {
        return Ok(id);
    }
    match world.gazetteer().find(name).map_err(|miss| miss.to_string())? {
        Spot::Place(id) if world.guide[id].station == station => Ok(id),
        _ => Err(format!("{name} is not a place at this station")),
    }
}
