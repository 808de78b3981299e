//! The checks that make sure that a level can be won.

use super::file::{LegFile, LevelFile};
use super::{Flaw, LARGEST_SUM, Level, MOST_FRIENDS, MOST_LEGS, flaw};
use crate::base::edition::Edition;
use crate::base::files::Fault;
use crate::base::input::Direction;
use crate::base::units::{Percent, Ticks};
use crate::place::leg::{Leg, Pay, Platform, Service};
use crate::place::map::{Fixture, Grid, Pos, Tile};
use crate::transit::world::World;

const LARGEST_CROWD: u16 = 2_000;

pub(in crate::scenario) fn require(
    holds: bool,
    place: &str,
    cause: impl std::fmt::Display,
) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw(place, cause)) }
}

pub(super) fn limits(file: &LevelFile) -> Result<(), Flaw> {
    let mut sums = file
        .legs
        .iter()
        .map(|leg| leg.fare)
        .chain([file.card])
        .chain(file.allowance)
        .chain(file.friends_cards.iter().copied());
    let mut shares =
        file.legs.iter().flat_map(|leg| [leg.clutter, leg.noise]).chain([file.english]);
    let joined = file.legs.windows(2).all(|pair| pair[0].destination != pair[1].destination);
    let is_known = (Edition::FIRST..=Edition::SECOND).contains(&file.edition);
    require(is_known, "edition", "it must be 1 or 2")?;
    require(!file.id.trim().is_empty(), "id", "it is empty")?;
    require(
        file.friends <= MOST_FRIENDS,
        "friends",
        format_args!("a party is at most the leader and {MOST_FRIENDS} friends"),
    )?;
    require(file.par > Ticks::ZERO, "par", "it must be more than 0")?;
    require(
        file.time_limit.is_none_or(|limit| limit >= file.par),
        "time_limit",
        "it is shorter than par",
    )?;
    require(
        (1..=MOST_LEGS).contains(&file.legs.len()),
        "legs",
        format_args!("a level has 1 to {MOST_LEGS}"),
    )?;
    require(joined, "legs", "two in a row have the same destination")?;
    require(
        sums.all(|sum| sum <= LARGEST_SUM),
        "fare, card or allowance",
        format_args!("it is over {LARGEST_SUM}"),
    )?;
    require(
        shares.all(|share| share <= Percent::FULL),
        "english, clutter or noise",
        "it is over 100",
    )?;
    require(
        file.legs.iter().all(|leg| leg.crowd <= LARGEST_CROWD),
        "crowd",
        format_args!("it is over {LARGEST_CROWD}"),
    )
}

pub(super) fn bustle(file: &LegFile) -> Result<(), Flaw> {
    require(file.clutter.max(file.noise) <= Percent::FULL, "clutter or noise", "it is over 100")?;
    require(file.crowd <= LARGEST_CROWD, "crowd", format_args!("it is over {LARGEST_CROWD}"))
}

/// Each of a whole station's exits has a name, its lifts lead somewhere and its charts show something.
fn fixtures(leg: &Leg) -> Vec<Flaw> {
    let check = |(at, &tile): (Pos, &Tile)| {
        let cause = match tile {
            Tile::Fixture(Fixture::Exit) if leg.exit_at(at).is_none() => "`exits` lacks this exit",
            Tile::Fixture(Fixture::Lift) if leg.lift_landings(at).len() < 2 => {
                "a lift needs an `H` at the same place on another floor, on the same side of the gates"
            }
            Tile::Fixture(Fixture::Chart) if leg.charted_at(at).is_empty() => {
                "a chart must stand beside a platform that trains leave from"
            }
            _ => return None,
        };
        Some(flaw(at, cause))
    };
    leg.map.iter().filter_map(check).collect()
}

pub(super) fn allowance(level: &Level, world: World) -> Result<(), Flaw> {
    let least = level.least_allowance(level.friends, world);
    require(
        level.allowance >= least,
        "allowance",
        format_args!("the fares twice and two rounds at the kiosk come to {least}"),
    )
}

