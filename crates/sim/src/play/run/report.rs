//! How a run went.

use super::Plan;
use crate::base::text;
use crate::base::text::Lang;
use crate::base::text::Text;
use crate::base::units::{Ticks, Yen};
use crate::language::WordId;
use crate::play::context::Viewing;
use crate::play::tally::{Outcome, Tally};
use crate::profile::kit::Strain;
use crate::transit::network::{LineId, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Loss {
    WrongTrain { line: LineId, destination: WordId, verdict: Verdict },
    WrongStop { at: WordId, destination: WordId, stops_short: u16 },
    RodePast { destination: WordId },
    OutOfTime,
    TooManyMissed,
    OutOfMoney,
}

impl Loss {
    /// A sentence that says what went wrong, and teaches something.
    pub(crate) fn explain(self, cx: Viewing) -> String {
        self.explain_in(cx.lang(), cx.content)
    }

    fn explain_in(self, lang: Lang, content: &crate::content::Content) -> String {
        let name = |word: WordId| content.dictionary[word].meaning(lang);
        let say = |key, destination: WordId, other: WordId, stops: u16| {
            let ja = &content.dictionary[destination].ja;
            let blanks: &text::Blanks = &[
                ("destination", &name(destination)),
                ("ja", ja),
                ("other", &name(other)),
                ("stops", &stops),
            ];
            text::fill(content.texts.say(lang, key), blanks)
        };
        match self {
            Self::WrongTrain { line, destination, verdict } => {
                let (key, stops) = match verdict {
                    Verdict::TooFar { stops } | Verdict::Right { stops } => {
                        (Text::LossTooFar, stops)
                    }
                    Verdict::WrongWay => (Text::LossWrongWay, 0),
                    Verdict::Elsewhere => (Text::LossElsewhere, 0),
                };
                say(key, destination, content.network[line].name, stops)
            }
            Self::WrongStop { at, destination, stops_short: 1 } => {
                say(Text::LossOneStopEarly, destination, at, 1)
            }
            Self::WrongStop { at, destination, stops_short } => {
                say(Text::LossWrongStop, destination, at, stops_short)
            }
            Self::RodePast { destination } => say(Text::LossRodePast, destination, destination, 0),
            Self::OutOfTime => content.texts.say(lang, Text::LossTime).into(),
            Self::TooManyMissed => content.texts.say(lang, Text::LossMissed).into(),
            Self::OutOfMoney => content.texts.say(lang, Text::LossMoney).into(),
        }
    }
}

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
    pub missed_trains: u8,
    pub steps: u32,
    pub words_learnt: Vec<WordId>,
    /// Someone's food meter ran empty.
    pub went_hungry: bool,
    pub food_poisoning: bool,
    pub sweaty: bool,
}

impl Report {
    pub fn score(&self) -> u32 {
        self.score_parts.iter().map(|(_, points)| points).sum::<i32>().max(0).unsigned_abs()
    }

    pub fn strain(&self) -> Strain {
        let Self { steps, time, went_hungry, food_poisoning, sweaty, .. } = *self;
        Strain { steps, time, went_hungry, food_poisoning, sweaty }
    }

    pub fn tally(&self, content: &crate::content::Content) -> Tally {
        let (outcome, reason) = match self.ending {
            Ending::Won => (Outcome::Won, None),
            Ending::Lost(loss) => (Outcome::Lost, Some(loss.explain_in(Lang::En, content))),
            Ending::Left => (Outcome::Unfinished, None),
        };
        Tally { outcome, reason, stars: self.stars.into(), reached: None }
    }
}
