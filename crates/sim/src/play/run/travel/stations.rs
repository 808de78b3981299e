//! The stations of a journey, with whatever has gone wrong in them.

use std::sync::Arc;

use crate::base::clock::TimeOfDay;
use crate::place::leg::{Leg, Platform, RegularTrain, Trouble};
use crate::place::map::Track;
use crate::scenario::journey::{Disruption, Journey};
use crate::transit::network::LineId;

pub(super) fn as_it_is(mut leg: Arc<Leg>, journey: &Journey, now: TimeOfDay) -> Arc<Leg> {
    for disruption in &journey.disruptions {
        match *disruption {
            Disruption::Delay { line, minutes } => {
                on_line(line, &mut leg).for_each(|it| it.trouble = Some(Trouble::Delayed(minutes)));
            }
            Disruption::Suspended { line, until } if now < until => suspend(line, until, &mut leg),
            Disruption::TrackChanged { station, from, to } if leg.id == Some(station) => {
                change_track(from, to, Arc::make_mut(&mut leg));
            }
            _ => {}
        }
    }
    leg
}

fn on_line(line: LineId, leg: &mut Arc<Leg>) -> impl Iterator<Item = &mut Platform> {
    Arc::make_mut(leg).platforms.iter_mut().filter(move |platform| platform.train.line() == line)
}

/// Trains that would run through onto the line turn round before it.
fn suspend(line: LineId, until: TimeOfDay, leg: &mut Arc<Leg>) {
    for platform in &mut Arc::make_mut(leg).platforms {
        if platform.train.line() == line {
            platform.trouble = Some(Trouble::Suspended { until });
            continue;
        }
        let cut_short = |train: RegularTrain| {
            Some(RegularTrain { itinerary: train.itinerary.ending_before(line)?, ..train })
        };
        platform.trains = platform.trains.drain(..).filter_map(cut_short).collect();
    }
}

fn change_track(from: Track, to: Track, leg: &mut Leg) {
    let place = |track| leg.platforms.iter().position(|platform| platform.track == track);
    let (Some(old), Some(new)) = (place(from), place(to)) else { return };
    if old != new {
        let trains = std::mem::take(&mut leg.platforms[old].trains);
        leg.platforms[old].trouble = Some(Trouble::MovedTo(to));
        leg.platforms[new].trains.extend(trains);
        leg.platforms[new].service = leg.platforms[old].service;
    }
}
