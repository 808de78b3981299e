//! What the leader has on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Item;

/// A place for one item. They are in the order in which they are drawn over each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// The leader's own colours.
    Skin,
    Feet,
    Body,
    Bag,
    Face,
    Head,
}

/// The id of the item in each slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outfit(BTreeMap<Slot, String>);

impl Outfit {
    pub fn skin(&self) -> Option<&str> {
        self.item_in(Slot::Skin)
    }

    /// The items that are drawn over the leader, the lowest first.
    pub fn worn(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(slot, _)| **slot != Slot::Skin).map(|(_, id)| id.as_str())
    }

    pub(crate) fn item_in(&self, slot: Slot) -> Option<&str> {
        self.0.get(&slot).map(String::as_str)
    }

    pub(crate) fn has_on(&self, item: &Item) -> bool {
        item.slot.and_then(|slot| self.item_in(slot)) == Some(&item.id)
    }

    /// Does nothing with a gadget.
    pub(crate) fn put_on(&mut self, item: &Item) {
        self.0.extend(item.slot.map(|slot| (slot, item.id.clone())));
    }

    pub(crate) fn take_off(&mut self, slot: Slot) {
        self.0.remove(&slot);
    }
}
