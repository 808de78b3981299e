//! The postcards: what the party went to each level's destination for.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::level::Level;
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;

const FILE: &str = "data/postcards.json";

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

/// By the id of their level.
pub(crate) fn load_all(
    files: &Files,
    levels: &[Arc<Level>],
) -> Result<BTreeMap<String, Postcard>, Fault> {
    let postcards: BTreeMap<String, Postcard> = files.json(FILE)?;
    match postcards.keys().find(|&id| levels.iter().all(|level| level.id != *id)) {
        Some(id) => Err(Fault::new(FILE, id, "there is no such level")),
        None => Ok(postcards),
    }
}
