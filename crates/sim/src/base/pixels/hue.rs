//! The palette's colours, as data files name them.

use std::str::FromStr;

/// In the palette's order.
#[rustfmt::skip]
const NAMES: [&str; Hue::COUNT] = [
    "ink", "night", "navy", "slate", "steel", "mist", "silver", "white",
    "floor", "grout", "shade", "taupe", "brown", "tan", "skin", "blush",
    "yellow", "amber", "orange", "red", "wine", "pink", "violet", "blue",
    "deep", "cyan", "teal", "lime", "green", "forest", "glass", "glow",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue(usize);

impl Hue {
    pub const COUNT: usize = 32;

    /// Its place in the palette.
    pub const fn index(self) -> usize {
        self.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a colour of the palette")]
pub struct UnknownHue(String);

impl FromStr for Hue {
    type Err = UnknownHue;

    fn from_str(name: &str) -> Result<Self, UnknownHue> {
        NAMES.iter().position(|&it| it == name).map(Self).ok_or_else(|| UnknownHue(name.into()))
    }
}
