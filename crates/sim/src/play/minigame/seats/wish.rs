//! The seats of a carriage, and what a friend may wish of theirs.

use crate::base::rng::Rng;
use crate::base::units::Percent;

/// Counted along each row from the left window, and row by row from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

impl Seat {
    pub const ABREAST: u8 = 4;

    pub const fn row(self) -> u8 {
        self.0 / Self::ABREAST
    }

    pub const fn column(self) -> u8 {
        self.0 % Self::ABREAST
    }

    /// The other seat on the same side of the aisle.
    pub const fn neighbour(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn place(self) -> Wish {
        if matches!(self.column(), 0 | 3) { Wish::Window } else { Wish::Aisle }
    }

    pub const fn side(self) -> Wish {
        if self.column() < 2 { Wish::Left } else { Wish::Right }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wish {
    Window,
    Aisle,
    Left,
    Right,
    /// Next to this traveller; the leader is 0.
    Beside(u8),
}

impl Wish {
    /// Whether it comes true in this seat, given where each traveller sits.
    pub fn is_granted(self, seat: Seat, seating: &[Option<Seat>]) -> bool {
        match self {
            Self::Beside(other) => seating.get(usize::from(other)) == Some(&Some(seat.neighbour())),
            wish => wish == seat.place() || wish == seat.side(),
        }
    }
}

/// One or two things that are true of a seat in a seating, so that the seating pleases.
pub(super) fn invent(seat: Seat, seating: &[Seat], second: Percent, rng: &mut Rng) -> Vec<Wish> {
    let neighbour = seating.iter().position(|&other| other == seat.neighbour());
    let mut wishes = vec![seat.place(), seat.side()];
    wishes.extend(neighbour.map(|traveller| Wish::Beside(traveller as u8)));
    let wanted = if rng.chance(second) { 2 } else { 1 };
    while wishes.len() > wanted {
        wishes.remove(rng.index(wishes.len()));
    }
    wishes
}
