//! Rehearsing any real trip: choosing two stations, the route between them, its card, and stations
//! drawn to walk it in.

mod card;
mod connections;
mod direction;
mod label;
mod layout;
mod leg;
mod planner;
mod rehearsal;
mod route;
mod search;
#[cfg(test)]
mod tests;

pub use card::{CardAction, CardView, Sheet};
pub(crate) use connections::Connections;
pub use label::{Badge, Name};
pub use leg::{LegView, Note, NoteKind};
pub use planner::{Field, Listing, PlannerView, StationView};
pub use route::{Ride, Route, Walk};

use card::Card;
use planner::Planner;
use search::{LONGEST_QUERY, Miss};

use crate::Content;
use crate::event::{Ambience, Music};
use crate::game::{Context, Go, StartError, Viewing};
use crate::language::WordId;

/// An error lists no more stations than this.
const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    Planner(Planner),
    Card(Card),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    Planner(Box<PlannerView<'a>>),
    Card(Box<CardView<'a>>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Planner(_) => "trip",
            Self::Card(_) => "trip_card",
        }
    }
}

impl Screen {
    pub fn planner(_: &mut Context) -> Self {
        Self::Planner(Planner::default())
    }

    /// The card for a trip between two stations, by name.
    pub fn between(from: &str, to: &str, cx: &mut Context) -> Result<Self, StartError> {
        Ok(Self::Card(Card::new(route(from, to, cx.content)?, cx.viewing())))
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match self {
            Self::Planner(planner) => planner.step(cx),
            Self::Card(card) => card.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::Planner(planner) => View::Planner(Box::new(planner.view(cx))),
            Self::Card(card) => View::Card(Box::new(card.view(cx))),
        }
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { music: Some(Music::Board), ..Ambience::default() }
    }
}

/// Every station that a trip can begin or end at.
pub fn stations(content: &Content) -> impl Iterator<Item = WordId> {
    content.connections.stations.keys().copied()
}

/// The route between two stations, by any spelling of their names.
pub fn route(from: &str, to: &str, content: &Content) -> Result<Route, StartError> {
    let (from, to) = (station(from, content)?, station(to, content)?);
    Route::find(from, to, content).ok_or_else(|| {
        let (start, end) = (listed(&[from], content), listed(&[to], content));
        StartError(if from == to {
            format!("both names mean the same station, {start}: a trip needs two")
        } else {
            format!("no trains lead from {start} to {end}")
        })
    })
}

fn station(name: &str, content: &Content) -> Result<WordId, StartError> {
    content.connections.gazetteer.find(name).map_err(|miss| {
        let name: String = name.chars().take(LONGEST_QUERY).collect();
        StartError(match miss {
            Miss::Several(all) => {
                format!("`{name}` fits several stations: {}", listed(&all, content))
            }
            Miss::Unknown { nearest } if nearest.is_empty() => {
                format!("`{name}` is not a station's name, such as Shinjuku or 新宿")
            }
            Miss::Unknown { nearest } => {
                format!("no station is called `{name}`; the nearest: {}", listed(&nearest, content))
            }
        })
    })
}

fn listed(stations: &[WordId], content: &Content) -> String {
    let words = stations.iter().take(MOST_LISTED).map(|&station| &content.dictionary[station]);
    let names = words.map(|word| format!("{} ({})", word.en, word.ja));
    let more = (stations.len() > MOST_LISTED)
        .then(|| format!("and {} more", stations.len() - MOST_LISTED));
    names.chain(more).collect::<Vec<_>>().join(", ")
}
