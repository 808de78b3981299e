//! From the gates outwards: the ticket hall, the arcade, the street and the arrival platform.

use super::platforms::Concourse;
use super::sketch::{FLOOR, Purpose, RAILS, Room, Spot};
use super::{Architect, SIGN_LINES, directory};
use crate::base::units::Percent;
use crate::place::leg::Edge;

/// Of the small stations that can do without an arcade, the share that do.
const MODEST: Percent = Percent(75);
/// A platform for three cars, and a tile to spare at each end.
const ARRIVAL_LENGTH: i32 = 3 * Edge::CAR_LENGTH as i32 + 2;

/// How a traveller gets to the ticket hall.
pub struct WayIn {
    /// Where someone from the street begins.
    start: Spot,
    /// The southernmost room on the gates' level.
    porch: Room,
    /// What the signs on the way say.
    entries: Vec<String>,
}

/// A row of gates, with the hall outside it.
struct GateLine {
    hall: Room,
    /// Two steps inside the middle gate, and two steps outside it.
    inside: Spot,
    outside: Spot,
    faces_south: bool,
}

impl Architect<'_> {
    pub(super) fn frontage(&mut self, concourse: &Concourse) -> WayIn {
        let (paid, gates) = (concourse.room, 3 + self.job.size + self.rng.within(0..=1));
        let line =
            if self.toss() { self.south_gates(paid, gates) } else { self.east_gates(paid, gates) };
        self.sketch.pave(line.outside, line.inside);
        concourse.aims.iter().for_each(|&aim| self.sketch.pave(line.inside, aim));

        let entries = self.signs_to(&line);
        let is_modest = line.faces_south && self.job.size == 0 && self.rng.chance(MODEST);
        let (porch, junction) =
            if is_modest { (line.hall, line.outside) } else { self.arcade(&line, &entries) };
        let exits = self.exit_names();
        let start = if self.section.street == 0 {
            self.doors(porch, junction, &exits)
        } else {
            // A ticket hall needs its north wall for the machines.
            let row = if is_modest { porch.h - 1 } else { 0 };
            self.street(porch.at(0, row).room(porch.w, 1), junction, &exits, &entries)
        };
        self.sketch.post(start.moved(2, -1), entries.clone());

        let trains = directory(&self.job.banks, SIGN_LINES);
        let comforts = ["toilet", "kiosk", "gate 出口"].map(String::from).to_vec();
        self.sketch.post(line.inside.moved(-1, 1), trains.clone());
        self.sketch.post(line.inside.moved(-4, 1), comforts);
        self.sketch.post(line.outside.moved(1, -1), trains);
        let services = ["machine".to_owned()].into_iter().chain(exits).collect();
        self.sketch.post(line.outside.moved(3, 1), services);
        WayIn { start, porch, entries }
    }

    fn south_gates(&mut self, paid: Room, gates: i32) -> GateLine {
        let gates = gates.min(paid.w - 4);
        let first = paid.at(self.rng.within(2..=paid.w - gates - 2), paid.h);
        self.sketch.fill(first.moved(-1, 0).room(gates + 2, 1), 'F');
        self.sketch.fill(first.room(gates, 1), 'G');
        let (west, east) = (self.rng.within(7..=11), self.rng.within(7..=11));
        let depth = self.rng.within(6..=7) + self.job.size / 2;
        let hall = first.moved(-west, 1).room(west + gates + east, depth);
        self.sketch.open(Purpose::TicketHall, hall);
        let middle = first.moved(gates / 2, 0);
        GateLine {
            hall,
            inside: middle.moved(0, -2),
            outside: middle.moved(0, 3),
            faces_south: true,
        }
    }

    fn east_gates(&mut self, paid: Room, gates: i32) -> GateLine {
        let gates = gates.min(paid.h - 3);
        let below = self.rng.within(1..=(paid.h - gates - 2).min(5));
        let first = paid.at(paid.w, paid.h - gates - below);
        self.sketch.fill(first.room(1, gates), 'G');
        let above = self.rng.within(3..=4);
        let depth = above + gates + below + self.rng.within(0..=2);
        let hall = first.moved(1, -above).room(self.rng.within(11..=15), depth);
        self.sketch.open(Purpose::TicketHall, hall);
        let middle = first.moved(0, gates / 2);
        GateLine {
            hall,
            inside: middle.moved(-2, 0),
            outside: middle.moved(2, 0),
            faces_south: false,
        }
    }

    /// The gates by their name, the trains behind them if they are few, and the machines.
    fn signs_to(&mut self, line: &GateLine) -> Vec<String> {
        let name = match (line.faces_south, self.mirrored) {
            _ if self.job.size >= 2 => "中央改札",
            (true, _) => "南改札",
            (false, false) => "東改札",
            (false, true) => "西改札",
        };
        let gates = format!("gate {} {name}", self.job.company.unwrap_or_default());
        let trains = Some(directory(&self.job.banks, 2)).filter(|trains| trains.len() <= 2);
        trains.into_iter().flatten().chain([gates, "machine".into()]).collect()
    }

    /// For the exit drawn to the west, and the one drawn to the east.
    fn exit_names(&self) -> [String; 2] {
        let compass = if self.mirrored { ["東口", "西口"] } else { ["西口", "東口"] };
        let mut sights = self.job.sights.iter().map(|sight| format!("{sight} 方面 出口"));
        compass.map(|point| sights.next().unwrap_or_else(|| point.into()))
    }

    /// A row of shops south of the ticket hall. Returns it, and where the way to the hall leaves it.
    fn arcade(&mut self, line: &GateLine, entries: &[String]) -> (Room, Spot) {
        let (hall, half) = (line.hall, self.rng.within(1..=2));
        let mouth = hall.at(self.rng.within(3..=hall.w - 4), hall.h);
        let length = self.rng.within(4..=6) + self.job.size;
        self.sketch.fill(mouth.moved(-half, 0).room(2 * half + 1, length), FLOOR);
        let reach = 7..=14 + 2 * self.job.size;
        let (west, east) = (self.rng.within(reach.clone()), self.rng.within(reach) + 4);
        let arcade = mouth.moved(-west, length).room(west + east + 1, 5);
        self.sketch.open(Purpose::Arcade, arcade);
        let junction = mouth.moved(0, length + 2);
        self.sketch.pave(junction, line.outside);
        self.sketch.post(junction.moved(1, -1), entries.to_vec());
        if half == 2 {
            self.sketch.paint(mouth.moved(-1, 0).room(1, length), '^');
            self.sketch.paint(mouth.moved(1, 0).room(1, length), 'v');
        }
        if self.job.size >= 2 {
            self.back_way(hall, mouth, arcade, entries);
            self.sketch.paint(arcade.at(4, 1).room(arcade.w - 8, 1), '>');
            self.sketch.paint(arcade.at(4, 3).room(arcade.w - 8, 1), '<');
        }
        (arcade, junction)
    }

    /// A second, narrow way from the arcade to the ticket hall, if there is room beside the first.
    fn back_way(&mut self, hall: Room, mouth: Spot, arcade: Room, entries: &[String]) {
        let shared =
            hall.x.max(arcade.x + 4) + 1..(hall.x + hall.w).min(arcade.x + arcade.w - 4) - 2;
        let furthest = shared.max_by_key(|x| (x - mouth.x).abs());
        if let Some(x) = furthest.filter(|x| (x - mouth.x).abs() >= 7) {
            self.sketch.fill(Spot { x, ..mouth }.room(2, arcade.y - mouth.y), FLOOR);
            self.sketch.post(Spot { x, ..mouth }.moved(0, -2), entries.to_vec());
        }
    }

    /// An exit at each end of a room. Returns a spot just inside one of them.
    fn doors(&mut self, room: Room, junction: Spot, names: &[String; 2]) -> Spot {
        let row = junction.y - room.y;
        self.sketch.exit(room.at(-1, row), &names[0]);
        self.sketch.exit(room.at(room.w, row), &names[1]);
        self.sketch.pave(room.at(0, row), room.at(room.w - 1, row));
        let start = room.at(if self.toss() { 1 } else { room.w - 4 }, row);
        self.sketch.put(start, '@');
        start
    }

    /// The pavement over or under a row of the porch, with stairs to both its ends. Returns a spot on it.
    fn street(
        &mut self,
        row: Room,
        junction: Spot,
        names: &[String; 2],
        entries: &[String],
    ) -> Spot {
        let level = self.section.street;
        let street = Spot { level, ..row.at(-5, -2) }.room(row.w + 10, 6);
        self.sketch.open(Purpose::Street, street);
        self.sketch.fill(street.at(-1, street.h).room(street.w + 2, 2), '~');
        for (foot, sign) in [(row.at(0, 0), 3), (row.at(row.w - 2, 0), -2)] {
            self.sketch.fill(Spot { level, ..foot }.moved(-1, 0).room(4, 1), 'F');
            self.sketch.stairs(foot, level);
            self.sketch.pave(foot, junction);
            self.sketch.post(foot.moved(sign, (junction.y - foot.y).signum()), entries.to_vec());
        }
        self.doors(street, street.at(0, 4), names)
    }

    /// Moves the start to a platform for arrivals only, if the traveller comes by train.
    pub(super) fn arrive(&mut self, WayIn { start, porch, entries }: WayIn) {
        let Some(track) = self.job.arrival else { return };
        let mouth = porch.at(porch.w / 2, porch.h);
        let corner = mouth.moved(-ARRIVAL_LENGTH / 2, 3);
        self.sketch.put(start, '+');
        self.sketch.fill(mouth.moved(-1, 0).room(3, 3), FLOOR);
        self.sketch.fill(corner.room(ARRIVAL_LENGTH, 1), FLOOR);
        self.sketch.fill(corner.moved(0, 1).room(ARRIVAL_LENGTH, 2), track);
        self.sketch.fill(corner.moved(-1, 3).room(ARRIVAL_LENGTH + 2, 2), RAILS);
        self.sketch.put(corner.moved(3, 1), '@');
        self.sketch.pave(mouth.moved(0, -1), corner.moved(3, 0));
        let transfer_gate = format!("gate {} のりかえ口", self.job.company.unwrap_or_default());
        let change = entries
            .iter()
            .map(|entry| if entry.starts_with("gate ") { &transfer_gate } else { entry }.clone());
        self.sketch.post(mouth.moved(1, 3), change.collect());
        self.sketch.post(mouth.moved(1, -1), entries);
    }
}
