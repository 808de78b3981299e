//! The game's data files, parsed once into types that hold no dangling reference.

mod exits;
mod syllabus;
mod vocabulary;
mod week_faults;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::files::{Fault, Faults, Files};
use crate::base::pixels::Letters;
use crate::base::text::Texts;
use crate::base::tuning::Tuning;
use crate::base::units::Percent;
use crate::base::utterance::{Speaker, Utterance};
use crate::cabinet;
use crate::language::{
    Dictionary, Examples, Formulas, Japanese, Notices, Pronunciations, Synonyms,
};
use crate::place::leg::Leg;
use crate::profile::kit::{Catalogue, Slot};
use crate::scenario::amenities::Amenities;
use crate::scenario::friend::Friend;
use crate::scenario::journey::Journey;
use crate::scenario::journey_file::Hubs;
use crate::scenario::level::Level;
use crate::scenario::notebook::Pages;
use crate::scenario::postcard::{self, Postcard};
use crate::scenario::pressure::Pressure;
use crate::scenario::reading_test::Tasks;
use crate::scenario::talk::Script;
use crate::scenario::week::{self, Week};
use crate::scenario::{format, level, minigames};
use crate::transit::guide::{Gazetteer, Guide};
use crate::transit::network::{Network, StationId};
use crate::transit::routing::{Connections, Railways};
use crate::transit::scenery::Scenery;
use crate::transit::world::World;

