//! Everything that lasts from one start to the next.

use serde::{Deserialize, Serialize};

use crate::language::Knowledge;
use crate::settings::Settings;
use crate::{arcade, campaign, kit, study};

/// Words, items and levels are kept by name, so entries that this version lacks survive it.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub settings: Settings,
    pub progress: campaign::Progress,
    pub japanese: Knowledge,
    pub kit: kit::Belongings,
    pub reviews: study::Reviews,
    pub records: arcade::Records,
}
