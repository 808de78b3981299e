//! Reads a leg's rows of characters into a map.

use super::file::{LEGEND, LegFile, WHOLE_LEGEND};
use super::{Flaw, flaw};
use crate::place::map::{Map, Pos, Size, Tile, Track};

const MOST_FLOORS: usize = 8;
const LONGEST_SIDE: usize = 256;

pub(super) struct Floors {
    pub map: Map,
    /// Where each sign stands, and its character.
    pub sign_marks: Vec<(Pos, char)>,
}

impl Floors {
    pub fn read(file: &LegFile) -> Result<Self, Flaw> {
        let size = size(file)?;
        if let Some(mark) = file
            .signs
            .keys()
            .find(|&&mark| mark.is_ascii_digit() || fixed_tile(mark, file).is_some())
        {
            return Err(flaw(format!("sign {mark}"), "that character already stands for a tile"));
        }
        let (mut map, mut sign_marks) = (Map::new(size, Tile::Wall), Vec::new());
        let marks = file.floors.iter().flat_map(|floor| &floor.rows).flat_map(|row| row.chars());
        for (at, mark) in size.positions().zip(marks).filter(|&(_, mark)| mark != '#') {
            map[at] = tile(mark, file)
                .ok_or_else(|| flaw(at, format!("`{mark}` is no tile, platform or sign")))?;
            sign_marks.extend((map[at] == Tile::Sign).then_some((at, mark)));
        }
        check_stairs(&map)?;
        Ok(Self { map, sign_marks })
    }
}

fn fixed_tile(mark: char, file: &LegFile) -> Option<Tile> {
    let whole = WHOLE_LEGEND.iter().filter(|_| file.id.is_some());
    whole.chain(&LEGEND).find(|(other, _)| *other == mark).map(|&(_, tile)| tile)
}

fn tile(mark: char, file: &LegFile) -> Option<Tile> {
    let platform = || Some(Tile::Platform(track(mark, file)?));
    fixed_tile(mark, file)
        .or_else(platform)
        .or_else(|| file.signs.contains_key(&mark).then_some(Tile::Sign))
}

/// The track of the platform that this digit stands for. A whole station can run out of digits.
pub(super) fn track(mark: char, file: &LegFile) -> Option<Track> {
    let track = file.platforms.get(&mark)?.track;
    match mark.to_digit(10) {
        Some(digit) => Some(Track(track.unwrap_or(digit as u8))),
        None => file.id.and(track).map(Track),
    }
}

fn size(file: &LegFile) -> Result<Size, Flaw> {
    let rows = file.floors.first().map_or(&[][..], |floor| &floor.rows);
    let (width, height) = (rows.first().map_or(0, |row| row.chars().count()), rows.len());
    if !(1..=MOST_FLOORS).contains(&file.floors.len()) {
        return Err(flaw(
            "floors",
            format!("there are {}, and a station has 1 to {MOST_FLOORS}", file.floors.len()),
        ));
    }
    if [width, height].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
        return Err(flaw(
            "floor 1",
            format!("it is {width}×{height} tiles, and each side must be 1 to {LONGEST_SIDE}"),
        ));
    }
    for (floor, rows) in (1..).zip(file.floors.iter().map(|floor| &floor.rows)) {
        if rows.len() != height {
            return Err(flaw(
                format!("floor {floor}"),
                format!("it has {} rows, and the first floor has {height}", rows.len()),
            ));
        }
        if let Some((row, length)) =
            (1..).zip(rows.iter().map(|row| row.chars().count())).find(|&(_, n)| n != width)
        {
            return Err(flaw(
                format!("floor {floor}, row {row}"),
                format!("it is {length} tiles long, and the first row is {width}"),
            ));
        }
    }
    Ok(Size { width: width as i16, height: height as i16, floors: file.floors.len() as u8 })
}

fn check_stairs(map: &Map) -> Result<(), Flaw> {
    let ends = [
        (
            Tile::StairsUp,
            Tile::StairsDown,
            "these stairs need a `D` at the same place on the floor above",
        ),
        (
            Tile::StairsDown,
            Tile::StairsUp,
            "these stairs need a `U` at the same place on the floor below",
        ),
    ];
    ends.into_iter().try_for_each(|(stairs, other_end, cause)| {
        map.find(stairs)
            .find(|&at| map[stairs.far_end(at)] != other_end)
            .map_or(Ok(()), |at| Err(flaw(at, cause)))
    })
}

pub(super) fn start(map: &Map) -> Result<Pos, Flaw> {
    let mut starts = map.find(Tile::Start);
    let start =
        starts.next().ok_or_else(|| flaw("floors", "there is no start: mark one tile with `@`"))?;
    starts.next().map_or(Ok(start), |second| Err(flaw(second, "this is a second start")))
}
