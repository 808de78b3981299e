//! Builds the platforms of a leg: where each lies, and what train calls at it.

use super::file::{LegFile, PlatformFile};
use super::{Flaw, flaw, floors, names};
use crate::base::edition::Edition;
use crate::base::input::Direction;
use crate::base::order::Order;
use crate::language::WordId;
use crate::place::leg::{Edge, Platform, Service, SignLine};
use crate::place::map::{Map, Pos, Tile, Track};
use crate::transit::network::{Itinerary, Style};
use crate::transit::world::World;

const MOST_NAMES_ON_A_SIGN: usize = 3;

impl Edge {
    fn find(map: &Map, track: Track, style: Style) -> Result<Self, String> {
        let (way, mark, cars) =
            if style == Style::Bus { (Tile::Road, '~', 1) } else { (Tile::Rails, '=', 3) };
        let borders =
            |at: Pos, side| map[at.beside(side)] == way && map[at.beside(side).beside(side)] == way;
        let tiles: Vec<_> = map.find(Tile::Platform(track)).collect();
        let first = tiles.iter().find_map(|&at| {
            Some((
                at,
                [Direction::Up, Direction::Down].into_iter().find(|&side| borders(at, side))?,
            ))
        });
        let (west_end, rails) = first.ok_or(format!(
            "it needs tiles with two rows of `{mark}` directly above or below them"
        ))?;
        let row = tiles
            .iter()
            .filter(|at| (at.floor, at.y) == (west_end.floor, west_end.y) && borders(**at, rails));
        let length = row.map(|at| at.x - west_end.x + 1).max().unwrap_or(0);
        if length < cars * Self::CAR_LENGTH {
            return Err(format!(
                "its edge is {length} tiles long, and needs to be {}",
                cars * Self::CAR_LENGTH
            ));
        }
        Ok(Self { west_end, length, rails, cars })
    }
}

impl Platform {
    pub(super) fn build_all(
        leg: &LegFile,
        station: WordId,
        map: &Map,
        edition: Edition,
        world: World,
    ) -> Result<Vec<Self>, Flaw> {
        let mut platforms = Vec::<Self>::new();
        for (&mark, file) in &leg.platforms {
            let here = |cause: String| flaw(format!("platform {mark}"), cause);
            let track = floors::track(mark, leg)
                .ok_or_else(|| here("a platform's character must be a digit".into()))?;
            if platforms.iter().any(|other| other.track == track) {
                return Err(here(format!("another platform is track {track} too")));
            }
            platforms.push(Self::build(file, track, station, map, edition, world).map_err(here)?);
        }
        platforms.order_by(|platform| platform.track);
        Ok(platforms)
    }

    fn build(
        file: &PlatformFile,
        track: Track,
        station: WordId,
        map: &Map,
        edition: Edition,
        world: World,
    ) -> Result<Self, String> {
        let train = itinerary(file, station, world)?;
        let tuning = &world.tuning.trains;
        let every = file.every.unwrap_or(tuning.every);
        if every < tuning.visit() {
            return Err(format!(
                "`every` must be at least {} seconds",
                tuning.visit().seconds_left()
            ));
        }
        if file.empty_every.is_some_and(|n| n < 2) {
            return Err("`empty_every` must be at least 2".into());
        }
        let bound_for = bound_for(file, &train, world)?;
        Ok(Self {
            track,
            heading: SignLine::heading(track, &train, &bound_for, file.service, edition, world),
            bound_for,
            trouble: None,
            edge: Edge::find(map, track, world.network[train.line()].style)?,
            service: file.service,
            empty_every: file.empty_every,
            full: file.full,
            women_only: file.women_only,
            trains: if file.service == Service::ArrivalOnly {
                Vec::new()
            } else {
                file.trains.clone()
            },
            every,
            train,
        })
    }
}

fn itinerary(file: &PlatformFile, station: WordId, world: World) -> Result<Itinerary, String> {
    if let Some(train) = file.trains.first() {
        return Ok(train.itinerary.clone());
    }
    let stretch = |id: &str, from: WordId, towards: &str| {
        let line = names::line(id, world)?;
        Itinerary::new(world.network, line, from, names::station(towards, world)?).ok_or(format!(
            "line `{id}` does not run from {} to {towards}",
            world.dictionary[from].ja
        ))
    };
    let towards =
        file.towards.as_ref().or(file.bound_for.first()).ok_or("`for` must name a station")?;
    file.through.iter().try_fold(stretch(&file.line, station, towards)?, |train, next| {
        let onward = stretch(&next.line, names::station(&next.at, world)?, &next.towards)?;
        train.through(onward).ok_or(format!("the train does not get to {}", next.at))
    })
}

fn bound_for(file: &PlatformFile, train: &Itinerary, world: World) -> Result<Vec<WordId>, String> {
    if !(1..=MOST_NAMES_ON_A_SIGN).contains(&file.bound_for.len()) {
        return Err(format!("`for` must name 1 to {MOST_NAMES_ON_A_SIGN} stations"));
    }
    let called_at = |ja: &String| {
        let station = names::station(ja, world)?;
        let mut trains = file.trains.iter().map(|it| &it.itinerary).chain([train]);
        let is_called_at = trains.any(|train| train.stops_to(station).is_some());
        is_called_at.then_some(station).ok_or(format!("its train does not go to {ja}"))
    };
    file.bound_for.iter().map(called_at).collect()
}
