//! How a game ended, as scripts and bots are told.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

/// How the last level, story, endless run or cabinet game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    pub outcome: Outcome,
    /// Why it was lost, in English.
    pub reason: Option<String>,
    pub stars: u32,
    /// The destination, level or wave that an open-ended game got to.
    pub reached: Option<u32>,
}
