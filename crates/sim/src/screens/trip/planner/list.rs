//! What the planner lists: a line's stations, or an index that reaches any station in a few steps.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::base::menu::Cursor;
use crate::base::order::Order;
use crate::content::Content;
use crate::language::WordId;
use crate::transit::guide::{PlaceKind, Spot};
use crate::transit::network::{LineId, StationId};

/// About the root of the number of stations, so that neither list is long.
const PAGE: usize = 36;

/// Left and right go through these. The indexes come last, and so lie just left of the first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    Line(LineId),
    Index(Index),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Index {
    Alphabet,
    Companies,
    Places,
    Map,
}

impl Index {
    pub const ALL: [Self; 4] = [Self::Alphabet, Self::Companies, Self::Places, Self::Map];
}

impl Tab {
    pub fn all(content: &Content) -> Vec<Self> {
        let lines = content.network.railways().map(|(id, _)| Self::Line(id));
        lines.chain(Index::ALL.map(Self::Index)).collect()
    }

    pub fn rows(self, content: &Content) -> Vec<Row> {
        match self {
            Self::Line(id) => content.network[id].stops.iter().map(|it| station(it.id)).collect(),
            Self::Index(Index::Alphabet) => alphabet(content),
            Self::Index(Index::Companies) => companies(content),
            Self::Index(Index::Places) => kinds(content),
            Self::Index(Index::Map) => {
                content.scenery.hubs.iter().map(|&id| Row::Hub(id)).collect()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Spot(Spot),
    /// Leads to its tab.
    Line(LineId),
    /// Opens the map there.
    Hub(StationId),
    Folder(Heading, Vec<Row>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    /// The first and the last name, as at the top of a dictionary's page.
    Page(WordId, WordId),
    /// The company that runs this line.
    Company(LineId),
    Kind(PlaceKind),
}

#[derive(Clone, Debug, Hash)]
pub(super) struct List {
    pub rows: Vec<Row>,
    pub cursor: Cursor,
}

impl List {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, cursor: Cursor::default() }
    }

    pub fn selected(&self) -> Option<&Row> {
        self.rows.get(self.cursor.index())
    }
}

fn station(id: StationId) -> Row {
    Row::Spot(Spot::Station(id))
}

fn alphabet(content: &Content) -> Vec<Row> {
    let name = |id: StationId| content.network[id].name;
    let mut stations: Vec<_> = content.network.stations().map(|(id, _)| id).collect();
    stations.order_by(|&id| {
        content.dictionary[name(id)].en.replace(['-', ' ', '\''], "").to_lowercase()
    });
    let page = |ids: &[StationId]| {
        let heading = Heading::Page(name(ids[0]), name(ids[ids.len() - 1]));
        Row::Folder(heading, ids.iter().copied().map(station).collect())
    };
    stations.chunks(PAGE).map(page).collect()
}

/// The largest first. One with a single line is listed as that line.
fn companies(content: &Content) -> Vec<Row> {
    let mut companies = BTreeMap::<_, Vec<_>>::new();
    for (id, line) in content.network.railways() {
        companies.entry(&content.network[line.company].name).or_default().push(id);
    }
    let mut companies: Vec<_> = companies.into_values().collect();
    companies.order_by(|lines| Reverse(lines.len()));
    let row = |lines: Vec<LineId>| match lines[..] {
        [line] => Row::Line(line),
        _ => Row::Folder(Heading::Company(lines[0]), lines.into_iter().map(Row::Line).collect()),
    };
    companies.into_iter().map(row).collect()
}

fn kinds(content: &Content) -> Vec<Row> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (id, place) in content.guide.places() {
        places.entry(place.kind).or_default().push(Row::Spot(Spot::Place(id)));
    }
    places.into_iter().map(|(kind, rows)| Row::Folder(Heading::Kind(kind), rows)).collect()
}
