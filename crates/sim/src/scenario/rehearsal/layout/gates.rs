//! From a wing's concourse outwards: the gates, the ticket hall and the way to the free passage.

use super::platforms::Concourse;
use super::sketch::{FENCE, FLOOR, GATE, Purpose, Room, STAFF, Spot};
use super::wing::{Architect, WAY_OUT};
use super::{Section, WayOut, lines};

/// A yellow board with more lines than this names only the exits, and the best known place of each.
const LONGEST_BOARD: usize = 9;

/// A row of gates, with the hall outside it.
struct GateLine {
    hall: Room,
    middle: Spot,
    /// Two steps inside the middle gate, and two steps outside it.
    inside: Spot,
    outside: Spot,
}

impl GateLine {
    fn faces_south(&self) -> bool {
        self.inside.x == self.outside.x
    }
}

impl Architect<'_> {
    /// Returns the first tile beyond the wing, where its paving meets the free passage.
    pub(super) fn gates(&mut self, concourse: &Concourse) -> Spot {
        let (paid, is_halt) = (concourse.room, self.section == Section::HALT);
        let gates = if is_halt { 2 } else { 3 + self.size() + self.rng.within(0..=1) };
        let line = if is_halt || self.rng.below(3) > 0 {
            self.south_gates(paid, gates)
        } else {
            self.east_gates(paid, gates)
        };
        self.sketch.pave(line.outside, line.inside);
        concourse.aims.iter().for_each(|&aim| self.sketch.pave(line.inside, aim));
        self.sketch.name(line.middle, self.gate_name(&line));
        let way_in = self.corridor(&line);
        self.signs_inside(&line);
        self.signs_outside(&line);
        way_in
    }

    fn south_gates(&mut self, paid: Room, gates: i32) -> GateLine {
        let gates = gates.min(paid.w - 5);
        let first = paid.at(self.rng.within(2..=paid.w - gates - 3), paid.h);
        self.sketch.put(first.moved(-1, 0), FENCE);
        self.sketch.fill(first.room(gates, 1), GATE);
        self.sketch.put(first.moved(gates, 0), STAFF);
        let (reach, depth) = match self.section {
            Section::HALT => (6..=6, 3),
            _ => (7..=8 + self.size(), self.rng.within(5..=6)),
        };
        let (west, east) = (self.rng.within(reach.clone()), self.rng.within(reach));
        let hall = first.moved(-west, 1).room(west + gates + east, depth);
        self.sketch.open(Purpose::TicketHall, hall);
        let middle = first.moved(gates / 2, 0);
        GateLine { hall, middle, inside: middle.moved(0, -2), outside: middle.moved(0, 2) }
    }

    fn east_gates(&mut self, paid: Room, gates: i32) -> GateLine {
        let gates = gates.min(paid.h - 3);
        let below = self.rng.within(1..=(paid.h - gates - 2).min(3));
        let first = paid.at(paid.w, paid.h - gates - below);
        self.sketch.put(first.moved(0, -1), STAFF);
        self.sketch.fill(first.room(1, gates), GATE);
        let above = 3;
        let hall = first.moved(1, -above).room(self.rng.within(12..=14), above + gates + below + 1);
        self.sketch.open(Purpose::TicketHall, hall);
        let middle = first.moved(0, gates / 2);
        GateLine { hall, middle, inside: middle.moved(-2, 0), outside: middle.moved(3, 0) }
    }

    /// Whose gates they are, and which way they face.
    fn gate_name(&self, line: &GateLine) -> String {
        let name = match (line.faces_south(), self.is_flipped, self.is_mirrored) {
            _ if self.job.size == 0 => "改札",
            _ if self.size() >= 2 => "中央改札",
            (true, false, _) => "南改札",
            (true, true, _) => "北改札",
            (false, _, false) => "東改札",
            (false, _, true) => "西改札",
        };
        format!("{} {name}", self.wing.company)
    }

    /// The hall of a lone company opens straight onto the passage.
    fn corridor(&mut self, line: &GateLine) -> Spot {
        let mouth = Spot { y: line.hall.y + line.hall.h, ..line.outside };
        let length = if self.job.wings.len() == 1 && line.faces_south() { 0 } else { 3 };
        self.sketch.fill(mouth.moved(-2, 0).room(5, length), FLOOR);
        self.sketch.pave(line.outside, mouth.moved(0, length));
        mouth.moved(0, length)
    }

    fn signs_inside(&mut self, line: &GateLine) {
        let trains = [self.trains(), vec![WAY_OUT.into()]].concat();
        self.sketch.post(line.inside.moved(-1, 0), trains);
        if self.section != Section::HALT {
            let (dx, dy) = if line.faces_south() { (4, 0) } else { (-1, 2) };
            self.sketch.post(line.inside.moved(dx, dy), vec!["adjuster".into(), "toilet".into()]);
        }
    }

    fn signs_outside(&mut self, line: &GateLine) {
        let (own, others): (Vec<_>, Vec<_>) =
            self.job.wings.iter().partition(|wing| wing.company == self.wing.company);
        let mut trains = lines(own.into_iter().chain(others).flat_map(|wing| &wing.banks));
        trains.insert(lines(&self.wing.banks).len(), "machine".into());
        let (first, second) =
            if line.faces_south() { ((-2, 0), (2, 1)) } else { ((1, -1), (3, 2)) };
        self.sketch.post(line.outside.moved(first.0, first.1), trains);
        self.sketch.post(line.outside.moved(second.0, second.1), self.yellow_board());
    }

    /// Every exit, with what lies outside it.
    fn yellow_board(&self) -> Vec<String> {
        let ways = &self.job.ways_out;
        let full: Vec<_> = ways.iter().flat_map(WayOut::yellow_entries).collect();
        if full.len() <= LONGEST_BOARD {
            return full;
        }
        let shortened = |way: &WayOut| way.yellow_entries().into_iter().take(way.exits.len());
        ways.iter().flat_map(shortened).collect()
    }
}
