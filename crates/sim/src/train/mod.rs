//! The trains.
