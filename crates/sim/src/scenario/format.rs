//! Reads a level file of any version. `docs/developers/making-a-level.md` and
//! `docs/developers/making-a-journey.md` describe the two kinds that there are.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::friend::Friend;
use super::journey_file::{Hubs, JourneyFile};
use super::level::file::{LevelFile, VERSION};
use super::level::{self, Level, Names, UniqueKeys};
use super::talk::Script;
use crate::base::edition::Edition;
use crate::base::files::{Fault, Faults, Files, parse_json};
use crate::transit::world::World;

/// A file as the newest format has it.
enum File {
    Timed(LevelFile),
    Journey(JourneyFile),
}

/// What tells the versions and the kinds apart.
#[derive(Deserialize)]
struct Header {
    version: u32,
    legs: Option<IgnoredAny>,
    errands: Option<IgnoredAny>,
    edition: Option<IgnoredAny>,
    talk: Option<IgnoredAny>,
}

impl File {
    fn read(name: &str, text: &str) -> Result<Self, Fault> {
        let header: Header = parse_json(name, text)?;
        let refuse = |field: &str, cause: &str| Err(Fault::new(name, field, cause));
        let newer =
            [("errands", header.errands), ("talk", header.talk), ("edition", header.edition)];
        match header.version {
            1 => match newer.iter().find(|(_, value)| value.is_some()) {
                Some((field, _)) => refuse(field, "this needs `\"version\": 2`"),
                None => parse_json(name, text).map(upgraded).map(Self::Timed),
            },
            version if version > VERSION => {
                refuse("version", &format!("format {version} needs a newer version of the game"))
            }
            0 => refuse("version", "the first format is 1"),
            _ => match (header.legs, header.errands) {
                (Some(_), None) => parse_json(name, text).map(Self::Timed),
                (None, Some(_)) => parse_json(name, text).map(Self::Journey),
                _ => refuse("errands", "a file has either `errands` or `legs`"),
            },
        }
    }
}

/// Version 1 is version 2 with the words, notices and stops of the first release.
fn upgraded(file: LevelFile) -> LevelFile {
    LevelFile { edition: Edition::FIRST, ..file }
}

/// What a file is read against.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub world: World<'a>,
    pub hubs: &'a Hubs,
    pub friends: &'a [Friend],
    /// With these, a file is also held to the rules that loading lets pass.
    pub strictly: Option<&'a Names<'a>>,
}

impl Reader<'_> {
    /// `name` is for the messages.
    pub fn level(self, name: &str, text: &str) -> Result<Level, Faults> {
        let file = File::read(name, text)?;
        if self.strictly.is_some() {
            parse_json::<UniqueKeys>(name, text)?;
        }
        let (level, talk) = match file {
            File::Timed(it) => (Level::build(&it, self.strictly, self.world), it.talk),
            File::Journey(it) => (it.build(self.strictly, self.hubs, self.world), it.talk),
        };
        let mut level = level.map_err(|flaws| level::in_file(name, flaws))?;
        let goals = level.journey.iter().flat_map(|journey| &journey.goals);
        let errands: Vec<_> = goals.map(|goal| goal.id.as_str()).collect();
        let party = &self.friends[..self.friends.len().min(level.friends.into())];
        level.talk = Script::of_a_level(name, talk, &errands, party, self.world.letters)?;
        Ok(level)
    }

    /// Every level of the story, in the order of their ids.
    pub fn story(self, files: &Files) -> Result<Vec<Arc<Level>>, Faults> {
        let (mut levels, mut faults) = (Vec::new(), Vec::new());
        for name in files.below("data/levels/") {
            match self.level(name, files.text(name)?) {
                Ok(level) => levels.push((name, level)),
                Err(Faults(found)) => faults.extend(found),
            }
        }
        levels.sort_by(|(_, a), (_, b)| a.id.cmp(&b.id));
        if faults.is_empty() {
            faults = level::story_faults(&levels);
        }
        if faults.is_empty() {
            Ok(levels.into_iter().map(|(_, level)| Arc::new(level)).collect())
        } else {
            Err(Faults(faults))
        }
    }
}
