//! What other crates see. A subject gathers its items from every layer that has any, so an item can
//! move between layers and keep its path. A hidden re-export keeps the name that an item was released with.

pub use crate::base::{edition, input, menu, order, pixels, reply, rng, text, units, utterance};
pub use crate::place::train;
pub use crate::transit::network;

/// The game centre and its two cabinets.
pub mod arcade {
    pub use crate::cabinet::*;
    pub use crate::content::pack_cabinets;
    pub use crate::profile::records::{Entry, Records};
    pub use crate::screens::arcade::*;
}

/// The journey around the levels: title, board, results, ending and endless mode.
pub mod campaign {
    pub use crate::profile::progress::{Progress, Rank};
    #[doc(hidden)]
    pub use crate::screens::campaign::StationName as Place;
    pub use crate::screens::campaign::*;
}

/// Travelling from door to door: what is to be done, and how it went.
pub mod journey {
    pub use crate::base::clock::TimeOfDay;
    pub use crate::profile::diary::*;
    pub use crate::profile::travels::Travels;
    pub use crate::scenario::journey::*;
}

/// Skills, items and debuffs, and the screens for them.
pub mod kit {
    pub use crate::profile::kit::*;
    #[doc(hidden)]
    pub use crate::screens::kit::Cell as Place;
    pub use crate::screens::kit::*;
}

/// A journey through one or more stations, as a level file gives it.
pub mod level {
    pub use crate::place::leg::*;
    pub use crate::scenario::level::*;
    pub use crate::transit::theme::Theme;
}

/// The small games inside a run.
pub mod minigame {
    #[doc(hidden)]
    pub use crate::play::minigame::Purchase as Errand;
    pub use crate::play::minigame::*;
}

/// The notebook: its pages, what has been written in it, and its screens.
pub mod notebook {
    pub use crate::profile::notebook::*;
    pub use crate::scenario::notebook::*;
    pub use crate::screens::notebook::*;
}

/// The friends who follow you, and what they need.
pub mod party {
    pub use crate::play::party::*;
    pub use crate::scenario::cast::*;
    pub use crate::scenario::friend::*;
}

/// One attempt at a level.
pub mod run {
    pub use crate::play::happening::*;
    pub use crate::play::loss::Loss;
    #[doc(hidden)]
    pub use crate::play::run::Named as Place;
    pub use crate::play::run::*;
}

/// The player's choices, and the screen on which they are made.
pub mod settings {
    pub use crate::profile::habits::Habits;
    pub use crate::profile::settings::*;
    pub use crate::screens::settings::*;
}

/// The boards that hang in a station.
pub mod signage {
    pub use crate::place::signage::*;
}

/// A station's map, and the part of it that is on the screen.
pub mod station {
    pub use crate::place::map::*;
    pub use crate::play::minimap::*;
    pub use crate::play::scene::*;
    pub use crate::play::street::*;
}

/// The word list, reviews, the reading test and the export.
pub mod study {
    pub use crate::profile::reading_tests::ReadingTests;
    pub use crate::profile::reviews::Reviews;
    pub use crate::scenario::reading_test::Surface;
    pub use crate::screens::study::*;
}

/// What the friends say, and the postcards that they send.
pub mod talk {
    pub use crate::play::talk::*;
    pub use crate::profile::heard::Heard;
    pub use crate::scenario::postcard::*;
    pub use crate::scenario::talk::*;
}

/// Real trips: choosing one, its route and its card.
pub mod trip {
    pub use crate::play::trip::Trip;
    pub use crate::profile::trips::*;
    pub use crate::screens::trip::*;
    pub use crate::transit::guide::*;
    pub use crate::transit::routing::*;
}

/// The story of seven days: its errands and skits, how it has gone, and its screens.
pub mod week {
    pub use crate::profile::week::*;
    pub use crate::scenario::brief::*;
    pub use crate::scenario::week::*;
    pub use crate::screens::week::*;
}

/// The week's short scenes.
pub mod skit {
    pub use crate::play::skit::*;
    pub use crate::scenario::skit::*;
}
