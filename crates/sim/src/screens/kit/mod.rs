//! The screens for skills and items: the skill tree, the wardrobe and the shop.

mod caption;
mod carried;
mod effect;
mod shop;
mod skills;
#[cfg(test)]
mod tests;
mod tree;
mod wardrobe;

pub use caption::{Caption, StatView};
pub use carried::{DebuffView, Souvenir};
pub(crate) use carried::{debuff_view, debuff_views, souvenirs};
pub use shop::{ShopView, Stock, Ware};
pub use skills::{Reach, SkillsView, Stop};
pub use tree::Cell;
pub use wardrobe::{Hanger, Rail, WardrobeView};

use crate::base::event::{Ambience, Cue, Music};
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;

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

    pub fn wardrobe() -> Self {
        Self::Wardrobe(wardrobe::Wardrobe::default())
    }

    /// The shop at a kiosk on this level.
    pub fn shop(level: &str) -> Self {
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
