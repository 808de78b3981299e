//! A long sign summed up for its board, as Tokyo's are: one arrow, and then every line or every exit
//! that lies that way.

use super::row::{Lettering, Mark, Paint, Row};
use crate::base::input::Direction;
use crate::base::pixels::Face;
use crate::language::Pictogram;
use crate::place::leg::{Emblem, Leg, Sign, SignLine};
use crate::transit::world::World;

const MOST_BADGES: usize = 7;
/// The widest that the exits of one row may be, in pixels.
const WIDEST: i32 = 104;
const BETWEEN_EXITS: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Line,
    Exit,
    /// It shares its row with no other.
    Other(usize),
}

/// `alone` writes the row of a line that has it to itself.
pub(super) fn rows(
    sign: &Sign,
    alone: impl Fn(&SignLine) -> Row,
    leg: &Leg,
    world: World,
) -> Vec<Row> {
    let mut groups = Vec::<((Kind, Option<Direction>), Vec<&SignLine>)>::new();
    for (number, line) in sign.lines.iter().enumerate() {
        let is_a_track = leg.platforms.iter().any(|it| it.heading.text == line.text);
        let kind = match line.emblem {
            Emblem::Line(_) if !is_a_track => Kind::Line,
            _ if exit_of(line, leg, world).is_some() => Kind::Exit,
            _ => Kind::Other(number),
        };
        match groups.iter_mut().find(|(key, _)| *key == (kind, line.arrow)) {
            Some((_, lines)) => lines.push(line),
            None => groups.push(((kind, line.arrow), vec![line])),
        }
    }
    let rows = groups.into_iter().flat_map(|((kind, arrow), lines)| match (kind, &lines[..]) {
        (Kind::Exit, _) => exits(arrow, &lines, leg, world),
        (_, [line]) => vec![alone(line)],
        _ => lines.chunks(MOST_BADGES).map(|lines| badges(arrow, lines, world)).collect(),
    });
    rows.collect()
}

fn badges(arrow: Option<Direction>, lines: &[&SignLine], world: World) -> Row {
    let marks = lines.iter().map(|line| Mark::of(line.emblem, world.network));
    marks.fold(Row::new(Paint::Trains).with_arrow(arrow), Row::with_mark)
}

fn exits(arrow: Option<Direction>, lines: &[&SignLine], leg: &Leg, world: World) -> Vec<Row> {
    let mut signs: Vec<_> =
        lines.iter().filter_map(|it| Some(exit_of(it, leg, world)?.0)).collect();
    signs.dedup();
    let fresh =
        || Row::new(Paint::Exit).with_arrow(arrow).with_mark(Mark::Pictogram(Pictogram::Exit));
    let (mut rows, mut row, mut taken) = (Vec::new(), fresh(), 0);
    for sign in signs {
        let width = world.letters.width(&sign, Face::Bold) + BETWEEN_EXITS;
        if taken > 0 && taken + width > WIDEST {
            rows.push(std::mem::replace(&mut row, fresh()));
            taken = 0;
        }
        row = row.with_column(Lettering::new(sign).face(Face::Bold), width);
        taken += width;
    }
    rows.push(row);
    rows
}

/// The sign of the exit that a line points to, and the place outside it that the line names.
pub(crate) fn exit_of(
    line: &SignLine,
    leg: &Leg,
    world: World,
) -> Option<(String, Option<String>)> {
    if line.emblem != Emblem::Pictogram(Pictogram::Exit) {
        return None;
    }
    let mut words: Vec<_> = line.text.0.iter().map(|token| world.dictionary.spell(token)).collect();
    if words.first().is_some_and(|word| word == "出口") {
        words.remove(0);
    }
    let length =
        (1..=words.len()).rfind(|&length| leg.exit(&words[..length].concat()).is_some())?;
    let (sign, place) = words.split_at(length);
    Some((sign.concat(), (!place.is_empty()).then(|| place.concat())))
}
