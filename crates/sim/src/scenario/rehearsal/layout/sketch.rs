//! The sheet that a station is drawn on, in the characters of a level file. It has no edges until
//! it is finished.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::scenario::level::file::{FloorFile, LegFile};

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const PAVING: char = '+';
pub const RAILS: char = '=';
pub const ROAD: char = '~';
pub const FENCE: char = 'F';
pub const GATE: char = 'G';
pub const EXIT: char = 'E';
pub const STAFF: char = 'M';
pub const LIFT: char = 'H';
const PAVEMENT: char = ',';
const SIGN: char = '?';
/// Rows of wall above the topmost room, so that the HUD hides nothing in it.
const HEADROOM: i32 = 3;
/// Signs are lettered from here on, well clear of the characters that stand for tiles.
const FIRST_SIGN: char = '一';

/// A tile. Level 0 has the gates, and `y` grows to the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub level: i32,
    pub y: i32,
    pub x: i32,
}

impl Spot {
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The room that has this as its north-west corner.
    pub fn room(self, w: i32, h: i32) -> Room {
        Room { level: self.level, x: self.x, y: self.y, w, h }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub level: i32,
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Room {
    /// The tile so far from the north-west corner.
    pub fn at(self, dx: i32, dy: i32) -> Spot {
        Spot { level: self.level, x: self.x + dx, y: self.y + dy }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.h).flat_map(move |dy| (0..self.w).map(move |dx| self.at(dx, dy)))
    }
}

/// What a room is for, which decides how it is furnished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The row along a platform that is clear of its edge.
    Platform,
    Passage,
    Concourse,
    /// All that a halt has between its gates and its platform.
    Porch,
    TicketHall,
    Arcade,
    Street,
}

#[derive(Default)]
pub struct Sketch {
    cells: BTreeMap<Spot, char>,
    signs: BTreeMap<Spot, Vec<String>>,
    places: BTreeMap<String, Spot>,
    pub rooms: Vec<(Purpose, Room)>,
}

impl Sketch {
    pub fn get(&self, at: Spot) -> char {
        self.cells.get(&at).copied().unwrap_or(WALL)
    }

    pub fn put(&mut self, at: Spot, mark: char) {
        self.cells.insert(at, mark);
    }

    pub fn fill(&mut self, room: Room, mark: char) {
        room.spots().for_each(|at| self.put(at, mark));
    }

    /// Marks the plain floor of a room, and leaves whatever stands in it.
    pub fn paint(&mut self, room: Room, mark: char) {
        for at in room.spots() {
            if self.get(at) == FLOOR {
                self.put(at, mark);
            }
        }
    }

    pub fn open(&mut self, purpose: Purpose, room: Room) -> Room {
        self.fill(room, FLOOR);
        self.rooms.push((purpose, room));
        room
    }

    /// Lays tactile paving north or south, and then east or west.
    pub fn pave(&mut self, from: Spot, to: Spot) {
        let (length, width) = ((to.y - from.y).abs() + 1, (to.x - from.x).abs() + 1);
        self.paint(Spot { y: from.y.min(to.y), ..from }.room(1, length), PAVING);
        self.paint(Spot { x: from.x.min(to.x), ..to }.room(width, 1), PAVING);
    }

    /// A flight two tiles wide, from here to the level above or below.
    pub fn stairs(&mut self, from: Spot, to_level: i32) {
        let (here, there) = if to_level > from.level { ('U', 'D') } else { ('D', 'U') };
        self.fill(from.room(2, 1), here);
        self.fill(Spot { level: to_level, ..from }.room(2, 1), there);
    }

    /// Puts up a sign on the plain floor nearest to a spot.
    pub fn post(&mut self, near: Spot, entries: Vec<String>) {
        let free = near.moved(-2, -2).room(5, 5).spots().filter(|&at| self.get(at) == FLOOR);
        let nearest = free.min_by_key(|at| 2 * (at.x - near.x).abs() + 3 * (at.y - near.y).abs());
        if let Some(at) = nearest.filter(|_| !entries.is_empty()) {
            self.put(at, SIGN);
            self.signs.insert(at, entries);
        }
    }

