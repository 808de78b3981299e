//! The sights, hotels and day trips that visitors ask the way to, and the way out to each.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::files::{Fault, Files};
use crate::base::text::Lang;
use crate::transit::network::{Network, StationId};
use crate::transit::routing::{Ride, Route};

const FILE: &str = "data/places.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaceId(pub(super) u16);

/// Where a trip can begin or end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Station(StationId),
    Place(PlaceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceKind {
    Sight,
    Temple,
    Museum,
    Park,
    Street,
    Shop,
    Fun,
    Venue,
    Hotel,
    DayTrip,
    Service,
    /// A city beyond the network. Its way out is the gate for its Shinkansen.
    Shinkansen,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub kind: PlaceKind,
    pub en: String,
    pub sv: String,
    pub ja: String,
    pub kana: String,
    pub station: StationId,
    pub way_out: WayOut,
    /// Minutes on a bus after the walk, for a place that no train comes near.
    pub bus: Option<u8>,
    /// The sprite that shows it from the street, for the few that everyone knows by sight.
    pub picture: Option<String>,
    /// For those who come by a company that has gates and exits of its own.
    other_ways_out: BTreeMap<String, WayOut>,
    pub(super) aliases: Vec<String>,
    /// Version 1.0.0 knew its name, so no later station can take that name from it.
    pub(super) is_released: bool,
}

impl Place {
    pub fn name(&self, lang: Lang) -> &str {
        if lang == Lang::Sv { &self.sv } else { &self.en }
    }

    /// For those who come by this route.
    pub fn way_out_after(&self, route: &Route, network: &Network) -> &WayOut {
        let arrival = route.rides().last().map(Ride::last_call).filter(|it| it.id == self.station);
        let company = arrival.map(|call| &network[network[call.line].company].name);
        company.and_then(|name| self.other_ways_out.get(name)).unwrap_or(&self.way_out)
    }

    /// Every exit that leads to it, whichever company one comes by.
    pub(crate) fn exits(&self) -> impl Iterator<Item = &Exit> {
        let ways = std::iter::once(&self.way_out).chain(self.other_ways_out.values());
        ways.filter_map(|way| way.exit.as_ref())
    }

    /// In English, for the command line.
    pub fn directions(&self, way_out: &WayOut) -> String {
        let Self { en, ja, .. } = self;
        let WayOut { exit, walk } = way_out;
        let follow = exit.as_ref().map_or("Leave the station".into(), |it| format!("Follow {it}"));
        match (self.kind, self.bus) {
            (PlaceKind::Shinkansen, _) => format!(
                "{follow} to its gate. The directions stop there: {en} ({ja}) needs a Shinkansen ticket"
            ),
            (_, Some(bus)) => {
                format!("{follow}, walk {walk} min, and ride a bus about {bus} min to {en} ({ja})")
            }
            (_, None) => format!("{follow}, and walk {walk} min to {en} ({ja})"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct WayOut {
    /// None where the station has only one, or the right one is not known.
    pub exit: Option<Exit>,
    /// Minutes on foot.
    pub walk: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Exit {
    Numbered(String),
    /// With the English of its signs.
    Named {
        ja: String,
        en: String,
    },
}

impl Exit {
    /// What tells it from the others on the signs: `A4`, or 東口.
    pub fn sign(&self) -> &str {
        match self {
            Self::Numbered(sign) | Self::Named { ja: sign, .. } => sign,
        }
    }

    /// A sign as it stands in a sentence: 出口 A4, but 東口.
    pub(crate) fn in_full(sign: &str) -> String {
        if sign.is_ascii() { format!("出口 {sign}") } else { sign.into() }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "Exit {number} (出口 {number})"),
            Self::Named { ja, en } => write!(f, "{en} ({ja})"),
        }
    }
}

/// All of `places.json`.
#[derive(Clone, Debug)]
pub(super) struct Guidebook {
    pub places: Vec<Place>,
    /// What people write round any name without meaning something else.
    pub fillers: Vec<String>,
    /// The same, round the names of one kind of place.
    pub kind_words: BTreeMap<PlaceKind, Vec<String>>,
    pub nicknames: BTreeMap<StationId, Vec<String>>,
    /// The English of each exit that has a name.
    exits: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacesFile {
    fillers: Vec<String>,
    nicknames: BTreeMap<String, Vec<String>>,
    exits: BTreeMap<String, String>,
    groups: Vec<GroupRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupRow {
    kind: PlaceKind,
    words: Vec<String>,
    places: Vec<PlaceRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlaceRow {
    en: String,
    sv: Option<String>,
    ja: String,
    #[serde(default)]
    kana: String,
    station: String,
    exit: Option<String>,
    walk: u8,
    bus: Option<u8>,
    picture: Option<String>,
    #[serde(default)]
    by: BTreeMap<String, (String, u8)>,
    #[serde(default)]
    also: Vec<String>,
    #[serde(default)]
    released: bool,
}

impl Guidebook {
    pub fn load(files: &Files, network: &Network) -> Result<Self, Fault> {
        let PlacesFile { fillers, nicknames, exits, groups } = files.json(FILE)?;
        let mut book =
            Self { fillers, places: vec![], kind_words: [].into(), nicknames: [].into(), exits };
        for (station, names) in nicknames {
            book.nicknames.insert(station_called(&station, "nicknames", network)?, names);
        }
        for GroupRow { kind, words, places } in groups {
            book.kind_words.entry(kind).or_default().extend(words);
            for row in places {
                let place = row.resolve(kind, &book, network)?;
                book.places.push(place);
            }
        }
        Ok(book)
    }

    pub fn exit(&self, sign: &str) -> Option<Exit> {
        match self.exits.get(sign) {
            Some(english) => Some(Exit::Named { ja: sign.into(), en: english.clone() }),
            None => sign.is_ascii().then(|| Exit::Numbered(sign.into())),
        }
    }
}

impl PlaceRow {
    fn resolve(self, kind: PlaceKind, book: &Guidebook, network: &Network) -> Result<Place, Fault> {
        let Self { en, sv, ja, kana, station, exit, walk, bus, picture, by, also, released } = self;
        let station = station_called(&station, &en, network)?;
        let exit_signed = |sign: String| {
            let unknown = || fault(&en, format_args!("`exits` has no English for {sign}"));
            book.exit(&sign).ok_or_else(unknown)
        };
        let other_way_out = |(company, (sign, walk)): (String, (String, u8))| {
            let mut companies =
                network[station].lines.iter().map(|&it| &network[network[it].company]);
            if !companies.any(|other| other.name == company) {
                return Err(fault(&en, format_args!("{company} has no line to its station")));
            }
            Ok((company, WayOut { exit: Some(exit_signed(sign)?), walk }))
        };
        Ok(Place {
            station,
            way_out: WayOut { exit: exit.map(exit_signed).transpose()?, walk },
            other_ways_out: by.into_iter().map(other_way_out).collect::<Result<_, Fault>>()?,
            sv: sv.unwrap_or_else(|| en.clone()),
            aliases: also,
            is_released: released,
            kind,
            en,
            ja,
            kana,
            bus,
            picture,
        })
    }
}

fn station_called(key: &str, place: &str, network: &Network) -> Result<StationId, Fault> {
    let station = network.station(key).filter(|&id| !network[id].lines.is_empty());
    station.ok_or_else(|| fault(place, format_args!("no train stops at `{key}`")))
}

fn fault(place: &str, cause: impl fmt::Display) -> Fault {
    Fault::new(FILE, place, cause)
}
