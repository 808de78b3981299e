//! The yes or no that a screen gave to the last Enter, kept so that it can be animated.

use crate::base::event::{Cue, Events};
use crate::base::units::Ticks;

/// How long a reply is shown.
const LIFE: Ticks = Ticks(40);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Reply {
    #[default]
    None,
    /// This long ago.
    Yes(Ticks),
    No(Ticks),
}

impl Reply {
    /// A yes sounds its cue, and asks for what it changed to be saved.
    pub(crate) fn give(yes: bool, cue: Cue, events: &mut Events) -> Self {
        if yes {
            events.sound(cue);
            events.save();
            Self::Yes(Ticks::ZERO)
        } else {
            events.sound(Cue::Denied);
            Self::No(Ticks::ZERO)
        }
    }

    /// Lets a tick pass. Moving the cursor ends the reply, since it was about what was left.
    pub(crate) fn fade(&mut self, moved: bool) {
        match self {
            Self::Yes(age) | Self::No(age) if !moved && *age < LIFE => age.tick(),
            _ => *self = Self::None,
        }
    }
}
