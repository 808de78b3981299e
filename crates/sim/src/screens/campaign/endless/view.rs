//! Endless mode as the player sees it.

use super::{Endless, State, Tour, tours};
use crate::base::input::{Control, Prompt};
use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::play::talk::Speech;
use crate::profile::tours::RECORDS;
use crate::scenario::level::Level;
use crate::screens::campaign::{Entry, StationName, story};
use crate::transit::theme::Theme;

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
    pub speech: Option<Speech<'a>>,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Stage<'a> {
    Next(NextStop<'a>),
    Over {
        why: String,
        /// Where in the list this tour came.
        place: Option<usize>,
    },
}

/// The next destination.
#[derive(Clone, Debug)]
pub struct NextStop<'a> {
    pub from: StationName<'a>,
    pub theme: Theme,
    pub to: StationName<'a>,
    /// The time limit, or par for a player who has switched limits off.
    pub limit: Entry<'a>,
    /// The stars for the destination just reached.
    pub stars: Option<u8>,
    /// What the last destination scored, or what the mode is about.
    pub news: String,
    /// The question whether to end the tour.
    pub question: Option<&'a str>,
}

impl Endless {
    pub(in crate::screens::campaign) fn view<'a>(&self, cx: Viewing<'a>) -> EndlessView<'a> {
        let number = u64::from(self.tour.reached) + 1;
        let (heading, stage) = match self.state {
            State::Next { ref level, arrival, ending } => (
                cx.fill(Text::EndlessDestination, &[("n", &number)]),
                Stage::Next(self.errand(level, arrival, ending, cx)),
            ),
            State::Over { loss, place } => {
                let why = loss.map_or_else(|| cx.say(Text::EndlessEnded).into(), |l| l.explain(cx));
                (cx.say(Text::EndlessOver).into(), Stage::Over { why, place })
            }
        };
        let (confirm, back) = match self.state {
            State::Next { ending: true, .. } => (Text::EndlessEnd, Text::EndlessKeepGoing),
            State::Next { .. } if self.tour.reached == 0 => (Text::EndlessGo, Text::CampaignBack),
            State::Next { .. } => (Text::EndlessGo, Text::EndlessEnd),
            State::Over { .. } => (Text::EndlessAgain, Text::CampaignBack),
        };
        let saved = story::has_been_told(cx);
        EndlessView {
            heading,
            stage,
            totals: [
                Entry::new(Text::EndlessReached, self.tour.reached, cx),
                Entry::new(Text::ResultScore, self.tour.score, cx),
            ],
            records_heading: cx.say(if saved {
                Text::EndlessRecords
            } else {
                Text::EndlessPractice
            }),
            records: std::array::from_fn(|place| tours(cx).best.get(place).copied()),
            party: Figure::party(self.tour.friends(), None, cx),
            speech: self.talk.as_ref().and_then(|talk| talk.speech(cx)),
            prompts: vec![cx.prompt(Control::Confirm, confirm), cx.prompt(Control::Back, back)],
        }
    }

    fn errand<'a>(
        &self,
        level: &Level,
        arrival: Option<(u32, u8)>,
        ending: bool,
        cx: Viewing<'a>,
    ) -> NextStop<'a> {
        let (limit, about, arrived) = match level.time_limit {
            Some(limit) if !cx.save.settings.assists.no_time_limits => (
                Entry::new(Text::EndlessLimit, limit, cx),
                Text::BoardEndlessText,
                Text::EndlessArrived,
            ),
            _ => (
                Entry::new(Text::EndlessPar, level.par, cx),
                Text::EndlessUnhurried,
                Text::EndlessArrivedUnhurried,
            ),
        };
        NextStop {
            from: StationName::new(level.origin(), cx),
            theme: level.legs()[0].theme,
            to: StationName::new(level.destination(), cx),
            limit,
            stars: arrival.map(|(_, stars)| stars),
            news: arrival
                .map_or_else(|| cx.say(about).into(), |(score, _)| self.news(arrived, score, cx)),
            question: ending.then(|| cx.say(Text::EndlessSure)),
        }
    }

    fn news(&self, arrived: Text, score: u32, cx: Viewing) -> String {
        let before = Tour { reached: self.tour.reached.saturating_sub(1), ..self.tour }.friends();
        match cx.content.friends.get(usize::from(before)).filter(|_| self.tour.friends() > before) {
            Some(friend) => {
                cx.fill(Text::EndlessJoined, &[("score", &score), ("name", &friend.name)])
            }
            None => cx.fill(arrived, &[("score", &score)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Input;
    use crate::base::rng::Seed;
    use crate::testing::Bench;

    #[test]
    fn with_time_limits_off_the_next_destination_has_a_par_and_no_limit() {
        let shown = |no_time_limits, reached| {
            let mut bench = Bench::new();
            bench.save.settings.assists.no_time_limits = no_time_limits;
            let tour = Tour { reached, ..Tour::new(Seed(1)) };
            let screen = Endless::go_on(tour, None, &mut bench.tick(Input::default()));
            let Stage::Next(next) = screen.view(bench.viewing()).stage else {
                panic!("it is over")
            };
            format!("{} {}", next.limit.label, next.limit.value)
        };
        assert_eq!(shown(false, 0), "Time limit 4:00");
        assert_eq!([shown(true, 0), shown(true, 500)], ["Par 1:48", "Par 0:20"]);
    }
}
