//! How a run went.

use super::Plan;

use crate::base::text::{Lang, Text};
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::WordId;

use crate::play::loss::Loss;
use crate::play::talk::Talk;
use crate::play::tally::{Outcome, Tally};
use crate::profile::diary::Diary;
use crate::profile::kit::Strain;
use crate::transit::guide::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Won,
    Lost(Loss),
    /// The player left from the pause menu.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScorePart {
    Time,
    SignMode,
    Money,
    Party,
    Explored,
    QuietCar,
    Missed,
    Rescans,
    Sulking,
    Pushing,
    WomenOnly,
}

impl ScorePart {
    pub(crate) fn text_key(self) -> Text {
        match self {
            Self::Time => Text::ScoreTime,
            Self::SignMode => Text::ScoreSignMode,
            Self::Money => Text::ScoreMoney,
            Self::Party => Text::ScoreParty,
            Self::Explored => Text::ScoreExplored,
            Self::QuietCar => Text::ScoreQuietCar,
            Self::Missed => Text::ScoreMissed,
            Self::Rescans => Text::ScoreRescans,
            Self::Sulking => Text::ScoreSulking,
            Self::Pushing => Text::ScorePushing,
            Self::WomenOnly => Text::ScoreWomenOnly,
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Report {
    pub plan: Plan,
    pub ending: Ending,
    pub time: Ticks,
    /// None unless it was won.
    pub stars: u8,
    /// The parts that are not zero. There are none unless it was won.
    pub score_parts: Vec<(ScorePart, i32)>,
    pub spent: Yen,
    pub money_left: Yen,
    /// Of the leader's card.
    pub balance: Yen,
    pub missed_trains: u8,
    pub steps: u32,
    pub words_learnt: Vec<WordId>,
    /// Someone's food meter ran empty.
    pub went_hungry: bool,
    pub food_poisoning: bool,
    pub sweaty: bool,
    /// What the friends have left to say.
    pub talk: Talk,
    /// Empty unless it was a journey.
    pub diary: Diary,
}

impl Report {
    pub fn score(&self) -> u32 {
        self.score_parts.iter().map(|(_, points)| points).sum::<i32>().max(0).unsigned_abs()
    }

    /// The last goal of a journey that has come to it.
    pub fn arrived_at(&self) -> Option<Spot> {
        let goal = self.plan.level.journey.as_ref()?.goals.last()?;
        let spot = goal.place.map_or(Spot::Station(goal.station), Spot::Place);
        (self.ending == Ending::Won).then_some(spot)
    }

    pub fn strain(&self) -> Strain {
        let Self { steps, time, went_hungry, food_poisoning, sweaty, .. } = *self;
        Strain { steps, time, went_hungry, food_poisoning, sweaty }
    }

    pub fn tally(&self, content: &Content) -> Tally {
        let (outcome, reason) = match self.ending {
            Ending::Won => (Outcome::Won, None),
            Ending::Lost(loss) => (Outcome::Lost, Some(loss.explain_in(Lang::En, content))),
            Ending::Left => (Outcome::Unfinished, None),
        };
        Tally { outcome, reason, stars: self.stars.into(), reached: None }
    }
}
