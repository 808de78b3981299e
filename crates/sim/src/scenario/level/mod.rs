//! A level: one journey through one or more stations, read from a file and validated.

mod check;
mod exits;
pub(crate) mod file;
mod floors;
mod leg;
mod names;
mod noticeboard;
mod platform;
mod signs;
#[cfg(test)]
mod tests;
mod unique_keys;
mod validate;

use std::fmt::Display;
use std::sync::Arc;

pub(crate) use check::Names;
use file::LevelFile;

use crate::base::files::{Fault, Faults, Files, parse_json};
use crate::base::text::Localised;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::Leg;
use crate::scenario::journey::Journey;
use crate::transit::world::World;

/// With the leader, a party of twelve.
pub(crate) const MOST_FRIENDS: u8 = 11;
const MOST_LEGS: usize = 8;
const LARGEST_SUM: Yen = Yen(1_000_000);

#[derive(Clone, Debug, Default, Hash)]
pub struct Level {
    pub id: String,
    /// The level that must be cleared first.
    pub after: Option<String>,
    /// It branches off the main line.
    pub side: bool,
    /// The skin that the first win awards.
    pub skin: Option<String>,
    /// What is new here, for the board.
    pub blurb: Localised,
    /// Something true about the real trip, shown after a win.
    pub advice: Localised,
    pub friends: u8,
    pub par: Ticks,
    pub time_limit: Option<Ticks>,
    /// One more missed train than this loses the level.
    pub missed_limit: Option<u8>,
    /// The opening balance of the leader's card, and of any friend's that is not listed.
    pub card: Yen,
    friends_cards: Vec<Yen>,
    pub allowance: Yen,
    pub own_cards: bool,
    /// The share of signs that have an English row.
    pub english: Percent,
    /// It explains itself until it has been cleared.
    pub tips: bool,
    /// With one, the level is played from door to door, and its only leg is where that begins.
    pub journey: Option<Arc<Journey>>,
    /// Never empty.
    legs: Vec<Arc<Leg>>,
}

/// A fault whose file is not known yet.
#[derive(Debug)]
struct Flaw {
    place: String,
    cause: String,
}

fn flaw(place: impl Display, cause: impl Display) -> Flaw {
    Flaw { place: place.to_string(), cause: cause.to_string() }
}

impl From<Flaw> for Vec<Flaw> {
    fn from(flaw: Flaw) -> Self {
        vec![flaw]
    }
}

fn in_file(name: &str, flaws: Vec<Flaw>) -> Faults {
    Faults(flaws.into_iter().map(|flaw| Fault::new(name, flaw.place, flaw.cause)).collect())
}

impl LevelFile {
    fn read(name: &str, text: &str) -> Result<Self, Fault> {
        #[derive(serde::Deserialize)]
        struct Header {
            version: u32,
        }

        // A newer file has fields that would be refused with a misleading message.
        if let Ok(Header { version }) = parse_json(name, text)
            && version > file::VERSION
        {
            let cause = format!("format {version} needs a newer version of the game");
            return Err(Fault::new(name, "version", cause));
        }
        parse_json(name, text)
    }
}

impl Level {
    /// Reads and validates the text of a level file. `name` is for the messages.
    pub(crate) fn read(name: &str, text: &str, world: World) -> Result<Self, Faults> {
        Self::build(name, &LevelFile::read(name, text)?, world)
    }

    /// Also holds the file to the rules that loading lets pass.
    pub(crate) fn read_strictly(
        name: &str,
        text: &str,
        names: &Names,
        world: World,
    ) -> Result<Self, Faults> {
        let file = LevelFile::read(name, text)?;
        parse_json::<unique_keys::UniqueKeys>(name, text)?;
        check::sizes(&file).map_err(|flaw| in_file(name, flaw.into()))?;
        let level = Self::build(name, &file, world)?;
        let flaws = check::rules(&file, &level.legs, names, world);
        if flaws.is_empty() { Ok(level) } else { Err(in_file(name, flaws)) }
    }

