//! A line, with its stations in order.

use serde::Deserialize;

use super::{CompanyId, StationId};
use crate::base::edition::Edition;
use crate::base::units::Percent;
use crate::language::WordId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(pub(super) u16);

/// What runs on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Commuter,
    Subway,
    Express,
    Monorail,
    Tram,
    Bus,
}

/// Along a line's list of stations, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    Forward,
    Backward,
}

impl Heading {
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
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
    /// Its name.
    pub station: WordId,
    pub id: StationId,
    /// Such as `JY17`.
    pub number: Option<String>,
    /// A level's trains pass the stops that the line was not released with.
    pub(super) since: Edition,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub id: String,
    pub name: WordId,
    pub company: CompanyId,
    pub style: Style,
    /// The kind of train that a level runs on it, such as 各駅停車. A bus has none.
    pub kind: Option<WordId>,
    /// The letters on its badge.
    pub code: String,
    pub colour: Colour,
    pub is_loop: bool,
    /// What signs call the forward and the backward direction: 外回り and 内回り.
    pub(super) headings: Option<[WordId; 2]>,
    /// Its length, as a share of the straight lines from station to station.
    pub(super) bends: Percent,
    pub since: Edition,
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
