//! The numbers that the cabinets are played by, from `data/arcade.json`.
//!
//! Speeds are units a tick. The narrow types keep any file from overflowing a coordinate.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use crate::base::units::{Percent, Ticks};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    /// How long the field stays in sight after a game or a level has ended.
    pub(crate) outro: Ticks,
    pub(crate) zombies: ZombiesTuning,
    pub(crate) boxwars: BoxWarsTuning,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ZombiesTuning {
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
pub(crate) struct BoxWarsTuning {
    pub human: Fighter,
    pub orc: Fighter,
    pub skeleton: Fighter,
    pub shot_speed: NonZeroU8,
    pub hearts: Hearts,
    pub waves: Waves,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fighter {
    pub hit_points: NonZeroU8,
    pub speed: u8,
    pub damage: u8,
    pub cooldown: Ticks,
    /// The speed at which a blow throws this fighter back.
    pub recoil: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hearts {
    pub chance: Percent,
    pub heal: u8,
    pub last: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Waves {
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

impl Tuning {
    /// Zombies starts on level 100, and the first wave of Box Wars is 300 harmless enemies, so both
    /// last for as long as no key is pressed.
    pub fn pack(&mut self) {
        self.zombies.first_level = const { NonZeroU8::new(100).expect("not zero") };
        self.boxwars.waves.first = const { NonZeroU16::new(300).expect("not zero") };
        self.boxwars.orc.damage = 0;
        self.boxwars.skeleton.damage = 0;
    }
}
