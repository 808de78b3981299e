//! Planning any real trip: choosing two stations, and the card for the route between them.

mod board;
mod card;
mod label;
mod leg;
mod page;
mod planner;
#[cfg(test)]
mod tests;

pub use board::{Advice, BoardRow, BoardWord};
pub use card::{CardAction, CardView, Sheet};
pub use label::{Badge, Name};
pub use leg::{LegView, Note, NoteKind};
pub use planner::{Field, Listing, PlannerView, StationView};

use std::collections::BTreeSet;

use card::Card;
use planner::Planner;

use crate::base::event::{Ambience, Music};
use crate::content::Content;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::play::options::StartError;
use crate::screens::go::Go;
use crate::transit::routing::search::{LONGEST_QUERY, Miss};
use crate::transit::routing::{Railways, Route};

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

    pub fn card(route: Route, cx: &Context) -> Self {
        Self::Card(Card::new(route, cx.viewing()))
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
    let names = content.network.stations().map(|(_, station)| station.name);
    names.collect::<BTreeSet<_>>().into_iter()
}

/// The route between two stations, by any spelling of their names.
pub fn route(from: &str, to: &str, content: &Content) -> Result<Route, StartError> {
    let (from, to) = (station(from, content)?, station(to, content)?);
    between(from, to, content).ok_or_else(|| {
        let (start, end) = (listed(&[from], content), listed(&[to], content));
        StartError(if from == to {
            format!("both names mean the same station, {start}: a trip needs two")
        } else {
            format!("no trains lead from {start} to {end}")
        })
    })
}

fn between(from: WordId, to: WordId, content: &Content) -> Option<Route> {
    let station = |name| content.network.named(name).next();
    Route::find(station(from)?, station(to)?, content.into())
}

fn station(name: &str, content: &Content) -> Result<WordId, StartError> {
    Railways::from(content).gazetteer().find(name).map_err(|miss| {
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
