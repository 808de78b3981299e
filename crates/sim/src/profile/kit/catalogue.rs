//! The skills, items and debuffs that there are: rows of data, each with an effect.

use std::collections::BTreeSet;
use std::ops::Index;

use serde::Deserialize;

use super::{Effect, Slot};
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;
use crate::base::units::{Ticks, Yen};

const SKILLS: &str = "data/skills.json";
const ITEMS: &str = "data/items.json";
const DEBUFFS: &str = "data/debuffs.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Branch {
    Language,
    Body,
    Traveller,
    Explorer,
}

impl Branch {
    pub const ALL: [Self; 4] = [Self::Language, Self::Body, Self::Traveller, Self::Explorer];
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    pub name: Localised,
    pub branch: Branch,
    /// The skill that must be learnt first: one above it in the file, on the same branch.
    pub after: Option<String>,
    /// In skill points.
    pub cost: u32,
    pub effect: Effect,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: Localised,
    /// A line about the thing itself. What it does is told from its effect.
    pub note: Localised,
    /// Where it is worn. A gadget has no slot, and works for as long as it is owned.
    pub slot: Option<Slot>,
    /// What is not for sale has none.
    pub price: Option<Yen>,
    /// It works only on the level where it was bought, and is sold anew on each.
    #[serde(default)]
    pub one_level: bool,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebuffId(usize);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Debuff {
    pub id: String,
    pub name: Localised,
    pub cause: Cause,
    /// How many finished runs it lasts.
    pub runs: u8,
    pub effect: Effect,
}

/// What in a run brings a debuff on.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// At least this many.
    Steps(u32),
    /// At least this long.
    Time(Ticks),
    EmptyFoodMeter,
    BadFood,
    FullCar,
}

/// What a finished run put the party through.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Strain {
    pub steps: u32,
    pub time: Ticks,
    pub went_hungry: bool,
    pub food_poisoning: bool,
    pub sweaty: bool,
}

impl Cause {
    pub(crate) fn is_in(self, strain: Strain) -> bool {
        match self {
            Self::Steps(steps) => strain.steps >= steps,
            Self::Time(time) => strain.time >= time,
            Self::EmptyFoodMeter => strain.went_hungry,
            Self::BadFood => strain.food_poisoning,
            Self::FullCar => strain.sweaty,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub skills: Vec<Skill>,
    pub items: Vec<Item>,
    pub debuffs: Vec<Debuff>,
}

impl Catalogue {
    pub(crate) fn load(files: &Files) -> Result<Self, Fault> {
        let catalogue = Self {
            skills: files.json(SKILLS)?,
            items: files.json(ITEMS)?,
            debuffs: files.json(DEBUFFS)?,
        };
        check_rows(SKILLS, catalogue.skills.iter().map(|row| (&row.id, &row.effect)))?;
        check_rows(ITEMS, catalogue.items.iter().map(|row| (&row.id, &row.effect)))?;
        check_rows(DEBUFFS, catalogue.debuffs.iter().map(|row| (&row.id, &row.effect)))?;
        catalogue.check_tree()?;
        catalogue.check_maps()?;
        Ok(catalogue)
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// What the kiosk sells, in the order of its shelves.
    pub fn for_sale(&self) -> impl Iterator<Item = (&Item, Yen)> {
        self.items.iter().filter_map(|item| Some((item, item.price?)))
    }

    pub(crate) fn debuff_ids(&self) -> impl Iterator<Item = DebuffId> + use<> {
        (0..self.debuffs.len()).map(DebuffId)
    }

    fn check_tree(&self) -> Result<(), Fault> {
        for (row, skill) in self.skills.iter().enumerate() {
            let Some(after) = &skill.after else { continue };
            let mut above = self.skills[..row].iter();
            if !above.any(|other| other.id == *after && other.branch == skill.branch) {
                let cause = format!("`{after}` is not a skill above it on the same branch");
                return Err(Fault::new(SKILLS, &skill.id, cause));
            }
        }
        Ok(())
    }

    fn check_maps(&self) -> Result<(), Fault> {
        let worn = self.items.iter().find(|item| item.one_level && item.slot.is_some());
        worn.map_or(Ok(()), |item| {
            Err(Fault::new(ITEMS, &item.id, "an item for one level cannot have a slot"))
        })
    }
}

fn check_rows<'a>(
    file: &str,
    rows: impl Iterator<Item = (&'a String, &'a Effect)>,
) -> Result<(), Fault> {
    let mut seen = BTreeSet::new();
    for (id, effect) in rows {
        if !seen.insert(id) {
            return Err(Fault::new(file, id, "it is listed twice"));
        }
        effect.check().map_err(|cause| Fault::new(file, id, cause))?;
    }
    Ok(())
}

impl Index<DebuffId> for Catalogue {
    type Output = Debuff;

    fn index(&self, id: DebuffId) -> &Debuff {
        &self.debuffs[id.0]
    }
}
