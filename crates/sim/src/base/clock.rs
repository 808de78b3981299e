//! The time of day, as station clocks and timetables give it.

use std::fmt;
use std::ops::{Add, AddAssign, Range, Sub};

use serde::{Deserialize, Serialize};

use super::units::Ticks;

/// Counted from the midnight before the journey began. Files give it as `"09:40"`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct TimeOfDay(Ticks);

impl TimeOfDay {
    /// What a minute of the clock takes while nothing hurries it.
    pub const MINUTE: Ticks = Ticks::seconds(10);
    pub(crate) const MINUTES_A_DAY: u32 = 24 * 60;
    /// Timetables count on past midnight, and so does a journey that takes all night.
    const LATEST_HOUR: u32 = 999;

    pub const fn at(hour: u32, minute: u32) -> Self {
        Self::from_minutes(hour.saturating_mul(60).saturating_add(minute))
    }

    pub(crate) const fn from_minutes(minutes: u32) -> Self {
        Self(Ticks(minutes.saturating_mul(Self::MINUTE.0)))
    }

    /// Whole minutes since that midnight.
    pub const fn minutes(self) -> u32 {
        self.0.0 / Self::MINUTE.0
    }

    /// From 0 to 23.
    pub const fn hour(self) -> u32 {
        self.minutes() / 60 % 24
    }

    pub(crate) fn is_dark(self) -> bool {
        const DAYLIGHT: Range<u32> = 6..18;
        !DAYLIGHT.contains(&self.hour())
    }

    pub(crate) fn after_minutes(self, minutes: impl Into<u32>) -> Self {
        self + Self::MINUTE * minutes.into()
    }
}

impl Add<Ticks> for TimeOfDay {
    type Output = Self;

    fn add(self, time: Ticks) -> Self {
        Self(self.0 + time)
    }
}

impl AddAssign<Ticks> for TimeOfDay {
    fn add_assign(&mut self, time: Ticks) {
        self.0 += time;
    }
}

impl Sub<Ticks> for TimeOfDay {
    type Output = Self;

    fn sub(self, time: Ticks) -> Self {
        Self(self.0 - time)
    }
}

/// The time from the earlier to the later, or none if they are the other way round.
impl Sub for TimeOfDay {
    type Output = Ticks;

    fn sub(self, earlier: Self) -> Ticks {
        self.0 - earlier.0
    }
}

/// As a clock shows it: `9:40`, and `0:15` after midnight.
impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.hour(), self.minutes() % 60)
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.split_once(':').filter(|(_, minute)| minute.len() == 2);
        match parts.map(|(hour, minute)| (hour.parse(), minute.parse())) {
            Some((Ok(hour @ ..=Self::LATEST_HOUR), Ok(minute @ ..60))) => {
                Ok(Self::at(hour, minute))
            }
            _ => Err(format!("`{text}` is not a time of day such as 09:40")),
        }
    }
}

impl From<TimeOfDay> for String {
    fn from(time: TimeOfDay) -> Self {
        format!("{:02}:{:02}", time.minutes() / 60, time.minutes() % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_counts_on_past_midnight_and_a_clock_does_not() {
        let late = TimeOfDay::try_from(String::from("24:05")).unwrap();
        assert_eq!((late.to_string(), String::from(late)), ("0:05".into(), "24:05".into()));
        for wrong in ["9", "9:5", "9:60", "-1:00", "nine:00"] {
            assert!(TimeOfDay::try_from(String::from(wrong)).is_err(), "{wrong}");
        }
    }
}
