//! Machines, shops, pillars and notice boards. Each is put only where it can be walked round.

use super::Commission;
use super::sketch::{FLOOR, PAVING, Purpose, Room, Sketch, Spot, WALL};
use crate::base::rng::Rng;

const PILLAR_SPACING: usize = 5;
/// A room shallower than this needs no pillars.
const PILLARED_DEPTH: i32 = 6;

/// What stands along a room's north wall: what it must have, and then what it may have.
fn fittings(purpose: Purpose) -> (&'static [&'static str], &'static [&'static str]) {
    match purpose {
        Purpose::Platform => (&["C"], &["BB", "BB", "V", "O", "O"]),
        Purpose::Passage => (&[], &["VV", "LL", "BB"]),
        Purpose::Concourse => (&["J", "W", "KK"], &["VV", "SSS", "LL", "P", "BB"]),
        Purpose::Porch => (&["J", "W"], &["P"]),
        Purpose::TicketHall => (&["TT", "LL", "V"], &["KK", "VV", "P", "SSS"]),
        Purpose::Arcade => (&[], &["SSS", "SSSS", "SSSSS", "V", "LL", "P"]),
        Purpose::Street => (&[], &["SSSS", "SSS", "P", "P", "VV", "PBBP"]),
    }
}

pub fn furnish(sketch: &mut Sketch, job: &Commission, rng: &mut Rng) {
    Furnisher { job, sketch, rng }.furnish();
}

struct Furnisher<'a> {
    job: &'a Commission<'a>,
    sketch: &'a mut Sketch,
    rng: &'a mut Rng,
}

impl Furnisher<'_> {
    fn furnish(&mut self) {
        let rooms = self.sketch.rooms.clone();
        for (purpose, room) in rooms {
            let (needed, optional) = fittings(purpose);
            for run in needed {
                self.install(purpose, room, run);
            }
            self.notice_boards(purpose, room);
            for _ in 0..room.w / 4 {
                let run = optional[self.rng.index(optional.len())];
                self.fit(purpose, room, run);
            }
            match purpose {
                Purpose::Concourse | Purpose::TicketHall => self.furnish_hall(purpose, room),
                Purpose::Street => self.trees(room),
                Purpose::Platform | Purpose::Passage | Purpose::Porch | Purpose::Arcade => {}
            }
        }
    }

    fn notice_boards(&mut self, purpose: Purpose, room: Room) {
        let (venues, lines): (&[&str], _) = match purpose {
            Purpose::Passage => (&["lift"], 1),
            Purpose::Porch => (&["gate"], 2),
            Purpose::Platform => (&["platform"], 2),
            // An airport has much to say, and there are few of them to say it.
            _ if self.job.is_airport => (&["airport", "airport"], 3),
            Purpose::Concourse => (&["concourse", "toilet", "advert"], 2),
            Purpose::TicketHall => (&["machine", "concourse", "gate"], 2),
            Purpose::Arcade => (&["advert"], 2),
            Purpose::Street => (&["street", "bus"], 2),
        };
        for venue in venues {
            let Some(at) = self.free_stretch(purpose, room, 1) else { return };
            self.sketch.post(at, vec![format!("notice {venue}"); lines]);
        }
    }

    /// What a room must have stands free if the north wall has no place for it.
    fn install(&mut self, purpose: Purpose, room: Room, run: &str) {
        if !self.fit(purpose, room, run)
            && let Some(mark) = run.chars().next()
        {
            room.spots().find(|&at| self.stand(at, mark));
        }
    }

    fn fit(&mut self, purpose: Purpose, room: Room, run: &str) -> bool {
        let Some(at) = self.free_stretch(purpose, room, run.len() as i32) else { return false };
        (0..).zip(run.chars()).for_each(|(dx, mark)| self.sketch.put(at.moved(dx, 0), mark));
        true
    }

    /// A stretch of a room's first row with plain floor at both ends and a clear way past it.
    fn free_stretch(&mut self, purpose: Purpose, room: Room, length: i32) -> Option<Spot> {
        let is_free = |at: Spot| {
            let is_backed =
                || self.sketch.get(at.moved(0, -1)) == WALL && self.is_clear(at.moved(0, 1));
            self.sketch.get(at) == FLOOR && (purpose == Purpose::Platform || is_backed())
        };
        let free: Vec<_> = room.at(0, 0).room(room.w, 1).spots().map(is_free).collect();
        let stretches = (1..).zip(free.windows(length as usize + 2));
        let starts = stretches.filter(|(_, it)| !it.contains(&false)).map(|(dx, _)| room.at(dx, 0));
        self.rng.pick(&starts.collect::<Vec<_>>()).copied()
    }

    fn is_clear(&self, at: Spot) -> bool {
        matches!(self.sketch.get(at), FLOOR | PAVING | '<' | '>' | '^' | 'v')
    }

    /// Stands something on plain floor that is clear on every side.
    fn stand(&mut self, at: Spot, mark: char) -> bool {
        let mut around = at.moved(-1, -1).room(3, 3).spots();
        let fits = self.sketch.get(at) == FLOOR && around.all(|at| self.is_clear(at));
        if fits {
            self.sketch.put(at, mark);
        }
        fits
    }

    fn furnish_hall(&mut self, purpose: Purpose, room: Room) {
        if purpose == Purpose::TicketHall && self.job.has_landmark {
            let mut spots: Vec<_> = room.spots().collect();
            self.rng.shuffle(&mut spots);
            spots.into_iter().find(|&at| self.stand(at, 'X'));
        }
        if room.h >= PILLARED_DEPTH {
            let (first_column, first_row) = (self.rng.within(2..=3), 3 + (room.h - 6) % 5 / 2);
            for dy in (first_row..room.h - 1).step_by(PILLAR_SPACING) {
                for dx in (first_column..room.w - 1).step_by(PILLAR_SPACING) {
                    self.stand(room.at(dx, dy), 'O');
                }
            }
        }
        for (dx, outward) in [(0, -1), (room.w - 1, 1)] {
            let corner = room.at(dx, room.h - 1);
            let walls = [(outward, 0), (outward, -1), (0, 1), (-outward, 1)];
            if walls.iter().all(|&(dx, dy)| self.sketch.get(corner.moved(dx, dy)) == WALL) {
                self.sketch.paint(corner.room(1, 1), 'P');
            }
        }
    }

    /// Along the kerb.
    fn trees(&mut self, street: Room) {
        let spacing = self.rng.within(4..=7) as usize;
        for dx in (3..street.w - 2).step_by(spacing) {
            self.sketch.paint(street.at(dx, street.h - 1).room(1, 1), 'P');
        }
    }
}
