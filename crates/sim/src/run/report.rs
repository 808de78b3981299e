//! How a run went.

use super::Plan;
use crate::game::{Outcome, Tally, Viewing};
use crate::language::WordId;
use crate::network::{LineId, Verdict};
use crate::text::{self, Lang};
use crate::units::{Ticks, Yen};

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

    fn explain_in(self, lang: Lang, content: &crate::Content) -> String {
        let name = |word: WordId| content.dictionary[word].meaning(lang);
        let say = |key, destination: WordId, other: WordId, stops: u16| {
            let ja = &content.dictionary[destination].ja;
            let blanks: &text::Blanks = &[
                ("destination", &name(destination)),
                ("ja", ja),
                ("other", &name(other)),
                ("stops", &stops),
            ];
            text::fill(content.texts.get(lang, key), blanks)
        };
        match self {
            Self::WrongTrain { line, destination, verdict } => {
                let (key, stops) = match verdict {
                    Verdict::TooFar { stops } | Verdict::Right { stops } => ("loss.too_far", stops),
                    Verdict::WrongWay => ("loss.wrong_way", 0),
                    Verdict::Elsewhere => ("loss.elsewhere", 0),
                };
                say(key, destination, content.network[line].name, stops)
            }
            Self::WrongStop { at, destination, stops_short: 1 } => {
                say("loss.one_stop_early", destination, at, 1)
            }
            Self::WrongStop { at, destination, stops_short } => {
                say("loss.wrong_stop", destination, at, stops_short)
            }
            Self::RodePast { destination } => say("loss.rode_past", destination, destination, 0),
            Self::OutOfTime => content.texts.get(lang, "loss.time").into(),
            Self::TooManyMissed => content.texts.get(lang, "loss.missed").into(),
            Self::OutOfMoney => content.texts.get(lang, "loss.money").into(),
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
    pub(crate) fn text_key(self) -> &'static str {
        match self {
            Self::Time => "score.time",
            Self::SignMode => "score.sign_mode",
            Self::Money => "score.money",
            Self::Party => "score.party",
            Self::Explored => "score.explored",
            Self::QuietCar => "score.quiet_car",
            Self::Missed => "score.missed",
            Self::Rescans => "score.rescans",
            Self::Sulking => "score.sulking",
            Self::Pushing => "score.pushing",
            Self::WomenOnly => "score.women_only",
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

    pub fn tally(&self, content: &crate::Content) -> Tally {
        let (outcome, reason) = match self.ending {
            Ending::Won => (Outcome::Won, None),
            Ending::Lost(loss) => (Outcome::Lost, Some(loss.explain_in(Lang::En, content))),
            Ending::Left => (Outcome::Unfinished, None),
        };
        Tally { outcome, reason, stars: self.stars.into(), reached: None }
    }
}
