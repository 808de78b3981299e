//! Generated stations.

mod exits;
mod layout;
mod station;
#[cfg(test)]
mod tests;

pub(crate) use station::{exits_of, station};
