//! The game centre and its two cabinets.
//!
//! A `Machine` is everything that the cabinets have in common: the menu, the pause, the joystick and
//! the records. Inside it runs the field of one of the games.

mod centre;
mod machine;
#[cfg(test)]
mod tests;
mod view;

use crate::base::event::Ambience;
use crate::base::text::Text;
use crate::cabinet::Cabinet;
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;
use centre::Centre;
use machine::Machine;

pub use view::{Choice, Figure, Menu, Play, Poster, Scene, Scores, Signing, View};

impl Cabinet {
    fn name(self, cx: Viewing<'_>) -> &str {
        cx.say(match self {
            Self::Zombies => Text::ZombiesName,
            Self::BoxWars => Text::BoxwarsName,
        })
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Screen(Showing);

#[derive(Clone, Debug, Hash)]
enum Showing {
    Centre(Centre),
    Machine(Box<Machine>),
}

impl Screen {
    pub fn centre(cx: &mut Context) -> Self {
        mend_records(cx);
        Self(Showing::Centre(Centre::default()))
    }

    pub fn cabinet(cabinet: Cabinet, cx: &mut Context) -> Self {
        mend_records(cx);
        Self(Showing::Machine(Box::new(Machine::new(cabinet, cx))))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match &mut self.0 {
            Showing::Centre(centre) => centre.step(cx),
            Showing::Machine(machine) => machine.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match &self.0 {
            Showing::Centre(centre) => centre.view(cx),
            Showing::Machine(machine) => machine.view(cx),
        }
    }

    pub fn ambience(&self) -> Ambience {
        match &self.0 {
            Showing::Centre(_) => Centre::AMBIENCE,
            Showing::Machine(machine) => machine.ambience(),
        }
    }

    pub fn title(&self, cx: Viewing) -> Option<String> {
        match &self.0 {
            Showing::Centre(_) => None,
            Showing::Machine(machine) => Some(machine.title(cx)),
        }
    }
}

fn mend_records(cx: &mut Context) {
    if cx.save.records.put_right(&cx.content.arcade) {
        cx.events.save();
    }
}
