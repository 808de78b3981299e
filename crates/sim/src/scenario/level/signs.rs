//! Signs. A file says what each points to; its words and arrows are worked out here, so it cannot lie.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::file::LegFile;
use super::{Flaw, flaw, floors};
use crate::base::input::Direction;
use crate::base::text::Localised;
use crate::base::units::Percent;
use crate::language::{Japanese, Pictogram, Venue};
use crate::place::leg::{Emblem, Leg, Service, Sign, SignLine, meanings};
use crate::place::map::{Fixture, Pos, Tile, Ways};
use crate::transit::world::World;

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

pub(super) struct SignWriter<'a> {
    leg: &'a Leg,
    file: &'a LegFile,
    english: Percent,
    world: World<'a>,
    /// Each entry's line and the ways to what it names, worked out once however many signs have it.
    pointers: BTreeMap<&'a str, (SignLine, Ways)>,
}

impl<'a> SignWriter<'a> {
    pub fn new(leg: &'a Leg, file: &'a LegFile, english: Percent, world: World<'a>) -> Self {
        Self { leg, file, english, world, pointers: BTreeMap::new() }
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
        let notices = self.world.notices;
        let venue: Result<_, serde::de::value::Error> =
            Venue::deserialize(which.into_deserializer());
        let notice = match venue {
            Ok(venue) => notices.nth_in(self.leg.edition, venue, lot),
            Err(_) if which.is_empty() => notices.nth_in(self.leg.edition, Venue::Concourse, lot),
            Err(_) => notices.find(which),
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
        let line = self.world.network.find(id).ok_or(format!("the network has no line `{id}`"))?;
        let platforms = self
            .leg
            .platforms
            .iter()
            .filter(|p| p.train.line() == line && p.service != Service::ArrivalOnly);
        let tiles =
            platforms.flat_map(|platform| self.leg.map.find(Tile::Platform(platform.track)));
        let name = self.world.network[line].name;
        let text = Japanese::from(name).then(self.world.dictionary.phrase("のりば"));
        let translation =
            Localised::from_fn(|lang| self.world.dictionary[name].meaning(lang).into());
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
        let text = self
            .world
            .dictionary
            .split_in(self.leg.edition, wording)
            .map_err(|cause| cause.to_string())?;
        let words: Vec<_> = text.words().collect();
        let translation =
            Localised::from_fn(|lang| capitalised(&meanings(&words, " ", lang, self.world)));
        Ok(SignLine { text, translation, emblem: Emblem::Pictogram(pictogram), arrow: None })
    }
}

/// Among the clutter stands an advertisement that looks like a sign until it is read.
pub(super) fn add_false_sign(leg: &mut Leg, world: World) {
    let reached = leg.map.reachable(leg.start, |_| false);
    let under_posters = leg
        .map
        .find(Tile::Floor)
        .filter(|&at| reached[at] && leg.poster(at.beside(Direction::Up)).is_some());
    let (spots, mut rng) = (under_posters.collect::<Vec<_>>(), leg.looks.rng("false sign"));
    if let Some((&at, advert)) =
        rng.pick(&spots).zip(world.notices.nth_in(leg.edition, Venue::Advert, rng.seed().0))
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
