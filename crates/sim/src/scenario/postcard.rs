//! The postcards: what the party went to each level's destination for.

use serde::Deserialize;

use crate::base::text::Localised;

/// It gives them by the id of their level.
pub(crate) const FILE: &str = "data/postcards.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sky {
    Day,
    Dusk,
    Night,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Postcard {
    /// The name of its sprite.
    pub picture: String,
    pub sky: Sky,
    pub caption: Localised,
}
