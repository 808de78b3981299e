//! What happens in a run, in the game's own words.
//!
//! The rules say each thing once. Sound, notes, tips, the score and saving all listen.

use super::loss::Loss;
use super::party::Need;
use crate::base::units::Yen;
use crate::language::WordId;
use crate::place::map::{Pos, Track};
use crate::place::train::Phase;
pub use crate::profile::diary::{Hindrance, Mistake};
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
    StoppedToRead(ReadingSpot),
    MetNewWords,
    /// A page of the notebook has appeared, or has stopped waiting.
    PageOpened,
    BeganAsking,
    /// A passer-by has explained what is in sight, or the staff a word.
    Answered,
    AskedForAHint,
    Peeked,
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

    // From door to door.
    /// Out through a gate, or off a train at a stop that has none.
    TappedOut {
        paid: Yen,
    },
    /// To the conductor of a train that needs more than the fare.
    PaidExtra(Yen),
    /// From a friend, as the party's own money would not do.
    Borrowed(Yen),
    /// The party has seen that it is not where it should be.
    WentAstray(Mistake),
    /// Onto the platform of a station, whichever it is.
    Alighted,
    /// Short of its stop, or from a train that it had not yet seen to be wrong.
    GotOffEarly,
    /// The party has come upon something that is not as it should be.
    Hindered(Hindrance),
    /// A train that is not for the party has left while it stood by.
    LetTrainGo,
    /// In at another station, after a walk through the streets.
    WalkedOver,
    /// The trains run again, after a suspension or a night.
    WaitedItOut {
        all_night: bool,
    },
    ErrandDone,

    Won,
    Lost(Loss),
}

impl Happening {
    pub(crate) fn changes_the_save(self) -> bool {
        matches!(
            self,
            Self::MetNewWords | Self::Peeked | Self::WordProgressed { .. } | Self::WordLearnt(_)
        )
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
    /// On the way out: the card or the ticket does not cover the ride.
    FareShort {
        by: Yen,
    },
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
    NothingToAdjust,
    /// A lift that leads nowhere, or the chart of a track without trains.
    NotInUse,
}

/// Somewhere with Japanese to stand and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ReadingSpot {
    Sign(Pos),
    Platform(Track),
}
