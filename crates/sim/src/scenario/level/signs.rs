//! Signs. A file says what each points to; its words and arrows are worked out here, so it cannot lie.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::LegFile;
use super::noticeboard::Noticeboard;
use super::{Flaw, exits, flaw, floors, names};
use crate::base::input::Direction;
use crate::base::text::Localised;
use crate::base::units::Percent;
use crate::language::{Japanese, Pictogram, Venue};
use crate::place::leg::{Emblem, Leg, Service, Sign, SignLine, meanings};
use crate::place::map::{Fixture, Map, Pos, Tile, Walkways, Ways};
use crate::transit::network::LineId;
use crate::transit::world::World;

const MOST_LINES: usize = 10;
/// A sign in a whole station names every line or every exit.
const MOST_LINES_IN_A_WHOLE_STATION: usize = 24;
/// In one leg. A file with more still opens, but its signs are copies of each other where they can be.
pub(super) const MOST_SIGNS: usize = 1_000;

/// What a sign can point to the nearest of: its name in a file, its tile, its wording and its picture.
const FACILITIES: [(&str, Tile, &str, Pictogram); 10] = [
    ("gate", Tile::Gate, "改札", Pictogram::Gate),
    ("machine", Tile::Fixture(Fixture::Machine), "きっぷうりば", Pictogram::Ticket),
    ("toilet", Tile::Fixture(Fixture::Toilet), "お手洗い", Pictogram::Toilet),
    ("kiosk", Tile::Fixture(Fixture::Kiosk), "売店", Pictogram::Kiosk),
    ("cabinet", Tile::Fixture(Fixture::Cabinet), "ゲームセンター", Pictogram::Arcade),
    ("exit", Tile::Fixture(Fixture::Exit), "出口", Pictogram::Exit),
    ("adjuster", Tile::Fixture(Fixture::Adjuster), "精算機", Pictogram::Money),
    ("staff", Tile::Fixture(Fixture::Staff), "窓口", Pictogram::Info),
    ("lift", Tile::Fixture(Fixture::Lift), "エレベーター", Pictogram::Lift),
    ("lockers", Tile::Fixture(Fixture::Lockers), "コインロッカー", Pictogram::Locker),
];

/// What a line of a sign points to.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Nearest(Tile),
    Line(LineId),
    Place(Pos),
}

impl Goal {
    fn ways(self, leg: &Leg, walkways: &Walkways) -> Ways {
        match self {
            Self::Nearest(tile) => walkways.to(leg.map.find(tile)),
            Self::Place(at) => walkways.to([at]),
            Self::Line(line) => {
                let platforms = leg.platforms.iter();
                let own = platforms
                    .filter(|it| it.train.line() == line && it.service != Service::ArrivalOnly);
                walkways.to(own.flat_map(|it| leg.map.find(Tile::Platform(it.track))))
            }
        }
    }
}

/// A goal, and the signs that name it. Its ways are not kept: a hub's would take megabytes.
struct Target {
    goal: Goal,
    signs: Vec<Pos>,
    /// From each of those that has a way there, in the order of their places.
    arrows: Vec<(Pos, Option<Direction>)>,
}

type Aim = fn(&Ways, &Map, Pos) -> Option<Direction>;

/// A sign's character, the arrow of each of its lines, and whether it has English.
type Likeness = (char, Vec<Option<Direction>>, bool);

pub(super) struct SignWriter<'a> {
    leg: &'a Leg,
    file: &'a LegFile,
    world: World<'a>,
    notices: Noticeboard<'a>,
    /// Each entry's line and its place in `targets`, worked out once however many signs have it.
    pointers: BTreeMap<&'a str, (SignLine, usize)>,
    targets: Vec<Target>,
    copies: BTreeMap<Likeness, Arc<Sign>>,
}

impl<'a> SignWriter<'a> {
    pub fn new(leg: &'a Leg, file: &'a LegFile, world: World<'a>) -> Self {
        Self {
            leg,
            file,
            world,
            notices: Noticeboard::new(leg, world),
            pointers: BTreeMap::new(),
            targets: Vec::new(),
            copies: BTreeMap::new(),
        }
    }

