//! The game's files as text, and what can be wrong with them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::DeserializeOwned;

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

    pub(crate) fn has(&self, file: &str) -> bool {
        self.0.contains_key(file)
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
