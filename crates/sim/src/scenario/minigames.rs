//! The numbers and words that the minigames are played by, from `data/minigames.json`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::files::{Fault, Files};
use crate::base::text::Localised;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::{Circumstances, Condition, Dictionary, UnknownWord, Venue, WordId};
use crate::transit::network::{Line, Style};

const FILE: &str = "data/minigames.json";
const KANJI: &str = "data/kanji.json";

/// How full a car is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Load {
    Quiet,
    Busy,
    Full,
}

/// Which notices belong in a car of this line, and what is so in it.
pub(crate) fn on_board(line: &Line, crowd: Load) -> (Venue, Circumstances<'_>) {
    let is_bus = line.style == Style::Bus;
    let has_straps = !matches!(line.style, Style::Bus | Style::Express);
    let conditions = Condition::met([
        (Condition::Aboard, true),
        (Condition::Buses, is_bus),
        (Condition::Straps, has_straps),
        (Condition::Crowded, has_straps && crowd != Load::Quiet),
    ]);
    let venue = if is_bus { Venue::Bus } else { Venue::Train };
    (venue, Circumstances { conditions, station: None, lines: vec![&line.id] })
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning<Word = WordId> {
    pub machine: Machine,
    pub seats: Seats,
    pub car: Car,
    pub squeeze: Squeeze,
    pub ride: Ride,
    pub words: Words<Word>,
    /// The stations from whose trains the sea is seen.
    pub by_the_sea: Vec<Word>,
    /// What single characters mean, from a file of their own.
    #[serde(skip)]
    pub kanji: BTreeMap<char, Localised>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Machine {
    pub wrong_button: Ticks,
    /// The round sums that a card can be topped up by, the smallest first.
    pub amounts: Vec<Yen>,
    pub note_time: Ticks,
    /// How long the card or the tickets take to come out.
    pub hand_over: Ticks,
    pub fare_board_size: usize,
    /// How many names on the fare board are there because they resemble the destination.
    pub look_alikes: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seats {
    /// Free seats beyond those that the party needs.
    pub spare: u8,
    pub second_wish: Percent,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Car {
    pub calm: [Load; 3],
    pub crowded: [Load; 3],
    /// How long people take to get off.
    pub alighting: Ticks,
    pub fullness: ByLoad<Percent>,
    /// How long the party takes to walk in.
    pub entering: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Squeeze {
    /// How long the marker takes from one end to the other.
    pub sweep: ByLoad<Ticks>,
    pub gap: ByLoad<Percent>,
    pub aftermath: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ride {
    pub between_stops: Ticks,
    /// How many times faster the train goes for someone in a hurry.
    pub hurry: u32,
    /// The same on a journey, over the last few stops before the party's own.
    pub hurry_near_the_stop: u32,
    /// The most that all the stops before those take together, in a hurry.
    pub idle_stops_take: Ticks,
    /// How long the doors stay open while a faster train is waited for, and what the clock says of it.
    pub overtaken: Ticks,
    pub overtaken_minutes: u16,
    pub doors_open: ByLoad<Ticks>,
    /// How long the doors stay open even for someone who has seen enough.
    pub glance: Ticks,
    pub doors_closing: Ticks,
    pub wrong_train_stops: u16,
    /// In metres from Tokyo Tower: how far it is seen, and where the city ends.
    pub tower_seen_within: u32,
    pub fields_beyond: u32,
    /// The chance at each stop that someone in a full car wants to get past.
    pub passer_by: Percent,
    /// The time lost by standing in their way.
    pub blocking: Ticks,
    pub notice_time: Ticks,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words<Word> {
    pub top_up: Word,
    pub ticket: Word,
    pub adjust: Word,
    /// The other buttons of a real machine.
    pub decoys: Vec<Word>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByLoad<T> {
    quiet: T,
    busy: T,
    full: T,
}

impl<T> ByLoad<T> {
    pub fn at(self, load: Load) -> T {
        match load {
            Load::Quiet => self.quiet,
            Load::Busy => self.busy,
            Load::Full => self.full,
        }
    }
}

impl Tuning {
    pub fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let Tuning::<String> { machine, seats, car, squeeze, ride, words, by_the_sea, .. } =
            files.json(FILE)?;
        let words = words.resolve(dictionary).map_err(|cause| Fault::new(FILE, "words", cause))?;
        let by_the_sea: Result<_, _> = by_the_sea.iter().map(|ja| dictionary.find(ja)).collect();
        let by_the_sea = by_the_sea.map_err(|cause| Fault::new(FILE, "by_the_sea", cause))?;
        let kanji = files.json(KANJI)?;
        Ok(Self { machine, seats, car, squeeze, ride, words, by_the_sea, kanji })
    }
}

impl Words<String> {
    fn resolve(&self, dictionary: &Dictionary) -> Result<Words<WordId>, UnknownWord> {
        Ok(Words {
            top_up: dictionary.find(&self.top_up)?,
            ticket: dictionary.find(&self.ticket)?,
            adjust: dictionary.find(&self.adjust)?,
            decoys: self.decoys.iter().map(|ja| dictionary.find(ja)).collect::<Result<_, _>>()?,
        })
    }
}
