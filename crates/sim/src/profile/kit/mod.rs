//! Skills, items and debuffs: those that there are, what they do, and which the player has.

mod belongings;
mod catalogue;
mod effects;
mod outfit;

pub use belongings::Belongings;
pub(crate) use catalogue::Strain;
pub use catalogue::{Branch, Catalogue, Cause, Debuff, DebuffId, Item, Skill};
pub use effects::{Effect, Effects, Perk, Stat};
pub use outfit::{Outfit, Slot};
