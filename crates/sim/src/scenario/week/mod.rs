//! The week: seven days of errands, with their clues and scenes.
//! `docs/developers/making-a-day.md` describes the files.

mod file;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::cast::Guest;
use super::journey::{Disruption, Goal, Journey};
use super::skit::{Scenery, Skit};
use super::talk::Script;
use crate::base::clock::TimeOfDay;
use crate::base::text::Localised;
use crate::base::units::{Percent, Ticks, Yen};
use crate::language::Japanese;
use crate::place::map::Point;
use crate::transit::network::StationId;

/// How many of the friends have come.
pub const FRIENDS: u8 = 4;
/// What the script calls the week.
pub(crate) const TALK_KEY: &str = "week";
/// The room for an errand's note in the binder, and for the texts under its photo, in pixels.
pub const NOTE_WIDTH: i32 = 160;
pub const CAPTION_WIDTH: i32 = 298;

/// From 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DayNumber(pub u8);

impl fmt::Display for DayNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Week {
    pub guests: Vec<Guest>,
    /// What is on the party's card when it lands.
    pub opening_balance: Yen,
    pub card: YukisCard,
    days: Vec<Day>,
    pub(crate) talk: Script,
}

/// It can be followed on any day.
#[derive(Clone, Debug, Default)]
pub struct YukisCard {
    /// Its rows.
    pub text: Vec<Japanese>,
    /// The id of the errand that it leads along.
    pub outing: String,
    /// For a party that gets there before that errand's day, and for one that tries and fails.
    pub found_early: Arc<Skit>,
    pub not_found: Arc<Skit>,
}

#[derive(Clone, Debug)]
pub struct Day {
    pub number: DayNumber,
    /// For messages.
    pub(crate) file: String,
    pub title: Localised,
    /// A line for the calendar.
    pub blurb: Localised,
    pub is_raining: bool,
    /// For all its journeys together, when it is played again.
    pub par: Ticks,
    pub morning: Arc<Skit>,
    /// Never empty.
    pub outings: Vec<Outing>,
    pub evening: Arc<Skit>,
}

/// One errand of the week.
#[derive(Clone, Debug)]
pub struct Outing {
    /// Its id is the errand's.
    pub goal: Goal,
    pub from: StationId,
    pub entrance: Option<String>,
    pub starts: TimeOfDay,
    /// It may change places with its neighbours, if they have this too.
    pub in_any_order: bool,
    /// What is on the party's card, where the story sets that.
    pub balance: Option<Yen>,
    pub disruptions: Vec<Disruption>,
    pub brief: Brief,
    /// Maja's.
    pub note: Localised,
    pub before: Arc<Skit>,
    /// It has a picture.
    pub there: Arc<Skit>,
    /// The middle of its photo, in that picture.
    pub focus: Point,
    pub caption: Localised,
    /// What holds of the real place, and what the game has made up.
    pub truth: Localised,
}

impl Week {
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    pub fn day(&self, DayNumber(number): DayNumber) -> Option<&Day> {
        self.days.get(usize::from(number).checked_sub(1)?)
    }

    pub fn outings(&self) -> impl Iterator<Item = (&Day, &Outing)> {
        self.days.iter().flat_map(|day| day.outings.iter().map(move |outing| (day, outing)))
    }

    pub fn outing(&self, id: &str) -> Option<(&Day, &Outing)> {
        self.outings().find(|(_, outing)| outing.id() == id)
    }

    pub fn skits(&self) -> impl Iterator<Item = &Arc<Skit>> {
        self.days.iter().flat_map(Day::skits).chain([&self.card.found_early, &self.card.not_found])
    }
}

impl Day {
    pub fn skits(&self) -> impl Iterator<Item = &Arc<Skit>> {
        let outings = self.outings.iter().flat_map(Outing::skits);
        [&self.morning].into_iter().chain(outings).chain([&self.evening])
    }

    /// Its errands, with those together that can be done in any order.
    pub fn rounds(&self) -> impl Iterator<Item = &[Outing]> {
        self.outings.chunk_by(|one, next| one.in_any_order && next.in_any_order)
    }
}

impl Outing {
    pub fn id(&self) -> &str {
        &self.goal.id
    }

    pub fn skits(&self) -> impl Iterator<Item = &Arc<Skit>> {
        let interludes = self.brief.interludes.iter().map(|interlude| &interlude.skit);
        [&self.before].into_iter().chain(interludes).chain([&self.there])
    }

    /// What its photo is of.
    pub fn scenery(&self) -> Option<&Scenery> {
        self.there.sceneries().next().map(|(_, scenery)| scenery)
    }

    pub fn journey(&self, starts: TimeOfDay, balance: Yen) -> Journey {
        Journey {
            from: self.from,
            entrance: self.entrance.clone(),
            goals: vec![self.goal.clone()],
            starts,
            card: Some(self.balance.unwrap_or(balance)),
            express: false,
            disruptions: self.disruptions.clone(),
            english: Percent::ZERO,
            designed: BTreeMap::new(),
            brief: Some(self.brief.clone()),
        }
    }
}
