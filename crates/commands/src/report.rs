//! The parts of a report that both programs print alike.

use std::fmt;

use serde::{Serialize, Serializer};
use sim::{Outcome, Tally};

/// The hash of a game, as 16 hex digits: a JSON number would lose some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How a game ended.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub reason: Option<String>,
    pub stars: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reached: Option<u32>,
}

impl From<Tally> for Summary {
    fn from(Tally { outcome, reason, stars, reached }: Tally) -> Self {
        Self { outcome, reason, stars, reached }
    }
}
