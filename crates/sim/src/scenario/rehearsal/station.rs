//! Generates a whole station from its name, its lines and its exits. It is written as a level file
//! would have it, and so is validated like any other.

use std::sync::Arc;

use super::exits;
use super::layout::{self, Bank, Commission, Wing};
use crate::base::files::Faults;
use crate::base::rng::Seed;
use crate::base::units::Percent;
use crate::place::leg::{Leg, RegularTrain, Service};
use crate::scenario::level::file::{ExitFile, LegFile, PlatformFile};
use crate::transit::network::{LineId, StationId};
use crate::transit::routing::direction::bound_for;
use crate::transit::theme::Theme;
use crate::transit::world::World;

/// A station grows by one size with each line, up to this.
const LARGEST_SIZE: usize = 3;
/// Platforms are lettered from here on, clear of the characters of tiles and signs.
const FIRST_PLATFORM: char = 'Ａ';
const RAILWAY_THEMES: [Theme; 6] = [
    Theme::Nippori,
    Theme::Harajuku,
    Theme::Shinjuku,
    Theme::Ikebukuro,
    Theme::Ueno,
    Theme::Shibuya,
];
/// Hedges and timber suit no station with many lines.
const HUB_THEMES: [Theme; 3] = [Theme::Shinjuku, Theme::Ikebukuro, Theme::Shibuya];
const SUBWAY_THEMES: [Theme; 6] =
    [Theme::Subway, Theme::Subway, Theme::Subway, Theme::Ikebukuro, Theme::Shinjuku, Theme::Tokyo];
/// For each size of station: its people, the share of walls with posters, and its noise.
const BUSTLE: [(u16, Percent, Percent); LARGEST_SIZE + 1] = [
    (10, Percent(8), Percent(10)),
    (26, Percent(18), Percent(25)),
    (50, Percent(30), Percent(45)),
    (110, Percent(45), Percent(65)),
];

/// The same for every journey that comes to it.
pub(crate) fn station(id: StationId, english: Percent, world: World) -> Result<Arc<Leg>, Faults> {
    Leg::whole(&file(id, world), english, world).map(Arc::new)
}

/// A station's exits, without the time that it takes to draw it.
pub(crate) fn exits_of(id: StationId, world: World) -> Vec<ExitFile> {
    undrawn(id, world).0.exits
}

fn file(id: StationId, world: World) -> LegFile {
    let (mut leg, job) = undrawn(id, world);
    layout::draw(&job, &mut leg);
    leg
}

/// All but its floors, signs and places, and what those are to be drawn from.
fn undrawn(id: StationId, world: World) -> (LegFile, Commission) {
    let name = &world.dictionary[world.network[id].name].ja;
    let (seed, own_theme) = (Seed(0).derive(name), world.connections[id].theme);
    let mut leg = LegFile::default();
    let wings = wings(id, &mut leg, world);
    let banks = || wings.iter().flat_map(|wing| &wing.banks);
    let size = banks().count().saturating_sub(1).max(own_theme.is_some().into()).min(LARGEST_SIZE);
    let is_underground = banks().all(Bank::is_underground);
    let themes: &[Theme] = match size {
        _ if is_underground => &SUBWAY_THEMES,
        ..=1 => &RAILWAY_THEMES,
        _ => &HUB_THEMES,
    };
    let theme = own_theme.unwrap_or(themes[seed.rng("theme").index(themes.len())]);
    let site = exits::Site { id, seed, size, is_underground, is_airport: theme == Theme::Airport };
    let job = Commission {
        seed,
        wings,
        ways_out: exits::ways_out(&site, world),
        size: size as i32,
        is_airport: site.is_airport,
        is_rural: site.is_rural(world),
        has_landmark: own_theme.is_some(),
    };
    let (crowd, clutter, noise) = BUSTLE[size];
    let leg = LegFile {
        id: Some(id),
        station: name.clone(),
        destination: name.clone(),
        exits: job.ways_out.iter().flat_map(|way| way.exits.clone()).collect(),
        melody: own_theme.is_none().then(|| name.clone()),
        ticker: size == LARGEST_SIZE,
        theme,
        crowd,
        clutter,
        noise,
        ..leg
    };
    (leg, job)
}

fn line_of(trains: &[RegularTrain]) -> LineId {
    trains[0].itinerary.line()
}

/// Gives the leg its platforms, numbered company by company and paired by line.
fn wings<'a>(id: StationId, leg: &mut LegFile, world: World<'a>) -> Vec<Wing<'a>> {
    let network = world.network;
    let company = |trains: &[RegularTrain]| network[network[line_of(trains)].company].name.as_str();
    let mut rest = RegularTrain::by_platform(id, network);
    let mut wings = Vec::new();
    while let Some(name) = rest.first().map(|trains| company(trains)) {
        let own: Vec<_> = rest.extract_if(.., |trains| company(trains) == name).collect();
        let lines = own.chunk_by(|a, b| line_of(a) == line_of(b));
        let pairs: Vec<_> = lines.flat_map(|line| line.chunks(2)).collect();
        // At a small terminus, the far side of the platform is for getting off.
        let has_room_for_arrivals = pairs.len() <= 2;
        let banks = pairs.into_iter().map(|pair| bank(pair, has_room_for_arrivals, leg, world));
        wings.push(Wing { company: name, banks: banks.collect() });
    }
    wings
}

fn bank(pair: &[Vec<RegularTrain>], has_room: bool, leg: &mut LegFile, world: World) -> Bank {
    let line = &world.network[line_of(&pair[0])];
    let departures = pair.iter().map(|trains| (trains, Service::Running));
    let arrivals = (pair.len() == 1 && has_room).then_some((&pair[0], Service::ArrivalOnly));
    let free_marks = (FIRST_PLATFORM..).zip(1..).skip(leg.platforms.len());
    let mut tracks = Vec::new();
    for ((trains, service), (mark, track)) in departures.chain(arrivals).zip(free_marks) {
        let file = PlatformFile { track: Some(track), service, ..platform(trains, world) };
        leg.platforms.insert(mark, file);
        tracks.push(mark);
    }
    Bank { line: line.id.clone(), tracks, departures: pair.len(), style: line.style }
}

fn platform(trains: &[RegularTrain], world: World) -> PlatformFile {
    let names = bound_for(&trains[0].itinerary, world.railways());
    PlatformFile {
        bound_for: names.into_iter().map(|name| world.dictionary[name].ja.clone()).collect(),
        trains: trains.to_vec(),
        ..PlatformFile::default()
    }
}
