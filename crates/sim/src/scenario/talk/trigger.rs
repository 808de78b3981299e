//! The moments of play that the friends have something to say about.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Meet,

    Start,
    Transfer,
    Ride,
    Alighted,
    /// In the week, nobody has spoken for a while.
    Lull,
    Won,

    WrongTrain,
    WrongStop,
    RodePast,
    OutOfTime,
    TooManyMissed,
    OutOfMoney,
    Refused,
    LockedIn,
    Rescanned,
    WrongTicket,
    NoTicket,
    WrongButton,
    MissedTrain,
    MissedSqueeze,
    LeftBehind,
    Pushed,
    WomenOnly,
    InTheWay,
    WrongGuess,
    DeadPhone,
    WrongExit,
    CannotAfford,
    Sulked,

    FlewPast,
    EndedShort,
    RanThrough,
    WrongStreet,
    FareShort,
    Borrowed,
    PaidExtra,
    Delayed,
    Suspended,
    TrackChanged,
    ExitClosed,
    LastTrain,
    MorningAfter,
    TooSlow,

    Hungry,
    Thirsty,
    Toilet,
    Distracted,

    ThroughTheGate,
    Asked,
    RightGuess,
    Jostled,
    Snacked,
    Lingered,
    LetTrainGo,
}

/// How an exchange gets its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It is never dropped, and goes on in the next run if this one ends first.
    Introduction,
    /// It waits for what is being said.
    Story,
    /// It cuts in after the line that is showing.
    Reaction,
    /// It is said at once, by the friend in need, or not at all.
    Need,
    /// It only fills a silence, and each kind comes once in a run.
    Aside,
}

impl Trigger {
    pub const BLUNDERS: [Self; 23] = [
        Self::WrongTrain,
        Self::WrongStop,
        Self::RodePast,
        Self::OutOfTime,
        Self::TooManyMissed,
        Self::OutOfMoney,
        Self::Refused,
        Self::LockedIn,
        Self::Rescanned,
        Self::WrongTicket,
        Self::NoTicket,
        Self::WrongButton,
        Self::MissedTrain,
        Self::MissedSqueeze,
        Self::LeftBehind,
        Self::Pushed,
        Self::WomenOnly,
        Self::InTheWay,
        Self::WrongGuess,
        Self::DeadPhone,
        Self::WrongExit,
        Self::CannotAfford,
        Self::Sulked,
    ];

    /// What can only befall a party on a journey from door to door.
    pub const MISHAPS: [Self; 13] = [
        Self::FlewPast,
        Self::EndedShort,
        Self::RanThrough,
        Self::WrongStreet,
        Self::FareShort,
        Self::Borrowed,
        Self::PaidExtra,
        Self::Delayed,
        Self::Suspended,
        Self::TrackChanged,
        Self::ExitClosed,
        Self::LastTrain,
        Self::MorningAfter,
    ];

    pub fn manner(self) -> Manner {
        match self {
            Self::Meet => Manner::Introduction,
            Self::Start | Self::Transfer | Self::Ride | Self::Alighted | Self::Lull | Self::Won => {
                Manner::Story
            }
            Self::TooSlow => Manner::Reaction,
            Self::Hungry | Self::Thirsty | Self::Toilet | Self::Distracted => Manner::Need,
            _ if Self::BLUNDERS.contains(&self) || Self::MISHAPS.contains(&self) => {
                Manner::Reaction
            }
            _ => Manner::Aside,
        }
    }

    /// Its talk is out of date once the party has got on a train.
    pub(crate) fn is_stale_aboard(self) -> bool {
        self.manner() == Manner::Story || matches!(self, Self::MissedTrain | Self::LetTrainGo)
    }

    /// Other talk waits while a minigame has the screen. These get one row along its top.
    pub fn is_said_over_a_minigame(self) -> bool {
        matches!(self, Self::WrongButton | Self::MissedSqueeze)
    }
}
