//! The three ways to learn from a sign: stopping at it, asking about it, and working a word out.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::learning::Spot;
use super::messages::Tip;
use super::{Errand, Run, WaitKind};
use crate::base::edition::Edition;
use crate::base::event::Cue;
use crate::base::input::Action;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::content::Content;
use crate::language::{Topic, Word, WordId};
use crate::place::leg::SignLine;
use crate::place::map::{Pos, Tile};
use crate::place::train::departure_board;
use crate::play::context::{Context, Viewing};
use crate::play::minigame::{GuessSetup, Minigame};
use crate::profile::kit::Perk;

impl Run {
    pub(super) fn spot(&self) -> Option<Spot> {
        match self.station.underfoot() {
            Tile::Platform(track) => Some(Spot::Platform(track)),
            _ => self.sign_at_hand().map(Spot::Sign),
        }
    }

    /// At five tiles a second it is easy to stop one too late, so the sign just passed counts too.
    fn sign_at_hand(&self) -> Option<Pos> {
        let walker = &self.station.walker;
        [walker.at(), walker.came_from()]
            .into_iter()
            .find(|&at| at.floor == walker.at().floor && self.station.leg.map[at] == Tile::Sign)
    }

    pub(super) fn lines_at(&self, spot: Spot, content: &Content) -> Cow<'_, [SignLine]> {
        let leg = &self.station.leg;
        let lines = match spot {
            Spot::Sign(at) => leg.signs.get(&at).map(|sign| sign.lines.as_slice().into()),
            Spot::Platform(track) => leg.platform(track).map(|platform| {
                let train = self.station.timetable.train(leg, track, &content.tuning.trains);
                departure_board(leg, platform, train, content.world()).into()
            }),
        };
        lines.unwrap_or_default()
    }

    fn words_at(&self, spot: Spot, content: &Content) -> Vec<WordId> {
        self.lines_at(spot, content).iter().flat_map(|line| line.text.words()).collect()
    }

    /// A tick of standing still.
    pub(super) fn read_on(&mut self, cx: &mut Context) {
        let (Some(spot), tuning) = (self.spot(), &cx.content.tuning.reading) else { return };
        self.learning.standing_for.tick();
        self.learning.page_age.tick();
        if cx.pad.action(Action::TurnPage) || self.learning.page_age >= tuning.page {
            self.learning.turn_page();
        }
        if self.learning.standing_for == tuning.settle && self.learning.stopped_at.insert(spot) {
            let words = self.words_at(spot, cx.content);
            cx.events.sound(Cue::SignRead);
            self.learning.meet(words.iter().copied(), cx);
            self.learning.pick_up(
                unknown(words, cx.viewing()),
                tuning.pick_up * self.effects.focus,
                &mut self.messages,
                cx,
            );
            self.messages.tip(match spot {
                Spot::Sign(_) if self.errand() == Some(Errand::TopUp) => Tip::Machine,
                Spot::Sign(_) => Tip::Sign,
                Spot::Platform(_) => Tip::Platform,
            });
        }
    }

    pub(super) fn asking_time(&self, cx: &Context) -> Ticks {
        let tuning = &cx.content.tuning.reading;
        (tuning.ask - tuning.ask_saved_per_level * u32::from(cx.save.japanese.level()))
            * self.halved_by(Perk::QuickHelp)
    }

    pub(super) fn can_ask_about_the_sign(&self) -> bool {
        self.spot().is_some_and(|spot| !self.learning.explained.contains(&spot))
    }

    pub(super) fn ask_about_the_sign(&mut self, cx: &mut Context) {
        match self.spot() {
            Some(_) if self.can_ask_about_the_sign() => {
                self.begin_wait(WaitKind::Asking, self.asking_time(cx))
            }
            Some(_) => self.decline(Text::ToastAskedAlready, cx),
            None => self.decline(Text::ToastNothingToAsk, cx),
        }
    }

    pub(super) fn hear_about_the_sign(&mut self, cx: &mut Context) {
        if let Some(spot) = self.spot() {
            self.learning.explained.insert(spot);
            (self.learning.pages_turned, self.learning.page_age) = (0, Ticks::ZERO);
            self.learn_from_the_answer(self.words_at(spot, cx.content), cx);
        }
    }

    /// A passer-by teaches the word that will be of most use.
    pub(super) fn learn_from_the_answer(&mut self, words: Vec<WordId>, cx: &mut Context) {
        cx.events.sound(Cue::Asked);
        self.learning.meet(words.iter().copied(), cx);
        let taught = if self.effects.has(Perk::Chatty) { 2 } else { 1 };
        for word in unknown(words, cx.viewing()).into_iter().take(taught) {
            self.learning.learn(word, &mut self.messages, cx);
        }
    }

    /// The words at this sign that could be guessed at now.
    fn puzzles(&self, cx: Viewing) -> impl Iterator<Item = WordId> {
        let open = self.sign_at_hand().filter(|&at| self.learning.is_unsolved(Spot::Sign(at)));
        let sign = open.and_then(|at| self.station.leg.signs.get(&at));
        let words =
            sign.into_iter().flat_map(|sign| &sign.lines).flat_map(|line| line.text.words());
        words.filter(move |word| {
            !cx.save.japanese.knows(&cx.content.dictionary[*word])
                && !self.learning.worked_out.contains(word)
        })
    }

    pub(super) fn can_guess(&self, cx: Viewing) -> bool {
        self.puzzles(cx).next().is_some()
    }

    pub(super) fn begin_guess(&mut self, cx: &mut Context) {
        let (viewing, dictionary) = (cx.viewing(), &cx.content.dictionary);
        let Some(word) = self
            .puzzles(viewing)
            .max_by_key(|&word| promise(&dictionary[word], self.station.leg.edition, viewing))
        else {
            return;
        };
        // Seeded by the place, so that backing out and coming in again shows the same meanings.
        let seed = self.plan.seed.derive(("guess", self.sign_at_hand()));
        self.begin_minigame(
            Minigame::guess(
                GuessSetup { seed, word },
                self.station.leg.edition,
                cx.content,
                &cx.save.japanese,
            ),
            None,
        );
        cx.events.sound(Cue::MenuConfirm);
    }

    pub(super) fn conclude_guess(&mut self, word: WordId, right: bool, cx: &mut Context) {
        self.learning.guessed_at.extend(self.sign_at_hand().map(Spot::Sign));
        if right {
            self.learning.worked_out.insert(word);
            self.learning.advance(word, &mut self.messages, cx);
        } else {
            self.clock += cx.content.tuning.reading.wrong_guess;
        }
    }
}

/// Each unknown word once, the most common first.
fn unknown(mut words: Vec<WordId>, cx: Viewing) -> Vec<WordId> {
    let dictionary = &cx.content.dictionary;
    words.retain(|&word| !cx.save.japanese.knows(&dictionary[word]));
    words.sort_by_key(|&word| {
        (dictionary[word].topic == Topic::Grammar, Reverse(dictionary[word].common), word)
    });
    words.dedup();
    words
}

/// How good a puzzle a word makes: the more clues there are to it, the better.
fn promise(word: &Word, edition: Edition, cx: Viewing) -> impl Ord + use<> {
    let words = cx.content.dictionary.words_in(edition).map(|(_, other)| other);
    let known = words.filter(|other| cx.save.japanese.knows(other));
    let shared: BTreeSet<_> = known.flat_map(|other| word.shared_kanji(other)).collect();
    (
        shared.len().min(2) * 2 + usize::from(word.pictogram.is_some()),
        word.topic != Topic::Grammar,
        !word.is_name(),
        word.common,
    )
}
