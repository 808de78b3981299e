//! Finding a station by its name, and the way from one station to another.

mod connections;
pub(crate) mod direction;
pub(crate) mod route;
pub(crate) mod search;

pub(crate) use connections::Connections;
pub use route::{Ride, Route, Walk};

use super::network::Network;
use crate::language::Dictionary;

/// The parts of the content that a route is found in.
#[derive(Clone, Copy)]
pub struct Railways<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) network: &'a Network,
    pub(crate) connections: &'a Connections,
}
