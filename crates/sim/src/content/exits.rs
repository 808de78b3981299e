//! What a station's yellow boards say of its exits.

use std::collections::{BTreeMap, BTreeSet};

use super::Content;
use crate::place::leg::Leg;
use crate::place::signage;

impl Content {
    /// Each exit's sign, with all that the yellow boards write for it.
    pub(crate) fn exits_as_signed(&self, leg: &Leg) -> BTreeMap<String, BTreeSet<String>> {
        let mut exits = BTreeMap::<_, BTreeSet<_>>::new();
        for line in leg.signs.values().flat_map(|sign| &sign.lines) {
            if let Some((sign, landmark)) = signage::exit_of(line, leg, self.world()) {
                let wording = format!("{sign}{}", landmark.unwrap_or_default());
                exits.entry(sign).or_default().insert(wording);
            }
        }
        exits
    }
}
