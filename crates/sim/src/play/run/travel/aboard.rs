//! The train that the party is on: what lies ahead of it, and what it costs besides the fare.

use crate::base::clock::TimeOfDay;
use crate::base::rng::Seed;
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::RegularTrain;
use crate::place::station::Station;
use crate::play::minigame::{Bearing, Course, Overtaking};
use crate::transit::network::{Call, CompanyId, Itinerary, Minutes, Network};

/// A train is not overtaken as soon as it has set out.
const STOPS_BEFORE_OVERTAKING: u16 = 2;
const STOPS_THAT_MATTER: u16 = 2;

#[derive(Clone, Debug, Hash)]
pub(super) struct Aboard {
    pub train: Itinerary,
    pub course: Course,
    /// The stop that it stands at or is heading for, from 0.
    pub stop: u16,
    /// The party has seen that it should not be here.
    pub is_astray: bool,
}

impl Aboard {
    pub fn new(
        train: &RegularTrain,
        left_at: TimeOfDay,
        bearing: Bearing,
        waits: Minutes,
        network: &Network,
    ) -> Self {
        let lot = Seed(0).derive(("overtaking", left_at.minutes()));
        let overtaking = overtaking(&train.itinerary, waits, lot, network);
        let course = Course {
            left_at,
            minutes: train.minutes.clone(),
            bearing,
            overtaking,
            stops_that_matter: STOPS_THAT_MATTER,
            doors_wait: false,
        };
        Self { train: train.itinerary.clone(), course, stop: 0, is_astray: false }
    }

    pub fn call(&self) -> Call {
        self.train.calls().get(usize::from(self.stop)).copied().unwrap_or(self.train.origin)
    }

    fn track(&self) -> &[Call] {
        self.train.track_to(self.stop + 1)
    }

    pub fn companies<'a>(&'a self, network: &'a Network) -> impl Iterator<Item = CompanyId> {
        self.track().iter().map(|call| network[call.line].company)
    }

    /// Has the train that the party steps out of pull away behind them. If it waits for a faster one,
    /// that is there instead.
    pub fn stand_at(&self, station: &mut Station, content: &Content) {
        let (arrival, tuning) = (self.course.arrival(self.stop), &content.tuning.trains);
        let faster = self.course.overtaking_at(self.stop).map(|it| it.by);
        let onward = self.train.calls().get(usize::from(self.stop) + 1..).unwrap_or_default();
        let is_meant = |train: &RegularTrain| match faster {
            Some(kind) => train.itinerary.kind() == Some(kind),
            None => !onward.is_empty() && train.itinerary.calls().starts_with(onward),
        };
        let Some(platform) = station.platform() else { return };
        let (track, working) = (platform.track, platform.trains.iter().position(is_meant));
        let Some(working) = working else { return };
        station.timetable.align(&station.leg, track, working, arrival);
        if faster.is_none() {
            station.timetable.skip_to(arrival + tuning.dwelling + tuning.closing);
        }
    }

    /// For each traveller, up to this stop.
    pub fn extra_fare(&self, network: &Network) -> Yen {
        network.fare([self.track()]).extra
    }
}

/// At one of the stops where a faster train calls too, if there are any.
fn overtaking(
    train: &Itinerary,
    minutes: Minutes,
    lot: Seed,
    network: &Network,
) -> Option<Overtaking> {
    let pairs = (0..).zip(train.calls().windows(2)).skip(STOPS_BEFORE_OVERTAKING.into());
    let possible: Vec<_> = pairs
        .filter_map(|(stop, pair)| {
            Some(Overtaking { stop, by: faster_kind(pair[0], pair[1], network)?, minutes })
        })
        .collect();
    lot.rng("stop").pick(&possible).copied()
}

/// A kind of train that leaves from the same platform, and runs through this one's next stop.
fn faster_kind(here: Call, next: Call, network: &Network) -> Option<WordId> {
    let services = network.services();
    let first_stop = |departure| services.onward(departure).next().map(|(call, _)| call);
    let mut platforms = services.platforms(here.id);
    let platform = platforms.find(|all| all.iter().any(|it| first_stop(it) == Some(next)))?;
    let others = platform.iter().filter(|it| !it.extra_ticket && it.origin.kind != next.kind);
    let passes = |train: &Itinerary| train.passed_before(0).iter().any(|it| it.id == next.id);
    others.map(|it| network.itinerary(it)).find(passes)?.kind()
}
