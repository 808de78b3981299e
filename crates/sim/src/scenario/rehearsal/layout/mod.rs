//! Draws a station round its platforms, the same way each time for the same name.
//!
//! The trains lie to the north, behind one paid concourse. South or east of it come the gates and
//! the ticket hall, and south of that the way in from the street. Half of all stations are mirrored.

mod frontage;
mod furniture;
mod platforms;
mod sketch;

use sketch::Sketch;

use crate::base::rng::{Rng, Seed};
use crate::base::units::Percent;
use crate::scenario::level::file::LegFile;
use crate::transit::network::Style;

/// A sign with more lines than this takes too long to read.
const SIGN_LINES: usize = 4;

/// The platforms of one line that lie together.
#[derive(Clone, Debug)]
pub(super) struct Bank {
    pub line: String,
    /// One or two digits.
    pub tracks: Vec<char>,
    /// How many of them, from the first, have trains to board.
    pub departures: usize,
    pub style: Style,
}

impl Bank {
    pub fn is_underground(&self) -> bool {
        self.style == Style::Subway
    }

    fn entries(&self) -> Vec<String> {
        self.tracks.iter().take(self.departures).map(char::to_string).collect()
    }
}

/// What a sign says of these platforms: each track if there is room, or else each line.
fn directory(banks: &[Bank], room: usize) -> Vec<String> {
    let tracks: Vec<_> = banks.iter().flat_map(Bank::entries).collect();
    let mut lines: Vec<_> = banks.iter().map(|bank| format!("line {}", bank.line)).collect();
    lines.dedup();
    if tracks.len() <= room { tracks } else { lines }
}

/// What the architect is told.
pub(super) struct Commission<'a> {
    pub seed: Seed,
    pub banks: Vec<Bank>,
    /// From 0 for a local stop to 3 for a great hub.
    pub size: i32,
    pub airport: bool,
    /// Its theme's landmark really stands here.
    pub landmark: bool,
    /// Whose gates they are, if all the lines are one company's.
    pub company: Option<&'a str>,
    /// What the exits lead to.
    pub sights: Vec<&'a str>,
    /// The digit of the platform where a traveller who changes here gets off.
    pub arrival: Option<char>,
}

/// How the platforms are reached from the concourse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// On the level, past the buffers.
    Terminus,
    /// By stairs in the concourse itself, which lies right over or under them.
    Mezzanine,
    /// By a passage across the tracks, with stairs to each.
    Crossing,
    /// By one passage for the railway above and another for the subway below.
    Interchange,
}

/// The levels of the street and of the nearest tracks, counted from the gates.
#[derive(Clone, Copy, Debug)]
struct Section {
    street: i32,
    tracks: i32,
}

impl Section {
    const OVERBRIDGE: Self = Self { street: -1, tracks: -1 };
    const UNDERPASS: Self = Self { street: 1, tracks: 1 };
    const VIADUCT: Self = Self { street: 0, tracks: 1 };
    const TUNNEL: Self = Self { street: 1, tracks: -1 };
}

struct Architect<'a> {
    job: &'a Commission<'a>,
    sketch: Sketch,
    rng: Rng,
    section: Section,
    mirrored: bool,
}

/// Fills in a leg's floors, signs and places.
pub(super) fn draw(job: &Commission, leg: &mut LegFile) {
    let mut rng = job.seed.rng("layout");
    let (form, section) = choose(job, &mut rng);
    let mirrored = rng.chance(Percent(50));
    let mut architect = Architect { job, sketch: Sketch::default(), rng, section, mirrored };
    let concourse = match form {
        Form::Terminus => architect.terminus(),
        Form::Mezzanine => architect.mezzanine(),
        Form::Crossing => architect.crossing(),
        Form::Interchange => architect.interchange(),
    };
    let way_in = architect.frontage(&concourse);
    architect.furnish();
    // Last, so that the rest is the same however the traveller comes.
    architect.arrive(way_in);
    architect.sketch.finish(section.street, mirrored, leg);
}

fn choose(job: &Commission, rng: &mut Rng) -> (Form, Section) {
    let banks = &job.banks;
    let underground = banks.iter().filter(|bank| bank.is_underground()).count();
    let mixed = (1..banks.len()).contains(&underground);
    let form = match banks.len() {
        _ if banks.iter().all(|bank| bank.departures == 1) => Form::Terminus,
        _ if mixed => Form::Interchange,
        1 if rng.chance(Percent(55)) => Form::Mezzanine,
        _ => Form::Crossing,
    };
    let sections: &[Section] = match form {
        _ if job.airport || underground == banks.len() => &[Section::TUNNEL],
        _ if banks.iter().any(|bank| bank.style == Style::Monorail) => &[Section::VIADUCT],
        Form::Terminus => &[Section::VIADUCT],
        Form::Interchange => &[Section::VIADUCT, Section::UNDERPASS],
        _ => &[Section::OVERBRIDGE, Section::VIADUCT, Section::UNDERPASS],
    };
    (form, sections[rng.index(sections.len())])
}

impl Architect<'_> {
    fn toss(&mut self) -> bool {
        self.rng.chance(Percent(50))
    }
}
