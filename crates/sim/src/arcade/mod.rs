//! The game centre and its two cabinets.
//!
//! A `Machine` is everything that the cabinets have in common: the menu, the pause, the joystick and
//! the records. Inside it runs a field of [`zombies`] or of [`boxwars`].

pub mod boxwars;
mod burst;
mod centre;
mod field;
mod geometry;
mod initials;
mod machine;
mod records;
mod stick;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
pub mod zombies;

use serde::{Deserialize, Serialize};

pub use burst::{Burst, BurstKind};
pub use field::{Ending, Field};
pub use geometry::{Area, Heading, Shot, Vector, Walker};
pub use initials::Initials;
pub use records::{Entry, Records};
pub(crate) use tuning::Tuning;
pub use tuning::pack_cabinets;
pub use view::{Choice, Figure, Menu, Play, Poster, Scene, Scores, Signing, View};

use crate::event::Ambience;
use crate::game::{Context, Go, Viewing};
use centre::Centre;
use machine::Machine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cabinet {
    Zombies,
    BoxWars,
}

impl Cabinet {
    fn name(self, cx: Viewing<'_>) -> &str {
        cx.say(match self {
            Self::Zombies => "zombies.name",
            Self::BoxWars => "boxwars.name",
        })
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Screen(Place);

#[derive(Clone, Debug, Hash)]
enum Place {
    Centre(Centre),
    Machine(Box<Machine>),
}

impl Screen {
    pub fn centre(cx: &mut Context) -> Self {
        Records::put_right(cx);
        Self(Place::Centre(Centre::default()))
    }

    pub fn cabinet(cabinet: Cabinet, cx: &mut Context) -> Self {
        Records::put_right(cx);
        Self(Place::Machine(Box::new(Machine::new(cabinet, cx))))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match &mut self.0 {
            Place::Centre(centre) => centre.step(cx),
            Place::Machine(machine) => machine.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match &self.0 {
            Place::Centre(centre) => centre.view(cx),
            Place::Machine(machine) => machine.view(cx),
        }
    }

    pub fn ambience(&self) -> Ambience {
        match &self.0 {
            Place::Centre(_) => Centre::AMBIENCE,
            Place::Machine(machine) => machine.ambience(),
        }
    }

    pub fn title(&self, cx: Viewing) -> Option<String> {
        match &self.0 {
            Place::Centre(_) => None,
            Place::Machine(machine) => Some(machine.title(cx)),
        }
    }
}