#[derive(Clone, Debug)]
pub struct Content {
    pub texts: Texts,
    pub letters: Letters,
    pub dictionary: Dictionary,
    pub network: Network,
    pub guide: Guide,
    pub hubs: Hubs,
    pub notices: Notices,
    pub pages: Pages,
    pub friends: Vec<Friend>,
    pub kit: Catalogue,
    /// In the order of their ids.
    pub levels: Vec<Arc<Level>>,
    /// A level from a file. It is no part of the story, whatever its id.
    pub own_level: Option<Arc<Level>>,
    pub week: Week,
    pub(crate) formulas: Formulas,
    pub(crate) pronunciations: Pronunciations,
    pub script: Script,
    /// By the id of their level.
    pub postcards: BTreeMap<String, Postcard>,
    pub(crate) synonyms: Synonyms,
    pub(crate) examples: Examples,
    pub(crate) reading_tasks: Tasks,
    pub(crate) connections: Connections,
    pub(crate) scenery: Scenery,
    pub(crate) tuning: Tuning,
    pub(crate) endless: Pressure,
    pub(crate) minigames: minigames::Tuning,
    pub(crate) amenities: Amenities,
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
            guide: Guide::load(files, &network)?,
            hubs: Hubs::load(files, &network)?,
            scenery: Scenery::load(files, &network)?,
            notices: Notices::load(files, &dictionary)?,
            pages: Pages::load(files, &dictionary)?,
            friends: files.json("data/friends.json")?,
            kit: Catalogue::load(files)?,
            formulas: files.json("data/announcements.json")?,
            pronunciations: Pronunciations::load(files)?,
            synonyms: Synonyms::load(files, &dictionary)?,
            examples: Examples::load(files, &dictionary)?,
            reading_tasks: Tasks::load(files, &dictionary, &network)?,
            tuning: files.json("data/tuning.json")?,
            minigames: minigames::Tuning::load(files, &dictionary)?,
            amenities: Amenities::load(files, &dictionary)?,
            arcade: files.json("data/arcade.json")?,
            endless: files.json("data/endless.json")?,
            levels: Vec::new(),
            own_level: None,
            week: Week::default(),
            script: Script::default(),
            postcards: files.json(postcard::FILE)?,
            network,
            dictionary,
        };
        content.levels = content.level_reader().story(files)?;
        content.script = Script::load(files, &content.friends, &content.letters)?;
        for level in &content.levels {
            content.script.take_in(&level.talk, &level.id);
        }
        content.week = Week::load(files, &content.pages, &content.friends, content.world())?;
        content.script.take_in(&content.week.talk, week::TALK_KEY);
        Ok(content)
    }

    /// The level from a file comes before one of the story's with the same id.
    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.own_level.iter().chain(&self.levels).find(|level| level.id == id)
    }

    /// Makes a level from a file the one that can be started by its id, with its talk.
    pub fn adopt(&mut self, level: Level) {
        self.script.take_in(&level.talk, &own_key(&level));
        self.own_level = Some(Arc::new(level));
    }

    /// What the script calls a level.
    pub(crate) fn talk_key(&self, level: &Arc<Level>) -> Option<String> {
        if level.brief().is_some() {
            Some(week::TALK_KEY.into())
        } else if self.is_own(level) {
            Some(own_key(level))
        } else {
            self.story_id(level).map(String::from)
        }
    }

    fn level_reader(&self) -> format::Reader<'_> {
        format::Reader {
            world: self.world(),
            hubs: &self.hubs,
            friends: &self.friends,
            strictly: None,
        }
    }

    pub(crate) fn is_own(&self, level: &Arc<Level>) -> bool {
        self.own_level.as_ref().is_some_and(|own| Arc::ptr_eq(own, level))
    }

    /// What the manual forbids in the dictionary, though the game plays on with it.
    pub fn dictionary_faults(&self) -> Vec<Fault> {
        self.dictionary.faults()
    }

    /// Pages of the notebook that could never appear, or could only be guessed.
    pub fn page_faults(&self) -> Vec<Fault> {
        let words = self.pages.iter().flat_map(|(_, page)| page.slips()).map(|slip| slip.word);
        self.pages.faults(&self.dictionary, &self.never_met(words))
    }

    /// What is wrong with the drawn stations. `melodies` are the names of the departure melodies.
    pub fn hub_faults(&self, melodies: &[String]) -> Vec<Fault> {
        self.hubs.faults(&self.names(melodies), self.world())
    }

    fn names<'a>(&'a self, melodies: &'a [String]) -> level::Names<'a> {
        let skins = self.kit.items.iter().filter(|item| item.slot == Some(Slot::Skin));
        level::Names {
            melodies: melodies.iter().map(String::as_str).collect(),
            skins: skins.map(|skin| skin.id.as_str()).collect(),
            levels: self.levels.iter().map(|level| level.id.as_str()).collect(),
        }
    }

    /// Talk and postcards for levels that are not there. The game plays on, and never shows them.
    pub fn strays(&self) -> Vec<Fault> {
        let is_a_level = |id: &str| self.level(id).is_some();
        let postcards = self.postcards.keys().filter(|id| !is_a_level(id));
        let postcards =
            postcards.map(|id| Fault::new(postcard::FILE, id, "there is no such level"));
        self.script.strays(|id| is_a_level(id) || id == week::TALK_KEY).chain(postcards).collect()
    }

    /// A text as a speaker says it.
    pub fn utter(&self, text: &Japanese, speaker: Speaker) -> Utterance {
        self.pronunciations.utter(text, speaker, &self.dictionary)
    }

    /// The id of a level of the story. A level from elsewhere may have the same id, and has none.
    pub(crate) fn story_id<'a>(&self, level: &'a Arc<Level>) -> Option<&'a str> {
        let is_listed = self.levels.iter().any(|listed| Arc::ptr_eq(listed, level));
        (is_listed && !self.is_own(level)).then_some(&level.id)
    }

    /// A whole station, drawn or generated, with English on this share of its signs.
    pub fn station(&self, id: StationId, english: Percent) -> Result<Arc<Leg>, Faults> {
        self.hubs.station(id, english, self.world())
    }

    /// A station of a journey: its own, if it has one.
    pub fn station_on(&self, journey: &Journey, id: StationId) -> Result<Arc<Leg>, Faults> {
        match journey.designed.get(&id) {
            Some(leg) => Ok(Arc::clone(leg)),
            None => self.station(id, journey.english),
        }
    }

    /// The level that a journey is played as.
    pub fn journey_level(&self, journey: Journey) -> Result<Level, Faults> {
        let first = self.station_on(&journey, journey.from)?;
        Ok(Level::of_journey(journey, first, self.world()))
    }

    pub fn gazetteer(&self) -> &Gazetteer {
        self.world().gazetteer()
    }

    pub(crate) fn world(&self) -> World<'_> {
        let Self {
            texts, letters, tuning, dictionary, notices, network, connections, guide, ..
        } = self;
        World { texts, letters, tuning, dictionary, notices, network, connections, guide }
    }
}

/// A level from a file may have the id of one of the story's.
fn own_key(level: &Level) -> String {
    format!("own/{}", level.id)
}

impl<'a> From<&'a Content> for Railways<'a> {
    fn from(content: &'a Content) -> Self {
        content.world().railways()
    }
}

impl Level {
    /// Reads and validates the text of a level file. `name` is for the messages.
    pub fn parse(name: &str, text: &str, content: &Content) -> Result<Self, Faults> {
        content.level_reader().level(name, text)
    }

    /// As [`Self::parse`], but it also refuses whatever the manual forbids and the game can play
    /// on with. `melodies` are the names of the departure melodies.
    pub fn check(
        name: &str,
        text: &str,
        content: &Content,
        melodies: &[String],
    ) -> Result<Self, Faults> {
        let names = content.names(melodies);
        format::Reader { strictly: Some(&names), ..content.level_reader() }.level(name, text)
    }
}

/// Retunes the cabinets for measuring them at their fullest.
pub fn pack_cabinets(content: &mut Content) {
    content.arcade.pack();
}
