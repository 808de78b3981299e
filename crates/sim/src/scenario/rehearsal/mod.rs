//! Turns a route into a level. It is written as a level file, and so is validated like any other.

mod layout;

use serde::Deserialize;

use self::layout::{Bank, Commission};
use crate::base::edition::Edition;
use crate::base::files::Faults;
use crate::base::input::Direction;
use crate::base::rng::Seed;
use crate::base::text::{Localised, Text};
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::{Leg, Pay, Service};
use crate::scenario::level::Level;
use crate::scenario::level::file::{LegFile, LevelFile, PlatformFile, VERSION};
use crate::transit::network::{Departure, Itinerary, Network};
use crate::transit::routing::direction::bound_for;
use crate::transit::routing::{Ride, Route};
use crate::transit::theme::Theme;
use crate::transit::world::World;

const MOST_PLATFORMS: usize = 8;
/// The digit of the platform where a traveller who changes gets off.
const ARRIVAL: char = '9';
/// A station grows by one size with each line, up to this.
const LARGEST_SIZE: usize = 3;
const RAILWAY_THEMES: [Theme; 6] = [
    Theme::Nippori,
    Theme::Harajuku,
    Theme::Shinjuku,
    Theme::Ikebukuro,
    Theme::Ueno,
    Theme::Shibuya,
];
const SUBWAY_THEMES: [Theme; 6] =
    [Theme::Subway, Theme::Subway, Theme::Subway, Theme::Ikebukuro, Theme::Shinjuku, Theme::Tokyo];
/// For each size of station: its people, the share of walls with posters, and its noise.
const BUSTLE: [(u16, Percent, Percent); LARGEST_SIZE + 1] = [
    (10, Percent(8), Percent(10)),
    (22, Percent(18), Percent(25)),
    (36, Percent(30), Percent(45)),
    (56, Percent(45), Percent(65)),
];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    friends: u8,
    english: Percent,
    par: Par,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Par {
    /// Of the time that the shortest way to the platform takes.
    walking: Percent,
    /// For reading a station's signs and waiting for its train.
    station: Ticks,
    machine: Ticks,
    stop: Ticks,
}

/// The level that rehearses a route, with one station for each ride.
pub(crate) fn level(route: &Route, tuning: &Tuning, world: World) -> Result<Level, Faults> {
    let rides = route.rides();
    let before = std::iter::once(None).chain(rides.iter().map(Some));
    let legs: Vec<_> =
        rides.iter().zip(before).map(|(ride, before)| leg(ride, before, world)).collect();
    // Someone who has just landed has nothing on their card.
    let tops_up = legs.first().is_some_and(|leg| leg.theme == Theme::Airport);
    let by_card = legs.iter().filter(|leg| leg.pay == Pay::Card).map(|leg| leg.fare).sum::<Yen>();
    let kiosk = world.tuning.party.kiosk_price * u32::from(tuning.friends);
    let warning = rides.iter().find_map(|ride| ride.warning(world.railways())).cloned();
    let usual = || Localised::from_fn(|lang| world.texts.say(lang, Text::TripAdvice).into());
    let file = LevelFile {
        version: VERSION,
        edition: Edition::LATEST,
        id: "trip".into(),
        advice: warning.unwrap_or_else(usual),
        friends: tuning.friends,
        // The real one needs the built maps.
        par: Ticks::ONE,
        card: if tops_up { Yen::ZERO } else { by_card + kiosk },
        english: tuning.english,
        legs,
        ..LevelFile::default()
    };
    let mut level = Level::build("the trip's stations", &file, world)?;
    let par = |(leg, ride): (&std::sync::Arc<Leg>, &Ride)| {
        let uses_machine = tops_up || leg.pay == Pay::Ticket;
        world.tuning.walking.stride * steps_to_the_train(leg) * tuning.par.walking
            + tuning.par.station
            + tuning.par.machine * u32::from(uses_machine)
            + tuning.par.stop * u32::from(ride.stops)
    };
    let total: Ticks = level.legs().iter().zip(rides).map(par).sum();
    level.par = Ticks::seconds(total.seconds_left().next_multiple_of(5));
    Ok(level)
}

fn steps_to_the_train(leg: &Leg) -> u32 {
    let platform = leg.planned.and_then(|track| leg.platform(track));
    let ways = leg.map.ways_to(platform.map(|platform| platform.edge.middle()));
    let onward =
        |&at: &_| Direction::ALL.into_iter().find_map(|way| ways.onward(&leg.map, at, way));
    std::iter::successors(Some(leg.start), onward).count() as u32
}