    pub fn write_all(mut self, marks: &[(Pos, char)]) -> Result<BTreeMap<Pos, Arc<Sign>>, Flaw> {
        let are_originals = marks.len() <= MOST_SIGNS;
        let aim: Aim = match (are_originals, self.leg.id) {
            (true, Some(_)) => Ways::bearing,
            (true, None) => Ways::arrow,
            (false, _) => Ways::first_step,
        };
        // A bad entry ends this, and is met again below, where the faults come in their order.
        _ = marks.iter().try_for_each(|&(at, mark)| self.note_targets(at, mark));
        self.aim_all(aim);
        let write = if are_originals { Self::original } else { Self::copy };
        let signs = marks.iter().map(|&(at, mark)| match write(&mut self, at, mark) {
            Ok(sign) => Ok((at, sign)),
            Err(cause) => Err(flaw(format!("sign {mark} at {at}"), cause)),
        });
        signs.collect()
    }

    fn note_targets(&mut self, at: Pos, mark: char) -> Result<(), String> {
        for entry in self.entries(mark)?.iter().filter(|entry| !is_a_notice(entry)) {
            let index = self.pointer(entry)?;
            self.targets[index].signs.push(at);
        }
        Ok(())
    }

    fn aim_all(&mut self, aim: Aim) {
        let (leg, walkways) = (self.leg, Walkways::new(&self.leg.map));
        for target in &mut self.targets {
            let ways = target.goal.ways(leg, &walkways);
            let reached = target.signs.iter().filter(|&&at| ways.leads_from(at));
            target.arrows = reached.map(|&at| (at, aim(&ways, &leg.map, at))).collect();
        }
    }

    fn original(&mut self, at: Pos, mark: char) -> Result<Arc<Sign>, String> {
        let arrows = self.arrows(at, mark)?;
        self.sign(at, mark, &arrows)
    }

    fn copy(&mut self, at: Pos, mark: char) -> Result<Arc<Sign>, String> {
        let arrows = self.arrows(at, mark)?;
        let likeness = (mark, arrows, self.leg.has_english(at));
        if let Some(sign) = self.copies.get(&likeness) {
            return Ok(Arc::clone(sign));
        }
        let sign = self.sign(at, mark, &likeness.1)?;
        self.copies.insert(likeness, Arc::clone(&sign));
        Ok(sign)
    }

