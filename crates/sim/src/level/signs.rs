//! Signs. A file says what each points to; its words and arrows are worked out here, so it cannot lie.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::file::LegFile;
use super::{Flaw, Leg, Service, flaw, floors};
use crate::Content;
use crate::input::Direction;
use crate::language::{Japanese, Notice, Pictogram, Venue, WordId};
use crate::network::{Itinerary, LineId, Style};
use crate::station::{Fixture, Pos, Tile, Track, Ways};
use crate::text::{Lang, Localised, fill};
use crate::units::Percent;

const MOST_LINES: usize = 10;

/// What a sign can point to the nearest of: its name in a file, its tile, its wording and its picture.
const FACILITIES: [(&str, Tile, &str, Pictogram); 6] = [
    ("gate", Tile::Gate, "改札", Pictogram::Gate),
    ("machine", Tile::Fixture(Fixture::Machine), "きっぷうりば", Pictogram::Ticket),
    ("toilet", Tile::Fixture(Fixture::Toilet), "お手洗い", Pictogram::Toilet),
    ("kiosk", Tile::Fixture(Fixture::Kiosk), "売店", Pictogram::Kiosk),
    ("cabinet", Tile::Fixture(Fixture::Cabinet), "ゲームセンター", Pictogram::Arcade),
    ("exit", Tile::Fixture(Fixture::Exit), "出口", Pictogram::Exit),
];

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
    pub(super) fn heading(
        track: Track,
        train: &Itinerary,
        bound_for: &[WordId],
        service: Service,
        content: &Content,
    ) -> Self {
        let (dictionary, line) = (&content.dictionary, &content.network[train.line()]);
        let (counter, key) =
            if line.style == Style::Bus { ("番", "sign.bus") } else { ("番線", "sign.track") };
        let name: Vec<_> =
            std::iter::once(line.name).chain(line.heading_name(train.heading)).collect();
        let start = dictionary
            .phrase(&format!("{track}{counter}"))
            .then(name.iter().copied().collect::<Japanese>());
        let (end, key) = match service {
            Service::ArrivalOnly => (dictionary.phrase("降車専用"), "sign.arrival_only"),
            _ => (
                bound_for.iter().copied().collect::<Japanese>().then(dictionary.phrase("方面")),
                key,
            ),
        };
        let translation = Localised::from_fn(|lang| {
            let (name, stations) =
                (meanings(&name, " ", lang, content), meanings(bound_for, ", ", lang, content));
            fill(
                content.texts.get(lang, key),
                &[("track", &track), ("line", &name), ("stations", &stations)],
            )
        });
        Self { text: start.then(end), translation, emblem: Emblem::Line(train.line()), arrow: None }
    }
}

fn meanings(words: &[WordId], between: &str, lang: Lang, content: &Content) -> String {
    words
        .iter()
        .map(|&word| content.dictionary[word].meaning(lang))
        .collect::<Vec<_>>()
        .join(between)
}

pub(super) struct SignWriter<'a> {
    leg: &'a Leg,
    file: &'a LegFile,
    english: Percent,
    content: &'a Content,
    /// Each entry's line and the ways to what it names, worked out once however many signs have it.
    pointers: BTreeMap<&'a str, (SignLine, Ways)>,
}

impl<'a> SignWriter<'a> {
    pub fn new(leg: &'a Leg, file: &'a LegFile, english: Percent, content: &'a Content) -> Self {
        Self { leg, file, english, content, pointers: BTreeMap::new() }
    }

    pub fn write_all(mut self, marks: &[(Pos, char)]) -> Result<BTreeMap<Pos, Sign>, Flaw> {
        let write = |&(at, mark)| {
            Ok((
                at,
                self.write(at, mark)
                    .map_err(|cause| flaw(format!("sign {mark} at {at}"), cause))?,
            ))
        };
        marks.iter().map(write).collect()
    }

    fn write(&mut self, at: Pos, mark: char) -> Result<Sign, String> {
        let entries =
            self.file.signs.get(&mark).filter(|entries| (1..=MOST_LINES).contains(&entries.len()));
        let entries = entries.ok_or(format!("a sign has 1 to {MOST_LINES} lines"))?;
        let lines = (0u8..).zip(entries).map(|(row, entry)| match first_word(entry) {
            ("notice", which) => self.notice(which, self.leg.looks.derive(("notice", at, row)).0),
            _ => self.pointer(entry, at),
        });
        Ok(Sign {
            lines: lines.collect::<Result<_, _>>()?,
            has_english: self.leg.has_english(at, self.english),
        })
    }

    fn notice(&self, which: &str, lot: u64) -> Result<SignLine, String> {
        let notices = &self.content.notices;
        let venue: Result<_, serde::de::value::Error> =
            Venue::deserialize(which.into_deserializer());
        let notice = match venue {
            Ok(venue) => notices.nth(venue, lot),
            Err(_) if which.is_empty() => notices.nth(Venue::Concourse, lot),
            Err(_) => notices.iter().find(|notice| notice.ja == which),
        };
        notice
            .map(SignLine::from)
            .ok_or(format!("`{which}` is neither a venue nor one of the notices"))
    }

