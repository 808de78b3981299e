//! What speech is about, and for how long that holds.

use crate::content::Content;
use crate::language::WordId;
use crate::place::map::Track;
use crate::place::station::Station;
use crate::place::train::Phase;
use crate::play::happening::ReadingSpot;
use crate::play::minigame::{Ride, RidePhase};

/// Where the party is, as far as that decides what they hear.
#[derive(Clone, Copy)]
pub(in crate::play::run) enum Whereabouts<'a> {
    Station {
        station: &'a Station,
        /// Where the party means to get off next.
        wanted: WordId,
        /// The sign or the board that the leader has settled at.
        reading: Option<ReadingSpot>,
    },
    Riding(&'a Ride),
    /// At a machine, or busy with some other minigame.
    Occupied,
    /// The run is paused or over.
    Away,
}

impl Whereabouts<'_> {
    /// What there is to tell the party of where they are.
    pub(super) fn subject(self) -> Option<Subject> {
        match self {
            Self::Station { reading, .. } => reading.map(Subject::Sign),
            Self::Riding(ride) if ride.is_rolling() => None,
            Self::Riding(ride) => Some(Subject::Stop {
                passed: ride.passed(),
                is_reached: ride.phase() != RidePhase::Moving,
            }),
            Self::Occupied | Self::Away => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Sign(ReadingSpot),
    /// A train that is coming in, or waits with its doors open.
    Train(Track),
    Departure(Track),
    /// A suspension, a delay or the like.
    Trouble,
    Stop {
        passed: u16,
        is_reached: bool,
    },
    /// What a gate or its staff have said to the party.
    Gate,
    /// The words that a passer-by has taught.
    Answer,
}

impl Subject {
    pub(super) fn holds(self, whereabouts: Whereabouts, content: &Content) -> bool {
        let station = match (self, whereabouts) {
            (_, Whereabouts::Away) => return false,
            (Self::Answer, _) => return true,
            (Self::Sign(_) | Self::Stop { .. }, _) => return whereabouts.subject() == Some(self),
            (_, Whereabouts::Station { station, .. }) => station,
            (_, Whereabouts::Riding(_) | Whereabouts::Occupied) => return false,
        };
        let phase =
            |track| station.timetable.train(&station.leg, track, &content.tuning.trains).phase;
        match self {
            Self::Train(track) => {
                matches!(
                    phase(track),
                    Phase::Approaching | Phase::Arriving | Phase::Dwelling | Phase::Passing
                )
            }
            Self::Departure(track) => matches!(phase(track), Phase::Closing | Phase::Leaving),
            _ => true,
        }
    }
}
