//! The trains and buses: when they come, and what the boards say about them.

mod board;
mod schedule;
mod timetable;
mod view;

pub(crate) use board::departure_board;
pub use timetable::Phase;
pub(crate) use timetable::{Halt, Listing, Timetable, Train};
pub use view::{Departure, Due, TrainView};