    fn pointer(&mut self, entry: &'a str, at: Pos) -> Result<SignLine, String> {
        if !self.pointers.contains_key(entry) {
            let (line, goals) = self.subject(entry)?;
            self.pointers.insert(entry, (line, self.leg.map.ways_to(goals)));
        }
        let (line, ways) = &self.pointers[entry];
        if !ways.leads_from(at) {
            return Err(format!("there is no way from here to `{entry}`"));
        }
        Ok(SignLine { arrow: ways.arrow(&self.leg.map, at), ..line.clone() })
    }

    /// An entry's wording, and the tiles that it names.
    fn subject(&self, entry: &str) -> Result<(SignLine, Vec<Pos>), String> {
        let (map, (head, rest)) = (&self.leg.map, first_word(entry));
        let platform =
            entry.parse().ok().and_then(|mark| self.leg.platform(floors::track(mark, self.file)?));
        if let Some(platform) = platform {
            Ok((platform.heading.clone(), map.find(Tile::Platform(platform.track)).collect()))
        } else if head == "line" {
            self.line(rest)
        } else if let Some(&(_, tile, wording, pictogram)) =
            FACILITIES.iter().find(|(name, ..)| *name == head)
        {
            Ok((
                self.worded(if rest.is_empty() { wording } else { rest }, pictogram)?,
                map.find(tile).collect(),
            ))
        } else if let Some(&place) = self.file.places.get(entry) {
            self.place(entry, place)
        } else {
            Err(format!("`{entry}` is no platform, line, facility, place or notice"))
        }
    }

    fn line(&self, id: &str) -> Result<(SignLine, Vec<Pos>), String> {
        let line =
            self.content.network.find(id).ok_or(format!("the network has no line `{id}`"))?;
        let platforms = self
            .leg
            .platforms
            .iter()
            .filter(|p| p.train.line() == line && p.service != Service::ArrivalOnly);
        let tiles =
            platforms.flat_map(|platform| self.leg.map.find(Tile::Platform(platform.track)));
        let name = self.content.network[line].name;
        let text = Japanese::from(name).then(self.content.dictionary.phrase("のりば"));
        let translation =
            Localised::from_fn(|lang| self.content.dictionary[name].meaning(lang).into());
        Ok((
            SignLine { text, translation, emblem: Emblem::Line(line), arrow: None },
            tiles.collect(),
        ))
    }

    fn place(&self, name: &str, place: [u16; 3]) -> Result<(SignLine, Vec<Pos>), String> {
        let [x, y, floor] = place.map(|n| u8::try_from(n.wrapping_sub(1)).ok());
        let at = x.zip(y).zip(floor).map(|((x, y), floor)| Pos { floor, y: y.into(), x: x.into() });
        let facility = at.and_then(|at| {
            Some((at, FACILITIES.iter().find(|(_, tile, ..)| *tile == self.leg.map[at])?))
        });
        let (at, &(.., pictogram)) = facility
            .ok_or(format!("there is no gate, exit or other facility where {name} is placed"))?;
        Ok((self.worded(name, pictogram)?, vec![at]))
    }

    fn worded(&self, wording: &str, pictogram: Pictogram) -> Result<SignLine, String> {
        let text = self.content.dictionary.split(wording).map_err(|cause| cause.to_string())?;
        let words: Vec<_> = text.words().collect();
        let translation =
            Localised::from_fn(|lang| capitalised(&meanings(&words, " ", lang, self.content)));
        Ok(SignLine { text, translation, emblem: Emblem::Pictogram(pictogram), arrow: None })
    }
}

impl Leg {
    /// Whether the sign or board at a place has an English row, when this share of them has.
    pub(crate) fn has_english(&self, at: Pos, share: Percent) -> bool {
        self.looks.derive(("english", at)).0 % 100 < share.0.into()
    }
}

/// Among the clutter stands an advertisement that looks like a sign until it is read.
pub(super) fn add_false_sign(leg: &mut Leg, content: &Content) {
    let reached = leg.map.reachable(leg.start, |_| false);
    let under_posters = leg
        .map
        .find(Tile::Floor)
        .filter(|&at| reached[at] && leg.poster(at.beside(Direction::Up)).is_some());
    let (spots, mut rng) = (under_posters.collect::<Vec<_>>(), leg.looks.rng("false sign"));
    if let Some((&at, advert)) =
        rng.pick(&spots).zip(content.notices.nth(Venue::Advert, rng.seed().0))
    {
        leg.map[at] = Tile::Sign;
        leg.signs.insert(at, Sign { lines: vec![advert.into()], has_english: false });
    }
}

fn first_word(entry: &str) -> (&str, &str) {
    entry.split_once(' ').unwrap_or((entry, ""))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
