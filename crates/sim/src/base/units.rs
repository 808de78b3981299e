//! Time, money and proportions, as types that cannot be mixed up.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A span of game time. Data files give it in seconds, such as `1.5`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "f64", into = "f64")]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 60;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    const LONGEST_IN_A_FILE: f64 = 1_000_000.0;

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::PER_SECOND))
    }

    /// Rounded down, as a stopwatch shows it.
    pub const fn whole_seconds(self) -> u32 {
        self.0 / Self::PER_SECOND
    }

    /// Rounded up, as a countdown shows it.
    pub(crate) const fn seconds_left(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }

    pub fn tick(&mut self) {
        *self += Self::ONE;
    }

    /// Counts down one tick, and says whether the time has run out.
    pub fn count_down(&mut self) -> bool {
        *self = *self - Self::ONE;
        *self == Self::ZERO
    }
}

impl TryFrom<f64> for Ticks {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        if (0.0..=Self::LONGEST_IN_A_FILE).contains(&seconds) {
            Ok(Self((seconds * f64::from(Self::PER_SECOND)).round() as u32))
        } else {
            Err(format!("{seconds} is not a time from 0 to {} seconds", Self::LONGEST_IN_A_FILE))
        }
    }
}

impl From<Ticks> for f64 {
    fn from(ticks: Ticks) -> f64 {
        f64::from(ticks.0) / f64::from(Ticks::PER_SECOND)
    }
}

/// Minutes and seconds: `1:05`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.whole_seconds() / 60, self.whole_seconds() % 60)
    }
}

/// An amount of money. It cannot be negative.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Yen(pub u32);

impl Yen {
    pub const ZERO: Self = Self(0);
    pub const SMALLEST_NOTE: Self = Self(1_000);

    /// What is left after paying, if there is enough.
    pub(crate) fn after_paying(self, price: Self) -> Option<Self> {
        self.0.checked_sub(price.0).map(Self)
    }
}

/// As on a price tag: `¥1,250`.
impl fmt::Display for Yen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            n @ ..1_000 => write!(f, "¥{n}"),
            n => write!(f, "{},{:03}", Self(n / 1_000), n % 1_000),
        }
    }
}

/// A share, a chance or a multiplier.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Percent(pub u32);

impl Percent {
    pub const ZERO: Self = Self(0);
    pub const FULL: Self = Self(100);

    /// How much of `whole` that `part` is, at most all of it.
    pub fn share(part: u32, whole: u32) -> Self {
        let share = (u64::from(part.min(whole)) * 100).checked_div(whole.into());
        share.map_or(Self::FULL, |share| Self(share as u32))
    }

    /// This chance of a mishap, for someone with so much luck.
    pub(crate) fn lessened_by(self, luck: Self) -> Self {
        Self(self.0.saturating_mul(100) / luck.0.max(1))
    }

    pub fn of(self, amount: u32) -> u32 {
        u32::try_from(u64::from(amount) * u64::from(self.0) / 100).unwrap_or(u32::MAX)
    }
}

/// Arithmetic that stops at zero and at the largest value, whatever a file has put in.
macro_rules! saturating_arithmetic {
    ($($unit:ident),*) => {$(
        impl Add for $unit {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $unit {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Mul<u32> for $unit {
            type Output = Self;
            fn mul(self, times: u32) -> Self {
                Self(self.0.saturating_mul(times))
            }
        }

        impl Mul<Percent> for $unit {
            type Output = Self;
            fn mul(self, share: Percent) -> Self {
                Self(share.of(self.0))
            }
        }

        impl Sum for $unit {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, Add::add)
            }
        }
    )*};
}

saturating_arithmetic!(Ticks, Yen, Percent);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_read_as_on_a_price_tag_and_a_stopwatch() {
        assert_eq!(
            [Yen(150), Yen(1_050), Yen(2_000_003)].map(|y| y.to_string()),
            ["¥150", "¥1,050", "¥2,000,003"]
        );
        assert_eq!(Ticks(65 * 60 + 59).to_string(), "1:05");
    }

    #[test]
    fn time_survives_a_file() {
        for ticks in (0..4_000).map(Ticks) {
            assert_eq!(
                serde_json::from_str::<Ticks>(&serde_json::to_string(&ticks).unwrap()).unwrap(),
                ticks
            );
        }
        assert!(serde_json::from_str::<Ticks>("-1").is_err());
    }
}
