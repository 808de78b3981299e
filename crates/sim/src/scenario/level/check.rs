//! The rules of the manual that loading lets pass, so that every file that once opened still does.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::file::{LegFile, LevelFile};
use super::signs::{self, MOST_SIGNS};
use super::validate::require;
use super::{Flaw, flaw, names};
use crate::base::text::{Lang, Localised};
use crate::base::units::Ticks;
use crate::place::leg::{Edge, Leg, Platform};
use crate::place::map::{Pos, Tile};
use crate::transit::world::World;

const MOST_PLACES: usize = 100;
const LONGEST_BLURB: usize = 90;
const LONGEST_ADVICE: usize = 160;

/// What a level can name, besides what a station is built from.
pub(crate) struct Names<'a> {
    pub melodies: Vec<&'a str>,
    pub skins: Vec<&'a str>,
    pub levels: Vec<&'a str>,
}

/// Counts before anything is built, so that a huge file is refused at once.
pub(super) fn sizes(file: &LevelFile) -> Result<(), Flaw> {
    let mut legs = (1..).zip(&file.legs);
    legs.try_for_each(|(number, leg)| size(leg).map_err(|it| it.within(format!("leg {number}"))))
}

pub(super) fn size(leg: &LegFile) -> Result<(), Flaw> {
    let signs = marks(leg).filter(|mark| leg.signs.contains_key(mark)).count();
    let counts = [("signs", signs, MOST_SIGNS), ("places", leg.places.len(), MOST_PLACES)];
    counts.into_iter().try_for_each(|(field, count, most)| {
        let cause = format_args!("there are {count}, and a leg has at most {most}");
        require(count <= most, field, cause)
    })
}

pub(in crate::scenario) fn advice_faults(advice: &Localised, world: World) -> Vec<Flaw> {
    text("advice", advice, LONGEST_ADVICE, world).into_iter().filter_map(Result::err).collect()
}

pub(super) fn rules(file: &LevelFile, legs: &[Arc<Leg>], names: &Names, world: World) -> Vec<Flaw> {
    let mut results = vec![
        exists("skin", file.skin.as_deref(), &names.skins),
        follows(file, names),
        require(!file.side || file.after.is_some(), "side", "a side level needs `after`"),
        require(
            file.own_cards || file.friends_cards.is_empty(),
            "friends_cards",
            "friends have cards only with `own_cards`",
        ),
        can_be_in_time(file.time_limit, legs, world),
    ];
    results.extend(text("blurb", &file.blurb, LONGEST_BLURB, world));
    let mut flaws: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    flaws.extend(advice_faults(&file.advice, world));
    for (index, (leg, file)) in legs.iter().zip(&file.legs).enumerate() {
        let mut results = station(leg, file, names, world);
        results.extend(legs[..index].last().map(|before| joins(before, leg, world)));
        let in_leg = |it: Flaw| it.within(format!("leg {}", index + 1));
        flaws.extend(results.into_iter().filter_map(Result::err).map(in_leg));
    }
    flaws
}

pub(super) fn station(
    leg: &Leg,
    file: &LegFile,
    names: &Names,
    world: World,
) -> Vec<Result<(), Flaw>> {
    let mut results =
        vec![exists("melody", file.melody.as_deref(), &names.melodies), lowest_first(file)];
    results.extend(file.floors.iter().map(|floor| is_in_dictionary("floors", &floor.name, world)));
    let used: BTreeSet<_> = marks(file).collect();
    results.extend(file.signs.keys().map(|mark| {
        require(used.contains(mark), &format!("sign {mark}"), "it stands nowhere in the rows")
    }));
    for (name, &place) in file.places.iter().filter(|(name, _)| !file.names_an_exit(name)) {
        let facility = signs::facility_at(name, place, &leg.map);
        results.push(facility.map(drop).map_err(|cause| flaw("places", cause)));
        results.push(is_in_dictionary("places", name, world));
    }
    for platform in &leg.platforms {
        let place = format!("track {}", platform.track);
        let is_ever_in_force = platform.women_only.is_none_or(|hours| hours.in_force(hours.from));
        results.push(require(is_ever_in_force, &place, "`women_only` must end after it begins"));
        results.push(has_a_whole_edge(platform, leg, &place));
    }
    results
}

fn marks(leg: &LegFile) -> impl Iterator<Item = char> {
    leg.floors.iter().flat_map(|floor| &floor.rows).flat_map(|row| row.chars())
}

