//! The game's data files, parsed once into types that hold no dangling reference.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::campaign::endless::Pressure;
use crate::kit::Catalogue;
use crate::language::{Dictionary, Notices, Synonyms};
use crate::level::Level;
use crate::network::Network;
use crate::party::Friend;
use crate::text::Texts;
use crate::trip::Connections;
use crate::tuning::Tuning;

/// Something wrong with a file: which one, where in it, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {place}: {cause}")]
pub struct Fault {
    pub file: String,
    pub place: String,
    pub cause: String,
}

impl Fault {
    pub fn new(
        file: impl Into<String>,
        place: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        Self { file: file.into(), place: place.to_string(), cause: cause.to_string() }
    }
}

/// Every fault that was found, one a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// The text of each file under `data/` and `text/`, by its name: `data/network.json`.
#[derive(Clone, Debug, Default)]
pub struct Files(BTreeMap<String, String>);

impl FromIterator<(String, String)> for Files {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(files: I) -> Self {
        Self(files.into_iter().collect())
    }
}

impl Files {
    pub(crate) fn text(&self, file: &str) -> Result<&str, Fault> {
        self.0
            .get(file)
            .map(String::as_str)
            .ok_or_else(|| Fault::new(file, "resources", "the file is missing"))
    }

    pub(crate) fn json<T: DeserializeOwned>(&self, file: &str) -> Result<T, Fault> {
        parse_json(file, self.text(file)?)
    }

    /// The names of the JSON files in a folder.
    pub(crate) fn below(&self, folder: &str) -> impl Iterator<Item = &str> {
        self.0
            .keys()
            .map(String::as_str)
            .filter(move |name| name.starts_with(folder) && name.ends_with(".json"))
    }
}

pub(crate) fn parse_json<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
        Fault::new(file, format_args!("line {line}, column {column}"), cause)
    })
}

#[derive(Clone, Debug)]
pub struct Content {
    pub texts: Texts,
    pub dictionary: Dictionary,
    pub network: Network,
    pub notices: Notices,
    pub friends: Vec<Friend>,
    pub kit: Catalogue,
    /// In the order of their ids.
    pub levels: Vec<Arc<Level>>,
    pub(crate) synonyms: Synonyms,
    pub(crate) connections: Connections,
    pub(crate) tuning: Tuning,
    pub(crate) endless: Pressure,
    pub(crate) minigames: crate::minigame::Tuning,
    pub(crate) arcade: crate::arcade::Tuning,
}

impl Content {
    pub fn load(files: &Files) -> Result<Self, Faults> {
        let dictionary = Dictionary::load(files)?;
        let network = Network::load(files, &dictionary)?;
        let mut content = Self {
            texts: Texts::load(files)?,
            connections: Connections::load(files, &network, &dictionary)?,
            notices: Notices::load(files, &dictionary)?,
            friends: files.json("data/friends.json")?,
            kit: Catalogue::load(files)?,
            synonyms: Synonyms::load(files, &dictionary)?,
            tuning: files.json("data/tuning.json")?,
            minigames: crate::minigame::Tuning::load(files, &dictionary)?,
            arcade: files.json("data/arcade.json")?,
            endless: files.json("data/endless.json")?,
            levels: Vec::new(),
            network,
            dictionary,
        };
        content.levels = crate::level::load_all(files, &content)?;
        Ok(content)
    }

    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.levels.iter().find(|level| level.id == id)
    }
}
