//! Greater Tokyo's stations, the lines between them, the trains that run on those, and their fares.

mod fares;
mod file;
mod itinerary;
mod line;
mod services;
mod station;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Index;

pub use fares::{Company, CompanyId, Fare};
pub use itinerary::{Call, Itinerary, Verdict};
pub use line::{Colour, Heading, Line, LineId, Stop, Style};
pub(crate) use services::Departure;
pub use services::{Minutes, Pattern, Service, Services};
pub use station::{Point, Station, StationId};

use crate::language::WordId;

#[derive(Clone, Debug)]
pub struct Network {
    lines: Vec<Line>,
    stations: Vec<Station>,
    /// By what the data files call them.
    station_keys: BTreeMap<String, StationId>,
    companies: Vec<Company>,
    services: Services,
}

impl Network {
    pub fn lines(&self) -> impl Iterator<Item = (LineId, &Line)> {
        (0..).map(LineId).zip(&self.lines)
    }

    /// Every line but the buses.
    pub fn railways(&self) -> impl Iterator<Item = (LineId, &Line)> {
        self.lines().filter(|(_, line)| line.style != Style::Bus)
    }

    pub fn find(&self, id: &str) -> Option<LineId> {
        self.lines().find(|(_, line)| line.id == id).map(|(id, _)| id)
    }

    /// The stations that trains stop at.
    pub fn stations(&self) -> impl Iterator<Item = (StationId, &Station)> {
        self.all_stops().filter(|(_, station)| !station.lines.is_empty())
    }

    /// A station as the data files write it: `早稲田`, and its namesake `早稲田/toei-arakawa`.
    pub fn station(&self, key: &str) -> Option<StationId> {
        self.station_keys.get(key).copied()
    }

    /// What [`Self::station`] finds it by.
    pub fn key(&self, id: StationId) -> &str {
        &self[id].key
    }

    /// The stations and bus stops of this name, the one that goes by the name alone first.
    pub fn named(&self, name: WordId) -> impl Iterator<Item = StationId> {
        self.all_stops().filter(move |(_, station)| station.name == name).map(|(id, _)| id)
    }

    /// Whether another station goes by its name alone, so that it is asked for with its line.
    pub fn is_namesake(&self, id: StationId) -> bool {
        self.named(self[id].name).next() != Some(id)
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    /// How long a list must be to have an entry at each [`StationId::index`].
    pub(crate) fn station_count(&self) -> usize {
        self.stations.len()
    }

    fn all_stops(&self) -> impl Iterator<Item = (StationId, &Station)> {
        (0..).map(StationId).zip(&self.stations)
    }
}

impl Index<LineId> for Network {
    type Output = Line;

    fn index(&self, id: LineId) -> &Line {
        &self.lines[usize::from(id.0)]
    }
}

impl Index<StationId> for Network {
    type Output = Station;

    fn index(&self, id: StationId) -> &Station {
        &self.stations[id.index()]
    }
}

impl Index<CompanyId> for Network {
    type Output = Company;

    fn index(&self, id: CompanyId) -> &Company {
        &self.companies[usize::from(id.0)]
    }
}
