//! The free passage, and the lining up of wings and exits along it.

use std::collections::BTreeMap;

use super::sketch::{Purpose, ROAD, Sketch, Spot};
use super::{Commission, Section, Side, WayOut, Wing, street, toss, wing};
use crate::base::rng::Rng;

/// The rows of the passage, which begin at 0.
pub const WIDTH: i32 = 4;
/// The row that its paving runs along.
pub const MIDDLE: i32 = 2;
/// The tiles of wall between two parts, from side to side and from top to bottom.
const APART: i32 = 2;
/// The least way along the passage from one junction to the next.
const STAGGER: i32 = 6;

/// What opens onto the passage.
#[derive(Clone, Copy)]
enum Part<'a> {
    Wing(&'a Wing<'a>, Side),
    WayOut(&'a WayOut),
}

/// How far east each row of each level is taken.
#[derive(Default)]
struct Frontier(BTreeMap<(i32, i32), i32>);

impl Frontier {
    /// Moves a part east until it is clear of those before it, and says how far that was.
    fn fit(&mut self, part: &Sketch, least: i32) -> i32 {
        let rows = part.rows();
        let needs = rows.iter().flat_map(|(&(level, y), span)| {
            let near = self.0.range((level, y - APART)..=(level, y + APART));
            near.map(|(_, taken)| taken + APART + 1 - span.start())
        });
        let x = needs.fold(least, i32::max);
        self.0.extend(rows.into_iter().map(|(row, span)| (row, x + span.end())));
        x
    }

    /// The east end of all that borders on the passage.
    fn end(&self) -> i32 {
        [-1, WIDTH].iter().filter_map(|&y| self.0.get(&(0, y))).fold(0, |end, &x| end.max(x))
    }
}

pub fn draw(job: &Commission, section: Section, rng: &mut Rng) -> Sketch {
    let is_end = |way: &WayOut| matches!(way.side, Side::West | Side::East);
    if let (Section::HALT, [wing], [west, east]) = (section, &job.wings[..], &job.ways_out[..])
        && is_end(west)
        && is_end(east)
    {
        return roadside(job, wing, [west, east]);
    }
    let (mut sketch, mut frontier) = (Sketch::default(), Frontier::default());
    frontier.0.extend([-1, WIDTH].map(|y| ((0, y), -APART - 1)));
    let (mut junctions, mut end) = (Vec::<(i32, Side)>::new(), None);
    let mut has_lift = false;
    for part in order(job, rng) {
        let last = junctions.last().filter(|(_, side)| *side != Side::West);
        let next = last.map_or(0, |(x, _)| x + STAGGER);
        let (drawn, side) = match part {
            Part::Wing(own, side) => (wing::draw(job, own, side, section), side),
            Part::WayOut(way) => {
                let side = side_of(way, section, junctions.is_empty(), end.is_none(), rng);
                let needs_lift = !way.is_shinkansen() && !std::mem::replace(&mut has_lift, true);
                (street::draw(job, way, side, section.street, needs_lift), side)
            }
        };
        let drawn = if side == Side::South { drawn.moved(0, WIDTH - 1) } else { drawn };
        let x = match side {
            Side::West => 0,
            Side::East => *end.insert(frontier.fit(&drawn, frontier.end())),
            Side::North | Side::South => frontier.fit(&drawn, next),
        };
        if side == Side::West {
            frontier.0.extend(drawn.rows().into_iter().map(|(row, span)| (row, *span.end())));
        }
        sketch.add(drawn.moved(x, 0));
        junctions.push((x, side));
    }
    let corner = Spot { level: 0, x: 0, y: 0 };
    sketch.open(Purpose::Arcade, corner.room(end.unwrap_or(frontier.end()) + 1, WIDTH));
    join(&mut sketch, job, &junctions);
    sketch
}

/// A halt with an exit each way needs no passage: its gates open onto the street itself.
fn roadside(job: &Commission, wing: &Wing, [west, east]: [&WayOut; 2]) -> Sketch {
    const REACH: i32 = 13;
    let mut sketch = wing::draw(job, wing, Side::North, Section::HALT);
    let street = Spot { level: 0, x: -REACH, y: 0 }.room(2 * REACH + 1, WIDTH - 1);
    sketch.open(Purpose::Street, street);
    sketch.fill(street.at(-1, street.h).room(street.w + 2, 2), ROAD);
    for (way, x, inward) in [(west, 0, 1), (east, street.w - 1, -1)] {
        street::corner(&mut sketch, street.at(x, 1), way);
        sketch.pave(street.at(REACH, 0), street.at(x, 1));
        sketch.post(street.at(x + 5 * inward, 0), [job.lines(), job.exits()].concat());
    }
    sketch
}

/// From west to east: the wings by turns to the north and south, and the exits spread among them.
fn order<'a>(job: &'a Commission, rng: &mut Rng) -> Vec<Part<'a>> {
    let mut wings: Vec<_> = job.wings.iter().collect();
    rng.shuffle(&mut wings);
    let sides = [Side::North, Side::South].into_iter().cycle();
    let mut parts: Vec<_> = job.ways_out.iter().map(Part::WayOut).collect();
    let gaps = parts.len().saturating_sub(1);
    for (number, (wing, side)) in wings.into_iter().zip(sides).enumerate() {
        let exits_before = 1 + gaps * (2 * number + 1) / (2 * job.wings.len());
        parts.insert((exits_before + number).min(parts.len()), Part::Wing(wing, side));
    }
    parts
}

/// Only a street on the passage's own level can lie at one of its ends.
fn side_of(way: &WayOut, section: Section, is_first: bool, is_open: bool, rng: &mut Rng) -> Side {
    match way.side {
        Side::West if section.street == 0 && is_first => Side::West,
        Side::East if section.street == 0 && is_open => Side::East,
        Side::West | Side::East if toss(rng) => Side::North,
        Side::West | Side::East => Side::South,
        side => side,
    }
}

/// Lays the paving from junction to junction, and signs each with every line and every exit.
fn join(sketch: &mut Sketch, job: &Commission, junctions: &[(i32, Side)]) {
    let middle = |x| Spot { level: 0, x, y: MIDDLE };
    let mut last = None;
    for &(x, side) in junctions {
        match side {
            Side::North => sketch.pave(middle(x), Spot { y: 0, ..middle(x) }),
            Side::South => sketch.pave(middle(x), Spot { y: WIDTH - 1, ..middle(x) }),
            Side::West | Side::East => {}
        }
        sketch.pave(middle(last.replace(x).unwrap_or(x)), middle(x));
    }
    for &(x, _) in junctions.iter().filter(|(_, side)| matches!(side, Side::North | Side::South)) {
        sketch.post(middle(x).moved(1, -1), job.lines());
        sketch.post(middle(x).moved(-1, 1), job.exits());
    }
}
