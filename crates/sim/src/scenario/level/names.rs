//! Finds what a level file names, and suggests something when there is no such thing.

use crate::language::spelling::{Form, Spelling, suggestions};
use crate::language::{Topic, WordId};
use crate::transit::network::LineId;
use crate::transit::world::World;

/// A station by its Japanese name, in any of its spellings: 霞ヶ関 is 霞ケ関.
pub(super) fn station(name: &str, world: World) -> Result<WordId, String> {
    if let Ok(word) = world.dictionary.find(name) {
        return Ok(word);
    }
    let sounds = |text: &str| Spelling::typed(text).as_str(Form::Sounds).to_owned();
    let typed = sounds(name);
    let stations = || world.dictionary.iter().filter(|(_, word)| word.topic == Topic::Station);
    if let Some((id, _)) = stations().find(|(_, word)| sounds(&word.ja) == typed) {
        return Ok(id);
    }
    let spellings = stations().flat_map(|(_, word)| {
        [&word.ja, &word.kana, &word.en].map(|spelling| (spelling.as_str(), word.ja.as_str()))
    });
    Err(unknown("station", name, spellings))
}

pub(super) fn line(id: &str, world: World) -> Result<LineId, String> {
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