fn exists(kind: &str, name: Option<&str>, known: &[&str]) -> Result<(), Flaw> {
    match name {
        Some(name) if !known.contains(&name) => {
            Err(flaw(kind, names::unknown(kind, name, known.iter().map(|&it| (it, it)))))
        }
        _ => Ok(()),
    }
}

fn follows(file: &LevelFile, names: &Names) -> Result<(), Flaw> {
    let Some(after) = &file.after else { return Ok(()) };
    exists("level", Some(after), &names.levels).map_err(|it| flaw("after", it.cause))?;
    let cause = format_args!("levels lie in the order of their ids, so it must sort after {after}");
    require(*after < file.id, "id", cause)
}

fn text(field: &str, text: &Localised, longest: usize, world: World) -> [Result<(), Flaw>; 2] {
    [("en", Lang::En), ("sv", Lang::Sv)].map(|(code, lang)| {
        let (place, text) = (format!("{field}, {code}"), text.get(lang));
        let length = text.chars().count();
        let cause = format_args!("it is {length} characters long, and there is room for {longest}");
        require(length <= longest, &place, cause)?;
        is_in_dictionary(&place, text, world)
    })
}

/// Only the Japanese in a text is looked at.
fn is_in_dictionary(place: &str, text: &str, world: World) -> Result<(), Flaw> {
    let mut japanese = text.split(|c: char| !c.is_ascii_digit() && !('ぁ'..='鿿').contains(&c));
    japanese.try_for_each(|run| {
        world.dictionary.split(run).map(drop).map_err(|cause| flaw(place, cause))
    })
}

fn joins(before: &Leg, leg: &Leg, world: World) -> Result<(), Flaw> {
    let arrival = &world.dictionary[before.destination].ja;
    let cause = format_args!("the leg before ends at {arrival}, so this one must begin there");
    require(before.destination == leg.station, "station", cause)
}

/// Floors with names such as B1 and 2F say how high they are.
fn lowest_first(file: &LegFile) -> Result<(), Flaw> {
    let height = |name: &str| {
        let number = name.strip_suffix('F').unwrap_or(name);
        match number.strip_prefix('B') {
            Some(depth) => depth.parse::<u8>().ok().map(|depth| -i16::from(depth)),
            None => number.parse::<u8>().ok().map(i16::from),
        }
    };
    let heights = file.floors.iter().filter_map(|floor| height(&floor.name));
    require(heights.is_sorted(), "floors", "they must be listed lowest first")
}

/// Loading measures from end to end, and would take two stubs with a gap between them.
fn has_a_whole_edge(platform: &Platform, leg: &Leg, place: &str) -> Result<(), Flaw> {
    let Edge { west_end, length, rails, cars } = platform.edge;
    let is_way = |at: Pos| matches!(leg.map[at], Tile::Rails | Tile::Road);
    let is_edge = |&at: &Pos| {
        leg.map[at] == Tile::Platform(platform.track)
            && is_way(at.beside(rails))
            && is_way(at.beside(rails).beside(rails))
    };
    let tiles = (0..length).map(|n| Pos { x: west_end.x + n, ..west_end }).filter(is_edge).count();
    let needed = (cars * Edge::CAR_LENGTH) as usize;
    require(tiles >= needed, place, format_args!("its edge has {tiles} tiles, and needs {needed}"))
}

/// Where in its timetable a train is at the start is left to chance, so the longest wait counts.
fn can_be_in_time(limit: Option<Ticks>, legs: &[Arc<Leg>], world: World) -> Result<(), Flaw> {
    let Some(limit) = limit else { return Ok(()) };
    let to_board = |leg: &Leg, platform: &Platform| {
        let ways = leg.map.ways_to(leg.map.find(Tile::Platform(platform.track)));
        let walk = world.tuning.walking.stride * ways.steps_from(leg.start).unwrap_or(0);
        let trains = if platform.empty_every.is_some() { 2 } else { 1 };
        walk + platform.every * trains
    };
    let quickest = |leg: &Arc<Leg>| leg.right_platforms().map(|it| to_board(leg, it)).min();
    let needed: Ticks = legs.iter().filter_map(quickest).sum();
    let seconds = needed.seconds_left();
    let cause =
        format_args!("walking to the right train and waiting for it can take {seconds} seconds");
    require(needed <= limit, "time_limit", cause)
}
