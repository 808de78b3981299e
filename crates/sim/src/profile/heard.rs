//! What the friends have already said, so that they never say it again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How many lines of each exchange have been shown, by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Heard(BTreeMap<String, u32>);

impl Heard {
    pub fn lines(&self, exchange: &str) -> usize {
        self.0.get(exchange).map_or(0, |&lines| lines as usize)
    }

    pub fn has_begun(&self, exchange: &str) -> bool {
        self.lines(exchange) > 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn hear_a_line(&mut self, exchange: &str) {
        let lines = self.0.entry(exchange.into()).or_default();
        *lines = lines.saturating_add(1);
    }
}
