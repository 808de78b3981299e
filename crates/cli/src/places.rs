//! `metro-cli places`: the sights, hotels and day trips that a trip can begin or end at.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::trip::{Exit, Place, PlaceKind};

use crate::output::Output;

#[derive(Serialize)]
struct Row<'a> {
    en: &'a str,
    sv: &'a str,
    ja: &'a str,
    kind: PlaceKind,
    station: &'a str,
    exit: Option<&'a str>,
    walk: u8,
    bus: Option<u8>,
    #[serde(skip)]
    for_people: String,
}

impl<'a> Row<'a> {
    fn new(place: &'a Place, content: &'a Content) -> Self {
        let Place { en, sv, ja, way_out, .. } = place;
        let station = &content.dictionary[content.network[place.station].name];
        let directions = place.directions(way_out);
        Self {
            en,
            sv,
            ja,
            kind: place.kind,
            station: &station.ja,
            exit: way_out.exit.as_ref().map(Exit::sign),
            walk: way_out.walk,
            bus: place.bus,
            for_people: format!("{en}: get off at {} ({}). {directions}", station.en, station.ja),
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.for_people)
    }
}

pub fn run(content: &Content, out: Output) -> anyhow::Result<()> {
    let rows: Vec<_> = content.guide.places().map(|(_, place)| Row::new(place, content)).collect();
    Ok(out.list(&rows)?)
}