    fn entries(&self, mark: char) -> Result<&'a [String], String> {
        let most = if self.leg.id.is_some() { MOST_LINES_IN_A_WHOLE_STATION } else { MOST_LINES };
        match self.file.signs.get(&mark) {
            Some(entries) if (1..=most).contains(&entries.len()) => Ok(entries),
            _ => Err(format!("a sign has 1 to {most} lines")),
        }
    }

    fn arrows(&mut self, at: Pos, mark: char) -> Result<Vec<Option<Direction>>, String> {
        let arrows = self.entries(mark)?.iter().map(|entry| {
            if is_a_notice(entry) {
                return Ok(None);
            }
            let index = self.pointer(entry)?;
            let arrows = &self.targets[index].arrows;
            match arrows.binary_search_by_key(&at, |&(sign, _)| sign) {
                Ok(place) => Ok(arrows[place].1),
                Err(_) => Err(format!("there is no way from here to `{entry}`")),
            }
        });
        arrows.collect()
    }

    fn sign(
        &mut self,
        at: Pos,
        mark: char,
        arrows: &[Option<Direction>],
    ) -> Result<Arc<Sign>, String> {
        let mut lines = Vec::new();
        for ((entry, &arrow), row) in self.entries(mark)?.iter().zip(arrows).zip(0..) {
            lines.push(match first_word(entry) {
                ("notice", which) => self.notices.post(which, at, row)?.into(),
                _ => SignLine { arrow, ..self.pointers[entry.as_str()].0.clone() },
            });
        }
        Ok(Arc::new(Sign { lines, has_english: self.leg.has_english(at) }))
    }

    /// The place in `targets` of what an entry names.
    fn pointer(&mut self, entry: &'a str) -> Result<usize, String> {
        if let Some(&(_, index)) = self.pointers.get(entry) {
            return Ok(index);
        }
        let (line, goal) = self.subject(entry)?;
        let index = self.targets.iter().position(|it| it.goal == goal).unwrap_or_else(|| {
            self.targets.push(Target { goal, signs: Vec::new(), arrows: Vec::new() });
            self.targets.len() - 1
        });
        self.pointers.insert(entry, (line, index));
        Ok(index)
    }

    /// An entry's wording, and what it names.
    fn subject(&self, entry: &str) -> Result<(SignLine, Goal), String> {
        let (head, rest) = first_word(entry);
        let platform =
            entry.parse().ok().and_then(|mark| self.leg.platform(floors::track(mark, self.file)?));
        if let Some(platform) = platform {
            Ok((platform.heading.clone(), Goal::Nearest(Tile::Platform(platform.track))))
        } else if head == "line" {
            self.line(rest)
        } else if head == "exit" && !rest.is_empty() && !self.leg.exits.is_empty() {
            self.exit(rest)
        } else if let Some(&(_, tile, wording, pictogram)) =
            FACILITIES.iter().find(|(name, ..)| *name == head)
        {
            let wording = if rest.is_empty() { wording } else { rest };
            Ok((self.worded(wording, pictogram)?, Goal::Nearest(tile)))
        } else if let Some(&place) = self.file.places.get(entry) {
            let (at, pictogram) = facility_at(entry, place, &self.leg.map)?;
            Ok((self.worded(entry, pictogram)?, Goal::Place(at)))
        } else {
            let facilities = FACILITIES.iter().map(|&(name, ..)| name);
            let known = facilities.chain(self.file.places.keys().map(String::as_str));
            let meant = names::did_you_mean(entry, known.map(|name| (name, name)));
            Err(format!("`{entry}` is no platform, line, facility, place or notice{meant}"))
        }
    }

    /// A line's id, and perhaps what follows its name in the place of のりば.
    fn line(&self, wording: &str) -> Result<(SignLine, Goal), String> {
        let (id, ending) = first_word(wording);
        let line = names::line(id, self.world)?;
        let name = self.world.network[line].name;
        let ending = if ending.is_empty() { "のりば" } else { ending };
        let ending = self.world.dictionary.split(ending).map_err(|cause| cause.to_string())?;
        let text = Japanese::from(name).then(ending);
        let translation =
            Localised::from_fn(|lang| self.world.dictionary[name].meaning(lang).into());
        Ok((
            SignLine { text, translation, emblem: Emblem::Line(line), arrow: None },
            Goal::Line(line),
        ))
    }

    /// An exit's sign, and perhaps something that is outside it.
    fn exit(&self, wording: &str) -> Result<(SignLine, Goal), String> {
        let (sign, place) = first_word(wording);
        let signs = self.leg.exits.iter().map(|exit| (exit.name.sign(), exit.name.sign()));
        let exit = self.leg.exit(sign).ok_or_else(|| names::unknown("exit", sign, signs))?;
        let outside = exit.places.iter().map(|&id| &self.world.guide[id]).find(|it| it.ja == place);
        let outside = match outside {
            Some(it) => Some(exits::Landmark::place(it, self.world)),
            None if place.is_empty() => None,
            None => Some(exits::Landmark::word(place, self.world).ok_or_else(|| {
                format!(
                    "{place} is neither a place outside exit {sign} nor a word of the dictionary"
                )
            })?),
        };
        Ok((exits::line(&exit.name, outside, self.world), Goal::Place(exit.at)))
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

/// What stands on the gates and exits that a file names.
pub(super) fn names(file: &LegFile, map: &Map, world: World) -> BTreeMap<Pos, Japanese> {
    let named = |(name, &place): (&String, _)| {
        let (at, _) = facility_at(name, place, map).ok()?;
        match name.strip_prefix("exit ") {
            Some(sign) => Some((at, exits::as_written(sign, world))),
            None => Some((at, world.dictionary.split(name).ok()?)),
        }
    };
    file.places.iter().filter_map(named).collect()
}

/// The tile that an entry of `places` gives, and the picture of what stands there.
pub(super) fn facility_at(
    name: &str,
    place: [u16; 3],
    map: &Map,
) -> Result<(Pos, Pictogram), String> {
    let nothing = || format!("there is no gate, exit or other facility where {name} is placed");
    let at = position(place).ok_or_else(nothing)?;
    let facility = FACILITIES.iter().find(|(_, tile, ..)| *tile == map[at]);
    facility.map(|&(.., pictogram)| (at, pictogram)).ok_or_else(nothing)
}

/// A column, a row and a floor, counted from 1.
pub(super) fn position(place: [u16; 3]) -> Option<Pos> {
    let [x, y, floor] = place.map(|n| u8::try_from(n.wrapping_sub(1)).ok());
    Some(Pos { floor: floor?, y: y?.into(), x: x?.into() })
}

/// Among the clutter stands an advertisement that looks like a sign until it is read.
pub(super) fn add_false_sign(leg: &mut Leg, world: World) {
    if leg.clutter == Percent::ZERO {
        return;
    }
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
        leg.signs.insert(at, Arc::new(Sign { lines: vec![advert.into()], has_english: false }));
    }
}

fn is_a_notice(entry: &str) -> bool {
    first_word(entry).0 == "notice"
}

fn first_word(entry: &str) -> (&str, &str) {
    entry.split_once(' ').unwrap_or((entry, ""))
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
