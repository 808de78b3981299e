//! Inside the gates: the platforms, and the halls, passages and stairs that lead to them.

use super::Bank;
use super::sketch::{FENCE, FLOOR, LIFT, Purpose, RAILS, Room, Spot};
use super::wing::{Architect, WAY_OUT};

// Cuts across a bank from north to south: rails, its first and second platform, and plain floor.
const ISLAND: &str = "==AA.BB==";
const SIDES: &str = ".AA====BB.";
const SINGLE: &str = "==AA.";

/// How far the rails run on past a platform's end.
const OVERRUN: i32 = 4;
/// How far the recess for a flight of stairs reaches out from a passage.
const RECESS: i32 = 4;
/// The rows of a landing between two flights.
const LANDING: i32 = 3;
/// The subway's lines lie on so many levels.
const DEEPEST: usize = 3;
const WEST: i32 = -1;
const EAST: i32 = 1;

/// The hall inside the gates.
pub struct Concourse {
    pub room: Room,
    /// Where its paving leads.
    pub aims: Vec<Spot>,
}

/// A passage that runs north from the concourse, across the tracks.
#[derive(Clone, Copy)]
struct Passage {
    x: i32,
    /// The tiles on each side of its middle.
    half: i32,
    /// The side that has the stairs. The lifts are on the other.
    side: i32,
}

