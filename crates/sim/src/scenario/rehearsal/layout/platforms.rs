//! Inside the gates: the platforms, and the halls, passages and stairs that lead to them.

use super::sketch::{FLOOR, Purpose, RAILS, Room, Spot};
use super::{Architect, Bank, SIGN_LINES, directory};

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
    /// The sides that have stairs.
    sides: &'static [i32],
}

impl Architect<'_> {
    pub(super) fn terminus(&mut self) -> Concourse {
        let (job, length) = (self.job, self.rng.within(19..=25));
        let (mut y, mut heads) = (2, Vec::new());
        for bank in &job.banks {
            let cut = if bank.tracks.len() == 2 { ISLAND } else { SINGLE };
            let rows = self.bank(bank, cut, Spot { level: 0, x: -length, y }, length);
            heads.extend(rows.into_iter().map(|y| (bank, Spot { level: 0, x: 0, y })));
            y += cut.len() as i32 + 1;
        }
        let corner = Spot { level: 0, x: 0, y: 0 };
        let room =
            self.sketch.open(Purpose::Concourse, corner.room(self.rng.within(9..=11), y + 1));
        for at in corner.room(1, y).spots() {
            if self.sketch.get(at.moved(-1, 0)) == RAILS {
                self.sketch.put(at.moved(-1, 0), 'P');
            }
        }
        for (index, &(bank, head)) in heads.iter().enumerate() {
            self.sketch.post(head.moved(1, 1), bank.entries());
            let others = [&job.banks[..index], &job.banks[index + 1..]].concat();
            self.sketch.post(head.moved(4, 1), directory(&others, SIGN_LINES));
        }
        Concourse { room, aims: heads.into_iter().map(|(_, head)| head).collect() }
    }

    pub(super) fn mezzanine(&mut self) -> Concourse {
        let (bank, level) = (&self.job.banks[0], self.section.tracks);
        let (cut, width) = (self.cut(bank), self.rng.within(13..=21));
        let (west, east) = (self.rng.within(3..=7), self.rng.within(3..=7));
        let rows = self.bank(bank, cut, Spot { level, x: -west, y: 0 }, west + width + east);
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let corner = Spot { level: 0, x: 0, y: first - 3 };
        let room = self.sketch.open(Purpose::Concourse, corner.room(width, last - first + 8));
        let flights = if width >= 18 { vec![3, width - 8] } else { vec![self.rng.within(3..=5)] };
        let mut aims = Vec::new();
        for (&y, &x) in rows.iter().flat_map(|y| flights.iter().map(move |x| (y, x))) {
            let top = Spot { level: 0, x, y };
            self.sketch.fill(top.moved(-1, 0).room(4, 1), 'F');
            self.descend(bank, top, level, EAST);
            self.sketch.post(top.moved(3, 0), bank.entries());
            aims.push(top.moved(0, 1));
        }
        Concourse { room, aims }
    }

    pub(super) fn crossing(&mut self) -> Concourse {
        let banks = &self.job.banks;
        let passages = if banks.len() >= 3 || (banks.len() == 2 && self.toss()) {
            vec![
                Passage { x: -11, half: 2, sides: &[EAST] },
                Passage { x: 11, half: 2, sides: &[WEST] },
            ]
        } else {
            vec![self.passage(0)]
        };
        self.wing(banks, &passages, self.section.tracks);
        self.concourse(&passages)
    }

    pub(super) fn interchange(&mut self) -> Concourse {
        let (subway, railway): (Vec<_>, Vec<_>) =
            self.job.banks.iter().cloned().partition(|bank| bank.is_underground());
        let apart = self.rng.within(19..=26) * if self.toss() { EAST } else { WEST };
        let passages = [self.passage(0), self.passage(apart)];
        self.wing(&railway, &passages[..1], 1);
        self.wing(&subway, &passages[1..], -1);
        self.concourse(&passages)
    }

    fn passage(&mut self, x: i32) -> Passage {
        let sides: [&[i32]; 4] = [&[WEST], &[EAST], &[WEST, EAST], &[EAST, WEST]];
        Passage { x, half: self.rng.within(2..=3), sides: sides[self.rng.index(sides.len())] }
    }

    /// The hall that the passages open into.
    fn concourse(&mut self, passages: &[Passage]) -> Concourse {
        let mouths = || passages.iter().map(|passage| passage.x);
        let west = mouths().min().unwrap_or(0) - self.rng.within(8..=11);
        let east = mouths().max().unwrap_or(0) + self.rng.within(8..=11);
        let depth = self.rng.within(6..=7) + self.job.size / 2;
        let corner = Spot { level: 0, x: west, y: 0 };
        let room = self.sketch.open(Purpose::Concourse, corner.room(east - west + 1, depth));
        let aims: Vec<_> = mouths().map(|x| Spot { level: 0, x, y: 2 }).collect();
        for &aim in &aims {
            self.sketch.pave(aim, aim.moved(0, -2));
            if passages.len() > 1 {
                self.sketch.post(aim.moved(1, -1), directory(&self.job.banks, SIGN_LINES));
            }
        }
        Concourse { room, aims }
    }

    /// Banks one behind the other, north of the concourse, and the passages that cross them.
    fn wing(&mut self, banks: &[Bank], passages: &[Passage], nearest_level: i32) {
        let middle = passages.iter().map(|passage| passage.x).sum::<i32>() / passages.len() as i32;
        let (mut y, mut forks) = (-self.rng.within(2..=5), Vec::new());
        for (index, bank) in banks.iter().enumerate() {
            let deeper = if bank.is_underground() { (index % DEEPEST) as i32 } else { 0 };
            let (level, cut) = (nearest_level - deeper, self.cut(bank));
            let (west, east) = (self.rng.within(11..=15), self.rng.within(11..=15));
            // The landings on the way down must keep clear of the rails before.
            let landing = if deeper > 0 && cut.ends_with(FLOOR) { LANDING - 1 } else { 0 };
            y -= cut.len() as i32 + landing;
            let rows = self.bank(bank, cut, Spot { level, x: middle - west, y }, west + east + 1);
            forks.extend(rows.into_iter().rev().map(|row| (index, level, row)));
            y -= if cut == SIDES { 2 } else { 1 };
        }
        let end = forks.last().map_or(y, |&(.., row)| row) - 3;
        if let [west, east] = passages {
            let corner = Spot { level: 0, x: west.x - west.half, y: end - 4 };
            let width = east.x + east.half - corner.x + 1;
            let gallery = self.sketch.open(Purpose::Arcade, corner.room(width, 4));
            self.sketch.post(gallery.at(width / 2, 2), directory(banks, SIGN_LINES));
        }
        for passage in passages {
            let head = Spot { level: 0, x: passage.x, y: end };
            let width = 2 * passage.half + 1;
            self.sketch.open(Purpose::Passage, head.moved(-passage.half, 0).room(width, -end));
            self.sketch.pave(head.moved(0, 4), Spot { y: -1, ..head });
            for &(index, level, y) in &forks {
                self.fork(&banks[index..], *passage, level, y);
            }
            if banks.len() > 1 {
                self.sketch.paint(head.moved(-1, 5).room(1, -end - 5), '^');
                self.sketch.paint(head.moved(1, 5).room(1, -end - 5), 'v');
            }
        }
    }

    /// The stairs from a passage to the first of these banks, and the signs to it and those beyond.
    fn fork(&mut self, banks: &[Bank], passage: Passage, level: i32, y: i32) {
        let Some((bank, beyond)) = banks.split_first() else { return };
        let middle = Spot { level: 0, x: passage.x, y };
        // The landings of a deep line lie under the passage, where there is room for one set only.
        let flights = if level.abs() > 1 { 1 } else { passage.sides.len() };
        for &side in &passage.sides[..flights] {
            let reach = passage.half + RECESS;
            let recess = middle.moved(if side == WEST { -reach } else { passage.half + 1 }, 0);
            self.sketch.fill(recess.room(RECESS, 2), FLOOR);
            let top = recess.moved(if side == WEST { 0 } else { RECESS - 2 }, 0);
            self.descend(bank, top, level, -side);
            self.sketch.pave(middle.moved(0, 1), middle.moved(side * reach, 1));
        }
        let side = passage.sides[0];
        self.sketch.post(middle.moved(side * passage.half, 0), bank.entries());
        self.sketch.post(middle.moved(-side * passage.half, 0), directory(beyond, 2));
    }

    /// Flights from the gates' level up or down to a platform, turning at a landing on each level between.
    fn descend(&mut self, bank: &Bank, mut at: Spot, level: i32, mut turn: i32) {
        loop {
            let next = Spot { level: at.level + level.signum(), ..at };
            if next.level == level {
                self.sketch.stairs(at, level);
                let entries = bank.entries().into_iter().chain(["gate 出口".into()]).collect();
                return self.sketch.post(next.moved(if turn == EAST { 3 } else { -2 }, 0), entries);
            }
            let landing = next.moved((turn * 5).min(0), 0).room(7, LANDING);
            self.sketch.fill(landing, FLOOR);
            self.sketch.stairs(at, next.level);
            self.sketch.post(landing.at(3, 1), bank.entries());
            (at, turn) = (next.moved(turn * 5, 0), -turn);
        }
    }

    fn cut(&mut self, bank: &Bank) -> &'static str {
        let islands_only = self.job.banks.len() > 2 || bank.departures == 1;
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
