//! What a measure found, and whether that meets its target.

use std::fmt;

pub struct Finding {
    text: String,
    /// Nothing if there is no target.
    holds: Option<bool>,
}

impl Finding {
    pub fn new(holds: bool, text: String) -> Self {
        Self { text, holds: Some(holds) }
    }

    pub fn without_target(text: String) -> Self {
        Self { text, holds: None }
    }

    /// A target that could not be measured is not known to hold.
    pub fn not_measured(error: &anyhow::Error) -> Self {
        Self::new(false, format!("not measured: {error:#}"))
    }

    pub fn is_missed(&self) -> bool {
        self.holds == Some(false)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.holds {
            Some(true) => "holds",
            Some(false) => "MISSED",
            None => "no target",
        };
        write!(f, "{} ({verdict})", self.text)
    }
}
