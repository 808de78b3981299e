//! One station of a journey, and the ride out of it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::file::{LegFile, LevelFile};
use super::floors::Floors;
use super::signs::{self, SignWriter};
use super::{Flaw, Pay, Platform, Service, Sign, Theme, flaw, validate};
use crate::Content;
use crate::language::WordId;
use crate::network::Verdict;
use crate::rng::Seed;
use crate::station::{Grid, Map, Pos, Tile, Track};
use crate::units::{Percent, Yen};

/// A train is right if it reaches the destination within so many stops.
const MOST_STOPS: u16 = 12;

#[derive(Clone, Debug)]
pub struct Leg {
    pub station: WordId,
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
    /// In the order of their tracks.
    pub platforms: Vec<Platform>,
    pub signs: BTreeMap<Pos, Sign>,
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
    pub(super) fn build_all(
        level: &LevelFile,
        content: &Content,
    ) -> Result<Vec<Arc<Self>>, Vec<Flaw>> {
        let (mut legs, mut flaws) = (Vec::new(), Vec::new());
        for (number, file) in (1..).zip(&level.legs) {
            match Self::build(file, level, content) {
                Ok(leg) => legs.push(Arc::new(leg)),
                Err(found) => flaws.extend(
                    found.into_iter().map(|f| flaw(format!("leg {number}, {}", f.place), f.cause)),
                ),
            }
        }
        if flaws.is_empty() { Ok(legs) } else { Err(flaws) }
    }

    fn build(file: &LegFile, level: &LevelFile, content: &Content) -> Result<Self, Vec<Flaw>> {
        let word =
            |field: &str, ja| content.dictionary.find(ja).map_err(|cause| flaw(field, cause));
        let station = word("station", &file.station)?;
        let Floors { map, start, sign_marks } = Floors::read(file)?;
        let mut leg = Self {
            station,
            destination: word("destination", &file.destination)?,
            theme: file.theme,
            melody: file.melody.clone().unwrap_or_else(|| file.theme.name().into()),
            fare: file.fare,
            pay: file.pay,
            seats: file.seats,
            no_return: file.no_return,
            cars: file.cars,
            crowd: file.crowd,
            clutter: file.clutter,
            noise: file.noise,
            ticker: file.ticker,
            planned: file.planned.map(Track),
            floor_names: file.floors.iter().map(|floor| floor.name.clone()).collect(),
            outside: map.reachable(start, |tile| tile == Tile::Gate),
            platforms: Platform::build_all(file, station, &map, content)?,
            signs: BTreeMap::new(),
            looks: Seed(0).derive((&level.id, &file.station)),
            start,
            map,
        };
        validate::station(&leg)?;
        leg.signs = SignWriter::new(&leg, file, level.english, content).write_all(&sign_marks)?;
        signs::add_false_sign(&mut leg, content);
        Ok(leg)
    }

    pub fn platform(&self, track: Track) -> Option<&Platform> {
        self.platforms.iter().find(|platform| platform.track == track)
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
}
