//! Which key does what, and how the screen says so.
//!
//! The arrows, Enter and Esc always work and reach everything. An [`Action`] is a short cut beside
//! them, so no choice of keys can lock a player out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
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
    Notebook,
    Peek,
}

#[derive(PartialEq)]
enum Scene {
    Station,
    Board,
    Result,
    Cabinet,
}

impl Action {
    pub(crate) const ALL: [Self; 23] = [
        Self::WalkUp,
        Self::WalkDown,
        Self::WalkLeft,
        Self::WalkRight,
        Self::Ask,
        Self::Shop,
        Self::Map,
        Self::TurnPage,
        Self::Notebook,
        Self::Peek,
        Self::Words,
        Self::Review,
        Self::Skills,
        Self::Wardrobe,
        Self::Phone,
        Self::Navigation,
        Self::Settings,
        Self::Endless,
        Self::NewGamePlus,
        Self::Again,
        Self::Shoot,
        Self::PauseCabinet,
        Self::QuitCabinet,
    ];

    /// What the save calls it.
    const fn name(self) -> &'static str {
        match self {
            Self::WalkUp => "walk_up",
            Self::WalkDown => "walk_down",
            Self::WalkLeft => "walk_left",
            Self::WalkRight => "walk_right",
            Self::Ask => "ask",
            Self::Shop => "shop",
            Self::Map => "map",
            Self::TurnPage => "turn_page",
            Self::Notebook => "notebook",
            Self::Peek => "peek",
            Self::Words => "words",
            Self::Review => "review",
            Self::Skills => "skills",
            Self::Wardrobe => "wardrobe",
            Self::Phone => "phone",
            Self::Navigation => "navigation",
            Self::Settings => "settings",
            Self::Endless => "endless",
            Self::NewGamePlus => "new_game_plus",
            Self::Again => "again",
            Self::Shoot => "shoot",
            Self::PauseCabinet => "pause_cabinet",
            Self::QuitCabinet => "quit_cabinet",
        }
    }

    /// The places where it works.
    const fn scenes(self) -> &'static [Scene] {
        match self {
            Self::WalkUp | Self::WalkDown | Self::WalkLeft | Self::WalkRight => {
                &[Scene::Station, Scene::Cabinet]
            }
            Self::Ask | Self::Shop | Self::Map | Self::TurnPage | Self::Peek => &[Scene::Station],
            Self::Notebook => &[Scene::Station, Scene::Board, Scene::Result],
            Self::Words => &[Scene::Board, Scene::Result],
            Self::Review
            | Self::Skills
            | Self::Wardrobe
            | Self::Phone
            | Self::Navigation
            | Self::Settings
            | Self::Endless
            | Self::NewGamePlus => &[Scene::Board],
            Self::Again => &[Scene::Result],
            Self::Shoot | Self::PauseCabinet | Self::QuitCabinet => &[Scene::Cabinet],
        }
    }

    /// Whether the two work in the same place, and so cannot share a key.
    fn rivals(self, other: Self) -> bool {
        self != other && self.scenes().iter().any(|scene| other.scenes().contains(scene))
    }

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
            Self::Notebook => Key::J,
            Self::Peek => Key::E,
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
#[serde(from = "BTreeMap<String, String>")]
pub struct Bindings(BTreeMap<Action, Key>);

/// An edited save may name anything. What cannot be bound is left out, and clashes are swapped away.
impl From<BTreeMap<String, String>> for Bindings {
    fn from(saved: BTreeMap<String, String>) -> Self {
        let mut bindings = Self::default();
        let wishes = Action::ALL.into_iter().filter_map(|action| {
            let key: Key = saved.get(action.name())?.parse().ok()?;
            (!key.is_fixed()).then_some((action, key))
        });
        wishes.clone().for_each(|(action, key)| bindings.set(action, key));
        if bindings.has_clash() {
            bindings = Self::default();
            wishes.for_each(|(action, key)| _ = bindings.bind(action, key));
        }
        bindings
    }
}

impl Key {
    /// Whether it always means the same, and cannot be given to an action.
    pub(crate) const fn is_fixed(self) -> bool {
        matches!(
            self,
            Self::Up | Self::Down | Self::Left | Self::Right | Self::Enter | Self::Esc | Self::F11
        )
    }
}

impl Bindings {
    pub fn key(&self, action: Action) -> Key {
        self.0.get(&action).copied().unwrap_or(action.default_key())
    }

    /// Gives an action a key. A rival that had the key gets the action's old one, and is returned.
    pub(crate) fn bind(&mut self, action: Action, key: Key) -> Option<Action> {
        let old = self.key(action);
        // The rival's new key may be taken in another scene, so the exchange can spread.
        let mut exchanged = vec![action];
        while let Some(next) = Action::ALL.into_iter().find(|&other| {
            [old, key].contains(&self.key(other))
                && !exchanged.contains(&other)
                && exchanged.iter().any(|moved| moved.rivals(other))
        }) {
            exchanged.push(next);
        }
        for &moved in &exchanged {
            self.set(moved, if self.key(moved) == old { key } else { old });
        }
        exchanged.get(1).copied()
    }

    fn set(&mut self, action: Action, key: Key) {
        if key == action.default_key() {
            self.0.remove(&action);
        } else {
            self.0.insert(action, key);
        }
    }

    fn has_clash(&self) -> bool {
        let clash = |a: Action, b: Action| a.rivals(b) && self.key(a) == self.key(b);
        Action::ALL.into_iter().any(|a| Action::ALL.into_iter().any(|b| clash(a, b)))
    }

    /// Nothing for a control of several keys.
    pub fn key_of(&self, control: Control) -> Option<Key> {
        match control {
            Control::Confirm => Some(Key::Enter),
            Control::Back => Some(Key::Esc),
            Control::Arrows | Control::UpDown | Control::LeftRight => None,
            Control::Arrow(direction) => Some(direction.key()),
            Control::Action(action) => Some(self.key(action)),
        }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_rebinding_leaves_a_clash_and_every_one_survives_the_save(
            wishes in prop::collection::vec(
                (select(&Action::ALL[..]), select(&[Key::W, Key::H, Key::L, Key::R, Key::P, Key::Space][..])),
                0..20,
            )
        ) {
            let mut bindings = Bindings::default();
            for (action, key) in wishes {
                bindings.bind(action, key);
                prop_assert_eq!(bindings.key(action), key);
                prop_assert!(!bindings.has_clash());
            }
            let saved = serde_json::to_string(&bindings).unwrap();
            prop_assert_eq!(serde_json::from_str::<Bindings>(&saved).unwrap(), bindings);
        }
    }

    #[test]
    fn an_edited_save_cannot_take_a_fixed_key_or_make_a_clash() {
        let saved = r#"{"map": "enter", "ask": "w", "shop": "f5", "fly": "x", "skills": "k"}"#;
        let bindings: Bindings = serde_json::from_str(saved).unwrap();
        let actions = [Action::Map, Action::Ask, Action::WalkUp, Action::Shop, Action::Skills];
        assert_eq!(actions.map(|a| bindings.key(a)), [Key::M, Key::W, Key::H, Key::B, Key::K]);
    }
}
