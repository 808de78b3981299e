//! What each page and row of the settings is called, and the help for it.

use super::rows::{Dial, Page, Row, Switch};
use crate::base::input::Action;
use crate::base::text::Text;

#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub label: Text,
    pub help: Text,
}

impl Page {
    pub(super) fn wording(self) -> Wording {
        let (label, help) = match self {
            Self::Sound => (Text::SettingsPageSound, Text::SettingsHelpSound),
            Self::Display => (Text::SettingsPageDisplay, Text::SettingsHelpDisplay),
            Self::Assists => (Text::SettingsPageAssists, Text::SettingsHelpAssists),
            Self::Keys => (Text::SettingsPageKeys, Text::SettingsHelpKeys),
        };
        Wording { label, help }
    }
}

impl Row {
    pub fn wording(self) -> Wording {
        let (label, help) = match self {
            Self::Dial(Dial::Master) => (Text::SettingsRowMaster, Text::SettingsHelpMaster),
            Self::Dial(Dial::Effects) => (Text::SettingsRowEffects, Text::SettingsHelpEffects),
            Self::Dial(Dial::Music) => (Text::SettingsRowMusic, Text::SettingsHelpMusic),
            Self::Dial(Dial::Murmur) => (Text::SettingsRowMurmur, Text::SettingsHelpMurmur),
            Self::Dial(Dial::Speech) => (Text::SettingsRowSpeech, Text::SettingsHelpSpeech),
            Self::Dial(Dial::Scale) => (Text::SettingsRowScale, Text::SettingsHelpScale),
            Self::Dial(Dial::Speed) => (Text::SettingsRowSpeed, Text::SettingsHelpSpeed),
            Self::Switch(Switch::FullScreen) => {
                (Text::SettingsRowFullScreen, Text::SettingsHelpFullScreen)
            }
            Self::Switch(Switch::NoTimeLimits) => {
                (Text::SettingsRowNoTimeLimits, Text::SettingsHelpNoTimeLimits)
            }
            Self::Switch(Switch::Automatic) => {
                (Text::SettingsRowAutomatic, Text::SettingsHelpAutomatic)
            }
            Self::Switch(Switch::Calm) => (Text::SettingsRowCalm, Text::SettingsHelpCalm),
            Self::Switch(Switch::SecondChance) => {
                (Text::SettingsRowSecondChance, Text::SettingsHelpSecondChance)
            }
            Self::Switch(Switch::TrainingWheelsOff) => {
                (Text::SettingsRowTrainingWheelsOff, Text::SettingsHelpTrainingWheelsOff)
            }
            Self::Language => (Text::SettingsRowLanguage, Text::SettingsHelpLanguage),
            Self::ResetKeys => (Text::SettingsRowResetKeys, Text::SettingsHelpResetKeys),
            Self::Key(action) => (action_label(action), Text::SettingsHelpKeys),
        };
        Wording { label, help }
    }
}

fn action_label(action: Action) -> Text {
    match action {
        Action::WalkUp => Text::SettingsRowWalkUp,
        Action::WalkDown => Text::SettingsRowWalkDown,
        Action::WalkLeft => Text::SettingsRowWalkLeft,
        Action::WalkRight => Text::SettingsRowWalkRight,
        Action::Ask => Text::SettingsRowAsk,
        Action::Shop => Text::SettingsRowShop,
        Action::Map => Text::SettingsRowMap,
        Action::TurnPage => Text::SettingsRowTurnPage,
        Action::Notebook => Text::NotebookName,
        Action::Peek => Text::NotebookPeekKey,
        Action::Words => Text::SettingsRowWords,
        Action::Review => Text::SettingsRowReview,
        Action::Skills => Text::SettingsRowSkills,
        Action::Wardrobe => Text::SettingsRowWardrobe,
        Action::Phone => Text::SettingsRowPhone,
        Action::Navigation => Text::SettingsRowNavigation,
        Action::Settings => Text::SettingsRowSettings,
        Action::Endless => Text::SettingsRowEndless,
        Action::NewGamePlus => Text::SettingsRowNewGamePlus,
        Action::Again => Text::SettingsRowAgain,
        Action::Shoot => Text::SettingsRowShoot,
        Action::PauseCabinet => Text::SettingsRowPauseCabinet,
        Action::QuitCabinet => Text::SettingsRowQuitCabinet,
    }
}
