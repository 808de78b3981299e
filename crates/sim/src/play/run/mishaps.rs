//! Bad luck: a phone that is not read, a spoilt snack, a sweaty ride.

use crate::base::rng::Rng;
use crate::base::units::Percent;
use crate::profile::kit::Effects;

#[derive(Clone, Debug, Hash)]
pub(super) struct Mishaps(pub Rng);

impl Mishaps {
    /// Whether something with this chance befalls a party with so much luck.
    pub fn strikes(&mut self, chance: Percent, effects: &Effects) -> bool {
        self.0.chance(chance.lessened_by(effects.luck))
    }
}
