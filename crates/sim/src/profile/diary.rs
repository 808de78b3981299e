//! What has happened on a journey. Stations, lines and kinds of train go by their Japanese names.

use serde::{Deserialize, Serialize};

use crate::base::clock::TimeOfDay;
use crate::base::units::Yen;

/// How the party came to be somewhere that it should not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// The train does not stop at the party's station.
    FlewPast,
    EndedShort,
    /// The train has turned off the party's way, and runs on along another line.
    RanThrough,
    WrongWay,
    /// The train goes somewhere else altogether.
    WrongLine,
    RodePast,
    GotOffEarly,
    WrongExit,
    /// The train goes there, but not in time.
    TooSlow,
}

/// What goes wrong through no fault of the party's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    Delay,
    Suspension,
    ChangedTrack,
    ClosedExit,
    LastTrainGone,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    SetOut {
        station: String,
    },
    Boarded {
        station: String,
        line: String,
        kind: Option<String>,
        terminus: String,
        right: bool,
    },
    /// `wanted` is the station that the party was making for.
    WentAstray {
        mistake: Mistake,
        wanted: String,
    },
    GotOff {
        station: String,
        right: bool,
    },
    ShortOfTheFare {
        by: Yen,
    },
    Hindered(Hindrance),
    /// By the exit with this sign.
    CameOut {
        station: String,
        exit: String,
        right: bool,
    },
}

/// How it has gone with one of a journey's goals.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ErrandReport {
    pub id: String,
    pub done: bool,
    /// It was done with no wrong train, stop or exit.
    pub first_try: bool,
    /// How often someone was asked.
    pub asked: u16,
    pub mistakes: u16,
}

impl ErrandReport {
    pub(crate) fn new(id: String) -> Self {
        Self { id, done: false, first_try: false, asked: 0, mistakes: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diary {
    pub entries: Vec<(TimeOfDay, Entry)>,
    /// One for each goal.
    pub errands: Vec<ErrandReport>,
    /// The station in whose lockers the suitcase is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bag_left_at: Option<String>,
}

impl Diary {
    /// A party that stays lost for days writes no more than this.
    const MOST_ENTRIES: usize = 200;

    pub(crate) fn new(errands: impl IntoIterator<Item = String>) -> Self {
        Self { errands: errands.into_iter().map(ErrandReport::new).collect(), ..Self::default() }
    }

    /// By the clock, from the first entry to the last.
    pub fn minutes(&self) -> u32 {
        let times = self.entries.first().zip(self.entries.last());
        times.map_or(0, |((first, _), (last, _))| last.minutes().saturating_sub(first.minutes()))
    }

    /// Those of the errand at hand.
    pub(crate) fn mistakes(&self) -> u16 {
        self.errands.iter().find(|errand| !errand.done).map_or(0, |errand| errand.mistakes)
    }

    pub(crate) fn write(&mut self, time: TimeOfDay, entry: Entry) {
        if let (Entry::WentAstray { .. }, Some(errand)) = (&entry, self.errand()) {
            errand.mistakes = errand.mistakes.saturating_add(1);
        }
        let is_new = self.entries.last().is_none_or(|(_, last)| *last != entry);
        if is_new && self.entries.len() < Self::MOST_ENTRIES {
            self.entries.push((time, entry));
        }
    }

    pub(crate) fn count_a_question(&mut self) {
        if let Some(errand) = self.errand() {
            errand.asked = errand.asked.saturating_add(1);
        }
    }

    pub(crate) fn finish_an_errand(&mut self) {
        if let Some(errand) = self.errand() {
            (errand.done, errand.first_try) = (true, errand.mistakes == 0);
        }
    }

    fn errand(&mut self) -> Option<&mut ErrandReport> {
        self.errands.iter_mut().find(|errand| !errand.done)
    }
}
