//! The numbers that the cabinets are played by, from `data/arcade.json`.
//!
//! Speeds are units a tick. The narrow types keep any file from overflowing a coordinate.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::boxwars::Race;
use crate::Content;
use crate::units::{Percent, Ticks};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    /// How long the field stays in sight after a game or a level has ended.
    pub(super) outro: Ticks,
    pub(super) zombies: ZombiesTuning,
    pub(super) boxwars: BoxWarsTuning,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZombiesTuning {
    pub first_level: NonZeroU8,
    /// The player's. Slow zombies walk one slower, fast ones one faster.
    pub speed: NonZeroU8,
    pub shot_speed: NonZeroU8,
    /// How far from the player the zombies and the key start.
    pub clearance: u16,
    pub shortest_walk: Ticks,
    pub longest_walk: Ticks,
    /// A zombie that has turned stands this long, so that the player can see where it will go.
    pub hesitation: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoxWarsTuning {
    pub human: Fighter,
    pub orc: Fighter,
    pub skeleton: Fighter,
    pub shot_speed: NonZeroU8,
    pub hearts: Hearts,
    pub waves: Waves,
}

impl BoxWarsTuning {
    pub fn of(&self, race: Race) -> &Fighter {
        match race {
            Race::Human => &self.human,
            Race::Orc => &self.orc,
            Race::Skeleton => &self.skeleton,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fighter {
    pub hit_points: NonZeroU8,
    pub speed: u8,
    pub damage: u8,
    pub cooldown: Ticks,
    /// The speed at which a blow throws this fighter back.
    pub recoil: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hearts {
    pub chance: Percent,
    pub heal: u8,
    pub last: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Waves {
    /// Enemies in the first wave, and how many more each wave brings.
    pub first: NonZeroU16,
    pub growth: NonZeroU8,
    pub one_orc_in: NonZeroU8,
    /// How many per cent faster the enemies get with each wave.
    pub speed_up: u8,
    /// The quiet before a wave.
    pub rest: Ticks,
    /// The time over which a wave's enemies arrive, however many they are.
    pub arrival: Ticks,
    /// How long a spot is marked before an enemy rises from it.
    pub warning: Ticks,
    /// How far from the player those spots lie.
    pub clearance: u16,
}

impl Waves {
    pub fn size(&self, wave: u32) -> u32 {
        u32::from(self.first.get()) + u32::from(self.growth.get()) * wave.saturating_sub(1)
    }

    /// The kills of a game that has cleared this many waves.
    pub(crate) fn kills_after(&self, waves: u32) -> u32 {
        (1..=waves).map(|wave| self.size(wave)).sum()
    }
}

/// Retunes the cabinets for measuring them at their fullest. Zombies starts on level 100, and the
/// first wave of Box Wars is 300 harmless enemies, so both last for as long as no key is pressed.
pub fn pack_cabinets(content: &mut Content) {
    let Tuning { zombies, boxwars, .. } = &mut content.arcade;
    zombies.first_level = const { NonZeroU8::new(100).expect("not zero") };
    boxwars.waves.first = const { NonZeroU16::new(300).expect("not zero") };
    (boxwars.orc.damage, boxwars.skeleton.damage) = (0, 0);
}
