//! A journey from door to door: where it begins, where it leads, and what goes wrong on the way.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use crate::base::clock::TimeOfDay;
use crate::base::units::{Percent, Yen};
use crate::place::leg::Leg;
use crate::place::map::Track;
use crate::transit::guide::PlaceId;
use crate::transit::network::{LineId, Minutes, StationId};

/// A level that has one is played from street to street: trains run by the clock, the fare is taken on
/// the way out, and a wrong train goes where it goes.
#[derive(Clone, Debug, Hash)]
pub struct Journey {
    pub from: StationId,
    /// The sign of the exit that the party comes in by, if it is not the station's first.
    pub entrance: Option<String>,
    /// The errands, in order. Never empty.
    pub goals: Vec<Goal>,
    pub starts: TimeOfDay,
    /// Nothing for the player's own card, which keeps its balance from one journey to the next.
    pub card: Option<Yen>,
    /// The directions may name trains that need an extra ticket.
    pub express: bool,
    pub disruptions: Vec<Disruption>,
    /// The share of signs that have an English row.
    pub english: Percent,
    /// Every other station is the game's own.
    pub designed: BTreeMap<StationId, Arc<Leg>>,
    /// An errand of the week has one.
    pub brief: Option<Brief>,
}

/// A save has it by names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Goal<Station = StationId, Place = PlaceId> {
    pub id: String,
    pub station: Station,
    /// Its sign, such as `A4` or 北口. Nothing where any exit will do.
    pub exit: Option<String>,
    pub place: Option<Place>,
}

/// A save has it by names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Disruption<Line = LineId, Station = StationId> {
    Delay {
        line: Line,
        minutes: Minutes,
    },
    Suspended {
        line: Line,
        until: TimeOfDay,
    },
    TrackChanged {
        station: Station,
        from: Track,
        to: Track,
    },
    /// The exits are given by their signs.
    ExitClosed {
        station: Station,
        exit: String,
        instead: String,
    },
}

impl<Line, Station> Disruption<Line, Station> {
    /// The same, with its line or station given in another way.
    pub(crate) fn renamed<L, S>(
        &self,
        other_line: impl Fn(&Line) -> Option<L>,
        other_station: impl Fn(&Station) -> Option<S>,
    ) -> Option<Disruption<L, S>> {
        Some(match self {
            Self::Delay { line, minutes } => {
                Disruption::Delay { line: other_line(line)?, minutes: *minutes }
            }
            Self::Suspended { line, until } => {
                Disruption::Suspended { line: other_line(line)?, until: *until }
            }
            Self::TrackChanged { station, from, to } => {
                Disruption::TrackChanged { station: other_station(station)?, from: *from, to: *to }
            }
            Self::ExitClosed { station, exit, instead } => Disruption::ExitClosed {
                station: other_station(station)?,
                exit: exit.clone(),
                instead: instead.clone(),
            },
        })
    }
}

impl Journey {
    pub fn is_suspended(&self, line: LineId, now: TimeOfDay) -> bool {
        self.disruptions.iter().any(|disruption| {
            matches!(*disruption, Disruption::Suspended { line: it, until } if it == line && now < until)
        })
    }

    /// The exit to take for one that is shut.
    pub fn instead_of(&self, here: StationId, sign: &str) -> Option<&str> {
        self.disruptions.iter().find_map(|disruption| match disruption {
            Disruption::ExitClosed { station, exit, instead }
                if *station == here && exit == sign =>
            {
                Some(instead.as_str())
            }
            _ => None,
        })
    }
}
