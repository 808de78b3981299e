//! Finding a station by its name, and the way from one station to another.

mod boarding;
mod connections;
pub(crate) mod direction;
mod odds;
mod ride;
mod route;
mod router;
pub(crate) mod search;

pub use boarding::Boarding;
pub(crate) use connections::Connections;
pub use ride::Ride;
pub use route::{Route, Walk};
use search::Gazetteer;

use super::network::Network;
use crate::language::Dictionary;

/// The parts of the content that a route is found in.
#[derive(Clone, Copy)]
pub struct Railways<'a> {
    pub(crate) dictionary: &'a Dictionary,
    pub(crate) network: &'a Network,
    pub(crate) connections: &'a Connections,
}

impl<'a> Railways<'a> {
    /// It is made when the first name is looked up, so that the game starts sooner.
    pub(crate) fn gazetteer(self) -> &'a Gazetteer {
        self.connections.gazetteer.get_or_init(|| Gazetteer::new(self))
    }
}
