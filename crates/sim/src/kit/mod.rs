//! What the player has earned and carries: skills, items and debuffs.

#![allow(unused)]
use serde::{Deserialize, Serialize};

use crate::event::Ambience;
use crate::game::{Context, Go, StartError, Viewing};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Screen;

#[derive(Clone, Debug)]
pub struct View<'a>(&'a str);

impl View<'_> {
    pub fn name(&self) -> &'static str {
        "kit"
    }
}

impl Screen {
    pub fn step(&mut self, cx: &mut Context) -> Go {
        if cx.pad.back() { Go::Pop } else { Go::Stay }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        View("")
    }

    pub fn ambience(&self) -> Ambience {
        Ambience::default()
    }
    pub fn skills(cx: &mut Context) -> Self {
        Self
    }
    pub fn wardrobe(cx: &mut Context) -> Self {
        Self
    }
    pub fn shop(level: &str, cx: &mut Context) -> Self {
        Self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Belongings {}

mod effects;
pub use effects::{Effects, Perk};

/// What the leader has on, by item id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outfit {}

impl Belongings {
    pub fn outfit(&self) -> &Outfit {
        &Outfit {}
    }

    /// Everything that skills, items and debuffs add up to on this level.
    pub(crate) fn effects(&self, level: &str, content: &crate::Content) -> Effects {
        Effects::default()
    }
}
