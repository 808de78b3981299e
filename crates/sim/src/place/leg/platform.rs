//! A platform: where it lies, and what train calls at it.

use serde::Deserialize;

use super::SignLine;
use crate::base::clock::TimeOfDay;
use crate::base::input::Direction;
use crate::base::order::Order;
use crate::base::units::Ticks;
use crate::language::WordId;
use crate::place::map::{Pos, Track};
use crate::transit::network::{Departure, Itinerary, Minutes, Network, StationId, Style};

#[derive(Clone, Debug, Hash)]
pub struct Platform {
    pub track: Track,
    /// Its only train, or the commonest of `trains`.
    pub train: Itinerary,
    /// All that share it, in a whole station.
    pub trains: Vec<RegularTrain>,
    /// The stations that signs put before 方面.
    pub bound_for: Vec<WordId>,
    /// What signs and its own board say of it.
    pub heading: SignLine,
    pub every: Ticks,
    pub service: Service,
    pub empty_every: Option<u8>,
    pub full: bool,
    pub women_only: Option<WomenOnlyHours>,
    pub edge: Edge,
    pub trouble: Option<Trouble>,
}

/// One of the trains that call at a platform again and again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RegularTrain {
    pub itinerary: Itinerary,
    pub every: Minutes,
    /// From here to each of its calls.
    pub minutes: Vec<Minutes>,
    pub extra_ticket: bool,
}

impl RegularTrain {
    /// Those of each platform of a station, which is one for each direction of each railway. The
    /// commonest of those that need only the fare comes first.
    pub(crate) fn by_platform(id: StationId, network: &Network) -> Vec<Vec<Self>> {
        let platforms = network.services().platforms(id).map(|departures| {
            let mut trains: Vec<_> = departures.iter().map(|it| Self::new(it, network)).collect();
            trains.order_by(|train| (train.extra_ticket, train.every));
            trains
        });
        platforms.filter(|trains| network[trains[0].itinerary.line()].style != Style::Bus).collect()
    }

    pub(crate) fn new(departure: &Departure, network: &Network) -> Self {
        let services = network.services();
        Self {
            itinerary: network.itinerary(departure),
            every: services.of(departure).every,
            minutes: services.onward(departure).map(|(_, minutes)| minutes).collect(),
            extra_ticket: departure.extra_ticket,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    #[default]
    Running,
    Suspended,
    /// People only get off here. It may lie outside the gates.
    ArrivalOnly,
}

/// What is wrong at a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trouble {
    Delayed(Minutes),
    Suspended {
        until: TimeOfDay,
    },
    /// Its trains leave from another track.
    MovedTo(Track),
}

/// When the first car is for women only, on the run's clock: `{}` is all day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WomenOnlyHours {
    #[serde(default)]
    pub from: Ticks,
    pub until: Option<Ticks>,
}

impl WomenOnlyHours {
    pub fn in_force(self, clock: Ticks) -> bool {
        self.from <= clock && self.until.is_none_or(|until| clock < until)
    }
}

/// The row of a platform's tiles that borders the rails or the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub west_end: Pos,
    pub length: i16,
    /// Up or down: the side that the train is on.
    pub rails: Direction,
    /// Three, or one for a bus.
    pub cars: i16,
}

impl Edge {
    /// In tiles.
    pub const CAR_LENGTH: i16 = 5;

    pub fn middle(self) -> Pos {
        Pos { x: self.west_end.x + self.length / 2, ..self.west_end }
    }

    /// The upper of the two tiles that the middle of a standing train is on.
    pub fn roof(self) -> Pos {
        let near = self.middle().beside(self.rails);
        if self.rails == Direction::Up { near.beside(Direction::Up) } else { near }
    }

    /// The tile in front of the middle of each car.
    pub fn doors(self) -> impl Iterator<Item = Pos> {
        let middle = self.middle();
        (0..self.cars).map(move |car| Pos {
            x: middle.x + (car - self.cars / 2) * Self::CAR_LENGTH,
            ..middle
        })
    }
}
