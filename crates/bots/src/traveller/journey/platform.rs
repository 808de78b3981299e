//! Waiting on a platform, and choosing among its trains.

use std::collections::BTreeSet;

use sim::input::Action;
use sim::language::Pictogram;
use sim::pixels::Rect;
use sim::run::{Deed, ReadingView};
use sim::signage::{Mark, Row, Symbol, Tone};
use sim::station::Track;
use sim::units::Ticks;
use sim::{Key, Keys};

use super::Wayfarer;
use super::eyes::Fit;
use super::notes::Mischief;
use super::pointer::number;
use crate::traveller::Truth;
use crate::traveller::attention::Attention;
use crate::traveller::sight::Sight;

/// Until the party has stood for a moment, the right arrow walks and does not hurry.
const JOINING_THE_QUEUE: Ticks = Ticks(40);
/// A platform that has had no train to take in this time is given up.
const PATIENCE: Ticks = Ticks::seconds(120);
/// How long the panel is given to show a train's stops.
const LOOKING_FOR_THE_STOPS: Ticks = Ticks::seconds(4);
/// In doubt, a local is waited for while so many others go.
const TRAINS_BEFORE_A_LOCAL: u8 = 3;

#[derive(Clone, Debug, Default)]
pub struct Waiting {
    spent: Ticks,
    at_the_edge: Ticks,
    trains_gone: u8,
    /// The train whose doors are open.
    train: Option<Inspection>,
}

#[derive(Clone, Debug, Default)]
struct Inspection {
    spent: Ticks,
    pages: BTreeSet<usize>,
    /// The best that any name on its list of stops fits.
    stops: Option<Fit>,
    verdict: Option<bool>,
}

impl Wayfarer {
    pub(super) fn wait_on(
        &mut self,
        track: Track,
        sight: &Sight,
        truth: Option<Truth>,
        attention: &Attention,
    ) -> Keys {
        self.waiting.spent += attention.since_last_look();
        let moved_to = sight.reading.and_then(|page| self.change_of_track(page));
        if moved_to.is_some() || self.waiting.spent > PATIENCE {
            self.notes.settle(track, Fit::No);
            moved_to.into_iter().for_each(|track| self.notes.settle(track, Fit::Yes));
            return Keys::NONE;
        }
        if sight.deed != Some(Deed::Board) {
            let is_gone = self.waiting.train.take().is_some();
            self.waiting.trains_gone = self.waiting.trains_gone.saturating_add(is_gone.into());
            // A fresh press would wave on a train that is pulling in.
            let may_hurry = !sight.has_a_train(track) || attention.held().contains(Key::Right);
            let hurry = if may_hurry { Key::Right.into() } else { Keys::NONE };
            return self.queue(track, sight, attention).unwrap_or(hurry);
        }
        let mut train = self.waiting.train.take().unwrap_or_default();
        train.spent += attention.since_last_look();
        train.verdict = train.verdict.or_else(|| match truth {
            Some(Truth { run, content }) => Some(run.is_train_to_take(track, content)),
            None => self.inspect(&mut train, track, sight),
        });
        match self.waiting.train.insert(train).verdict {
            Some(true) => attention.tap(Key::Enter),
            Some(false) => self.queue(track, sight, attention).unwrap_or(attention.tap(Key::Right)),
            None => attention.tap_for(Action::TurnPage),
        }
    }

    /// The keys that take the party to the edge. Nothing once it queues there.
    fn queue(&mut self, track: Track, sight: &Sight, attention: &Attention) -> Option<Keys> {
        if !self.is_at_the_edge(track, sight) {
            self.waiting.at_the_edge = Ticks::ZERO;
            return Some(sight.rails(track).map_or(Keys::NONE, |side| side.key().into()));
        }
        self.waiting.at_the_edge += attention.since_last_look();
        (self.waiting.at_the_edge < JOINING_THE_QUEUE).then_some(Keys::NONE)
    }

    pub(super) fn is_at_the_edge(&self, track: Track, sight: &Sight) -> bool {
        sight.rails(track).is_some_and(|side| {
            let ahead = self.feet.atlas.map[sight.leader.beside(side)];
            sight.faces(side) && !sight.is_walking() && !ahead.is_walkable()
        })
    }

    /// The track that a warning on the board sends everyone to.
    fn change_of_track(&self, page: &ReadingView) -> Option<Track> {
        let warnings =
            page.lines.iter().filter(|it| it.mark == Mark::Pictogram(Pictogram::Warning));
        warnings.into_iter().find_map(|line| {
            let last = &line.phrase.pieces.last()?.ja;
            let english = line.translation.as_deref().filter(|_| self.eyes.read_english);
            let names_a_track = (self.eyes.tell_shapes && last.ends_with("番線"))
                || english.is_some_and(|text| text.contains("track"));
            number(last).filter(|_| names_a_track).map(Track)
        })
    }

    /// Whether to take the train. Nothing while there are more of its stops to read.
    fn inspect(&self, train: &mut Inspection, track: Track, sight: &Sight) -> Option<bool> {
        let blind = sight.blind(track);
        let named = blind.map_or(Fit::Maybe, |blind| self.is_on_the_card(blind));
        match (self.notes.mischief, named) {
            (Some(Mischief::Way | Mischief::Train), _) => return Some(true),
            _ if !self.eyes.choose_trains || self.card.any_train_will_do => return Some(true),
            (_, Fit::No) => return Some(false),
            // The card is enough for one who only compares shapes.
            (_, Fit::Yes) if !self.eyes.read_english => return Some(true),
            _ => {}
        }
        if !self.read_the_stops(train, sight) && train.spent < LOOKING_FOR_THE_STOPS {
            return None;
        }
        let has_read_all = sight.reading.is_some_and(|page| train.pages.len() >= page.pages);
        Some(match train.stops {
            Some(Fit::Yes) => true,
            Some(Fit::No) if has_read_all => false,
            _ if named == Fit::Yes || self.waiting.trains_gone >= TRAINS_BEFORE_A_LOCAL => true,
            _ => blind.is_some_and(is_a_local),
        })
    }

    fn is_on_the_card(&self, blind: &Row) -> Fit {
        let mut texts = blind.texts();
        match (&self.card.trains, texts.next(), texts.next()) {
            (_, Some(kind), Some(terminus)) if let Some(clue) = &self.card.train_clue => {
                if clue.is_a_guess() {
                    Fit::Maybe
                } else {
                    clue.allows(&[kind, terminus].concat()).into()
                }
            }
            (Some(trains), Some(kind), Some(terminus)) => {
                self.eyes.find(kind, trains.include(kind, terminus))
            }
            _ => Fit::Maybe,
        }
    }

    /// Takes in the page that is open, and says whether there is no need to see another.
    fn read_the_stops(&self, train: &mut Inspection, sight: &Sight) -> bool {
        let Some(page) = sight.reading else { return false };
        let lists = page.lines.iter().filter(|line| line.is_a_list);
        let names = lists.flat_map(|line| &line.phrase.pieces);
        let fits = names.map(|name| self.eyes.see_the_stop(name, &self.card));
        train.stops = train.stops.max(fits.max());
        train.pages.insert(page.page);
        train.stops == Some(Fit::Yes) || train.pages.len() >= page.pages
    }
}

/// By the colour of its kind.
fn is_a_local(blind: &Row) -> bool {
    let mut symbols = blind.symbols(Rect::default());
    symbols.any(|(symbol, _)| matches!(symbol, Symbol::Lettering(it) if it.tone == Tone::Local))
}
