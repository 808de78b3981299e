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

mod belongings;
mod catalogue;
mod effects;
mod outfit;

pub use belongings::{Belongings, DebuffView, Souvenir};
pub use catalogue::{Branch, Catalogue, Cause, Debuff, DebuffId, Item, Skill};
pub use effects::{Effect, Effects, Perk, Stat};
pub use outfit::{Outfit, Slot};
