//! One tick of input, and what the keys mean.

mod bindings;
mod pad;
mod target;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use bindings::{Action, Bindings, Control, Prompt};
pub(crate) use pad::Pad;
pub use target::{Pick, Target, WordNumber};

/// Everything that the player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub held: Keys,
    /// A character for a text field, apart from the key that made it.
    pub typed: Option<char>,
    /// The window has lost the focus: whatever is running pauses.
    pub interrupted: bool,
}

impl From<Keys> for Input {
    fn from(held: Keys) -> Self {
        Self { held, ..Self::default() }
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Keys::from(key).into()
    }
}

macro_rules! keys {
    ($($key:ident $name:literal $cap:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Key {
            $(#[serde(rename = $name)] $key),*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// What scripts and the save call it.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$key => $name),* }
            }

            /// What is printed on it.
            pub const fn cap(self) -> &'static str {
                match self { $(Self::$key => $cap),* }
            }
        }
    };
}

keys! {
    Up "up" "↑", Down "down" "↓", Left "left" "←", Right "right" "→",
    Enter "enter" "Enter", Esc "esc" "Esc", Space "space" "Space", Backspace "backspace" "Bksp", F11 "f11" "F11",
    A "a" "A", B "b" "B", C "c" "C", D "d" "D", E "e" "E", F "f" "F", G "g" "G", H "h" "H", I "i" "I",
    J "j" "J", K "k" "K", L "l" "L", M "m" "M", N "n" "N", O "o" "O", P "p" "P", Q "q" "Q", R "r" "R",
    S "s" "S", T "t" "T", U "u" "U", V "v" "V", W "w" "W", X "x" "X", Y "y" "Y", Z "z" "Z",
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not a key: use up, down, left, right, enter, esc, space, backspace, f11 or a letter"
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let key = Self::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(name));
        key.copied().ok_or_else(|| UnknownKey(name.into()))
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u64);

impl Keys {
    pub const NONE: Self = Self(0);

    pub const fn contains(self, key: Key) -> bool {
        self.0 & (1 << key as u8) != 0
    }

    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | (1 << key as u8))
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |&key| self.contains(key))
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Self {
        Self::NONE.with(key)
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::NONE, Self::with)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    #[default]
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[inline(always)]
    pub const fn offset(self) -> (i32, i32) {
        // A match would become jumps, which a crowd's turns make unpredictable.
        const IN_THE_ORDER_OF_ALL: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
        IN_THE_ORDER_OF_ALL[self as usize]
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn key(self) -> Key {
        match self {
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::Left => Key::Left,
            Self::Right => Key::Right,
        }
    }
}
