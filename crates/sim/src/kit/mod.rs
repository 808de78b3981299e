//! What the player has earned and carries: skills, items and debuffs, and the screens for them.

mod belongings;
mod caption;
mod catalogue;
mod effects;
mod outfit;
mod shop;
mod skills;
#[cfg(test)]
mod tests;
mod tree;
mod wardrobe;

pub use belongings::{Belongings, DebuffView, Souvenir};
pub use caption::{Caption, StatView};
pub use catalogue::{Branch, Catalogue, Cause, Debuff, DebuffId, Item, Skill};
pub use effects::{Effect, Effects, Perk, Stat};
pub use outfit::{Outfit, Slot};
pub use shop::{ShopView, Stock, Ware};
pub use skills::{Reach, SkillsView, Stop};
pub use tree::Place;
pub use wardrobe::{Hanger, Rail, WardrobeView};

use crate::event::{Ambience, Cue, Music};
use crate::game::{Context, Go, Viewing};

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    Skills(skills::Skills),
    Wardrobe(wardrobe::Wardrobe),
    Shop(shop::Shop),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    Skills(SkillsView<'a>),
    Wardrobe(WardrobeView<'a>),
    Shop(ShopView<'a>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Skills(_) => "skills",
            Self::Wardrobe(_) => "wardrobe",
            Self::Shop(_) => "shop",
        }
    }
}

impl Screen {
    pub fn skills(cx: &mut Context) -> Self {
        Self::Skills(skills::Skills::new(cx))
    }

    pub fn wardrobe(_: &mut Context) -> Self {
        Self::Wardrobe(wardrobe::Wardrobe::default())
    }

    /// The shop at a kiosk on this level.
    pub fn shop(level: &str, _: &mut Context) -> Self {
        Self::Shop(shop::Shop::new(level))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        match self {
            Self::Skills(skills) => skills.step(cx),
            Self::Wardrobe(wardrobe) => wardrobe.step(cx),
            Self::Shop(shop) => shop.step(cx),
        }
        Go::Stay
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::Skills(skills) => View::Skills(skills.view(cx)),
            Self::Wardrobe(wardrobe) => View::Wardrobe(wardrobe.view(cx)),
            Self::Shop(shop) => View::Shop(shop.view(cx)),
        }
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { music: Some(Music::Board), murmur: 0 }
    }
}
