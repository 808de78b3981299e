//! One company's wing. It is drawn with its trains to the north and its way in at the origin, and
//! then turned to fit.

use super::sketch::{Sketch, Spot};
use super::{Bank, Commission, Section, Side, Wing, lines, toss};
use crate::base::rng::Rng;

/// A sign to more tracks than this names their lines instead.
const MOST_TRACKS_LISTED: usize = 3;
/// The entry that leads out through the gates.
pub const WAY_OUT: &str = "gate 出口";

pub struct Architect<'a> {
    pub job: &'a Commission<'a>,
    pub wing: &'a Wing<'a>,
    pub section: Section,
    pub sketch: Sketch,
    pub rng: Rng,
    pub is_mirrored: bool,
    /// It will be turned to lie south of the passage.
    pub is_flipped: bool,
}

pub fn draw(job: &Commission, wing: &Wing, side: Side, section: Section) -> Sketch {
    let mut rng = job.seed.rng(wing.company);
    let (is_mirrored, is_flipped) = (toss(&mut rng), side == Side::South);
    let sketch = Sketch::default();
    let mut architect = Architect { job, wing, section, sketch, rng, is_mirrored, is_flipped };
    let banks = &wing.banks;
    let underground = banks.iter().filter(|bank| bank.is_underground()).count();
    let concourse = match banks.len() {
        _ if (1..banks.len()).contains(&underground) => architect.interchange(),
        _ if banks.iter().all(|bank| bank.departures == 1) => architect.terminus(),
        1 if section == Section::HALT => architect.halt(),
        1 if architect.toss() => architect.mezzanine(),
        _ => architect.crossing(),
    };
    let way_in = architect.gates(&concourse);
    architect.sketch.turned(way_in, is_mirrored, is_flipped)
}

impl Architect<'_> {
    pub fn toss(&mut self) -> bool {
        toss(&mut self.rng)
    }

    /// From 0 for one line to 2 for three or more.
    pub fn size(&self) -> i32 {
        (self.wing.banks.len() as i32 - 1).min(2)
    }

    /// A sign to all the company's trains: each track if there is room, or else each line.
    pub fn trains(&self) -> Vec<String> {
        let tracks = tracks(&self.wing.banks);
        if tracks.len() <= MOST_TRACKS_LISTED { tracks } else { lines(&self.wing.banks) }
    }

    /// A sign to each track of a bank's line.
    pub fn tracks_of(&self, bank: &Bank) -> Vec<String> {
        tracks(self.wing.banks.iter().filter(|other| other.line == bank.line))
    }

    /// A sign for those who leave a bank: the way out, and the company's other lines.
    pub fn away_from(&self, bank: &Bank) -> Vec<String> {
        let others = lines(self.wing.banks.iter().filter(|other| other.line != bank.line));
        [WAY_OUT.into()].into_iter().chain(others).collect()
    }

    /// The same, and the line's tracks that are not at this platform.
    pub fn leaving(&self, bank: &Bank, platform: Spot) -> Vec<String> {
        let here = [-1, 1].map(|dy| self.sketch.get(platform.moved(0, dy)).to_string());
        let mut entries = self.all_from(bank);
        entries.retain(|entry| !here.contains(entry));
        entries
    }

    /// The way out, the other lines and every track of this one.
    pub fn all_from(&self, bank: &Bank) -> Vec<String> {
        [self.away_from(bank), self.tracks_of(bank)].concat()
    }
}

fn tracks<'a>(banks: impl IntoIterator<Item = &'a Bank>) -> Vec<String> {
    let marks = banks.into_iter().flat_map(|bank| bank.tracks.iter().take(bank.departures));
    marks.map(char::to_string).collect()
}
