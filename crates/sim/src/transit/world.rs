//! What a station is built from.

use super::guide::{Gazetteer, Guide};
use super::network::Network;
use super::routing::{Connections, Railways};
use crate::base::pixels::Letters;
use crate::base::text::Texts;
use crate::base::tuning::Tuning;
use crate::language::{Dictionary, Notices};

/// The parts of the content that are loaded before any level.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub texts: &'a Texts,
    pub letters: &'a Letters,
    pub tuning: &'a Tuning,
    pub dictionary: &'a Dictionary,
    pub notices: &'a Notices,
    pub network: &'a Network,
    pub connections: &'a Connections,
    pub guide: &'a Guide,
}

impl<'a> World<'a> {
    pub fn gazetteer(self) -> &'a Gazetteer {
        self.guide.gazetteer(self.network, self.dictionary)
    }

    pub fn railways(self) -> Railways<'a> {
        let Self { dictionary, network, connections, .. } = self;
        Railways { dictionary, network, connections }
    }
}
