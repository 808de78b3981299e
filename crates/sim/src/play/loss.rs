//! The ways to lose a level.

use super::context::Viewing;
use crate::base::text;
use crate::base::text::{Lang, Text};
use crate::content::Content;
use crate::language::WordId;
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

    pub(crate) fn explain_in(self, lang: Lang, content: &Content) -> String {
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
