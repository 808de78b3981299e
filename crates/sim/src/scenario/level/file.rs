//! A level as its JSON file has it. `docs/developers/making-a-level.md` describes the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::edition::Edition;
use crate::base::input::Direction;
use crate::base::text::Localised;
use crate::base::units::{Percent, Ticks, Yen};
use crate::place::leg::{Pay, RegularTrain, Service, Street, WomenOnlyHours};
use crate::place::map::{Fixture, Prop, Tile};
use crate::scenario::talk::ExchangeFile;
use crate::transit::guide::{Exit, PlaceId};
use crate::transit::network::StationId;
use crate::transit::theme::Theme;

/// The newest format that this version reads.
pub(crate) const VERSION: u32 = 2;

/// What each character of a row stands for. Digits are platforms, and any other character is a sign.
pub(super) const LEGEND: [(char, Tile); 26] = [
    ('#', Tile::Wall),
    ('.', Tile::Floor),
    ('+', Tile::Paving),
    ('@', Tile::Start),
    ('<', Tile::Lane(Direction::Left)),
    ('>', Tile::Lane(Direction::Right)),
    ('^', Tile::Lane(Direction::Up)),
    ('v', Tile::Lane(Direction::Down)),
    ('G', Tile::Gate),
    ('U', Tile::StairsUp),
    ('D', Tile::StairsDown),
    ('=', Tile::Rails),
    ('~', Tile::Road),
    ('T', Tile::Fixture(Fixture::Machine)),
    ('W', Tile::Fixture(Fixture::Toilet)),
    ('K', Tile::Fixture(Fixture::Kiosk)),
    ('A', Tile::Fixture(Fixture::Cabinet)),
    ('E', Tile::Fixture(Fixture::Exit)),
    ('O', Tile::Prop(Prop::Pillar)),
    ('B', Tile::Prop(Prop::Bench)),
    ('P', Tile::Prop(Prop::Plant)),
    ('V', Tile::Prop(Prop::Vending)),
    ('L', Tile::Prop(Prop::Lockers)),
    ('S', Tile::Prop(Prop::Shopfront)),
    ('F', Tile::Prop(Prop::Fence)),
    ('X', Tile::Prop(Prop::Landmark)),
];

/// What a whole station has besides, or in place of what only stands there in a leg of version 1.
pub(super) const WHOLE_LEGEND: [(char, Tile); 7] = [
    (',', Tile::Pavement),
    ('J', Tile::Fixture(Fixture::Adjuster)),
    ('M', Tile::Fixture(Fixture::Staff)),
    ('H', Tile::Fixture(Fixture::Lift)),
    ('L', Tile::Fixture(Fixture::Lockers)),
    ('V', Tile::Fixture(Fixture::Drinks)),
    ('C', Tile::Fixture(Fixture::Chart)),
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelFile {
    #[serde(rename = "version")]
    pub _version: u32,
    #[serde(default = "newest_edition")]
    pub edition: Edition,
    pub id: String,
    pub after: Option<String>,
    #[serde(default)]
    pub side: bool,
    pub skin: Option<String>,
    #[serde(default)]
    pub blurb: Localised,
    #[serde(default)]
    pub advice: Localised,
    pub friends: u8,
    pub par: Ticks,
    pub time_limit: Option<Ticks>,
    pub missed_limit: Option<u8>,
    pub card: Yen,
    /// Left out, it is the least that is allowed.
    pub allowance: Option<Yen>,
    #[serde(default)]
    pub own_cards: bool,
    /// With `own_cards`, what each friend's card opens with, if it is not `card`.
    #[serde(default)]
    pub friends_cards: Vec<Yen>,
    pub english: Percent,
    #[serde(default)]
    pub tips: bool,
    pub legs: Vec<LegFile>,
    #[serde(default)]
    pub talk: Vec<ExchangeFile>,
}

fn newest_edition() -> Edition {
    Edition::SECOND
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LegFile {
    pub station: String,
    /// For a whole station.
    #[serde(skip)]
    pub id: Option<StationId>,
    #[serde(skip)]
    pub exits: Vec<ExitFile>,
    pub destination: String,
    pub theme: Theme,
    /// The departure melody; left out, it is the theme's.
    pub melody: Option<String>,
    pub fare: Yen,
    #[serde(default)]
    pub pay: Pay,
    /// Buying tickets goes on to choosing seats.
    #[serde(default)]
    pub seats: bool,
    #[serde(default)]
    pub no_return: bool,
    /// Boarding begins with choosing a car.
    #[serde(default)]
    pub cars: bool,
    /// How many people walk about.
    #[serde(default)]
    pub crowd: u16,
    /// The share of wall faces that have a poster.
    #[serde(default)]
    pub clutter: Percent,
    #[serde(default)]
    pub noise: Percent,
    #[serde(default)]
    pub ticker: bool,
    /// The track of the train that a trip card names. It is right however many stops it takes.
    pub planned: Option<u8>,
    /// By their digit in the rows.
    pub platforms: BTreeMap<char, PlatformFile>,
    /// Gates and exits that signs name, such as 中央改札, as `[column, row, floor]` counted from 1.
    #[serde(default)]
    pub places: BTreeMap<String, [u16; 3]>,
    /// By their character in the rows, which may be used many times. Each entry is one line of the
    /// sign: a platform's digit; `line ID`; `gate`, `machine`, `toilet`, `kiosk`, `cabinet` or `exit`,
    /// for the nearest one, with other wording after it if wanted; a name from `places`; or `notice`,
    /// followed by a venue or by one of the notices.
    #[serde(default)]
    pub signs: BTreeMap<char, Vec<String>>,
    /// The lowest first.
    pub floors: Vec<FloorFile>,
}

impl LegFile {
    /// Whether an entry of `places` is one of the exits.
    pub(super) fn names_an_exit(&self, name: &str) -> bool {
        self.exits.iter().any(|exit| exit.entry() == name)
    }
}

/// An exit of a whole station. Its tile is the entry of `places` that [`Self::entry`] names.
#[derive(Clone, Debug, Hash)]
pub(crate) struct ExitFile {
    pub name: Exit,
    pub is_real: bool,
    pub places: Vec<PlaceId>,
    pub street: Street,
}

impl ExitFile {
    /// What a sign's entry calls it.
    pub fn entry(&self) -> String {
        format!("exit {}", self.name.sign())
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FloorFile {
    pub name: String,
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlatformFile {
    /// Left out, it is the platform's digit.
    pub track: Option<u8>,
    pub line: String,
    /// The stations that signs put before 方面. The first one sets the direction: on a loop, the
    /// shorter way to it. With `through`, `towards` sets it instead.
    #[serde(rename = "for")]
    pub bound_for: Vec<String>,
    pub towards: Option<String>,
    /// Other lines that the train runs on along.
    #[serde(default)]
    pub through: Vec<ThroughFile>,
    /// A whole station has the real services, the commonest first, in place of the four fields before.
    #[serde(skip)]
    pub trains: Vec<RegularTrain>,
    /// The time from one train to the next.
    pub every: Option<Ticks>,
    #[serde(default)]
    pub service: Service,
    /// Every so many trains, one runs through empty.
    pub empty_every: Option<u8>,
    /// Its trains have to be squeezed into.
    #[serde(default)]
    pub full: bool,
    pub women_only: Option<WomenOnlyHours>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThroughFile {
    pub at: String,
    pub line: String,
    pub towards: String,
}
