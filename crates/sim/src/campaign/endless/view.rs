//! Endless mode as the player sees it.

use super::tour::RECORDS;
use super::{Endless, State, Tour, tours};
use crate::campaign::{Entry, Place, party, story};
use crate::game::Viewing;
use crate::input::{Control, Prompt};
use crate::level::{Level, Theme};
use crate::party::Figure;

#[derive(Clone, Debug)]
pub struct EndlessView<'a> {
    pub heading: String,
    pub stage: Stage<'a>,
    /// The destinations reached and the score, so far or in the end.
    pub totals: [Entry<'a>; 2],
    pub records_heading: &'a str,
    /// The best first. Places that nobody has taken are empty.
    pub records: [Option<Tour>; RECORDS],
    pub party: Vec<Figure<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Stage<'a> {
    Next(Errand<'a>),
    Over {
        why: String,
        /// Where in the list this tour came.
        place: Option<usize>,
    },
}

/// The next destination.
#[derive(Clone, Debug)]
pub struct Errand<'a> {
    pub from: Place<'a>,
    pub theme: Theme,
    pub to: Place<'a>,
    pub limit: Entry<'a>,
    /// The stars for the destination just reached.
    pub stars: Option<u8>,
    /// What the last destination scored, or what the mode is about.
    pub news: String,
    /// The question whether to end the tour.
    pub question: Option<&'a str>,
}

impl Endless {
    pub(in crate::campaign) fn view<'a>(&self, cx: Viewing<'a>) -> EndlessView<'a> {
        let number = u64::from(self.tour.reached) + 1;
        let (heading, stage) = match self.state {
            State::Next { ref level, arrival, ending } => (
                cx.fill("endless.destination", &[("n", &number)]),
                Stage::Next(self.errand(level, arrival, ending, cx)),
            ),
            State::Over { loss, place } => {
                let why = loss.map_or_else(|| cx.say("endless.ended").into(), |l| l.explain(cx));
                (cx.say("endless.over").into(), Stage::Over { why, place })
            }
        };
        let (confirm, back) = match self.state {
            State::Next { ending: true, .. } => ("endless.end", "endless.keep_going"),
            State::Next { .. } if self.tour.reached == 0 => ("endless.go", "campaign.back"),
            State::Next { .. } => ("endless.go", "endless.end"),
            State::Over { .. } => ("endless.again", "campaign.back"),
        };
        let saved = story::has_been_told(cx);
        EndlessView {
            heading,
            stage,
            totals: [
                Entry::new("endless.reached", self.tour.reached, cx),
                Entry::new("result.score", self.tour.score, cx),
            ],
            records_heading: cx.say(if saved { "endless.records" } else { "endless.practice" }),
            records: std::array::from_fn(|place| tours(cx).best.get(place).copied()),
            party: party(self.tour.friends(), cx),
            prompts: vec![cx.prompt(Control::Confirm, confirm), cx.prompt(Control::Back, back)],
        }
    }

    fn errand<'a>(
        &self,
        level: &Level,
        arrival: Option<(u32, u8)>,
        ending: bool,
        cx: Viewing<'a>,
    ) -> Errand<'a> {
        Errand {
            from: Place::new(level.origin(), cx),
            theme: level.legs()[0].theme,
            to: Place::new(level.destination(), cx),
            limit: Entry::new("endless.limit", level.time_limit.unwrap_or_default(), cx),
            stars: arrival.map(|(_, stars)| stars),
            news: arrival.map_or_else(
                || cx.say("board.endless.text").into(),
                |(score, _)| self.news(score, cx),
            ),
            question: ending.then(|| cx.say("endless.sure")),
        }
    }

    fn news(&self, score: u32, cx: Viewing) -> String {
        let before = Tour { reached: self.tour.reached.saturating_sub(1), ..self.tour }.friends();
        match cx.content.friends.get(usize::from(before)).filter(|_| self.tour.friends() > before) {
            Some(friend) => cx.fill("endless.joined", &[("score", &score), ("name", &friend.name)]),
            None => cx.fill("endless.arrived", &[("score", &score)]),
        }
    }
}