    pub(crate) fn build(name: &str, file: &LevelFile, world: World) -> Result<Self, Faults> {
        let named = |flaws| in_file(name, flaws);
        validate::limits(file).map_err(|flaw| named(flaw.into()))?;
        let mut level = Self {
            id: file.id.clone(),
            after: file.after.clone(),
            side: file.side,
            skin: file.skin.clone(),
            blurb: file.blurb.clone(),
            advice: file.advice.clone(),
            friends: file.friends,
            par: file.par,
            time_limit: file.time_limit,
            missed_limit: file.missed_limit,
            card: file.card,
            friends_cards: file.friends_cards.clone(),
            allowance: Yen::ZERO,
            own_cards: file.own_cards,
            english: file.english,
            tips: file.tips,
            journey: None,
            legs: Leg::build_all(file, world).map_err(named)?,
        };
        level.allowance = file.allowance.unwrap_or(level.least_allowance(level.friends, world));
        validate::allowance(&level, world).map_err(|flaw| named(flaw.into()))?;
        Ok(level)
    }

    /// `first` is the station that the journey begins in.
    pub(crate) fn of_journey(journey: Journey, first: Arc<Leg>, world: World) -> Self {
        let goal = journey.goals.last().map_or(journey.from, |goal| goal.station);
        let first = Leg { destination: world.network[goal].name, ..Arc::unwrap_or_clone(first) };
        Self {
            id: "trip".into(),
            friends: world.tuning.journey.friends,
            allowance: world.tuning.journey.pocket_money,
            english: journey.english,
            legs: vec![Arc::new(first)],
            journey: Some(Arc::new(journey)),
            ..Self::default()
        }
    }

    pub fn legs(&self) -> &[Arc<Leg>] {
        &self.legs
    }

    pub fn origin(&self) -> WordId {
        self.legs[0].station
    }

    pub fn destination(&self) -> WordId {
        self.legs[self.legs.len() - 1].destination
    }

    /// How many of a party with so many friends need a card or a ticket.
    pub(crate) fn payers(&self, friends: u8) -> u8 {
        if self.own_cards { friends + 1 } else { 1 }
    }

    /// The opening balances of such a party's cards, the leader's first.
    pub(crate) fn cards(&self, friends: u8) -> impl Iterator<Item = Yen> {
        let listed = std::iter::once(self.card).chain(self.friends_cards.iter().copied());
        listed.chain(std::iter::repeat(self.card)).take(self.payers(friends).into())
    }

    /// What is left after paying each fare once and buying nothing else.
    #[cfg(test)]
    pub(crate) fn spare_money(&self) -> Yen {
        self.allowance + self.cards(self.friends).sum() - self.fares(self.friends)
    }

    /// One of this level's stations as a level of its own, bound for somewhere else.
    pub fn redirected(&self, leg: &Leg, destination: WordId) -> Self {
        Self { legs: vec![Arc::new(Leg { destination, ..leg.clone() })], ..self.clone() }
    }

    /// The fares twice, and two rounds at the kiosk.
    pub(crate) fn least_allowance(&self, friends: u8, world: World) -> Yen {
        (self.fares(friends) + world.tuning.party.kiosk_price * u32::from(friends)) * 2
    }

    fn fares(&self, friends: u8) -> Yen {
        self.legs.iter().map(|leg| leg.fare).sum::<Yen>() * u32::from(self.payers(friends))
    }
}

/// Every level of the story, in the order of their ids.
pub(crate) fn load_all(files: &Files, world: World) -> Result<Vec<Arc<Level>>, Faults> {
    let (mut levels, mut faults) = (Vec::new(), Vec::new());
    for name in files.below("data/levels/") {
        match Level::read(name, files.text(name)?, world) {
            Ok(level) => levels.push((name, level)),
            Err(Faults(found)) => faults.extend(found),
        }
    }
    levels.sort_by(|(_, a), (_, b)| a.id.cmp(&b.id));
    if faults.is_empty() {
        faults = validate::story(&levels);
    }
    if faults.is_empty() {
        Ok(levels.into_iter().map(|(_, level)| Arc::new(level)).collect())
    } else {
        Err(Faults(faults))
    }
}