fn leg(ride: &Ride, before: Option<&Ride>, world: World) -> LegFile {
    let id = ride.train.origin.id;
    let name = &world.dictionary[ride.from()];
    let station = &world.connections[id];
    let seed = Seed(0).derive(&name.ja);
    let mut leg = LegFile::default();
    let trains = trains(ride, world.network);
    let banks = banks(&trains, ride, &mut leg, world);
    let arrival = before
        .filter(|before| before.last_call().id == id)
        .and_then(|before| arrival(before, world));
    let size = (banks.len() - 1).max(usize::from(station.theme.is_some())).min(LARGEST_SIZE);
    let themes =
        if banks.iter().all(|bank| bank.is_underground()) { SUBWAY_THEMES } else { RAILWAY_THEMES };
    let theme = station.theme.unwrap_or(themes[seed.rng("theme").index(themes.len())]);
    let company = |train: &Itinerary| &world.network[world.network[train.line()].company].name;
    let own = company(&ride.train);
    let job = Commission {
        seed,
        banks,
        size: size as i32,
        airport: theme == Theme::Airport,
        landmark: station.theme.is_some(),
        company: trains.iter().all(|train| company(train) == own).then_some(own),
        sights: station.sights.iter().map(|&sight| world.dictionary[sight].ja.as_str()).collect(),
        arrival: arrival.as_ref().map(|_| ARRIVAL),
    };
    layout::draw(&job, &mut leg);
    let track = Some(leg.platforms.len() as u8 + 1);
    leg.platforms.extend(arrival.map(|platform| (ARRIVAL, PlatformFile { track, ..platform })));

    let is_express = ride.boarding.extra_ticket;
    let (crowd, clutter, noise) = BUSTLE[size];
    LegFile {
        station: name.ja.clone(),
        destination: world.dictionary[ride.to()].ja.clone(),
        theme,
        melody: station.theme.is_none().then(|| name.ja.clone()),
        fare: ride.fare(world.network).total(),
        pay: if is_express { Pay::Ticket } else { Pay::Card },
        seats: is_express,
        ticker: size == LARGEST_SIZE,
        crowd,
        clutter,
        noise,
        ..leg
    }
}

/// The trains that get a platform: one in each direction of the ride's line, and of as many others
/// as fit.
fn trains(ride: &Ride, network: &Network) -> Vec<Itinerary> {
    let own_line = ride.train.line();
    let train = |platform: &[Departure]| {
        if platform[0].is_platform_of(&ride.train) {
            return Some(ride.train.clone());
        }
        usual_train(platform, network)
    };
    let trains: Vec<_> =
        network.services().platforms(ride.train.origin.id).filter_map(train).collect();
    let own = trains.iter().filter(|train| train.line() == own_line).count();
    let mut room = MOST_PLATFORMS.saturating_sub(own);
    let mut lines: Vec<_> = trains.chunk_by(|a, b| a.line() == b.line()).collect();
    lines.retain(|line| match room.checked_sub(line.len()) {
        _ if line[0].line() == own_line => true,
        left => left.inspect(|&left| room = left).is_some(),
    });
    lines.concat()
}

/// The most frequent of those that need only the fare, if there are any such.
fn usual_train(platform: &[Departure], network: &Network) -> Option<Itinerary> {
    let rarity = |it: &&Departure| (it.extra_ticket, network.services().of(it).every);
    Some(network.itinerary(platform.iter().min_by_key(rarity)?))
}

/// Gives each train a platform in the leg, and pairs the platforms by line.
fn banks(trains: &[Itinerary], ride: &Ride, leg: &mut LegFile, world: World) -> Vec<Bank> {
    let pairs = trains.chunk_by(|a, b| a.line() == b.line()).flat_map(|line| line.chunks(2));
    let pairs: Vec<_> = pairs.collect();
    // At a small terminus, the far side of the platform is for getting off.
    let has_room_for_arrivals = pairs.len() <= 2;
    let (mut banks, mut digits) = (Vec::new(), '1'..ARRIVAL);
    for pair in pairs {
        let line = &world.network[pair[0].line()];
        let mut tracks = Vec::new();
        for (train, digit) in pair.iter().zip(&mut digits) {
            if *train == ride.train {
                leg.planned = Some(leg.platforms.len() as u8 + 1);
            }
            leg.platforms.insert(digit, platform(train, world));
            tracks.push(digit);
        }
        if let ([train], true) = (pair, has_room_for_arrivals)
            && let Some(digit) = digits.next()
        {
            leg.platforms.insert(digit, for_arrivals(train, world));
            tracks.push(digit);
        }
        banks.push(Bank {
            line: line.id.clone(),
            tracks,
            departures: pair.len(),
            style: line.style,
        });
    }
    banks
}

fn platform(train: &Itinerary, world: World) -> PlatformFile {
    let spelling = |id: WordId| world.dictionary[id].ja.clone();
    PlatformFile {
        bound_for: bound_for(train, world.railways()).into_iter().map(spelling).collect(),
        train: Some(train.clone()),
        ..PlatformFile::default()
    }
}

fn for_arrivals(train: &Itinerary, world: World) -> PlatformFile {
    PlatformFile { service: Service::ArrivalOnly, ..platform(train, world) }
}

/// The platform where a ride ends. Its train goes on the same way, or turns round at a terminus.
fn arrival(ride: &Ride, world: World) -> Option<PlatformFile> {
    let call = ride.last_call();
    let platforms = world.network.services().platforms(call.id);
    let trains = platforms
        .filter(|platform| platform[0].origin.line == call.line)
        .filter_map(|platform| usual_train(platform, world.network));
    let train = trains.min_by_key(|train| train.heading != ride.train.heading)?;
    Some(for_arrivals(&train, world))
}
