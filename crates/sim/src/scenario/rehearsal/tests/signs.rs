//! The signs lead a stranger from anywhere to anywhere.

use std::collections::BTreeSet;

use super::{SAMPLE, all_stations, generated, id, name};
use crate::base::input::Direction;
use crate::place::leg::{Emblem, Leg, Platform, SignLine, StreetExit};
use crate::place::map::{Pos, Tile, Ways};
use crate::testing::content;

/// How many steps away a stranger notices a sign, or what they are looking for. The screen shows
/// ten tiles to each side.
const SIGHT: u32 = 9;

type Clue<'a> = Box<dyn Fn(&SignLine) -> bool + 'a>;

/// Something to find, and the lines of signs that speak of it, the most exact first.
struct Search<'a> {
    leg: &'a Leg,
    ways: Ways,
    clues: Vec<Clue<'a>>,
}

fn spelt(line: &SignLine) -> String {
    line.text.0.iter().map(|token| content().dictionary.spell(token) + " ").collect()
}

impl<'a> Search<'a> {
    fn for_platform(leg: &'a Leg, platform: &'a Platform) -> Self {
        let ways = leg.map.ways_to(leg.map.find(Tile::Platform(platform.track)));
        let is_its_line = |line: &SignLine| {
            line.emblem == Emblem::Line(platform.train.line()) && spelt(line).ends_with("のりば ")
        };
        let is_its_track = |line: &SignLine| line.text == platform.heading.text;
        Self { leg, ways, clues: vec![Box::new(is_its_track), Box::new(is_its_line)] }
    }

    fn for_exit(leg: &'a Leg, exit: &'a StreetExit) -> Self {
        let sign = exit.name.sign();
        let is_it = move |line: &SignLine| match sign.is_ascii() {
            true => spelt(line).starts_with(&format!("出口 {sign} ")),
            false => spelt(line).replace(' ', "").starts_with(sign),
        };
        Self { leg, ways: leg.map.ways_to([exit.at]), clues: vec![Box::new(is_it)] }
    }

    /// Behind gates that are not their goal's, they follow plain 出口.
    fn arrow(&self, spot: Pos, goal: Pos) -> Option<Direction> {
        let lines = &self.leg.signs.get(&spot)?.lines;
        let must_leave =
            self.leg.paid[spot].is_some() && self.leg.paid[spot] != self.leg.paid[goal];
        let way_out = || lines.iter().find(|line| must_leave && spelt(line) == "出口 ");
        let mut named = self.clues.iter().filter_map(|clue| lines.iter().find(|line| clue(line)));
        named.next().or_else(way_out)?.arrow
    }

    /// A step the way of an arrow, if need be after one or two to the side.
    fn step(&self, from: Pos, arrow: Direction) -> Option<Pos> {
        let map = &self.leg.map;
        let sides = Direction::ALL.into_iter().filter(|&it| it != arrow && it != arrow.opposite());
        let aside = |steps| {
            let walk = move |side| (0..steps).try_fold(from, |at, _| map.step(at, side));
            sides.clone().filter_map(walk)
        };
        (0..=2).flat_map(aside).find_map(|at| map.step(at, arrow))
    }

    fn in_sight(&self, from: impl IntoIterator<Item = Pos>) -> BTreeSet<Pos> {
        let mut seen = BTreeSet::from_iter(from);
        let mut edge = Vec::from_iter(seen.iter().copied());
        for _ in 0..SIGHT {
            let next = edge.into_iter().flat_map(|at| self.leg.map.neighbours(at));
            edge = next.filter(|&at| seen.insert(at)).collect();
        }
        seen
    }

    /// Walking the way that a sign points, they must come in sight of their goal or of
    /// another sign that leads there. Where they begin, they must see one without walking.
    /// Of the places where that fails, this is the nearest to the goal.
    fn dead_end(&self, starts: &[Pos], goal: Pos) -> Option<Pos> {
        let walk = |spot: Pos| {
            let arrow = self.arrow(spot, goal)?;
            let steps = std::iter::successors(Some(spot), |&at| self.step(at, arrow));
            Some((spot, self.in_sight(steps)))
        };
        let mut doubtful: Vec<_> = self.leg.signs.keys().copied().filter_map(walk).collect();
        doubtful.extend(starts.iter().map(|&start| (start, self.in_sight([start]))));
        let mut leading = BTreeSet::new();
        loop {
            let is_lead = |at: &Pos| self.ways.arrived(*at) || leading.contains(at);
            let found = doubtful.extract_if(.., |(_, seen)| seen.iter().any(is_lead));
            let found: Vec<_> = found.map(|(at, _)| at).collect();
            if found.is_empty() {
                return doubtful
                    .into_iter()
                    .map(|(at, _)| at)
                    .min_by_key(|&at| self.ways.steps_from(at));
            }
            leading.extend(found.into_iter().filter(|at| self.leg.signs.contains_key(at)));
        }
    }
}

fn dead_ends(leg: &Leg) -> Vec<String> {
    let streets = leg.exits.iter().map(|exit| exit.pavement);
    let starts: Vec<_> = streets.chain(leg.platforms.iter().map(|it| it.edge.middle())).collect();
    let platforms = leg.departures().map(|platform| {
        let goal = format!("track {}", platform.track);
        (goal, Search::for_platform(leg, platform).dead_end(&starts, platform.edge.middle()))
    });
    let exits = leg.exits.iter().map(|exit| {
        (exit.name.to_string(), Search::for_exit(leg, exit).dead_end(&starts, exit.pavement))
    });
    let described = |(goal, ends): (String, Option<Pos>)| {
        ends.into_iter().map(move |at| format!("{}, {at}: to {goal}", name(leg)))
    };
    platforms.chain(exits).flat_map(described).collect()
}

#[test]
fn signs_lead_between_all_streets_and_platforms() {
    let ends = SAMPLE.into_iter().flat_map(|key| dead_ends(&generated(id(key))));
    assert_eq!(ends.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "there are 1,400 stations"]
fn signs_lead_between_all_streets_and_platforms_of_every_station() {
    let ends = all_stations().flat_map(|id| dead_ends(&generated(id)));
    assert_eq!(ends.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_station_without_its_signs_leads_nowhere() {
    let mut leg = Leg::clone(&generated(id("浅草")));
    leg.signs.retain(|at, _| leg.outside[*at]);
    assert!(!dead_ends(&leg).is_empty());
}
