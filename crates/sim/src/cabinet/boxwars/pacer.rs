//! The character who paces back and forth in the menus.

use super::Race;
use crate::base::input::Direction;
use crate::base::units::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pacer {
    pub race: Race,
    /// From 0 at the left to [`Self::WAY`] at the right.
    pub along: i32,
    pub side: Direction,
}

impl Pacer {
    /// The ticks that it takes to cross once.
    pub const WAY: i32 = 300;
    const TURNS: [Race; 3] = [Race::Orc, Race::Human, Race::Skeleton];

    /// Each in turn walks across and back.
    pub fn at(age: Ticks) -> Self {
        let round_trip = 2 * Self::WAY.cast_unsigned();
        let race = Self::TURNS[(age.0 / round_trip) as usize % Self::TURNS.len()];
        let to_go = Self::WAY - (age.0 % round_trip).cast_signed();
        let side = if to_go > 0 { Direction::Right } else { Direction::Left };
        Self { race, along: Self::WAY - to_go.abs(), side }
    }
}
