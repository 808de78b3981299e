//! The numbers that a level is played by, from `data/tuning.json`.

use serde::Deserialize;

use crate::base::clock::TimeOfDay;
use crate::base::units::{Percent, Ticks, Yen};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub walking: Walking,
    pub reading: Reading,
    pub party: Party,
    pub gates: Gates,
    pub trains: Trains,
    pub score: Score,
    pub journey: Journey,
}

/// For travelling from door to door.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Journey {
    pub starts: TimeOfDay,
    pub friends: u8,
    /// On a card that has never been used.
    pub new_card: Yen,
    pub pocket_money: Yen,
    /// The longest that a platform stays empty for someone who stands on it.
    pub lull: Ticks,
    /// How many times faster trains come and go for someone in a hurry.
    pub hurry: u32,
    /// How long a platform without trains is stood on before the party sits down to wait.
    pub patience: Ticks,
    /// How long the party gets nowhere before a friend hints unasked.
    pub hint_after: Ticks,
    /// What that wait takes, however long it is by the clock.
    pub long_wait: Ticks,
    /// How long a street is shown.
    pub street: Ticks,
    /// The minutes on foot to a station that has no known way to it.
    pub long_walk: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Walking {
    /// The time that one tile takes.
    pub stride: Ticks,
    pub against_a_lane: Percent,
    pub with_a_lane: Percent,
    pub with_the_phone: Percent,
    /// How many steps further the minimap fills in for each perk of sight.
    pub extra_sight: u8,
    pub quickest_commuter: Ticks,
    pub slowest_commuter: Ticks,
    pub longest_loiter: Ticks,
    /// After being in the way for this long, a stream of people lets you through.
    pub give_way_after: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reading {
    pub ask: Ticks,
    pub ask_saved_per_level: Ticks,
    /// How long you stand before it counts as stopping to read.
    pub settle: Ticks,
    pub pick_up: Percent,
    pub page: Ticks,
    pub wrong_guess: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Party {
    /// Shared among the friends: with three, something happens three times as often.
    pub event_every: Ticks,
    pub serious_event: Percent,
    pub mild_event_costs: Percent,
    pub distraction: Ticks,
    /// How long a full meter lasts.
    pub meter_lasts: Ticks,
    pub lowest_opening_meter: Percent,
    pub need_below: Percent,
    pub slowed_per_need: Percent,
    pub slowest: Percent,
    pub toilet_each: Ticks,
    pub kiosk_price: Yen,
    pub food_poisoning: Percent,
    pub sulking_costs: Percent,
    pub sweaty: Percent,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gates {
    pub staff: Ticks,
    pub rescan: Percent,
    pub rescan_takes: Ticks,
    pub battery_lasts: Ticks,
    pub cabinet_price: Yen,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trains {
    pub every: Ticks,
    pub approaching: Ticks,
    pub arriving: Ticks,
    pub dwelling: Ticks,
    pub closing: Ticks,
    pub leaving: Ticks,
    /// How long before the doors begin to close.
    pub melody: Ticks,
    /// A train that leaves this soon after the party reached its platform does not count as missed.
    pub time_to_board: Ticks,
    pub second_chance: Ticks,
    /// Where trains run by the clock, they do so from the first of these until the second.
    pub first: TimeOfDay,
    pub last: TimeOfDay,
}

impl Trains {
    pub fn run_at(&self, time: TimeOfDay) -> bool {
        let since_the_first = |time: TimeOfDay| {
            let day = TimeOfDay::MINUTES_A_DAY;
            (time.minutes() % day + day - self.first.minutes() % day) % day
        };
        since_the_first(time) <= since_the_first(self.last)
    }

    /// From the jingle until the train is gone.
    pub fn visit(&self) -> Ticks {
        self.approaching + self.arriving + self.dwelling + self.closing + self.leaving
    }
}

/// Points.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    /// For arriving exactly on par.
    pub time: u16,
    pub best_time: u16,
    /// Each of these three is for keeping or seeing all of it.
    pub money: u16,
    pub party: u16,
    pub explored: u16,
    pub quiet_car: u16,
    pub sign_mode: Percent,
    pub missed: u16,
    pub rescan: u16,
    pub sulking: u16,
    pub pushing: u16,
    pub women_only: u16,
}
