//! The pages of the settings screen, and the setting behind each row.

use std::ops::RangeInclusive;

use crate::base::input::{Action, Direction};
use crate::profile::settings::{Assists, Display, Settings, Volumes};

use crate::base::units::Percent;

/// One notch of the game speed, in per cent.
pub(super) const SPEED_NOTCH: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Sound,
    Display,
    Assists,
    Keys,
}

impl Page {
    pub(super) const ALL: [Self; 4] = [Self::Sound, Self::Display, Self::Assists, Self::Keys];

    pub(super) fn rows(self) -> Vec<Row> {
        match self {
            Self::Sound => [Dial::Master, Dial::Effects, Dial::Music, Dial::Murmur, Dial::Speech]
                .map(Row::Dial)
                .into(),
            Self::Display => {
                vec![Row::Language, Row::Dial(Dial::Scale), Row::Switch(Switch::FullScreen)]
            }
            Self::Assists => vec![
                Row::Dial(Dial::Speed),
                Row::Switch(Switch::NoTimeLimits),
                Row::Switch(Switch::Automatic),
                Row::Switch(Switch::Calm),
                Row::Switch(Switch::SecondChance),
                Row::Switch(Switch::TrainingWheelsOff),
            ],
            Self::Keys => Action::ALL.into_iter().map(Row::Key).chain([Row::ResetKeys]).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Dial(Dial),
    Switch(Switch),
    Language,
    Key(Action),
    ResetKeys,
}

impl Row {
    pub const MURMUR: Self = Self::Dial(Dial::Murmur);
    pub const SPEECH: Self = Self::Dial(Dial::Speech);
}

/// A setting that goes up and down in notches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Master,
    Effects,
    Music,
    Murmur,
    Speech,
    Scale,
    Speed,
}

impl Dial {
    pub const fn notches(self) -> RangeInclusive<u8> {
        match self {
            Self::Master | Self::Effects | Self::Music | Self::Murmur | Self::Speech => {
                0..=Volumes::LOUDEST
            }
            Self::Scale => 1..=Display::LARGEST_SCALE,
            Self::Speed => Assists::SLOWEST / SPEED_NOTCH..=100 / SPEED_NOTCH,
        }
    }

    pub fn notch(self, settings: &Settings) -> u8 {
        match self {
            Self::Master => settings.volumes.master,
            Self::Effects => settings.volumes.effects,
            Self::Music => settings.volumes.music,
            Self::Murmur => settings.volumes.murmur,
            Self::Speech => settings.speech_volume.0,
            Self::Scale => settings.display.scale,
            Self::Speed => (settings.assists.game_speed.0 / u32::from(SPEED_NOTCH)) as u8,
        }
    }

    /// Turns it one notch left or right, and says whether there was one.
    pub fn turn(self, way: Direction, settings: &mut Settings) -> bool {
        let next = self.notch(settings).checked_add_signed(way.offset().0 as i8);
        let Some(notch) = next.filter(|notch| self.notches().contains(notch)) else { return false };
        match self {
            Self::Master => settings.volumes.master = notch,
            Self::Effects => settings.volumes.effects = notch,
            Self::Music => settings.volumes.music = notch,
            Self::Murmur => settings.volumes.murmur = notch,
            Self::Speech => settings.speech_volume.0 = notch,
            Self::Scale => settings.display.scale = notch,
            Self::Speed => settings.assists.game_speed = Percent((notch * SPEED_NOTCH).into()),
        }
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    FullScreen,
    NoTimeLimits,
    Automatic,
    Calm,
    SecondChance,
    TrainingWheelsOff,
}

impl Switch {
    pub fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::FullScreen => &mut settings.display.full_screen,
            Self::NoTimeLimits => &mut settings.assists.no_time_limits,
            Self::Automatic => &mut settings.assists.automatic,
            Self::Calm => &mut settings.assists.calm,
            Self::SecondChance => &mut settings.assists.second_chance,
            Self::TrainingWheelsOff => &mut settings.assists.training_wheels_off,
        }
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        *self.of(&mut settings.clone())
    }
}
