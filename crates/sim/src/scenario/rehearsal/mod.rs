//! Generated stations, and the level that rehearses a route through them.

mod exits;
mod layout;
mod station;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Deserialize;

pub(crate) use station::station;

use crate::base::files::Faults;
use crate::base::input::Direction;
use crate::base::text::{Localised, Text};
use crate::base::units::{Percent, Ticks, Yen};
use crate::place::leg::{Leg, Pay, Service};
use crate::scenario::level::Level;
use crate::transit::routing::{Ride, Route};
use crate::transit::theme::Theme;
use crate::transit::world::World;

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
    let legs = rides.iter().map(|ride| leg(ride, tuning, world)).collect::<Result<Vec<_>, _>>()?;
    // Someone who has just landed has nothing on their card.
    let tops_up = legs.first().is_some_and(|leg| leg.theme == Theme::Airport);
    let by_card = legs.iter().filter(|leg| leg.pay == Pay::Card).map(|leg| leg.fare).sum::<Yen>();
    let kiosk = world.tuning.party.kiosk_price * u32::from(tuning.friends);
    let warning = rides.iter().find_map(|ride| ride.warning(world.railways())).cloned();
    let usual = || Localised::from_fn(|lang| world.texts.say(lang, Text::TripAdvice).into());
    let mut level = Level::through(legs, tuning.friends, world);
    level.advice = warning.unwrap_or_else(usual);
    level.card = if tops_up { Yen::ZERO } else { by_card + kiosk };
    let par = |(leg, ride): (&Arc<Leg>, &Ride)| {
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

/// The station where a ride begins, with the ride's train as the planned one.
fn leg(ride: &Ride, tuning: &Tuning, world: World) -> Result<Arc<Leg>, Faults> {
    let mut leg = Arc::unwrap_or_clone(station(ride.train.origin.id, tuning.english, world)?);
    for platform in leg.platforms.iter_mut().filter(|it| it.service == Service::Running) {
        if platform.trains.iter().any(|train| train.itinerary == ride.train) {
            platform.train = ride.train.clone();
            leg.planned = Some(platform.track);
        }
    }
    let is_express = ride.boarding.extra_ticket;
    Ok(Arc::new(Leg {
        destination: ride.to(),
        fare: ride.fare(world.network).total(),
        pay: if is_express { Pay::Ticket } else { Pay::Card },
        seats: is_express,
        ..leg
    }))
}