impl Architect<'_> {
    /// Platforms on the level, past their buffers.
    pub(super) fn terminus(&mut self) -> Concourse {
        let (wing, length) = (self.wing, self.rng.within(23..=26));
        let (mut y, mut heads) = (2, Vec::new());
        for bank in &wing.banks {
            let cut = if bank.tracks.len() == 2 { ISLAND } else { SINGLE };
            let rows = self.bank(bank, cut, Spot { level: 0, x: -length, y }, length);
            heads.extend(rows.into_iter().map(|y| (bank, Spot { level: 0, x: 0, y })));
            y += cut.len() as i32 + 1;
        }
        let corner = Spot { level: 0, x: 0, y: 0 };
        let room =
            self.sketch.open(Purpose::Concourse, corner.room(self.rng.within(11..=12), y + 1));
        for at in corner.room(1, y).spots() {
            if self.sketch.get(at.moved(-1, 0)) == RAILS {
                self.sketch.put(at.moved(-1, 0), 'P');
            }
        }
        for &(bank, head) in &heads {
            self.sketch.post(head.moved(1, 1), self.tracks_of(bank));
            self.sketch.post(head.moved(-8, 0), self.away_from(bank));
            self.sketch.post(head.moved(4, 0), self.away_from(bank));
        }
        Concourse { room, aims: heads.into_iter().map(|(_, head)| head).collect() }
    }

    /// Two side platforms on the ground, with a footbridge between them.
    pub(super) fn halt(&mut self) -> Concourse {
        let (bank, length) = (&self.wing.banks[0], self.rng.within(21..=23));
        let rows = self.bank(bank, SIDES, Spot { level: 0, x: 0, y: 0 }, length);
        let (far, near) = (rows[0], rows[1]);
        let bridge = Spot { level: 1, x: 0, y: far }.room(4, near - far + 1);
        self.sketch.fill(bridge, FLOOR);
        for y in [far, near] {
            let foot = Spot { level: 0, x: 1, y };
            self.sketch.fill(Spot { level: 1, ..foot }.moved(-1, 0).room(4, 1), FENCE);
            self.sketch.stairs(foot, 1);
            self.sketch.post(foot.moved(5, 0), self.leaving(bank, foot));
        }
        self.sketch.post(bridge.at(3, bridge.h / 2), self.all_from(bank));
        let opening = Spot { level: 0, x: 7, y: near + 1 };
        self.sketch.fill(opening.moved(-1, 0).room(4, 1), FLOOR);
        let room = self.sketch.open(Purpose::Porch, opening.moved(-4, 1).room(13, 3));
        Concourse { room, aims: Vec::new() }
    }

    /// Stairs in the concourse itself, which lies right over or under the platforms.
    pub(super) fn mezzanine(&mut self) -> Concourse {
        let bank = &self.wing.banks[0];
        let (level, cut, width) = (self.level_of(bank), self.cut(bank), self.rng.within(14..=17));
        let (west, east) = (self.rng.within(5..=8), self.rng.within(5..=8));
        let rows = self.bank(bank, cut, Spot { level, x: -west, y: 0 }, west + width + east);
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let corner = Spot { level: 0, x: 0, y: first - 3 };
        let room = self.sketch.open(Purpose::Concourse, corner.room(width, last - first + 8));
        let (x, mut aims) = (self.rng.within(3..=5), Vec::new());
        for &y in &rows {
            let top = Spot { level: 0, x, y };
            self.sketch.fill(top.moved(-1, 0).room(4, 1), FENCE);
            self.lift(top.moved(-2, 0), level);
            self.descend(bank, top, level, EAST);
            self.sketch.post(top.moved(5, 1), self.all_from(bank));
            aims.push(top.moved(0, 1));
        }
        if cut == SIDES {
            // The far stairs are out of sight of the gates.
            self.sketch.post(room.at(width - 3, room.h / 2), self.all_from(bank));
        }
        Concourse { room, aims }
    }

    /// A passage across the tracks, with stairs to each bank.
    pub(super) fn crossing(&mut self) -> Concourse {
        let (banks, passage) = (&self.wing.banks, self.passage(0));
        self.banks(banks, passage);
        self.concourse(&[passage])
    }

    /// One passage for the railway above, and another for the subway below.
    pub(super) fn interchange(&mut self) -> Concourse {
        let (subway, railway): (Vec<_>, Vec<_>) =
            self.wing.banks.iter().cloned().partition(|bank| bank.is_underground());
        let apart = self.rng.within(19..=22) * if self.toss() { EAST } else { WEST };
        let passages = [self.passage(0), self.passage(apart)];
        self.section.tracks = 1;
        self.banks(&railway, passages[0]);
        self.banks(&subway, passages[1]);
        self.concourse(&passages)
    }

    fn passage(&mut self, x: i32) -> Passage {
        Passage { x, half: 2 + self.size() / 2, side: if self.toss() { WEST } else { EAST } }
    }

    fn level_of(&self, bank: &Bank) -> i32 {
        if bank.is_underground() { -1 } else { self.section.tracks }
    }

    /// The hall that the passages open into.
    fn concourse(&mut self, passages: &[Passage]) -> Concourse {
        let mouths = || passages.iter().map(|passage| passage.x);
        let reach = 7..=9 + self.size();
        let west = mouths().min().unwrap_or(0) - self.rng.within(reach.clone());
        let east = mouths().max().unwrap_or(0) + self.rng.within(reach);
        let corner = Spot { level: 0, x: west, y: 0 };
        let room = corner.room(east - west + 1, self.rng.within(6..=7));
        self.sketch.open(Purpose::Concourse, room);
        let aims: Vec<_> = mouths().map(|x| Spot { level: 0, x, y: 2 }).collect();
        for &aim in &aims {
            self.sketch.pave(aim, aim.moved(0, -2));
            self.sketch.post(aim.moved(1, -1), [self.trains(), vec![WAY_OUT.into()]].concat());
        }
        Concourse { room, aims }
    }

    /// Banks one behind the other, north of the concourse, and the passage that crosses them.
    fn banks(&mut self, banks: &[Bank], passage: Passage) {
        let (mut y, mut forks) = (-1, Vec::new());
        for (index, bank) in banks.iter().enumerate() {
            let deeper = if bank.is_underground() { (index % DEEPEST) as i32 } else { 0 };
            let (level, cut) = (self.level_of(bank) - deeper, self.cut(bank));
            let (west, east) = (self.rng.within(13..=15), self.rng.within(13..=15));
            // The landings on the way down must keep clear of the rails before.
            let landing = if deeper > 0 && cut.ends_with(FLOOR) { LANDING - 1 } else { 0 };
            let clearance = if index == 0 && cut.ends_with(FLOOR) { 3 } else { 0 };
            y -= cut.len() as i32 + landing + clearance;
            let rows =
                self.bank(bank, cut, Spot { level, x: passage.x - west, y }, west + east + 1);
            forks.extend(rows.into_iter().rev().map(|row| (bank, level, row)));
            y -= if cut == ISLAND { 1 } else { 2 };
        }
        let end = forks.last().map_or(y, |&(.., row)| row) - 2;
        let head = Spot { level: 0, x: passage.x, y: end };
        let width = 2 * passage.half + 1;
        self.sketch.open(Purpose::Passage, head.moved(-passage.half, 0).room(width, -end));
        self.sketch.pave(head.moved(0, 3), Spot { y: -1, ..head });
        for (bank, level, y) in forks {
            self.fork(bank, passage, level, y);
        }
        if banks.len() > 1 {
            self.sketch.paint(head.moved(-1, 5).room(1, -end - 5), '^');
            self.sketch.paint(head.moved(1, 5).room(1, -end - 5), 'v');
        }
    }

    /// The stairs and the lift from a passage to a bank, and the signs to it and past it.
    fn fork(&mut self, bank: &Bank, Passage { x, half, side }: Passage, level: i32, y: i32) {
        let (middle, reach) = (Spot { level: 0, x, y }, half + RECESS);
        let recess = middle.moved(if side == WEST { -reach } else { half + 1 }, 0);
        self.sketch.fill(recess.room(RECESS, 2), FLOOR);
        let top = recess.moved(if side == WEST { 0 } else { RECESS - 2 }, 0);
        let lift = middle.moved(-side * (half + 1), 0);
        self.sketch.put(lift.moved(0, 1), FLOOR);
        self.lift(lift, level);
        self.descend(bank, top, level, -side);
        self.sketch.pave(middle.moved(0, 1), middle.moved(side * reach, 1));
        self.sketch.post(middle.moved(side * half, 0), self.tracks_of(bank));
        self.sketch.post(middle.moved(side * half, 2), self.away_from(bank));
    }

    fn lift(&mut self, at: Spot, level: i32) {
        self.sketch.put(at, LIFT);
        self.sketch.put(Spot { level, ..at }, LIFT);
    }

    /// Flights from the gates' level up or down to a platform, turning at a landing on each level between.
    fn descend(&mut self, bank: &Bank, mut at: Spot, level: i32, mut turn: i32) {
        loop {
            let next = Spot { level: at.level + level.signum(), ..at };
            if next.level == level {
                self.sketch.stairs(at, level);
                let entries = self.leaving(bank, next);
                return self.sketch.post(next.moved(if turn == EAST { 4 } else { -3 }, 0), entries);
            }
            let landing = next.moved((turn * 5).min(0), 0).room(7, LANDING);
            self.sketch.fill(landing, FLOOR);
            self.sketch.stairs(at, next.level);
            self.sketch.post(landing.at(3, 1), self.all_from(bank));
            (at, turn) = (next.moved(turn * 5, 0), -turn);
        }
    }

    fn cut(&mut self, bank: &Bank) -> &'static str {
        let islands_only = self.wing.banks.len() > 2 || bank.departures == 1;
        match bank.tracks.len() {
            1 => SINGLE,
            _ if islands_only || self.toss() => ISLAND,
            _ => SIDES,
        }
    }

    /// Lays a bank's rails and platforms. Returns the rows of plain floor, where stairs can land.
    fn bank(&mut self, bank: &Bank, cut: &str, corner: Spot, length: i32) -> Vec<i32> {
        let mut floors = Vec::new();
        for (dy, part) in (0..).zip(cut.chars()) {
            let row = corner.moved(0, dy).room(length, 1);
            match part {
                'A' => self.sketch.fill(row, bank.tracks[0]),
                'B' => self.sketch.fill(row, bank.tracks[1]),
                RAILS => self.sketch.fill(row.at(-OVERRUN, 0).room(length + 2 * OVERRUN, 1), RAILS),
                _ => floors.push(self.sketch.open(Purpose::Platform, row).y),
            }
        }
        floors
    }
}
