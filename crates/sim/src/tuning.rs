//! The numbers that a level is played by, from `data/tuning.json`.

#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Tuning {}
