//! A level: one journey through one or more stations, read from a file and validated.

mod check;
mod exits;
pub(crate) mod file;
mod floors;
mod leg;
pub(super) mod names;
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
pub(super) use check::advice_faults;
use file::LevelFile;
pub(super) use leg::designed_station;
pub(super) use unique_keys::UniqueKeys;
pub(super) use validate::{require, story_faults};

use crate::base::files::{Fault, Faults};
use crate::base::text::Localised;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::WordId;
use crate::place::leg::Leg;
use crate::scenario::brief::Brief;
use crate::scenario::journey::Journey;
use crate::scenario::talk::Script;
use crate::transit::world::World;

/// With the leader, a party of twelve.
pub(crate) const MOST_FRIENDS: u8 = 11;
const MOST_LEGS: usize = 8;
pub(super) const LARGEST_SUM: Yen = Yen(1_000_000);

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
    /// What the friends say in this level only.
    pub(crate) talk: Script,
    /// Never empty.
    legs: Vec<Arc<Leg>>,
}

/// A fault whose file is not known yet.
#[derive(Debug)]
pub(super) struct Flaw {
    place: String,
    cause: String,
}

impl Flaw {
    /// The same, in a part of the file.
    pub(super) fn within(self, part: impl Display) -> Self {
        Self { place: format!("{part}, {}", self.place), ..self }
    }
}

pub(super) fn flaw(place: impl Display, cause: impl Display) -> Flaw {
    Flaw { place: place.to_string(), cause: cause.to_string() }
}

impl From<Flaw> for Vec<Flaw> {
    fn from(flaw: Flaw) -> Self {
        vec![flaw]
    }
}

pub(super) fn in_file(name: &str, flaws: Vec<Flaw>) -> Faults {
    Faults(flaws.into_iter().map(|flaw| Fault::new(name, flaw.place, flaw.cause)).collect())
}

impl Level {
    /// With `strictly`, it also holds the file to the rules that loading lets pass.
    pub(super) fn build(
        file: &LevelFile,
        strictly: Option<&Names>,
        world: World,
    ) -> Result<Self, Vec<Flaw>> {
        if strictly.is_some() {
            check::sizes(file)?;
        }
        validate::limits(file)?;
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
            talk: Script::default(),
            legs: Leg::build_all(file, world)?,
        };
        level.allowance = file.allowance.unwrap_or(level.least_allowance(level.friends, world));
        validate::allowance(&level, world)?;
        let flaws = strictly.map(|names| check::rules(file, &level.legs, names, world));
        flaws.filter(|flaws| !flaws.is_empty()).map_or(Ok(level), Err)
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

    /// Nothing unless it is an errand of the week.
    pub fn brief(&self) -> Option<&Brief> {
        self.journey.as_ref()?.brief.as_ref()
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