pub(super) fn station(leg: &Leg, world: World) -> Result<(), Vec<Flaw>> {
    let reached = leg.map.reachable(leg.start, |_| false);
    let is_at = |area: &Grid<bool>, at| leg.map.approaches(at).any(|spot| area[spot]);
    let needs_reaching = |tile| matches!(tile, Tile::Sign | Tile::Fixture(_) | Tile::Gate);
    let cut_off =
        leg.map.iter().filter(|&(at, &tile)| needs_reaching(tile) && !is_at(&reached, at));
    let mut flaws: Vec<_> =
        cut_off.map(|(at, _)| flaw(at, "this cannot be reached from the start")).collect();

    for platform in &leg.platforms {
        let (place, tiles) =
            (format!("track {}", platform.track), || leg.map.find(Tile::Platform(platform.track)));
        if !tiles().any(|at| reached[at]) {
            flaws.push(flaw(place, "the platform cannot be reached from the start"));
        } else if let Some(at) =
            tiles().find(|&at| leg.outside[at] && platform.service != Service::ArrivalOnly)
        {
            flaws.push(flaw(
                format!("{place} at {at}"),
                "the platform can be reached without passing a gate",
            ));
        }
    }
    flaws.extend(leg.map.find(Tile::Gate).filter(|&at| !is_passage(leg, at)).map(|at| {
        flaw(
            at,
            "a gate needs floor on two opposite sides, and walls or other gates on the other two",
        )
    }));
    flaws.extend(
        trapped(leg, &reached).map(|at| flaw(at, "there is no way back to the start from here")),
    );

    let has_machine =
        leg.map.find(Tile::Fixture(Fixture::Machine)).any(|at| is_at(&leg.outside, at));
    flaws
        .extend(require(has_machine, "floors", "no ticket machine stands outside the gates").err());
    if leg.id.is_some() {
        flaws.extend(paid_areas(leg, world));
        flaws.extend(fixtures(leg));
    } else {
        flaws.extend(onward_train(leg));
    }
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}

/// In a whole station, each company has its own gates, with a way to pay what is missing.
fn paid_areas(leg: &Leg, world: World) -> Vec<Flaw> {
    let adjusters = leg.map.find(Tile::Fixture(Fixture::Adjuster));
    let adjusted: Vec<_> = adjusters.flat_map(|at| leg.map.approaches(at)).collect();
    let check = |platform: &Platform| {
        let (place, area) = (format!("track {}", platform.track), leg.paid[platform.edge.middle()]);
        let own = &world.network[world.network[platform.train.line()].company].name;
        let owner = area.map_or(own, |company| &world.network[company].name);
        require(owner == own, &place, format_args!("it is {own}'s, but behind {owner}'s gates"))?;
        let can_adjust = adjusted.iter().any(|&at| leg.paid[at] == area);
        require(can_adjust, &place, "no fare adjustment machine, `J`, stands inside its gates")
    };
    let exits = leg.exits.iter().filter(|exit| !leg.outside[exit.pavement]);
    let exits = exits.map(|exit| flaw(exit.at, "this exit lies inside the gates"));
    leg.departures().filter_map(|platform| check(platform).err()).chain(exits).collect()
}

fn onward_train(leg: &Leg) -> Vec<Flaw> {
    let planned_is_right = leg
        .planned
        .is_none_or(|track| leg.right_platforms().any(|platform| platform.track == track));
    let checks = [
        require(
            leg.right_platforms().next().is_some(),
            "destination",
            "no running train gets there within twelve stops",
        ),
        require(planned_is_right, "planned", "that track has no running train to the destination"),
        require(
            !leg.seats || leg.pay == Pay::Ticket,
            "seats",
            "they are chosen with tickets, so `pay` must be `ticket`",
        ),
    ];
    checks.into_iter().filter_map(Result::err).collect()
}

fn is_passage(leg: &Leg, gate: Pos) -> bool {
    let open = Direction::ALL.map(|direction| leg.map.step(gate, direction).is_some());
    matches!(open, [true, true, false, false] | [false, false, true, true])
}

fn trapped(leg: &Leg, reached: &Grid<bool>) -> Option<Pos> {
    let home = leg.map.ways_to([leg.start]);
    reached.iter().find(|&(at, &reached)| reached && !home.leads_from(at)).map(|(at, _)| at)
}

/// The levels, sorted by id, must form one tree.
pub(crate) fn story_faults(levels: &[(&str, Level)]) -> Vec<Fault> {
    let faults = levels.iter().enumerate().filter_map(|(index, (name, level))| {
        let is_earlier = |id: &String| levels[..index].iter().any(|(_, other)| other.id == *id);
        match &level.after {
            _ if level.journey.is_some() => {
                Some(Fault::new(*name, "errands", "only a level with `legs` can lie on the board"))
            }
            _ if is_earlier(&level.id) => {
                Some(Fault::new(*name, "id", format!("another level is {} too", level.id)))
            }
            Some(after) if !is_earlier(after) => {
                Some(Fault::new(*name, "after", format!("no level {after} sorts before it")))
            }
            _ => None,
        }
    });
    let none =
        levels.is_empty().then(|| Fault::new("data/levels/", "resources", "there are no levels"));
    faults.chain(none).collect()
}
