//! What a file says is to go wrong, held against the stations that it goes wrong in.

use super::{Hubs, Stations};
use crate::base::clock::TimeOfDay;
use crate::place::leg::Leg;
use crate::place::map::Track;
use crate::scenario::journey::{Disruption, Journey};
use crate::scenario::level::names;
use crate::transit::network::Minutes;
use crate::transit::world::World;

const LONGEST_DELAY: Minutes = 120;
const LONGEST_SUSPENSION: u32 = 24 * 60;

pub(super) fn build(
    written: &Disruption<String, String>,
    starts: TimeOfDay,
    stations: &Stations,
) -> Result<Disruption, String> {
    let world = stations.world;
    let disruption = match *written {
        Disruption::Delay { ref line, minutes } => {
            Disruption::Delay { line: names::line(line, world)?, minutes }
        }
        Disruption::Suspended { ref line, until } => {
            Disruption::Suspended { line: names::line(line, world)?, until }
        }
        Disruption::TrackChanged { ref station, from, to } => {
            Disruption::TrackChanged { station: stations.find(station)?, from, to }
        }
        Disruption::ExitClosed { ref station, ref exit, ref instead } => {
            let (exit, instead) = (exit.clone(), instead.clone());
            Disruption::ExitClosed { station: stations.find(station)?, exit, instead }
        }
    };
    can_happen(&disruption, starts, stations)?;
    Ok(disruption)
}

/// Holds a journey that no level file has built to the same rules.
pub(crate) fn check_disruptions(
    journey: &Journey,
    hubs: &Hubs,
    world: World,
) -> Result<(), String> {
    let stations =
        Stations { designed: journey.designed.clone(), hubs, english: journey.english, world };
    journey.disruptions.iter().try_for_each(|it| can_happen(it, journey.starts, &stations))?;
    leave_a_way_out(&journey.disruptions)
}

fn can_happen(
    disruption: &Disruption,
    starts: TimeOfDay,
    stations: &Stations,
) -> Result<(), String> {
    match *disruption {
        Disruption::Delay { minutes, .. } if !(1..=LONGEST_DELAY).contains(&minutes) => {
            Err(format!("`minutes` must be 1 to {LONGEST_DELAY}"))
        }
        Disruption::Suspended { until, .. }
            if until <= starts || until > starts.after_minutes(LONGEST_SUSPENSION) =>
        {
            Err(format!("`until` must be within a day after the start at {starts}"))
        }
        Disruption::Delay { .. } | Disruption::Suspended { .. } => Ok(()),
        Disruption::TrackChanged { station, from, to } => {
            can_change_track(from, to, &*stations.get(station)?)
        }
        Disruption::ExitClosed { station, ref exit, ref instead } => {
            stations.has_exit(station, exit)?;
            stations.has_exit(station, instead)?;
            if exit == instead { Err("`instead` must be another exit".into()) } else { Ok(()) }
        }
    }
}

/// The exit to take instead of a closed one must itself be open.
pub(super) fn leave_a_way_out(all: &[Disruption]) -> Result<(), String> {
    let closures = all.iter().filter_map(|it| match it {
        Disruption::ExitClosed { station, exit, instead } => Some((station, exit, instead)),
        _ => None,
    });
    let is_closed = |here, sign| closures.clone().any(|(at, exit, _)| (at, exit) == (here, sign));
    if closures.clone().any(|(here, _, instead)| is_closed(here, instead)) {
        return Err("an exit to take `instead` is closed too".into());
    }
    Ok(())
}

fn can_change_track(from: Track, to: Track, leg: &Leg) -> Result<(), String> {
    let platform = |track| {
        let tracks: Vec<_> = leg.platforms.iter().map(|it| it.track.to_string()).collect();
        leg.platform(track).ok_or(format!("there is no track {track}, only {}", tracks.join(", ")))
    };
    let (old, new) = (platform(from)?, platform(to)?);
    if from == to || old.trains.is_empty() {
        return Err("`from` must be a track with trains, and `to` another".into());
    }
    if leg.paid[old.edge.middle()] != leg.paid[new.edge.middle()] {
        return Err(format!("tracks {from} and {to} lie behind different gates"));
    }
    Ok(())
}
