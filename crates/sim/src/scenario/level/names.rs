//! Finds what a level file names, and suggests something when there is no such thing.

use crate::language::spelling::suggestions;
use crate::language::{Topic, WordId};
use crate::transit::guide::Miss;
use crate::transit::network::LineId;
use crate::transit::world::World;

/// A station by any name that a trip takes for it. The dictionary comes first: it has the bus stops
/// too, and the built-in levels then load without the gazetteer.
pub(crate) fn station(name: &str, world: World) -> Result<WordId, String> {
    if let Ok(word) = world.dictionary.find(name) {
        return Ok(word);
    }
    match world.gazetteer().station(name) {
        Ok(id) => return Ok(world.network[id].name),
        Err(several @ Miss::Several { .. }) => return Err(several.to_string()),
        Err(_) => {}
    }
    let stations = world.dictionary.iter().filter(|(_, word)| word.topic == Topic::Station);
    let spellings = stations.flat_map(|(_, word)| {
        [&word.ja, &word.kana, &word.en].map(|spelling| (spelling.as_str(), word.ja.as_str()))
    });
    Err(unknown("station", name, spellings))
}

pub(crate) fn line(id: &str, world: World) -> Result<LineId, String> {
    let spellings = world.network.lines().flat_map(|(_, line)| {
        let name = &world.dictionary[line.name];
        [&line.id, &name.ja, &name.en].map(|spelling| (spelling.as_str(), line.id.as_str()))
    });
    let no_line = || format!("the network has no line `{id}`{}", did_you_mean(id, spellings));
    world.network.find(id).ok_or_else(no_line)
}

/// `known` pairs each spelling that may have been meant with what to write for it.
pub(super) fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    format!("there is no {kind} `{name}`{}", did_you_mean(name, known))
}

/// The end of a message, or nothing if no spelling is near.
pub(super) fn did_you_mean<'a>(
    name: &str,
    known: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    let known: Vec<_> = known.collect();
    let mut meant = Vec::new();
    for near in suggestions(name, known.iter().map(|&(spelling, _)| spelling)) {
        for &(_, write) in known.iter().filter(|&&(spelling, _)| spelling == near) {
            if !meant.contains(&write) {
                meant.push(write);
            }
        }
    }
    if meant.is_empty() { String::new() } else { format!(": did you mean {}?", meant.join(" or ")) }
}
