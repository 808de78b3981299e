//! What each happening sounds like.

use crate::base::event::{Cue, Event, Events};
use crate::place::map::{Tile, Track};
use crate::place::station::Station;
use crate::place::train::Phase;
use crate::play::happening::Happening;

pub(super) fn play(happening: Happening, station: &Station, events: &mut Events) {
    let cue = match happening {
        Happening::Stepped { on_stairs: false } => Cue::Step,
        Happening::Stepped { on_stairs: true } => Cue::Stairs,
        Happening::BumpedIntoCrowd | Happening::BlockedTheDoors => Cue::Bump,
        Happening::Paused => Cue::MenuBack,
        Happening::PassedGate { .. } | Happening::TappedOut { .. } | Happening::LetOutByStaff => {
            Cue::GateOpen
        }
        Happening::RefusedAtGate(_)
        | Happening::PhoneNotRead
        | Happening::RefusedAtTrain { .. } => Cue::GateRefuse,
        Happening::Declined(_)
        | Happening::PhoneDied
        | Happening::MissedTrain
        | Happening::WentAstray(_)
        | Happening::Hindered(_)
        | Happening::TookWomenOnlyCar => Cue::Denied,
        Happening::CalledStaff => Cue::Staff,
        Happening::StoppedToRead(_) => Cue::SignRead,
        Happening::PageOpened => Cue::PageOpened,
        Happening::Answered | Happening::AskedForAHint => Cue::Asked,
        Happening::BeganGuess | Happening::BeganAsking => Cue::MenuConfirm,
        Happening::WordProgressed { .. } => Cue::WordProgress,
        Happening::WordLearnt(_) => Cue::WordLearnt,
        Happening::NeedArose(..) => Cue::Need,
        Happening::UsedToilet => Cue::Flush,
        Happening::Paid(_) | Happening::PaidExtra(_) | Happening::Borrowed(_) => Cue::Coins,
        Happening::WentToMachine => Cue::MachineButton,
        Happening::ChangedTrains | Happening::Alighted | Happening::ErrandDone => Cue::Transfer,
        Happening::LeftBehind => {
            events.sound(Cue::Denied);
            Cue::TrainLeave
        }
        Happening::Train { track, phase, empty } if is_in_earshot(track, station) => match phase {
            Phase::Approaching => Cue::TrainApproach,
            Phase::Arriving => Cue::TrainArrive,
            Phase::Dwelling if !empty => Cue::DoorsOpen,
            Phase::Closing if !empty => Cue::DoorSignal,
            Phase::Leaving | Phase::Passing => Cue::TrainLeave,
            Phase::Away | Phase::Dwelling | Phase::Closing => return,
        },
        // Two melodies at once are a din, so only the platform underfoot plays one.
        Happening::MelodyBegan(track) if station.underfoot() == Tile::Platform(track) => {
            return events.push(Event::Melody(station.leg.melody.clone()));
        }
        _ => return,
    };
    events.sound(cue);
}

fn is_in_earshot(track: Track, station: &Station) -> bool {
    station.leg.platform(track).is_some_and(|platform| station.is_near(platform))
}
