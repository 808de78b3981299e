//! What a station's machines sell and its staff say, from `data/amenities.json`.

use serde::Deserialize;

use crate::base::files::{Fault, Files};
use crate::base::units::{Ticks, Yen};
use crate::language::{Dictionary, WordId};

const FILE: &str = "data/amenities.json";

/// The words on the buttons, doors and shelves, which the data file does not choose.
pub(crate) mod wording {
    pub const COLD: &str = "つめたい";
    pub const HOT: &str = "あたたかい";
    pub const SOLD_OUT: &str = "売切";
    pub const LEAVE: &str = "預ける";
    pub const FETCH: &str = "取り出す";
    pub const LARGE: &str = "大";
    pub const SMALL: &str = "小";
    pub const VACANT: &str = "空き";
    pub const TAKEN: &str = "使用中";
    pub const OPEN: &str = "開";
    pub const CLOSE: &str = "閉";
    pub const STREET: &str = "地上";
    pub const GATES: &str = "改札階";
    pub const PLATFORMS: &str = "ホーム階";
    pub const STOPS: &str = "停車駅";
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Amenities<Word = WordId> {
    /// Some are served hot, and some cold.
    pub drinks: Vec<Drink<Word>>,
    pub locker_price: Yen,
    pub lift: LiftTimes,
    pub answers: Answers,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drink<Word = WordId> {
    #[serde(rename = "ja")]
    pub name: Word,
    pub price: Yen,
    pub served: Vec<Served>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Served {
    Cold,
    Hot,
}

#[derive(Clone, Copy, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LiftTimes {
    /// Once a floor has been chosen, unless a button opens or closes the doors.
    pub stands_open: Ticks,
    pub closing: Ticks,
    pub each_floor: Ticks,
}

/// What is said at the window beside the gates, with blanks such as `{track}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answers {
    pub train: String,
    pub way: String,
    /// For someone who has to pass the gates first.
    pub way_out: String,
}

impl Amenities {
    pub fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let Amenities::<String> { drinks, locker_price, lift, answers } = files.json(FILE)?;
        for served in [Served::Cold, Served::Hot] {
            if !drinks.iter().any(|drink| drink.served.contains(&served)) {
                return Err(Fault::new(FILE, "drinks", "some must be served hot, and some cold"));
            }
        }
        let drink = |Drink::<String> { name, price, served }| match dictionary.find(&name) {
            Ok(name) => Ok(Drink { name, price, served }),
            Err(cause) => Err(Fault::new(FILE, "drinks", cause)),
        };
        let drinks = drinks.into_iter().map(drink).collect::<Result<_, _>>()?;
        Ok(Self { drinks, locker_price, lift, answers })
    }
}
