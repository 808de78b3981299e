//! Seeded random keys.

use sim::rng::{Rng, Seed};
use sim::units::Percent;
use sim::{Input, Key, Keys};

/// Pressed far more often than the rest, so that the monkey gets somewhere.
const FAVOURITES: [Key; 6] = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Space];
const ANY_KEY: Percent = Percent(20);
const LONG_HOLD: Percent = Percent(25);
const LONGEST_HOLD: u32 = 50;
const TYPES: Percent = Percent(5);
const CHARACTERS: [char; 8] = ['a', 's', 'h', 'i', ' ', 'ō', '新', '{'];

#[derive(Clone, Debug)]
pub struct Monkey {
    rng: Rng,
    /// At a cabinet it keeps off the keys that quit, so that it has a game to lose.
    favourites_only: bool,
    held: Keys,
    ticks_left: u32,
}

impl Monkey {
    pub fn new(seed: Seed, favourites_only: bool) -> Self {
        Self { rng: seed.rng("monkey"), favourites_only, held: Keys::NONE, ticks_left: 0 }
    }

    pub fn decide(&mut self) -> Input {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            return self.held.into();
        }
        self.ticks_left = if self.rng.chance(LONG_HOLD) { self.rng.below(LONGEST_HOLD) } else { 0 };
        self.held = (0..=self.rng.below(2)).filter_map(|_| self.key()).collect();
        let typed = self.rng.pick(&CHARACTERS).copied().filter(|_| self.rng.chance(TYPES));
        Input { typed, ..self.held.into() }
    }

    fn key(&mut self) -> Option<Key> {
        let any = !self.favourites_only && self.rng.chance(ANY_KEY);
        self.rng.pick(if any { Key::ALL } else { &FAVOURITES }).copied()
    }
}
