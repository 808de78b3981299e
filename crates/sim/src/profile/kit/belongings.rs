//! What the player has earned, bought and caught, as it is saved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Catalogue, DebuffId, Effect, Effects, Item, Outfit, Skill, Strain};
use crate::base::units::Yen;

/// Rows are kept by id. One that the catalogue lacks does nothing, and stays in the save.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Belongings {
    pocket_money: Yen,
    skill_points: u32,
    skills: BTreeSet<String>,
    items: BTreeSet<String>,
    /// The items that work on one level only, by level.
    level_items: BTreeMap<String, BTreeSet<String>>,
    outfit: Outfit,
    /// How many more runs each lasts.
    debuffs: BTreeMap<String, u8>,
}

impl Belongings {
    pub fn outfit(&self) -> &Outfit {
        &self.outfit
    }

    pub fn pocket_money(&self) -> Yen {
        self.pocket_money
    }

    pub(crate) fn add_pocket_money(&mut self, amount: Yen) {
        self.pocket_money += amount;
    }

    /// Those not yet spent.
    pub fn skill_points(&self) -> u32 {
        self.skill_points
    }

    pub(crate) fn add_skill_points(&mut self, points: u32) {
        self.skill_points = self.skill_points.saturating_add(points);
    }

    /// Gives an item, put on if its slot is free. Says whether it exists and was new.
    pub(crate) fn award(&mut self, id: &str, kit: &Catalogue) -> bool {
        let Some(item) = kit.item(id) else { return false };
        let new = self.items.insert(item.id.clone());
        if new && item.slot.is_some_and(|slot| self.outfit.item_in(slot).is_none()) {
            self.outfit.put_on(item);
        }
        new
    }

    /// Counts the debuffs down after a finished run, and returns those that it brought on.
    pub(crate) fn settle(&mut self, strain: Strain, kit: &Catalogue) -> Vec<DebuffId> {
        for debuff in &kit.debuffs {
            if let Some(runs @ 2..) = self.debuffs.remove(&debuff.id) {
                self.debuffs.insert(debuff.id.clone(), runs - 1);
            }
        }
        let caught: Vec<_> = kit.debuff_ids().filter(|&id| kit[id].cause.is_in(strain)).collect();
        self.debuffs.extend(caught.iter().map(|&id| (kit[id].id.clone(), kit[id].runs)));
        caught
    }

    /// For New Game+: the skills stay, and everything else goes.
    pub(crate) fn start_again(&mut self, kit: &Catalogue) {
        let Self { skill_points, skills, mut items, .. } = std::mem::take(self);
        items.retain(|id| kit.item(id).is_none());
        *self = Self { skill_points, skills, items, ..Self::default() };
    }

    /// Everything that skills, items and debuffs add up to on this level.
    pub(crate) fn effects(&self, level: &str, kit: &Catalogue) -> Effects {
        let here = kit.items.iter().filter(|item| item.one_level && self.owns(item, level));
        self.lasting_effects(kit).chain(here.map(|item| &item.effect)).collect()
    }

    /// Without what works on one level only.
    pub(crate) fn effects_everywhere(&self, kit: &Catalogue) -> Effects {
        self.lasting_effects(kit).collect()
    }

    fn lasting_effects<'a>(&'a self, kit: &'a Catalogue) -> impl Iterator<Item = &'a Effect> {
        let skills = kit.skills.iter().filter(|skill| self.has_learnt(&skill.id));
        let items = kit.items.iter().filter(|item| self.is_at_work(item));
        let debuffs = kit.debuffs.iter().filter(|debuff| self.runs_left(&debuff.id) > 0);
        (skills.map(|skill| &skill.effect))
            .chain(items.map(|item| &item.effect))
            .chain(debuffs.map(|debuff| &debuff.effect))
    }

    pub(crate) fn runs_left(&self, debuff: &str) -> u8 {
        self.debuffs.get(debuff).copied().unwrap_or(0)
    }

    /// Whether it is the player's for good.
    pub(crate) fn has(&self, item: &Item) -> bool {
        self.items.contains(&item.id)
    }

    pub(crate) fn is_at_work(&self, item: &Item) -> bool {
        self.has(item) && (item.slot.is_none() || self.outfit.has_on(item))
    }

    /// Whether it is the player's, for good or on this level.
    pub(crate) fn owns(&self, item: &Item, level: &str) -> bool {
        let items = if item.one_level { self.level_items.get(level) } else { Some(&self.items) };
        items.is_some_and(|items| items.contains(&item.id))
    }

    /// Pays for an item and puts it on. Says whether it was new and there was money enough.
    pub(crate) fn buy(&mut self, item: &Item, level: &str) -> bool {
        let change = item.price.and_then(|price| self.pocket_money.after_paying(price));
        let Some(change) = change.filter(|_| !self.owns(item, level)) else { return false };
        self.pocket_money = change;
        self.outfit.put_on(item);
        let items = match item.one_level {
            true => self.level_items.entry(level.into()).or_default(),
            false => &mut self.items,
        };
        items.insert(item.id.clone())
    }

    /// Says whether it is something that can be worn.
    pub(crate) fn put_on_or_take_off(&mut self, item: &Item) -> bool {
        match item.slot {
            Some(slot) if self.outfit.has_on(item) => self.outfit.take_off(slot),
            _ => self.outfit.put_on(item),
        }
        item.slot.is_some()
    }

    pub(crate) fn has_learnt(&self, skill: &str) -> bool {
        self.skills.contains(skill)
    }

    /// Whether the skill before it has been learnt.
    pub(crate) fn has_reached(&self, skill: &Skill) -> bool {
        skill.after.as_ref().is_none_or(|after| self.has_learnt(after))
    }

    /// Says whether the skill was new, within reach and affordable.
    pub(crate) fn learn(&mut self, skill: &Skill) -> bool {
        let possible = self.has_reached(skill) && skill.cost <= self.skill_points;
        let learnt = possible && self.skills.insert(skill.id.clone());
        if learnt {
            self.skill_points -= skill.cost;
        }
        learnt
    }
}
