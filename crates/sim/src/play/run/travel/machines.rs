//! What the machines offer on a journey, and when the party has to go to one.

use super::fares::Fares;
use super::{Step, Travel};
use crate::base::units::Yen;
use crate::content::Content;
use crate::play::minigame::{Duty, Fare};
use crate::play::run::Errand;
use crate::play::wallet::Wallet;
use crate::transit::network::{Call, CompanyId};
use crate::transit::routing::{Ride, fare_between};

/// How many stations the map over a ticket machine shows.
const ON_THE_FARE_MAP: usize = 8;

impl Travel {
    /// What must be done at a machine before the party can go on, and the sum that is lacking.
    pub fn errand(&self, wallet: &Wallet, content: &Content) -> Option<(Errand, Yen)> {
        let (errand, lacking) = match self.next_step() {
            _ if self.is_held_back => (Errand::AdjustFare, self.fares.shortfall(wallet)),
            Step::Ride(ride) if !self.is_inside() => {
                let company = content.network[ride.train.line()].company;
                (Errand::TopUp, Fares::lacks_to_enter(company, wallet, content.into()))
            }
            _ => return None,
        };
        (lacking > Yen::ZERO).then_some((errand, lacking))
    }

    /// The fare adjustment machine's duty, each traveller's fare, and what the party lacks of it.
    pub fn adjustment(&self, wallet: &Wallet) -> Option<(Duty, Yen, Yen)> {
        let lacking = self.fares.shortfall(wallet);
        let duty = Duty::Adjusting { ticket: self.fares.is_by_ticket().then_some(lacking) };
        (lacking > Yen::ZERO).then_some((duty, self.fares.due(), lacking))
    }

    /// The ticket machine's duty, and the least that lets a card in.
    pub fn sales(&self, content: &Content) -> (Duty, Yen) {
        let network = &content.network;
        let is_by_train = matches!(self.next_step(), Step::Ride(_)) && !self.is_inside();
        let rides = if is_by_train { self.way.rides_ahead() } else { &[] };
        let lines = network[self.here].lines.iter();
        let dearest = lines.map(|&line| network.least_fare(network[line].company)).max();
        let (map, wanted) = self.fare_map(within_one_passage(rides, content), content);
        let duty = Duty::ByFare { from: network[self.here].name, map, wanted };
        (duty, dearest.unwrap_or_default())
    }

    /// The stations round the one where the party next goes out through the gates, and that one.
    fn fare_map(&self, rides: &[Ride], content: &Content) -> (Vec<Fare>, Option<Fare>) {
        let Some((last, earlier)) = rides.split_last() else { return (Vec::new(), None) };
        let ridden = earlier.iter().flat_map(|ride| &ride.track()[1..]);
        let way: Vec<&Call> = ridden.chain(&last.train.track()[1..]).collect();
        let mut companies: Vec<CompanyId> =
            way.iter().map(|call| content.network[call.line].company).collect();
        let goal = way.iter().position(|call| call.id == last.last_call().id).unwrap_or(0);
        companies.truncate(goal + 1);
        companies.dedup();
        let fare = |call: &&Call| {
            let price = fare_between(self.here, call.id, &companies, content.into())?;
            Some(Fare { to: call.station, price })
        };
        let before = self.seed.rng("fare map").index(ON_THE_FARE_MAP);
        let first = goal.saturating_sub(before).min(way.len().saturating_sub(ON_THE_FARE_MAP));
        let map = way.iter().skip(first).take(ON_THE_FARE_MAP).filter_map(fare).collect();
        (map, way.get(goal).and_then(fare))
    }
}

/// The first rides, as far as the changes between them are inside the gates.
fn within_one_passage<'a>(rides: &'a [Ride], content: &Content) -> &'a [Ride] {
    let network = &content.network;
    let stays_inside = |before: &Ride, next: &Ride| {
        let (off, on) = (before.last_call(), next.train.origin);
        off.id == on.id && network.share_gates(network[off.line].company, network[on.line].company)
    };
    rides.chunk_by(stays_inside).next().unwrap_or_default()
}
