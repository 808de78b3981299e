//! The one place that calls `rs-fsrs`, whose ready-made parameters and new cards read the clock.

#![expect(clippy::disallowed_types, reason = "every value is written out here")]

use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating, Seed, State};

/// The library's standard weights.
const WEIGHTS: [f64; 19] = [
    0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813,
    0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
];

/// It counts in whole days, and without fuzz it uses no randomness.
const PARAMETERS: Parameters = Parameters {
    request_retention: 0.9,
    maximum_interval: 36_500,
    w: WEIGHTS,
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};

const NEW_CARD: Card = Card {
    due: DateTime::UNIX_EPOCH,
    last_review: DateTime::UNIX_EPOCH,
    state: State::New,
    stability: 0.0,
    difficulty: 0.0,
    elapsed_days: 0,
    scheduled_days: 0,
    reps: 0,
    lapses: 0,
};

/// How firmly a word sits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    pub stability: f64,
    pub difficulty: f64,
}

/// A word's strength after an answer, and the days until it is worth asking again.
pub(super) fn answer(before: Option<Strength>, days_passed: i64, right: bool) -> (Strength, i64) {
    let card = before.map_or(NEW_CARD, |Strength { stability, difficulty }| Card {
        stability,
        difficulty,
        state: State::Review,
        ..NEW_CARD
    });
    let now = card.last_review + TimeDelta::days(days_passed);
    let rating = if right { Rating::Good } else { Rating::Again };
    let card = FSRS::new(PARAMETERS).next(card, now, rating).card;
    (Strength { stability: card.stability, difficulty: card.difficulty }, card.scheduled_days)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_written_out_values_are_those_of_the_library() {
        let theirs =
            Parameters { enable_short_term: false, seed: Seed::Empty, ..Parameters::default() };
        assert_eq!(format!("{PARAMETERS:?}"), format!("{theirs:?}"));
        assert_eq!(NEW_CARD, Card::default());
    }

    /// Clippy keeps the library out of other modules, but cannot forbid one type's `Default`.
    #[test]
    fn nothing_here_is_left_to_the_library_to_fill_in() {
        let (code, _tests) = include_str!("fsrs.rs").split_once("#[cfg(test)]").unwrap();
        assert!(!code.to_lowercase().contains("default"));
    }
}
