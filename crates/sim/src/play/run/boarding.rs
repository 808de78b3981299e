//! From the platform onto a train, and whether getting off it was right.

use super::Plan;
use crate::base::rng::Seed;
use crate::base::units::{Percent, Ticks};
use crate::language::WordId;
use crate::place::leg::{Leg, Platform};
use crate::place::map::Track;
use crate::place::train::Train;
use crate::play::loss::Loss;
use crate::play::minigame::{
    CarChoice, CarSetup, Load, Passengers, RideSetup, SqueezeSetup, SqueezeView, WomenOnly,
};
use crate::profile::settings::Mode;
use crate::transit::network::{Network, Style, Verdict};

/// The party's dealings with one train. Backing out and trying again goes on from here.
#[derive(Clone, Debug, Hash)]
pub(super) struct Attempt {
    platform: Platform,
    train: u32,
    seed: Seed,
    misses: u8,
    pub car: Option<CarChoice>,
}

impl Attempt {
    pub fn new(platform: &Platform, train: Train, seed: Seed) -> Self {
        Self { platform: platform.clone(), train: train.number, seed, misses: 0, car: None }
    }

    pub fn is_at(&self, platform: &Platform, train: Train) -> bool {
        self.track() == platform.track && self.train == train.number
    }

    pub fn track(&self) -> Track {
        self.platform.track
    }

    fn load(&self) -> Load {
        self.car.map_or(Load::Busy, |car| car.load)
    }

    /// With no car to choose, a full train is packed all along, though it plays as a busy car.
    /// Otherwise its quietest car looks busy.
    fn passengers(&self) -> Passengers {
        match self.car {
            Some(CarChoice { load, women_only, .. }) => {
                let load = if self.platform.full { load.max(Load::Busy) } else { load };
                Passengers { load, women_only }
            }
            None if self.platform.full => Load::Full.into(),
            None => Load::Busy.into(),
        }
    }

    /// Nothing where one car is as good as another.
    pub fn choice_of_car(&self, leg: &Leg, clock: Ticks, plan: &Plan) -> Option<CarSetup> {
        let platform = &self.platform;
        let cars_differ = platform.edge.cars > 1 && (leg.cars || platform.women_only.is_some());
        cars_differ.then(|| CarSetup {
            seed: self.seed,
            line: platform.train.line(),
            crowded: platform.full,
            women_only: platform.women_only.map(|hours| WomenOnly {
                in_force: hours.in_force(clock),
                hours: hours.until.map(|until| (hours.from, until)),
            }),
            friends: plan.friends,
            labelled: plan.mode == Mode::List,
        })
    }

    /// Nothing where there is room to walk in.
    pub fn squeeze(&self, luck: Percent, friends: u8) -> Option<SqueezeSetup> {
        (self.platform.full || self.load() == Load::Full).then(|| SqueezeSetup {
            seed: self.seed.derive(self.misses),
            line: self.platform.train.line(),
            load: self.load(),
            passengers: self.passengers(),
            luck,
            misses: self.misses,
            friends,
        })
    }

    /// Counts a failed squeeze, and says whether there is time for another try.
    pub fn miss(&mut self) -> bool {
        self.misses += 1;
        self.misses < SqueezeView::TRIES
    }

    pub fn ride(&self, leg: &Leg, plan: &Plan, network: &Network) -> RideSetup {
        RideSetup {
            seed: self.seed,
            train: self.platform.train.clone(),
            destination: leg.destination,
            verdict: leg.verdict(&self.platform),
            load: self.load(),
            passengers: self.passengers(),
            friends: plan.friends,
            underground: network[self.platform.train.line()].style == Style::Subway,
            tips: plan.tips,
        }
    }

    /// The ride is over: the party got off somewhere, or stayed on too long.
    pub fn judge(&self, leg: &Leg, got_off: Option<WordId>) -> Result<(), Loss> {
        let destination = leg.destination;
        let train = &self.platform.train;
        match (leg.verdict(&self.platform), got_off) {
            (Verdict::Right { .. }, Some(at)) if at == destination => Ok(()),
            (Verdict::Right { stops }, Some(at)) => {
                let stops_short = stops.saturating_sub(train.stops_to(at).unwrap_or(0));
                Err(Loss::WrongStop { at, destination, stops_short })
            }
            (Verdict::Right { .. }, None) => Err(Loss::RodePast { destination }),
            (verdict, _) => Err(Loss::WrongTrain { line: train.line(), destination, verdict }),
        }
    }
}
