//! Real trips: planning and keeping them, their cards, today's errand, and how a journey went.

mod arrival;
mod board;
mod card;
mod daily;
mod diary;
mod keeping;
mod label;
mod leg;
mod map;
mod page;
mod place;
mod planner;
mod scroll;
mod sharing;
mod stamps;
#[cfg(test)]
mod tests;
mod wallet;

pub use arrival::{ArrivalAction, ArrivalView};
pub use board::{Advice, BoardRow, BoardWord};
pub use card::{CardAction, CardView, Sheet};
pub use daily::errand;
pub(crate) use diary::word as word_entry;
pub use diary::{DiaryKind, DiaryLine};
pub use label::{Badge, Name};
pub use leg::{LegView, Note, NoteKind};
pub use map::{Dot, MapView, Pixel, Track};
pub use place::PlaceView;
pub use planner::{Field, Index, Listing, Mark, PlannerView, RouteMapView, StationView};
pub(crate) use stamps::Award;
pub use stamps::StampView;
pub use wallet::{TicketView, WalletView};

use std::collections::BTreeSet;

use arrival::Arrival;
use card::Card;
use planner::{Leave, Planner};
use wallet::TicketWallet;

use crate::base::event::{Ambience, Music};
use crate::content::Content;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::play::options::StartError;
use crate::play::run::Report;
use crate::play::trip::Trip;
use crate::profile::diary::ErrandReport;
use crate::screens::go::{Go, To};
use crate::transit::guide::Spot;
use crate::transit::routing::Route;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Screen {
    Wallet(TicketWallet),
    Planner(Planner),
    Card(Card),
    Arrival(Box<Arrival>),
}

#[derive(Clone, Debug)]
pub enum View<'a> {
    Wallet(Box<WalletView<'a>>),
    Planner(Box<PlannerView<'a>>),
    Map(Box<RouteMapView<'a>>),
    Card(Box<CardView<'a>>),
    Arrival(Box<ArrivalView<'a>>),
}

impl View<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wallet(_) => "trips",
            Self::Planner(_) => "trip",
            Self::Map(_) => "trip_map",
            Self::Card(_) => "trip_card",
            Self::Arrival(_) => "result",
        }
    }
}

impl Screen {
    /// The kept trips, or the planner while there are none.
    pub fn first(cx: &mut Context) -> Self {
        if cx.save.trips.kept().is_empty() {
            Self::planner(cx)
        } else {
            Self::Wallet(TicketWallet::new(cx.viewing()))
        }
    }

    pub fn planner(cx: &mut Context) -> Self {
        Self::Planner(Planner::new(cx.content))
    }

    pub fn card(trip: Trip, cx: &Context) -> Self {
        Self::Card(Card::new(trip, cx.viewing()))
    }

    /// The card of today's errand.
    pub fn today(cx: &mut Context) -> Self {
        match errand(cx.session.today, cx.content) {
            Some(trip) => Self::Card(Card::of_the_day(trip, cx.viewing())),
            None => Self::planner(cx),
        }
    }

    pub fn arrival(report: Report, goal: Spot, cx: &mut Context) -> Self {
        Self::Arrival(Box::new(Arrival::new(report, goal, cx)))
    }

    /// Of the journey that has just come to its end.
    pub fn errands(&self) -> &[ErrandReport] {
        match self {
            Self::Arrival(arrival) => &arrival.diary().errands,
            _ => &[],
        }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        match self {
            Self::Planner(planner) => match planner.step(cx) {
                Some(Leave::With(trip)) => Go::Push(To::TripCard(trip)),
                Some(Leave::Back) => Go::Pop,
                None => Go::Stay,
            },
            Self::Wallet(wallet) => wallet.step(cx),
            Self::Card(card) => card.step(cx),
            Self::Arrival(arrival) => arrival.step(cx),
        }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> View<'a> {
        match self {
            Self::Planner(planner) => match planner.map_view(cx) {
                Some(map) => View::Map(Box::new(map)),
                None => View::Planner(Box::new(planner.view(cx))),
            },
            Self::Wallet(wallet) => View::Wallet(Box::new(wallet.view(cx))),
            Self::Card(card) => View::Card(Box::new(card.view(cx))),
            Self::Arrival(arrival) => View::Arrival(Box::new(arrival.view(cx))),
        }
    }

    pub fn ambience(&self) -> Ambience {
        // An arrival has its fanfare and its stamps to be heard.
        let music = (!matches!(self, Self::Arrival(_))).then_some(Music::Board);
        Ambience { music, ..Ambience::default() }
    }
}

/// Every station that a trip can begin or end at.
pub fn stations(content: &Content) -> impl Iterator<Item = WordId> {
    let names = content.network.stations().map(|(_, station)| station.name);
    names.collect::<BTreeSet<_>>().into_iter()
}

/// The route between two stations or places, by any spelling of their names.
pub fn route(from: &str, to: &str, content: &Content) -> Result<Route, StartError> {
    Trip::named(from, to, content).map(|trip| trip.route)
}
