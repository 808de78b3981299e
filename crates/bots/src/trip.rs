//! Starts the rehearsal from a trip's card.

use sim::trip::View;
use sim::{Key, Keys};

/// The key to tap now. The card opens with the rehearsal chosen; planning is left to people.
pub fn steer(view: &View) -> Keys {
    if view.name() == "trip_card" { Key::Enter.into() } else { Keys::NONE }
}