    /// A gate or an exit that signs can name.
    pub fn name(&mut self, at: Spot, name: String) {
        self.places.insert(name, at);
    }

    /// How far each row of each level reaches.
    pub fn rows(&self) -> BTreeMap<(i32, i32), RangeInclusive<i32>> {
        let mut rows = BTreeMap::new();
        for at in self.cells.keys() {
            let row = rows.entry((at.level, at.y)).or_insert(at.x..=at.x);
            *row = *row.start()..=at.x;
        }
        rows
    }

    pub fn add(&mut self, other: Self) {
        self.cells.extend(other.cells);
        self.signs.extend(other.signs);
        self.places.extend(other.places);
        self.rooms.extend(other.rooms);
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        self.redrawn(|at| at.moved(dx, dy), |mark| mark)
    }

    /// With a new origin, and east for west or north for south if wanted.
    pub fn turned(self, origin: Spot, is_mirrored: bool, is_flipped: bool) -> Self {
        let sign = |is_reversed| if is_reversed { -1 } else { 1 };
        let place = |at: Spot| Spot {
            x: (at.x - origin.x) * sign(is_mirrored),
            y: (at.y - origin.y) * sign(is_flipped),
            ..at
        };
        self.redrawn(place, |mark| if is_mirrored { mirror_image(mark) } else { mark })
    }

    fn redrawn(self, place: impl Fn(Spot) -> Spot, mark: impl Fn(char) -> char) -> Self {
        let room = |(purpose, room): (Purpose, Room)| {
            let (a, b) = (place(room.at(0, 0)), place(room.at(room.w - 1, room.h - 1)));
            (purpose, Room { x: a.x.min(b.x), y: a.y.min(b.y), ..room })
        };
        Self {
            cells: self.cells.into_iter().map(|(at, it)| (place(at), mark(it))).collect(),
            signs: self.signs.into_iter().map(|(at, it)| (place(at), it)).collect(),
            places: self.places.into_iter().map(|(it, at)| (it, place(at))).collect(),
            rooms: self.rooms.into_iter().map(room).collect(),
        }
    }

    /// Writes the floors, signs and places into a leg, with a wall all round.
    pub fn finish(mut self, ground: i32, leg: &mut LegFile) {
        for (_, room) in self.rooms.clone().into_iter().filter(|(it, _)| *it == Purpose::Street) {
            self.paint(room, PAVEMENT);
        }
        let span = |of: fn(&Spot) -> i32| {
            let values = || self.cells.keys().map(of);
            (values().min().unwrap_or(0), values().max().unwrap_or(0))
        };
        let ((west, east), (north, south)) = (span(|at| at.x), span(|at| at.y));
        let (lowest, highest) = span(|at| at.level);
        let place = |at: Spot| {
            [at.x - west + 1, at.y - north + HEADROOM, at.level - lowest].map(|n| n as usize)
        };

        for (mark, (at, entries)) in (FIRST_SIGN..).zip(self.signs) {
            self.cells.insert(at, mark);
            leg.signs.insert(mark, entries);
        }
        let (width, height) = (east - west + 3, south - north + HEADROOM + 2);
        let blank = vec![vec![WALL; width as usize]; height as usize];
        let mut floors = vec![blank; (highest - lowest + 1) as usize];
        for (at, mark) in self.cells {
            let [column, row, floor] = place(at);
            floors[floor][row][column] = mark;
        }
        let floor = |(level, rows): (i32, Vec<Vec<char>>)| FloorFile {
            name: floor_name(level - ground),
            rows: rows.into_iter().map(String::from_iter).collect(),
        };
        leg.floors = (lowest..).zip(floors).map(floor).collect();
        let counted_from_one = |(name, at)| (name, place(at).map(|n| n as u16 + 1));
        leg.places = self.places.into_iter().map(counted_from_one).collect();
    }
}

/// Lanes keep to the left in a mirrored station too.
fn mirror_image(mark: char) -> char {
    match mark {
        '^' => 'v',
        'v' => '^',
        other => other,
    }
}

fn floor_name(above_ground: i32) -> String {
    if above_ground < 0 { format!("B{}", -above_ground) } else { format!("{}F", above_ground + 1) }
}
