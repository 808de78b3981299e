//! What happens in a run, in the game's own words.
//!
//! The rules say each thing once. Sound, notes, tips, the score and saving all listen.

use super::loss::Loss;
use super::party::Need;
use crate::base::units::Yen;
use crate::language::WordId;
use crate::place::map::{Pos, Track};
use crate::place::train::Phase;
use crate::scenario::friend::FriendId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Happening {
    // Walking.
    SetOff,
    Stepped {
        on_stairs: bool,
    },
    BumpedIntoCrowd,
    Declined(Objection),
    Paused,

    // The gates.
    /// On the way in. Tickets and passes have been paid for already.
    PassedGate {
        paid: Option<Yen>,
    },
    RefusedAtGate(Refusal),
    PhoneNotRead,
    PhoneDied,
    CalledStaff,
    LetOutByStaff,

    // Reading.
    StoppedToRead(Spot),
    MetNewWords,
    /// A passer-by has explained what is in sight.
    Answered,
    BeganGuess,
    Guessed {
        word: WordId,
        right: bool,
    },
    WordProgressed {
        word: WordId,
        steps: u8,
    },
    WordLearnt(WordId),
    LanguageLevelReached(u8),

    // The friends.
    NeedArose(FriendId, Need),
    UsedToilet,
    /// At the kiosk or the cabinets, with no question of who pays.
    Paid(Yen),
    SnacksServed {
        spoilt: bool,
    },

    // The ticket machine.
    WentToMachine,
    PressedWrongButton(WordId),
    Seated {
        sulking: u8,
    },

    // The platform.
    /// The train at a platform, near or far, has begun a phase.
    Train {
        track: Track,
        phase: Phase,
        empty: bool,
    },
    MelodyBegan(Track),
    /// A right train left while the party stood by.
    MissedTrain,
    /// With a ticket to somewhere else, or with none.
    RefusedAtTrain {
        ticket_to: Option<WordId>,
    },
    /// Before people had got off.
    PushedOn,
    FailedToSqueezeIn,
    LeftBehind,

    // The ride.
    Boarded(Track),
    /// With a man in the party.
    TookWomenOnlyCar,
    TookQuietCar,
    GotSweaty,
    BlockedTheDoors,
    GotOff {
        at: WordId,
    },
    /// The ride went wrong, and the party gets a second chance.
    Strayed(Loss),
    /// The journey goes on in the next station.
    ChangedTrains,

    Won,
    Lost(Loss),
}

impl Happening {
    pub(crate) fn changes_the_save(self) -> bool {
        matches!(self, Self::MetNewWords | Self::WordProgressed { .. } | Self::WordLearnt(_))
    }
}

/// Why a gate stays shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// The leader's card is number 0.
    CardShort {
        card: u8,
        by: Yen,
    },
    NoTicket,
    DeadPhone,
    /// It lets nobody out who has not travelled.
    NoReturn,
}

/// Why something that the player asked for was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objection {
    NothingToAskAbout,
    AskedAlready,
    NobodyNeedsTheToilet,
    NobodyWantsASnack,
    CannotAfford,
    /// The way to the street is not the way to the train.
    StreetExit,
}

/// Somewhere with Japanese to stand and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Sign(Pos),
    Platform(Track),
}
