//! Draws a station, the same way each time for the same name.
//!
//! One free passage runs from west to east. Each company has a wing to the north or south of it: a
//! ticket hall, gates, a concourse and platforms. Between the wings, the exits lead to their streets.

mod furniture;
mod gates;
mod passage;
mod platforms;
mod sketch;
mod street;
mod wing;

use crate::base::rng::{Rng, Seed};
use crate::base::units::Percent;
use crate::place::leg::Street;
use crate::scenario::level::file::{ExitFile, LegFile};
use crate::transit::network::Style;

/// What the architect is told.
pub(super) struct Commission<'a> {
    pub seed: Seed,
    pub wings: Vec<Wing<'a>>,
    /// From west to east.
    pub ways_out: Vec<WayOut>,
    /// From 0 for a local stop to 3 for a great hub.
    pub size: i32,
    pub is_airport: bool,
    pub is_rural: bool,
    /// Its theme's landmark really stands here.
    pub has_landmark: bool,
}

/// One company's part of a station.
pub(super) struct Wing<'a> {
    pub company: &'a str,
    pub banks: Vec<Bank>,
}

/// The platforms of one line that lie together.
#[derive(Clone, Debug)]
pub(super) struct Bank {
    pub line: String,
    /// The characters of one or two platforms.
    pub tracks: Vec<char>,
    /// How many of them, from the first, have trains to board.
    pub departures: usize,
    pub style: Style,
}

pub(super) struct WayOut {
    pub side: Side,
    /// One, or all the Shinkansen lines.
    pub exits: Vec<ExitFile>,
    /// The yellow boards' entries for the places outside it.
    pub listed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    West,
    East,
    North,
    South,
}

impl Bank {
    pub fn is_underground(&self) -> bool {
        self.style == Style::Subway
    }
}

impl WayOut {
    pub fn is_shinkansen(&self) -> bool {
        self.exits.iter().any(|exit| exit.street == Street::Shinkansen)
    }

    fn entries(&self) -> Vec<String> {
        self.exits.iter().map(ExitFile::entry).collect()
    }

    /// Its entries with the places outside, if any are known.
    fn yellow_entries(&self) -> Vec<String> {
        if self.listed.is_empty() { self.entries() } else { self.listed.clone() }
    }
}

impl Commission<'_> {
    fn banks(&self) -> impl Iterator<Item = &Bank> {
        self.wings.iter().flat_map(|wing| &wing.banks)
    }

    /// A sign to every line of the station.
    fn lines(&self) -> Vec<String> {
        lines(self.banks())
    }

    /// A sign to every exit.
    fn exits(&self) -> Vec<String> {
        self.ways_out.iter().flat_map(WayOut::entries).collect()
    }
}

fn lines<'a>(banks: impl IntoIterator<Item = &'a Bank>) -> Vec<String> {
    let mut lines: Vec<_> = banks.into_iter().map(|bank| format!("line {}", bank.line)).collect();
    lines.dedup();
    lines
}

/// The levels of the street and of the railway's tracks, counted from the gates. Subways lie below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Section {
    street: i32,
    tracks: i32,
}

impl Section {
    /// The gates open straight onto a platform, and a footbridge leads to the other.
    const HALT: Self = Self { street: 0, tracks: 0 };
    const OVERBRIDGE: Self = Self { street: -1, tracks: -1 };
    const UNDERPASS: Self = Self { street: 1, tracks: 1 };
    const VIADUCT: Self = Self { street: 0, tracks: 1 };
    const TUNNEL: Self = Self { street: 1, tracks: -1 };

    fn of(job: &Commission, rng: &mut Rng) -> Self {
        let has = |style| job.banks().any(|bank| bank.style == style);
        let is_terminus = job.banks().all(|bank| bank.departures == 1);
        let sections: &[Self] = match job.banks().count() {
            _ if job.is_airport || job.banks().all(Bank::is_underground) => &[Self::TUNNEL],
            // Streets overhead leave more room for the wings, and so keep the passage short.
            _ if job.wings.len() > 2 => &[Self::UNDERPASS],
            _ if is_terminus || has(Style::Monorail) || has(Style::Subway) => &[Self::VIADUCT],
            1 if has(Style::Tram) || job.is_rural => &[Self::HALT],
            1 if job.size == 0 => &[Self::HALT, Self::OVERBRIDGE, Self::VIADUCT, Self::UNDERPASS],
            _ => &[Self::OVERBRIDGE, Self::VIADUCT, Self::UNDERPASS],
        };
        sections[rng.index(sections.len())]
    }
}

/// Fills in a leg's floors, signs and places.
pub(super) fn draw(job: &Commission, leg: &mut LegFile) {
    let mut rng = job.seed.rng("layout");
    let section = Section::of(job, &mut rng);
    let mut sketch = passage::draw(job, section, &mut rng);
    furniture::furnish(&mut sketch, job, &mut rng);
    sketch.finish(section.street, leg);
}

fn toss(rng: &mut Rng) -> bool {
    rng.chance(Percent(50))
}
