//! On the train.

use sim::Key;
use sim::minigame::{RidePhase, RideView};

use super::{Move, Wants, can_ask};

pub(super) fn play(ride: &RideView, wants: &Wants) -> Move {
    match (wants.recognises(&ride.stop.name), ride.phase) {
        (None, _) if can_ask(&ride.prompts) => Move::Ask,
        (_, RidePhase::Moving) => Move::Hold(Key::Right),
        (Some(true), _) => Move::Tap(Key::Enter),
        _ if ride.excuse_me.is_some() => Move::Tap(Key::Left),
        _ if ride.can_ride_on => Move::Tap(Key::Right),
        _ => Move::Wait,
    }
}
