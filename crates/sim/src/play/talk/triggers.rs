//! What the friends make of each thing that happens.

use crate::play::happening::{Happening, Hindrance, Mistake, Objection, Refusal};
use crate::play::loss::Loss;
use crate::play::party::Need;
use crate::scenario::talk::Trigger;

pub(super) fn of(happening: Happening) -> Option<Trigger> {
    Some(match happening {
        Happening::Boarded(_) => Trigger::Ride,
        Happening::ChangedTrains => Trigger::Transfer,
        Happening::Alighted => Trigger::Alighted,

        Happening::Lost(loss) | Happening::Strayed(loss) => of_loss(loss),
        Happening::RefusedAtGate(Refusal::NoReturn) => Trigger::LockedIn,
        Happening::RefusedAtGate(Refusal::FareShort { .. }) => Trigger::FareShort,
        Happening::RefusedAtGate(_) => Trigger::Refused,
        Happening::PhoneNotRead => Trigger::Rescanned,
        Happening::PhoneDied => Trigger::DeadPhone,
        Happening::PressedWrongButton(_) => Trigger::WrongButton,
        Happening::Seated { sulking: 1.. } => Trigger::Sulked,
        Happening::RefusedAtTrain { ticket_to: Some(_) } => Trigger::WrongTicket,
        Happening::RefusedAtTrain { ticket_to: None } => Trigger::NoTicket,
        Happening::MissedTrain => Trigger::MissedTrain,
        Happening::FailedToSqueezeIn => Trigger::MissedSqueeze,
        Happening::LeftBehind => Trigger::LeftBehind,
        Happening::PushedOn => Trigger::Pushed,
        Happening::TookWomenOnlyCar => Trigger::WomenOnly,
        Happening::BlockedTheDoors => Trigger::InTheWay,
        Happening::Guessed { right: false, .. } => Trigger::WrongGuess,
        Happening::Declined(Objection::StreetExit) => Trigger::WrongExit,
        Happening::Declined(Objection::CannotAfford) => Trigger::CannotAfford,

        Happening::WentAstray(mistake) => of_mistake(mistake),
        Happening::GotOffEarly => Trigger::WrongStop,
        Happening::Hindered(hindrance) => of_hindrance(hindrance),
        Happening::WaitedItOut { all_night: true } => Trigger::MorningAfter,
        Happening::Borrowed(_) => Trigger::Borrowed,
        Happening::PaidExtra(_) => Trigger::PaidExtra,
        Happening::LetTrainGo => Trigger::LetTrainGo,

        Happening::NeedArose(_, Need::Food) => Trigger::Hungry,
        Happening::NeedArose(_, Need::Drink) => Trigger::Thirsty,
        Happening::NeedArose(_, Need::Toilet) => Trigger::Toilet,
        Happening::NeedArose(_, Need::Distracted) => Trigger::Distracted,

        Happening::PassedGate { .. } => Trigger::ThroughTheGate,
        Happening::Answered => Trigger::Asked,
        Happening::Guessed { right: true, .. } => Trigger::RightGuess,
        Happening::BumpedIntoCrowd => Trigger::Jostled,
        Happening::SnacksServed { .. } => Trigger::Snacked,
        _ => return None,
    })
}

fn of_loss(loss: Loss) -> Trigger {
    match loss {
        Loss::WrongTrain { .. } => Trigger::WrongTrain,
        Loss::WrongStop { .. } => Trigger::WrongStop,
        Loss::RodePast { .. } => Trigger::RodePast,
        Loss::OutOfTime => Trigger::OutOfTime,
        Loss::TooManyMissed => Trigger::TooManyMissed,
        Loss::OutOfMoney => Trigger::OutOfMoney,
    }
}

fn of_mistake(mistake: Mistake) -> Trigger {
    match mistake {
        Mistake::FlewPast => Trigger::FlewPast,
        Mistake::EndedShort => Trigger::EndedShort,
        Mistake::RanThrough => Trigger::RanThrough,
        Mistake::WrongWay | Mistake::WrongLine => Trigger::WrongTrain,
        Mistake::RodePast => Trigger::RodePast,
        Mistake::GotOffEarly => Trigger::WrongStop,
        Mistake::WrongExit => Trigger::WrongStreet,
        Mistake::TooSlow => Trigger::TooSlow,
    }
}

fn of_hindrance(hindrance: Hindrance) -> Trigger {
    match hindrance {
        Hindrance::Delay => Trigger::Delayed,
        Hindrance::Suspension => Trigger::Suspended,
        Hindrance::ChangedTrack => Trigger::TrackChanged,
        Hindrance::ClosedExit => Trigger::ExitClosed,
        Hindrance::LastTrainGone => Trigger::LastTrain,
    }
}
