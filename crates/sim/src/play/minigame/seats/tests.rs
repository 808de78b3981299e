//! The wishes can always be met, and it matters whether they are.

use proptest::prelude::*;

use super::*;
use crate::testing::content;

/// Tries every free seat for each traveller in turn.
fn please_everyone(seats: &mut Seats, traveller: usize) -> bool {
    if traveller == seats.seating.len() {
        return seats.sulking().is_empty();
    }
    for seat in (0..seats.count()).map(Seat) {
        if !seats.taken.contains(&seat) && seats.sitter(seat).is_none() {
            seats.seating[traveller] = Some(seat);
            if please_everyone(seats, traveller + 1) {
                return true;
            }
            seats.seating[traveller] = None;
        }
    }
    false
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Larger parties are too many to try out blindly; the bots' tests seat those.
    #[test]
    fn some_seating_pleases_everyone(seed: u64, friends in 1..=4_u8) {
        let mut seats = Seats::new(Seed(seed), friends, content());
        prop_assert!(seats.wishes[1..].iter().all(|wishes| !wishes.is_empty()));
        prop_assert!(please_everyone(&mut seats, 0));
    }
}

#[test]
fn whoever_does_not_get_their_wish_sulks() {
    let mut seats = Seats::new(Seed(1), 3, content());
    seats.wishes =
        vec![vec![], vec![Wish::Window, Wish::Right], vec![Wish::Beside(0)], vec![Wish::Aisle]];
    seats.seating = [0, 3, 1, 2].map(|seat| Some(Seat(seat))).into();
    assert_eq!(seats.sulking(), []);
    // Across the aisle is not next to someone, and the left window is not the right one.
    seats.seating = [2, 0, 1, 5].map(|seat| Some(Seat(seat))).into();
    assert_eq!(seats.sulking(), [FriendId(0), FriendId(1)]);
}

#[test]
fn sitting_down_on_someone_makes_them_get_up() {
    let mut seats = Seats::new(Seed(1), 2, content());
    seats.offer(Seat(0));
    seats.offer(Seat(0));
    assert_eq!(seats.seating, [None, None, Some(Seat(0))]);
    assert_eq!(seats.standing(), Some(1));
}
