//! A player of both cabinets, who sees only the view.

mod boxwars;
#[cfg(test)]
mod tests;
mod zombies;

use sim::arcade::{Choice, Field, Heading, Scene, Vector, View};
use sim::input::Direction;
use sim::units::Ticks;
use sim::{Key, Keys};

/// How often it changes its mind among zombies. With no reaction time at all it dodges for dozens of
/// levels, which says nothing about how hard the game is for a person.
const REACTION: Ticks = Ticks(15);

/// Presses Play in every menu, and plays well.
#[derive(Clone, Debug, Default)]
pub struct Champion {
    held: Keys,
}

impl Champion {
    pub fn decide(&mut self, view: &View) -> Keys {
        self.held = match &view.scene {
            Scene::Play(play) if !play.paused => match play.field {
                Field::Zombies(yard) if yard.age.0.is_multiple_of(REACTION.0) => {
                    zombies::decide(yard).keys()
                }
                Field::Zombies(_) => self.held.without(Key::Space.into()),
                Field::BoxWars(arena) => boxwars::decide(arena).keys(),
            },
            Scene::Menu(menu)
                if menu.choices.position(&Choice::Play) != Some(menu.choices.selected) =>
            {
                self.tap(Key::Up)
            }
            _ => self.tap(Key::Enter),
        };
        self.held
    }

    fn tap(&self, key: Key) -> Keys {
        Keys::from(key).without(self.held)
    }
}

/// What to do with the joystick and the button in one tick.
#[derive(Clone, Copy)]
struct Move {
    heading: Option<Heading>,
    fire: bool,
}

impl Move {
    fn keys(self) -> Keys {
        let pushed = |&arrow: &Direction| self.heading.is_some_and(|way| way.includes(arrow));
        let arrows = Direction::ALL.into_iter().filter(pushed).map(Direction::key);
        arrows.chain(self.fire.then_some(Key::Space)).collect()
    }
}

/// Standing still or one of the eight headings, whichever costs least.
fn cheapest(cost: impl Fn(Option<Heading>) -> i32) -> Option<Heading> {
    [None].into_iter().chain(Heading::all().map(Some)).min_by_key(|&way| cost(way)).flatten()
}

/// The heading along which a shot passes within `width` of something this far off, if any does.
fn aim(offset: Vector, width: i32) -> Option<Heading> {
    let miss = |heading: &Heading| heading.step(offset.length()).apart(offset);
    Heading::all().min_by_key(miss).filter(|heading| miss(heading) < width)
}
