//! How skills, items and debuffs change play.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::base::units::Percent;

/// What a row may multiply a stat by, and what all rows together can bring it to.
const STAT_RANGE: RangeInclusive<u32> = 20..=500;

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

    /// All of a time or a price, or half of it with the perk.
    pub(crate) fn halved_by(&self, perk: Perk) -> Percent {
        if self.has(perk) { Percent(50) } else { Percent::FULL }
    }

    pub(crate) fn stat(&self, stat: Stat) -> Percent {
        match stat {
            Stat::Speed => self.speed,
            Stat::Thirst => self.thirst,
            Stat::Focus => self.focus,
            Stat::Toilet => self.toilet,
            Stat::Luck => self.luck,
        }
    }
}

impl<'a> FromIterator<&'a Effect> for Effects {
    fn from_iter<I: IntoIterator<Item = &'a Effect>>(effects: I) -> Self {
        let effects: Vec<_> = effects.into_iter().collect();
        let [speed, thirst, focus, toilet, luck] = Stat::ALL.map(|stat| {
            let factors = effects.iter().filter_map(|effect| effect.factor(stat));
            let product = factors.fold(Percent::FULL, |product, factor| product * factor);
            Percent(product.0.clamp(*STAT_RANGE.start(), *STAT_RANGE.end()))
        });
        let perks = effects.iter().filter_map(|effect| effect.perk).collect();
        Self { speed, thirst, focus, toilet, luck, perks }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Speed,
    Thirst,
    Focus,
    Toilet,
    Luck,
}

impl Stat {
    pub const ALL: [Self; 5] = [Self::Speed, Self::Thirst, Self::Focus, Self::Toilet, Self::Luck];

    /// As in data files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Thirst => "thirst",
            Self::Focus => "focus",
            Self::Toilet => "toilet",
            Self::Luck => "luck",
        }
    }
}

/// What one row does: it multiplies stats, turns a perk on, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    speed: Option<Percent>,
    thirst: Option<Percent>,
    focus: Option<Percent>,
    toilet: Option<Percent>,
    luck: Option<Percent>,
    pub perk: Option<Perk>,
}

impl Effect {
    fn factor(&self, stat: Stat) -> Option<Percent> {
        match stat {
            Stat::Speed => self.speed,
            Stat::Thirst => self.thirst,
            Stat::Focus => self.focus,
            Stat::Toilet => self.toilet,
            Stat::Luck => self.luck,
        }
    }

    pub fn factors(&self) -> impl Iterator<Item = (Stat, Percent)> {
        Stat::ALL.into_iter().filter_map(|stat| Some((stat, self.factor(stat)?)))
    }

    /// The name of its perk, or else of its first stat.
    pub(crate) fn emblem(&self) -> &'static str {
        let stat = self.factors().next().map(|(stat, _)| stat.name());
        self.perk.map(Perk::name).or(stat).unwrap_or_default()
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        if self.perk.is_none() && self.factors().all(|(_, factor)| factor == Percent::FULL) {
            return Err("its effect changes nothing".into());
        }
        let wild = self.factors().find(|(_, factor)| !STAT_RANGE.contains(&factor.0));
        wild.map_or(Ok(()), |(stat, _)| {
            let (least, most) = STAT_RANGE.into_inner();
            Err(format!("{} must be a percentage from {least} to {most}", stat.name()))
        })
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

impl Perk {
    /// As in data files.
    const fn name(self) -> &'static str {
        match self {
            Self::Kana => "kana",
            Self::QuickHelp => "quick_help",
            Self::Chatty => "chatty",
            Self::Subtitles => "subtitles",
            Self::Sight => "sight",
            Self::FarSight => "far_sight",
            Self::Landmarks => "landmarks",
            Self::Signposts => "signposts",
            Self::Map => "map",
            Self::JrPass => "jr_pass",
            Self::PowerBank => "power_bank",
            Self::Upstream => "upstream",
            Self::Nimble => "nimble",
            Self::Discount => "discount",
            Self::Polite => "polite",
        }
    }
}
