//! The settings as they are saved.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Deserializer, Serialize};

use crate::base::input::Bindings;
use crate::base::text::Lang;
use crate::base::units::Percent;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Nothing until the first start has asked.
    pub lang: Option<Lang>,
    /// Nothing until the player has chosen.
    pub mode: Option<Mode>,
    pub bindings: Bindings,
    pub assists: Assists,
    pub display: Display,
    pub volumes: Volumes,
    pub speech_volume: SpeechVolume,
}

/// Display and sound are left out: they change no game.
impl Hash for Settings {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.lang, self.mode, &self.bindings, self.assists).hash(state);
    }
}

/// How much the game tells you about your train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The track and the line.
    List,
    /// Only the destination.
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    /// How many of a second's sixty ticks the window plays.
    #[serde(deserialize_with = "game_speed")]
    pub game_speed: Percent,
    pub no_time_limits: bool,
    /// Squeezing in and feeding notes happen by themselves.
    pub automatic: bool,
    /// Nothing blinks or shakes.
    pub calm: bool,
    /// After a wrong train or stop, you ride back.
    pub second_chance: bool,
    /// Words that the player has mastered in review are no longer translated.
    pub training_wheels_off: bool,
}

impl Assists {
    /// The lowest game speed, in per cent.
    pub(crate) const SLOWEST: u8 = 50;
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            game_speed: Percent::FULL,
            no_time_limits: false,
            automatic: false,
            calm: false,
            second_chance: false,
            training_wheels_off: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    #[serde(deserialize_with = "scale")]
    pub scale: u8,
    pub full_screen: bool,
}

impl Display {
    /// It fills a 4K screen.
    pub(crate) const LARGEST_SCALE: u8 = 12;
}

impl Default for Display {
    fn default() -> Self {
        Self { scale: 4, full_screen: false }
    }
}

/// Each from 0 to [`Volumes::LOUDEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    #[serde(deserialize_with = "volume")]
    pub master: u8,
    #[serde(deserialize_with = "volume")]
    pub effects: u8,
    #[serde(deserialize_with = "volume")]
    pub music: u8,
    #[serde(deserialize_with = "volume")]
    pub murmur: u8,
}

impl Volumes {
    pub const LOUDEST: u8 = 10;
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 8, effects: 8, music: 7, murmur: 6 }
    }
}

/// From 0 to [`Volumes::LOUDEST`]. It travels with each utterance, where the others follow the mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpeechVolume(#[serde(deserialize_with = "volume")] pub u8);

impl Default for SpeechVolume {
    fn default() -> Self {
        Self(8)
    }
}

/// Whatever number an edited save holds becomes the nearest one that makes sense.
fn clamped<'de, D: Deserializer<'de>>(from: D, least: u8, most: u8) -> Result<u8, D::Error> {
    Ok(f64::deserialize(from)?.clamp(least.into(), most.into()) as u8)
}

fn volume<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    clamped(from, 0, Volumes::LOUDEST)
}

fn scale<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    clamped(from, 1, Display::LARGEST_SCALE)
}

fn game_speed<'de, D: Deserializer<'de>>(from: D) -> Result<Percent, D::Error> {
    clamped(from, Assists::SLOWEST, 100).map(|speed| Percent(speed.into()))
}
