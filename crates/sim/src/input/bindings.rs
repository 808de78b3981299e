//! Which key does what, and how the screen says so.
//!
//! The arrows, Enter and Esc always work and reach everything. An [`Action`] is a short cut beside
//! them, so no choice of keys can lock a player out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    WalkUp,
    WalkDown,
    WalkLeft,
    WalkRight,
    Ask,
    Shop,
    Map,
    TurnPage,
    Words,
    Review,
    Skills,
    Wardrobe,
    Phone,
    Navigation,
    Settings,
    Endless,
    NewGamePlus,
    Again,
    Shoot,
    PauseCabinet,
    QuitCabinet,
}

impl Action {
    const fn default_key(self) -> Key {
        match self {
            Self::WalkUp => Key::W,
            Self::WalkDown | Self::Settings => Key::S,
            Self::WalkLeft => Key::A,
            Self::WalkRight => Key::D,
            Self::Ask => Key::H,
            Self::Shop => Key::B,
            Self::Map => Key::M,
            Self::TurnPage | Self::Shoot => Key::Space,
            Self::Words => Key::L,
            Self::Review | Self::Again => Key::R,
            Self::Skills => Key::T,
            Self::Wardrobe => Key::I,
            Self::Phone | Self::PauseCabinet => Key::P,
            Self::Navigation => Key::N,
            Self::Endless => Key::O,
            Self::NewGamePlus => Key::G,
            Self::QuitCabinet => Key::Q,
        }
    }

    pub(super) const fn walk(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::WalkUp,
            Direction::Down => Self::WalkDown,
            Direction::Left => Self::WalkLeft,
            Direction::Right => Self::WalkRight,
        }
    }
}

/// The keys that the player has chosen in place of the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Key>);

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        self.0.get(&action).copied().unwrap_or(action.default_key())
    }

    pub(crate) fn bind(&mut self, action: Action, key: Key) {
        self.0.insert(action, key);
    }

    pub(crate) fn cap(&self, control: Control) -> &'static str {
        match control {
            Control::Confirm => Key::Enter.cap(),
            Control::Back => Key::Esc.cap(),
            Control::Arrows => "←↑↓→",
            Control::UpDown => "↑↓",
            Control::LeftRight => "←→",
            Control::Arrow(direction) => direction.key().cap(),
            Control::Action(action) => self.key(action).cap(),
        }
    }
}

/// Something to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Confirm,
    Back,
    Arrows,
    UpDown,
    LeftRight,
    Arrow(Direction),
    Action(Action),
}

impl From<Action> for Control {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

/// A key that works now, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt<'a> {
    pub control: Control,
    pub cap: &'static str,
    pub label: &'a str,
}
