//! The game's data files, parsed once into types that hold no dangling reference.

use std::sync::Arc;

use crate::base::files::{Faults, Files};
use crate::base::pixels::Letters;
use crate::base::text::Texts;
use crate::base::tuning::Tuning;
use crate::base::utterance::{Speaker, Utterance};
use crate::cabinet;
use crate::language::{Dictionary, Japanese, Notices, Pronunciations, Synonyms};
use crate::profile::kit::Catalogue;
use crate::scenario::friend::Friend;
use crate::scenario::level::Level;
use crate::scenario::pressure::Pressure;
use crate::scenario::{level, minigames, rehearsal};
use crate::transit::network::Network;
use crate::transit::routing::{Connections, Railways, Route};
use crate::transit::world::World;

#[derive(Clone, Debug)]
pub struct Content {
    pub texts: Texts,
    pub letters: Letters,
    pub dictionary: Dictionary,
    pub network: Network,
    pub notices: Notices,
    pub friends: Vec<Friend>,
    pub kit: Catalogue,
    /// In the order of their ids.
    pub levels: Vec<Arc<Level>>,
    pub(crate) pronunciations: Pronunciations,
    pub(crate) synonyms: Synonyms,
    pub(crate) connections: Connections,
    pub(crate) tuning: Tuning,
    pub(crate) endless: Pressure,
    pub(crate) rehearsal: rehearsal::Tuning,
    pub(crate) minigames: minigames::Tuning,
    pub(crate) arcade: cabinet::Tuning,
}

impl Content {
    pub fn load(files: &Files) -> Result<Self, Faults> {
        let dictionary = Dictionary::load(files)?;
        let network = Network::load(files, &dictionary)?;
        let mut content = Self {
            texts: Texts::load(files)?,
            letters: Letters::load(files)?,
            connections: Connections::load(files, &network, &dictionary)?,
            notices: Notices::load(files, &dictionary)?,
            friends: files.json("data/friends.json")?,
            kit: Catalogue::load(files)?,
            pronunciations: Pronunciations::load(files)?,
            synonyms: Synonyms::load(files, &dictionary)?,
            tuning: files.json("data/tuning.json")?,
            minigames: minigames::Tuning::load(files, &dictionary)?,
            arcade: files.json("data/arcade.json")?,
            endless: files.json("data/endless.json")?,
            rehearsal: files.json("data/rehearsal.json")?,
            levels: Vec::new(),
            network,
            dictionary,
        };
        content.levels = level::load_all(files, content.world())?;
        Ok(content)
    }

    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.levels.iter().find(|level| level.id == id)
    }

    /// A text as a speaker says it.
    pub fn utter(&self, text: &Japanese, speaker: Speaker) -> Utterance {
        self.pronunciations.utter(text, speaker, &self.dictionary)
    }

    pub(crate) fn world(&self) -> World<'_> {
        let Self { texts, tuning, dictionary, notices, network, connections, .. } = self;
        World { texts, tuning, dictionary, notices, network, connections }
    }
}

impl<'a> From<&'a Content> for Railways<'a> {
    fn from(content: &'a Content) -> Self {
        content.world().railways()
    }
}

impl Level {
    /// Reads and validates the text of a level file. `name` is for the messages.
    pub fn parse(name: &str, text: &str, content: &Content) -> Result<Self, Faults> {
        Self::read(name, text, content.world())
    }
}

impl Route {
    /// The level that rehearses this route, with one station for each ride.
    pub fn rehearsal(&self, content: &Content) -> Result<Level, Faults> {
        rehearsal::level(self, &content.rehearsal, content.world())
    }
}

/// Retunes the cabinets for measuring them at their fullest.
pub fn pack_cabinets(content: &mut Content) {
    content.arcade.pack();
}
