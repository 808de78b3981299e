//! All randomness: a seed, split into one stream for each purpose.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand::{Rng as _, RngCore, SeedableRng};
use rand_pcg::Pcg32;
use rustc_stable_hash::StableSipHasher128;
use serde::{Deserialize, Serialize};

use crate::base::units::Percent;

/// A hash that is the same on every platform.
pub(crate) fn stable_hash(value: &impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    Hasher::finish(&hasher)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed of its own for one purpose, so that adding a pigeon changes no timetable.
    pub fn derive(self, purpose: impl Hash) -> Self {
        Self(stable_hash(&(self.0, purpose)))
    }

    pub fn rng(self, purpose: impl Hash) -> Rng {
        Rng(Pcg32::seed_from_u64(self.derive(purpose).0))
    }
}

/// One stream of random numbers. It draws 32 bits at a time, whatever the size of a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// A number from 0 up to but not including `limit`; 0 if there is none.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit.max(1))
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    pub fn chance(&mut self, chance: Percent) -> bool {
        self.below(Percent::FULL.0) < chance.0
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(choices.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        rand::seq::SliceRandom::shuffle(items, &mut self.0);
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }
}

impl Hash for Rng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.clone().next_u64().hash(state);
    }
}
