//! What makes a journey an errand of the week: Maja plans it, and leaves a gap for the player to read.

use std::sync::Arc;

use serde::Deserialize;

use super::friend::FriendId;
use super::skit::Skit;
use crate::base::text::Localised;
use crate::language::{Dictionary, WordId};
use crate::transit::network::{Itinerary, LineId, StationId};

#[derive(Clone, Debug, Hash)]
pub struct Brief {
    /// It stands in the bar, in the place of the goal's name.
    pub title: Localised,
    /// The way keeps to these, unless it has to leave them.
    pub lines: Vec<LineId>,
    pub doorstep: Doorstep,
    pub gaps: Vec<Gap>,
    pub interludes: Vec<Interlude>,
    pub absent: Option<FriendId>,
    pub is_raining: bool,
    /// Its directions are on Yuki's card.
    pub follows_the_card: bool,
    /// Nobody helps with it, and the first wrong turn ends it.
    pub is_secret: bool,
}

/// Where in its first station the party begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doorstep {
    Street,
    /// That of its first train.
    Platform,
    /// Just off one of this line's trains.
    Off(LineId),
}

/// Something that the directions do not spell out.
#[derive(Clone, Debug, Hash)]
pub struct Gap {
    pub subject: Subject,
    /// The right sign has all of these words in it, and none of those.
    pub has: Vec<WordId>,
    pub lacks: Vec<WordId>,
    pub given: Given,
    pub clue: Localised,
    /// Where to look, and what to compare. Without them, the friend has only the usual ones.
    pub hints: Option<[Localised; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// Which to take from this station. With `or_late`, a slower one is a wrong one.
    Train {
        from: StationId,
        or_late: bool,
    },
    /// Where the last ride ends.
    Stop,
    Exit,
}

/// How a clue gives its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    #[default]
    Meaning,
    Sound,
    /// In Japanese, and it says how many stops to ride.
    Count,
}

/// A skit on the way. Every clock stops for it.
#[derive(Clone, Debug, Hash)]
pub struct Interlude {
    pub moment: Moment,
    pub skit: Arc<Skit>,
}

/// A file gives its word in Japanese.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment<Word = WordId> {
    /// So many after the start, or after the interlude before it.
    Steps(u32),
    /// The party comes up to a sign with this word, or has walked far without doing so.
    Sees(Word),
    Platform,
    Aboard,
    /// Off a train, at the goal.
    Alighted,

    /// In the wrong street, outside the exit with this sign.
    Outside(String),
    /// At a delay, a suspension, a changed track, a closed exit or the end of the day's trains.
    Hindered,
    ShortOfTheFare,
}

impl Moment {
    /// Whether it comes to every party.
    pub fn is_certain(&self) -> bool {
        !matches!(self, Self::Outside(_) | Self::Hindered | Self::ShortOfTheFare)
    }
}

impl Brief {
    pub fn gap(&self, subject: Subject) -> Option<&Gap> {
        self.gaps.iter().find(|gap| gap.subject == subject)
    }

    pub fn gap_in_trains_from(&self, station: StationId) -> Option<&Gap> {
        let is_here =
            |gap: &&Gap| matches!(gap.subject, Subject::Train { from, .. } if from == station);
        self.gaps.iter().find(is_here)
    }

    pub fn is_too_slow(&self, train: &Itinerary, dictionary: &Dictionary) -> bool {
        let gap = self.gap(Subject::Train { from: train.origin.id, or_late: true });
        gap.is_some_and(|gap| !gap.fits_train(train, dictionary))
    }
}

impl Gap {
    pub fn fits(&self, sign: &str, dictionary: &Dictionary) -> bool {
        let is_in_it = |&word: &WordId| dictionary[word].spellings().any(|ja| sign.contains(ja));
        self.has.iter().all(is_in_it) && !self.lacks.iter().any(is_in_it)
    }

    /// By what its side says.
    pub fn fits_train(&self, train: &Itinerary, dictionary: &Dictionary) -> bool {
        let words = train.kind().into_iter().chain([train.terminus()]);
        self.fits(&String::from_iter(words.map(|word| dictionary[word].ja.as_str())), dictionary)
    }
}
