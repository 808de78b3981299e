//! Getting on a train, and getting off it wherever that may be.

use super::aboard::Aboard;
use super::{Travel, time};
use crate::base::clock::TimeOfDay;
use crate::base::input::Direction;
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::{Leg, RegularTrain};
use crate::place::station::Station;
use crate::play::happening::{Happening, Mistake};
use crate::play::minigame::{Bearing, Ride, RideSetup};
use crate::play::wallet::Wallet;
use crate::profile::diary::Entry;

const MORE_STOPS_TO_READ: u32 = 4;

impl Travel {
    pub fn board(
        &mut self,
        setup: RideSetup,
        station: &Station,
        wallet: &Wallet,
        content: &Content,
    ) -> Option<Ride> {
        let (platform, train) = station.open_train(&content.tuning.trains)?;
        let train = platform.trains.get(train.working?)?;
        self.fares.board(train.itinerary.line(), self.here, wallet, content.into());
        let left_at = TimeOfDay::from_minutes(time(station).minutes());
        let aboard = self.aboard(train, left_at, content);
        let ja = |word: WordId| content.dictionary[word].ja.clone();
        let entry = Entry::Boarded {
            station: self.name(content),
            line: ja(content.network[aboard.train.line()].name),
            kind: aboard.train.kind().map(ja),
            terminus: ja(aboard.train.terminus()),
            right: aboard.course.bearing.mistake.is_none(),
        };
        self.write(station, entry);
        Some(self.ride(aboard, setup, content))
    }

    pub(super) fn aboard(
        &self,
        train: &RegularTrain,
        left_at: TimeOfDay,
        content: &Content,
    ) -> Aboard {
        let bearing = self.way.bearing(&train.itinerary, &train.minutes, content.into());
        let waits = content.minigames.ride.overtaken_minutes;
        let mut aboard = Aboard::new(train, left_at, bearing, waits, &content.network);
        // The week asks whether a name is read, and not how fast.
        aboard.course.doors_wait = self.brief().is_some();
        // Where the stop is to be read, the pace of a hurried ride must not tell it.
        if self.gap_in_stops().is_some() {
            aboard.course.stops_that_matter +=
                self.seed.rng("pace").below(MORE_STOPS_TO_READ) as u16;
        }
        aboard
    }

    pub(super) fn ride(&mut self, aboard: Aboard, setup: RideSetup, content: &Content) -> Ride {
        let destination = aboard.course.bearing.wanted;
        let setup = RideSetup { train: aboard.train.clone(), destination, ..setup };
        let ride = Ride::on_course(setup, aboard.course.clone(), aboard.stop, content);
        let ride = ride.astray_if(aboard.is_astray);
        self.aboard = Some(aboard);
        ride
    }

    /// Keeps up with the ride, and the clock with it.
    pub fn follow(&mut self, ride: &Ride, station: &mut Station, content: &Content) {
        if let (Some(aboard), Some(time)) = (&mut self.aboard, ride.time(content)) {
            (aboard.stop, aboard.is_astray) = (ride.passed(), ride.is_astray());
            station.timetable.skip_to(time);
        }
    }

    /// The station at which the ride stands.
    pub fn get_off(
        &mut self,
        wallet: &mut Wallet,
        content: &Content,
        happenings: &mut Vec<Happening>,
    ) -> Option<Station> {
        let aboard = self.aboard.take()?;
        let (call, arrival) = (aboard.call(), aboard.course.arrival(aboard.stop));
        let doors = |leg: &Leg| {
            let platform = leg.arrival(&aboard.train, aboard.stop + 1).or(leg.platforms.first());
            platform.map_or((leg.start, Direction::default()), |platform| {
                (platform.edge.middle(), platform.edge.rails.opposite())
            })
        };
        let mut station = self.enter(call.id, arrival, doors, content)?;
        station.step_into_plain_sight(self.friends, false);
        aboard.stand_at(&mut station, content);

        let extra = aboard.extra_fare(&content.network) * wallet.cards().len() as u32;
        if extra > Yen::ZERO {
            happenings.extend(wallet.pay_somehow(extra).map(Happening::Borrowed));
            happenings.push(Happening::PaidExtra(extra));
        }
        let area = station.leg.paid[station.walker.at()];
        self.fares.get_off(aboard.companies(&content.network).chain(area), call.id, content.into());
        if area.is_none() {
            self.fares.settle(wallet, happenings);
        }

        let Bearing { wanted, mistake, .. } = aboard.course.bearing;
        let right = self.way.get_off(call.id, content.into());
        if !right && !aboard.is_astray {
            let mistake = mistake.unwrap_or(Mistake::GotOffEarly);
            self.go_astray(mistake, wanted, &station, content);
            happenings.push(Happening::GotOffEarly);
        }
        self.write(&station, Entry::GotOff { station: self.name(content), right });
        Some(station)
    }
}
