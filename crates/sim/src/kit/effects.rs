//! How skills, items and debuffs change play.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::units::Percent;

/// The five stats, each a multiplier, and the perks that are on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effects {
    /// Walking speed.
    pub speed: Percent,
    /// How fast the food and drink meters fall.
    pub thirst: Percent,
    /// The chance of picking a word up.
    pub focus: Percent,
    /// How fast the toilet meter falls.
    pub toilet: Percent,
    /// Milder events, fewer rescans, less food poisoning, and more room on a full train.
    pub luck: Percent,
    pub perks: BTreeSet<Perk>,
}

impl Default for Effects {
    fn default() -> Self {
        let full = Percent::FULL;
        Self {
            speed: full,
            thirst: full,
            focus: full,
            toilet: full,
            luck: full,
            perks: BTreeSet::new(),
        }
    }
}

impl Effects {
    pub fn has(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// Words written in kana alone are sounded out, known or not.
    Kana,
    /// Asking takes half the time.
    QuickHelp,
    /// Asking teaches two words.
    Chatty,
    /// Every sign has its English row.
    Subtitles,
    /// The minimap fills in further around you.
    Sight,
    /// And further still.
    FarSight,
    /// Machines, toilets, kiosks and stairs are on the minimap from the start.
    Landmarks,
    /// So are the signs.
    Signposts,
    /// The whole minimap is filled in.
    Map,
    /// Opens every gate and counts as a ticket, except for reserved seats.
    JrPass,
    /// The phone's battery never runs down.
    PowerBank,
    /// Walking against a lane is no slower.
    Upstream,
    /// People in the crowd let you through.
    Nimble,
    /// The kiosk charges half.
    Discount,
    /// The staff release the cards in half the time.
    Polite,
}
