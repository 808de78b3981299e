//! Finding the way from one station to another.

mod boarding;
mod connections;
pub(crate) mod direction;
mod fare;
mod odds;
mod ride;
mod route;
mod router;

pub use boarding::Boarding;
pub(crate) use connections::Connections;
pub(crate) use fare::fare_between;
pub use ride::Ride;
pub use route::{Route, Walk};
pub(crate) use router::Allowed;

use super::network::Network;
use crate::language::Dictionary;

/// The parts of the content that a route is found in.
#[derive(Clone, Copy)]
pub struct Railways<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) network: &'a Network,
    pub(crate) connections: &'a Connections,
}
