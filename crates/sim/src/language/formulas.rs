//! The set phrases of announcements, with blanks such as `{track}`.
//!
//! A space keeps the words on either side of it from being read as one.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Formulas {
    // What fills the blanks.
    pub track: String,
    pub bus_stop: String,
    pub train: String,
    pub bus: String,
    pub bound_for: String,
    /// A loop line has no terminus to name.
    pub by_way_of: String,
    pub empty: String,
    pub ends_here: String,

    // On a platform.
    pub approaching: String,
    pub standing: String,
    pub passes: String,
    pub no_boarding: String,
    pub closing: String,
    pub suspended: String,
    pub passing: String,
    pub through: String,
    pub delayed: String,
    pub moved: String,
    pub last_train: String,
    pub no_more_trains: String,

    // On board.
    pub next: String,
    pub last_stop: String,
    pub doors_left: String,
    pub doors_right: String,
    pub change: String,
    pub terminus: String,
    pub thanks: String,
    pub now_on: String,
    pub waits_for: String,

    // Said to the party.
    pub top_up: String,
    pub adjust: String,
    pub let_through: String,
    pub excuse_me: String,
    pub shows_a_word: String,
    pub says_a_word: String,
}

impl Formulas {
    pub fn all(&self) -> Vec<String> {
        let Ok(serde_json::Value::Object(fields)) = serde_json::to_value(self) else {
            return Vec::new();
        };
        fields.values().filter_map(|formula| formula.as_str().map(String::from)).collect()
    }
}
