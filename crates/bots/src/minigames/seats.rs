//! Working out a seating that pleases everyone, and booking it.

use sim::minigame::{Occupant, Seat, SeatsFocus, SeatsView, Wish};

use super::{Move, press};

pub(super) fn play(view: &SeatsView, plan: &[Seat]) -> Move {
    let book = view.seats.len();
    let selected = match view.focus {
        SeatsFocus::Seat(seat) => seat.0.into(),
        SeatsFocus::Book => book,
        SeatsFocus::Help => book + 1,
    };
    let seat = view.standing.and_then(|traveller| plan.get(traveller));
    press(seat.map_or(book, |seat| seat.0.into()), selected, Seat::ABREAST.into())
}

/// A seat for each traveller.
pub(super) fn plan(view: &SeatsView) -> Vec<Seat> {
    let mut seating = vec![None; view.guests.len()];
    complete(view, &mut seating);
    seating.into_iter().flatten().collect()
}

/// Seats whoever has the fewest seats to choose from first, and backs up at a dead end.
fn complete(view: &SeatsView, seating: &mut [Option<Seat>]) -> bool {
    let standing = (0..seating.len()).filter(|&traveller| seating[traveller].is_none());
    let choices = standing.map(|traveller| (traveller, choices(view, seating, traveller)));
    let Some((traveller, seats)) = choices.min_by_key(|(_, seats)| seats.len()) else {
        return true;
    };
    for seat in seats {
        seating[traveller] = Some(seat);
        if complete(view, seating) {
            return true;
        }
    }
    seating[traveller] = None;
    false
}

fn choices(view: &SeatsView, seating: &[Option<Seat>], traveller: usize) -> Vec<Seat> {
    let is_free = |seat: Seat| {
        view.seats[usize::from(seat.0)] != Occupant::Stranger && !seating.contains(&Some(seat))
    };
    let suits = |seat: Seat, wish: &Wish| match *wish {
        Wish::Beside(other) if seating[usize::from(other)].is_none() => is_free(seat.neighbour()),
        wish => wish.is_granted(seat, seating),
    };
    // The seat beside someone who wished for a neighbour is that neighbour's, and their only one.
    let keeps_promises = |seat: Seat| {
        view.guests.iter().zip(seating).all(|(guest, theirs)| {
            guest.wishes.iter().all(|wish| match (*wish, theirs) {
                (Wish::Beside(other), Some(theirs)) => {
                    (usize::from(other) == traveller) == (theirs.neighbour() == seat)
                }
                _ => true,
            })
        })
    };
    let seats = (0..view.seats.len() as u8).map(Seat).filter(|&seat| is_free(seat));
    let wishes = view.guests[traveller].wishes;
    seats.filter(|&it| wishes.iter().all(|wish| suits(it, wish)) && keeps_promises(it)).collect()
}
