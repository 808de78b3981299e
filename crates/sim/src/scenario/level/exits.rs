//! The exits of a whole station, and what signs say of them.

use super::file::{ExitFile, LegFile};
use super::{Flaw, flaw, signs};
use crate::base::text::{Lang, Localised, Text, fill};
use crate::language::{Japanese, Pictogram, Token};
use crate::place::leg::{Emblem, SignLine, StreetExit};
use crate::place::map::{Fixture, Map, Tile};
use crate::transit::guide::{Exit, Place};
use crate::transit::world::World;

pub(super) fn build_all(file: &LegFile, map: &Map) -> Result<Vec<StreetExit>, Flaw> {
    let build = |exit: &ExitFile| {
        let entry = exit.entry();
        let at = file.places.get(&entry).and_then(|&place| signs::position(place));
        let at = at.filter(|&at| map[at] == Tile::Fixture(Fixture::Exit));
        let at = at.ok_or_else(|| flaw(&entry, "there is no `E` where it is placed"))?;
        let pavement = map.approaches(at).min_by_key(|spot| spot.y != at.y);
        Ok(StreetExit {
            pavement: pavement.ok_or_else(|| flaw(&entry, "there is no floor beside it"))?,
            name: exit.name.clone(),
            is_real: exit.is_real,
            places: exit.places.clone(),
            street: exit.street,
            at,
        })
    };
    file.exits.iter().map(build).collect()
}

/// What a yellow board lists for an exit.
pub(super) struct Landmark {
    text: Japanese,
    name: Localised,
}

impl Landmark {
    pub fn place(place: &Place, world: World) -> Self {
        let name = Localised::from_fn(|lang| place.name(lang).into());
        Self { text: as_written(&place.ja, world), name }
    }

    /// Such as 交番.
    pub fn word(ja: &str, world: World) -> Option<Self> {
        let word = world.dictionary.find(ja).ok()?;
        let meaning = |lang| signs::capitalised(world.dictionary[word].meaning(lang));
        Some(Self { text: word.into(), name: Localised::from_fn(meaning) })
    }
}

/// 出口 A4 or 東口, and then something that it leads to, if anything is given.
pub(super) fn line(exit: &Exit, landmark: Option<Landmark>, world: World) -> SignLine {
    let name = |lang: Lang| match exit {
        Exit::Numbered(number) => {
            fill(world.texts.say(lang, Text::SignExitNumber), &[("number", number)])
        }
        Exit::Named { ja, en } => match world.dictionary.find(ja) {
            Ok(word) if lang != Lang::En => {
                signs::capitalised(world.dictionary[word].meaning(lang))
            }
            _ => en.clone(),
        },
    };
    let text = match exit {
        Exit::Numbered(_) => world.dictionary.phrase("出口").then(as_written(exit.sign(), world)),
        Exit::Named { ja, .. } => as_written(ja, world),
    };
    SignLine {
        translation: Localised::from_fn(|lang| match &landmark {
            Some(landmark) => format!("{}: {}", name(lang), landmark.name.get(lang)),
            None => name(lang),
        }),
        text: text.then(landmark.map(|it| it.text).unwrap_or_default()),
        emblem: Emblem::Pictogram(Pictogram::Exit),
        arrow: None,
    }
}

/// A name that the dictionary lacks stays in one piece, or stray words would be found inside it.
pub(super) fn as_written(name: &str, world: World) -> Japanese {
    world.dictionary.split(name).unwrap_or_else(|_| Japanese(vec![Token::Plain(name.into())]))
}
