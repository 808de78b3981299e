//! Seating the party by their wishes, on a train with reserved seats.

mod view;
mod wish;

#[cfg(test)]
mod tests;

pub use view::{GuestView, Occupant, SeatsView};
pub use wish::{Seat, Wish};

use super::Play;
use crate::base::event::Cue;
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::content::Content;
use crate::scenario::friend::FriendId;

const FEWEST_ROWS: u8 = 3;
const MOST_SPARE: u8 = Seat::ABREAST;

#[derive(Clone, Debug, Hash)]
pub(super) struct Seats {
    rows: u8,
    /// Booked by other people.
    taken: Vec<Seat>,
    /// By traveller. The leader has none.
    wishes: Vec<Vec<Wish>>,
    /// By traveller.
    seating: Vec<Option<Seat>>,
    cursor: Cursor,
}

/// What the cursor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatsFocus {
    Seat(Seat),
    Book,
    Help,
}

pub(super) enum Seating {
    Going,
    Help,
    Booked { sulking: Vec<FriendId> },
}

impl Seats {
    pub fn new(seed: Seed, friends: u8, content: &Content) -> Self {
        let (tuning, mut rng) = (&content.minigames.seats, seed.rng("seats"));
        let (travellers, spare) = (friends + 1, tuning.spare.min(MOST_SPARE));
        let rows = (travellers + spare).div_ceil(Seat::ABREAST).max(FEWEST_ROWS);
        // The party is dealt whole pairs of seats, so that there are neighbours to wish for.
        let mut pairs: Vec<_> =
            (0..rows * 2).map(|pair| Seat(pair * 2 + rng.below(2) as u8)).collect();
        rng.shuffle(&mut pairs);
        let mut pleasing: Vec<_> =
            pairs.iter().flat_map(|&seat| [seat, seat.neighbour()]).collect();
        let mut others = pleasing.split_off(travellers.into());
        rng.shuffle(&mut pleasing);
        rng.shuffle(&mut others);
        let friends = pleasing[1..].iter();
        let wishes = friends.map(|&it| wish::invent(it, &pleasing, tuning.second_wish, &mut rng));
        Self {
            rows,
            taken: others.split_off(spare.into()),
            wishes: std::iter::once(Vec::new()).chain(wishes).collect(),
            seating: vec![None; travellers.into()],
            cursor: Cursor::default(),
        }
    }

    pub fn step(&mut self, play: &mut Play) -> Seating {
        let stops = usize::from(self.count()) + [SeatsFocus::Book, SeatsFocus::Help].len();
        self.cursor.grid(stops, Seat::ABREAST.into(), play.pad, play.events);
        if !play.pad.confirm() {
            return Seating::Going;
        }
        match self.focus() {
            SeatsFocus::Help => return Seating::Help,
            SeatsFocus::Book if self.standing().is_none() => {
                return Seating::Booked { sulking: self.sulking() };
            }
            SeatsFocus::Seat(seat) if !self.taken.contains(&seat) => {
                play.events.sound(Cue::MachineButton);
                self.offer(seat);
            }
            SeatsFocus::Book | SeatsFocus::Seat(_) => play.events.sound(Cue::Denied),
        }
        Seating::Going
    }

    /// Whoever sits there gets up, and whoever was standing sits down.
    fn offer(&mut self, seat: Seat) {
        let (next, sitter) = (self.standing(), self.sitter(seat));
        if let Some(sitter) = sitter {
            self.seating[sitter] = None;
        }
        if let Some(next) = next {
            self.seating[next] = Some(seat);
            if self.standing().is_none() {
                self.cursor = Cursor::at(self.count().into());
            }
        }
    }

    fn count(&self) -> u8 {
        self.rows * Seat::ABREAST
    }

    fn focus(&self) -> SeatsFocus {
        match self.cursor.index().checked_sub(self.count().into()) {
            None => SeatsFocus::Seat(Seat(self.cursor.index() as u8)),
            Some(0) => SeatsFocus::Book,
            Some(_) => SeatsFocus::Help,
        }
    }

    /// Who is seated next: the friends in order, and the leader last.
    fn standing(&self) -> Option<usize> {
        (1..self.seating.len()).chain([0]).find(|&traveller| self.seating[traveller].is_none())
    }

    fn sitter(&self, seat: Seat) -> Option<usize> {
        self.seating.iter().position(|&other| other == Some(seat))
    }

    fn is_pleased(&self, traveller: usize) -> bool {
        self.seating[traveller].is_some_and(|seat| {
            self.wishes[traveller].iter().all(|wish| wish.is_granted(seat, &self.seating))
        })
    }

    fn sulking(&self) -> Vec<FriendId> {
        let unhappy = (1..self.seating.len()).filter(|&traveller| !self.is_pleased(traveller));
        unhappy.map(|traveller| FriendId(traveller as u8 - 1)).collect()
    }
}
