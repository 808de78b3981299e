//! A sign, and the lines on it.

use super::Service;
use crate::base::edition::Edition;
use crate::base::input::Direction;
use crate::base::text::Text;
use crate::base::text::{Lang, Localised, fill};
use crate::language::{Japanese, Notice, Pictogram, WordId};
use crate::place::map::Track;
use crate::transit::network::{Itinerary, LineId, Style};
use crate::transit::world::World;

#[derive(Clone, Debug)]
pub struct Sign {
    pub lines: Vec<SignLine>,
    pub has_english: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct SignLine {
    pub text: Japanese,
    /// The whole line, as a passer-by or the English row puts it.
    pub translation: Localised,
    pub emblem: Emblem,
    pub arrow: Option<Direction>,
}

/// The picture beside a line of a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Line(LineId),
    Pictogram(Pictogram),
}

impl From<&Notice> for SignLine {
    fn from(notice: &Notice) -> Self {
        let emblem = Emblem::Pictogram(notice.pictogram.unwrap_or(Pictogram::Info));
        Self {
            text: notice.text.clone(),
            translation: notice.translation.clone(),
            emblem,
            arrow: None,
        }
    }
}

impl SignLine {
    /// As signs name a platform: 14番線 山手線 内回り 原宿 渋谷 方面.
    pub(crate) fn heading(
        track: Track,
        train: &Itinerary,
        bound_for: &[WordId],
        service: Service,
        edition: Edition,
        world: World,
    ) -> Self {
        let (dictionary, line) = (world.dictionary, &world.network[train.line()]);
        let (counter, key) = if line.style == Style::Bus {
            ("番", Text::SignBus)
        } else {
            ("番線", Text::SignTrack)
        };
        let name: Vec<_> =
            std::iter::once(line.name).chain(line.heading_name(train.heading)).collect();
        let start = dictionary
            .phrase_in(edition, &format!("{track}{counter}"))
            .then(name.iter().copied().collect::<Japanese>());
        let (end, key) = match service {
            Service::ArrivalOnly => {
                (dictionary.phrase_in(edition, "降車専用"), Text::SignArrivalOnly)
            }
            _ => (
                bound_for
                    .iter()
                    .copied()
                    .collect::<Japanese>()
                    .then(dictionary.phrase_in(edition, "方面")),
                key,
            ),
        };
        let translation = Localised::from_fn(|lang| {
            let (name, stations) =
                (meanings(&name, " ", lang, world), meanings(bound_for, ", ", lang, world));
            fill(
                world.texts.say(lang, key),
                &[("track", &track), ("line", &name), ("stations", &stations)],
            )
        });
        Self { text: start.then(end), translation, emblem: Emblem::Line(train.line()), arrow: None }
    }
}

pub(crate) fn meanings(words: &[WordId], between: &str, lang: Lang, world: World) -> String {
    words.iter().map(|&word| world.dictionary[word].meaning(lang)).collect::<Vec<_>>().join(between)
}
