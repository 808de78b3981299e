//! Tokyo's lines, with their stations in order.

mod itinerary;

use std::ops::Index;

use serde::Deserialize;

pub use itinerary::{Call, Itinerary, Verdict};

use crate::base::files::{Fault, Files};
use crate::language::{Dictionary, UnknownWord, WordId};

const FILE: &str = "data/network.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(u16);

/// What runs on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Commuter,
    Subway,
    Express,
    Monorail,
    Bus,
}

/// Along a line's list of stations, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, r, g, b] =
            rgb.ok_or(format!("`{text}` is not a colour such as #80C342"))?.to_be_bytes();
        Ok(Self([r, g, b]))
    }
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub station: WordId,
    /// Such as `JY17`.
    pub number: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub id: String,
    pub name: WordId,
    pub style: Style,
    /// The letters on its badge.
    pub code: String,
    pub colour: Colour,
    pub is_loop: bool,
    /// What signs call the forward and the backward direction: 外回り and 内回り.
    headings: Option<[WordId; 2]>,
    pub stops: Vec<Stop>,
}

impl Line {
    pub(crate) fn heading_name(&self, heading: Heading) -> Option<WordId> {
        self.headings.map(|names| names[heading as usize])
    }

    pub fn serves(&self, station: WordId) -> bool {
        self.positions(station).next().is_some()
    }

    /// Where in the list a station stands. A line with a tail passes one of them twice.
    pub fn positions(&self, station: WordId) -> impl Iterator<Item = usize> {
        (0..self.stops.len()).filter(move |&at| self.stops[at].station == station)
    }

    /// The positions after this one, to the end of the line or once round the loop.
    pub(crate) fn onward(
        &self,
        from: usize,
        heading: Heading,
    ) -> impl Iterator<Item = usize> + use<> {
        let len = self.stops.len();
        let count = match heading {
            _ if self.is_loop => len - 1,
            Heading::Forward => len.saturating_sub(from + 1),
            Heading::Backward => from,
        };
        (1..=count).map(move |n| {
            if heading == Heading::Forward { (from + n) % len } else { (from + len - n) % len }
        })
    }
}

#[derive(Clone, Debug)]
pub struct Network(Vec<Line>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NetworkFile {
    lines: Vec<LineRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineRow {
    id: String,
    ja: String,
    style: Style,
    code: String,
    colour: Colour,
    #[serde(default, rename = "loop")]
    is_loop: bool,
    headings: Option<Headings>,
    stations: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Headings {
    forward: String,
    backward: String,
}

impl LineRow {
    fn resolve(self, dictionary: &Dictionary) -> Result<Line, UnknownWord> {
        let Self { id, ja, style, code, colour, is_loop, headings, stations } = self;
        let stop = |(ja, number): (String, String)| {
            Ok(Stop {
                station: dictionary.find(&ja)?,
                number: Some(number).filter(|number| !number.is_empty()),
            })
        };
        let headings = headings
            .map(|h| Ok([dictionary.find(&h.forward)?, dictionary.find(&h.backward)?]))
            .transpose()?;
        let stops = stations.into_iter().map(stop).collect::<Result<_, _>>()?;
        Ok(Line { id, name: dictionary.find(&ja)?, style, code, colour, is_loop, headings, stops })
    }
}

impl Network {
    pub(crate) fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let lines = files.json::<NetworkFile>(FILE)?.lines.into_iter().map(|row| {
            let place = format!("line {}", row.id);
            if row.stations.len() < 2 {
                return Err(Fault::new(FILE, place, "a line needs two stations"));
            }
            row.resolve(dictionary).map_err(|cause| Fault::new(FILE, place, cause))
        });
        lines.collect::<Result<_, _>>().map(Self)
    }

    pub fn lines(&self) -> impl Iterator<Item = (LineId, &Line)> {
        self.0.iter().enumerate().map(|(index, line)| (LineId(index as u16), line))
    }

    pub fn find(&self, id: &str) -> Option<LineId> {
        self.lines().find(|(_, line)| line.id == id).map(|(id, _)| id)
    }
}

impl Index<LineId> for Network {
    type Output = Line;

    fn index(&self, id: LineId) -> &Line {
        &self.0[usize::from(id.0)]
    }
}
