//! What a file says is to go wrong, held against the stations that it goes wrong in.

use super::Stations;
use crate::base::clock::TimeOfDay;
use crate::place::leg::Leg;
use crate::place::map::Track;
use crate::scenario::journey::Disruption;
use crate::scenario::level::names;
use crate::transit::network::Minutes;

const LONGEST_DELAY: Minutes = 120;
const LONGEST_SUSPENSION: u32 = 24 * 60;

pub(super) fn build(
    written: &Disruption<String, String>,
    starts: TimeOfDay,
    stations: &Stations,
) -> Result<Disruption, String> {
    let world = stations.world;
    match *written {
        Disruption::Delay { ref line, minutes } => {
            if !(1..=LONGEST_DELAY).contains(&minutes) {
                return Err(format!("`minutes` must be 1 to {LONGEST_DELAY}"));
            }
            Ok(Disruption::Delay { line: names::line(line, world)?, minutes })
        }
        Disruption::Suspended { ref line, until } => {
            if until <= starts || until > starts.after_minutes(LONGEST_SUSPENSION) {
                return Err(format!("`until` must be within a day after the start at {starts}"));
            }
            Ok(Disruption::Suspended { line: names::line(line, world)?, until })
        }
        Disruption::TrackChanged { ref station, from, to } => {
            let station = stations.find(station)?;
            can_change_track(from, to, &*stations.get(station)?)?;
            Ok(Disruption::TrackChanged { station, from, to })
        }
        Disruption::ExitClosed { ref station, ref exit, ref instead } => {
            let station = stations.find(station)?;
            stations.has_exit(station, exit)?;
            stations.has_exit(station, instead)?;
            if exit == instead {
                return Err("`instead` must be another exit".into());
            }
            Ok(Disruption::ExitClosed { station, exit: exit.clone(), instead: instead.clone() })
        }
    }
}

/// The exit to take instead of a closed one must itself be open.
pub(super) fn leads_to_a_closed_exit(disruption: &Disruption, all: &[Disruption]) -> bool {
    let Disruption::ExitClosed { station: here, instead, .. } = disruption else { return false };
    all.iter().any(|other| {
        matches!(other, Disruption::ExitClosed { station, exit, .. } if station == here && exit == instead)
    })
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
