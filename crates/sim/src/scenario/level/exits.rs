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

/// 出口 A4 or 東口, and then one of the places that it leads to, if any is given.
pub(super) fn line(exit: &Exit, place: Option<&Place>, world: World) -> SignLine {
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
        text: text.then(place.map(|place| as_written(&place.ja, world)).unwrap_or_default()),
        translation: Localised::from_fn(|lang| match place {
            Some(place) => format!("{}: {}", name(lang), place.name(lang)),
            None => name(lang),
        }),
        emblem: Emblem::Pictogram(Pictogram::Exit),
        arrow: None,
    }
}

/// A name that the dictionary lacks stays in one piece, or stray words would be found inside it.
pub(super) fn as_written(name: &str, world: World) -> Japanese {
    world.dictionary.split(name).unwrap_or_else(|_| Japanese(vec![Token::Plain(name.into())]))
}
