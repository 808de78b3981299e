//! The panel that shows the sign or the board where the leader stands.

use super::{Run, Step};
use crate::base::input::Direction;
use crate::base::order::Order;
use crate::base::units::Ticks;
use crate::language::{Phrase, Reader, Subtitles, WordId};
use crate::place::leg::{Emblem, SignLine};
use crate::place::signage::Mark;
use crate::play::context::Viewing;
use crate::play::happening::ReadingSpot;
use crate::profile::kit::Perk;

#[derive(Clone, Debug)]
pub struct ReadingView<'a> {
    /// A platform's departure board, not a sign.
    pub is_board: bool,
    pub lines: Vec<LineView<'a>>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
    /// How long the leader has stood here.
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub struct LineView<'a> {
    pub mark: Mark,
    pub arrow: Option<Direction>,
    pub phrase: Phrase<'a>,
    /// The English row, or what a passer-by said.
    pub translation: Option<String>,
    /// It is a list of stops, or a part of one.
    pub is_a_list: bool,
    /// It points to the gates, but says 出口.
    pub leads_out: bool,
}

impl Run {
    pub(super) fn reader<'a>(&'a self, cx: Viewing<'a>) -> Reader<'a> {
        let mut reader = cx.reader();
        reader.worked_out = &self.learning.worked_out;
        reader.unearned = &self.learning.unearned;
        reader.sounds_out_kana = self.effects.has(Perk::Kana);
        if self.is_a_journey() {
            reader.subtitles = if self.peek.is_on() { Subtitles::All } else { Subtitles::None };
        }
        reader.marked = self.plan.tips.then(|| self.wanted());
        reader
    }

    pub(super) fn knows(&self, word: WordId, cx: Viewing) -> bool {
        cx.save.japanese.knows(&cx.content.dictionary[word])
            && !self.learning.unearned.contains(&word)
    }

    /// The whole sign. The overlay cuts it down to one page.
    pub(super) fn reading_view<'a>(&'a self, cx: Viewing<'a>) -> Option<ReadingView<'a>> {
        // The station's name comes first, for one who has just stepped off a train.
        if !self.is_standing() || (self.is_a_journey() && self.is_newly_arrived()) {
            return None;
        }
        let spot = ReadingSpot::at_hand(&self.station)?;
        if matches!(spot, ReadingSpot::Platform(_)) && !self.minds_the_trains() {
            return None;
        }
        let leg = &self.station.leg;
        let (explained, english) = (self.learning.is_explained(spot), self.has_english(spot));
        let view = |line: &SignLine| {
            let translation = line.translation.get(if explained {
                cx.lang()
            } else {
                crate::base::text::Lang::En
            });
            // A list of stops has no sentence, so its English stands under each name.
            let is_a_list = translation.is_empty();
            // Explained word by word, a platform's line already says all that its sentence would.
            let is_said_twice = explained && !english && matches!(line.emblem, Emblem::Line(_));
            let mut reader = self.reader(cx);
            reader.explained = explained || (english && is_a_list);
            LineView {
                mark: Mark::of(line.emblem, &cx.content.network),
                arrow: line.arrow,
                phrase: reader.read(&line.text),
                translation: ((explained || english) && !is_a_list && !is_said_twice)
                    .then(|| translation.clone()),
                is_a_list,
                leads_out: leg.id.is_some() && cx.content.dictionary.spelt(&line.text) == "出口",
            }
        };
        let mut lines: Vec<_> = spot.lines(&self.station, cx.content).iter().map(view).collect();
        if let (Some(travel), ReadingSpot::Platform(_)) = (&self.travel, spot) {
            // Where it does not matter which train is taken, its stops are only noise.
            lines.retain(|line| {
                !line.is_a_list || !travel.any_train_will_do(&self.station, cx.content)
            });
        } else if let Some(step) = self.directions() {
            // Of a long sign, the first page has the kind of row that is looked for.
            let wants_a_train = matches!(step, Step::Ride(_));
            lines.order_by(|line| matches!(line.mark, Mark::Badge(_)) != wants_a_train);
        }
        Some(ReadingView {
            is_board: matches!(spot, ReadingSpot::Platform(_)),
            lines,
            page: self.learning.pages_turned as usize,
            pages: 1,
            age: self.learning.standing_for,
        })
    }

    fn has_english(&self, spot: ReadingSpot) -> bool {
        let leg = &self.station.leg;
        self.effects.has(Perk::Subtitles)
            || match spot {
                ReadingSpot::Sign(at) => leg.signs.get(&at).is_some_and(|sign| sign.has_english),
                ReadingSpot::Platform(track) => {
                    leg.platform(track).is_some_and(|p| leg.has_english(p.edge.west_end))
                }
            }
    }
}
