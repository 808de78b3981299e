//! What has been read, asked about and worked out in this run.

use std::collections::BTreeSet;

use super::messages::{Messages, Toast};
use crate::base::event::Cue;
use crate::base::rng::Rng;
use crate::base::units::{Percent, Ticks};
use crate::language::{Knowledge, WordId};
use crate::place::map::{Pos, Track};
use crate::play::context::Context;

/// Somewhere with Japanese to stand and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Spot {
    Sign(Pos),
    Platform(Track),
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Learning {
    pub stopped_at: BTreeSet<Spot>,
    pub explained: BTreeSet<Spot>,
    pub guessed_at: BTreeSet<Spot>,
    pub worked_out: BTreeSet<WordId>,
    pub learnt: Vec<WordId>,
    pub standing_for: Ticks,
    pub pages_turned: u32,
    pub page_age: Ticks,
    rng: Rng,
}

impl Learning {
    pub fn new(rng: Rng) -> Self {
        Self {
            stopped_at: BTreeSet::new(),
            explained: BTreeSet::new(),
            guessed_at: BTreeSet::new(),
            worked_out: BTreeSet::new(),
            learnt: Vec::new(),
            standing_for: Ticks::ZERO,
            pages_turned: 0,
            page_age: Ticks::ZERO,
            rng,
        }
    }

    pub fn reach_another_station(&mut self) {
        [&mut self.stopped_at, &mut self.explained, &mut self.guessed_at]
            .into_iter()
            .for_each(BTreeSet::clear);
        self.walk_on();
    }

    pub fn is_unsolved(&self, spot: Spot) -> bool {
        !self.guessed_at.contains(&spot) && !self.explained.contains(&spot)
    }

    pub fn walk_on(&mut self) {
        (self.standing_for, self.pages_turned, self.page_age) = (Ticks::ZERO, 0, Ticks::ZERO);
    }

    pub fn turn_page(&mut self) {
        (self.pages_turned, self.page_age) = (self.pages_turned.wrapping_add(1), Ticks::ZERO);
    }

    pub fn meet(&self, words: impl IntoIterator<Item = WordId>, cx: &mut Context) {
        for word in words {
            if cx.save.japanese.meet(&cx.content.dictionary[word]) {
                cx.events.save();
            }
        }
    }

    /// Gives each of these unknown words its chance of a step of progress.
    pub fn pick_up(
        &mut self,
        words: Vec<WordId>,
        chance: Percent,
        messages: &mut Messages,
        cx: &mut Context,
    ) {
        for word in words {
            if self.rng.chance(chance) {
                self.advance(word, messages, cx);
            }
        }
    }

    pub fn advance(&mut self, word: WordId, messages: &mut Messages, cx: &mut Context) {
        let steps = cx.save.japanese.steps(&cx.content.dictionary[word]) + 1;
        if steps >= Knowledge::STEPS {
            return self.learn(word, messages, cx);
        }
        cx.save.japanese.advance(&cx.content.dictionary[word]);
        messages.toast(Toast::Progress { word, steps });
        cx.events.sound(Cue::WordProgress);
        cx.events.save();
    }

    pub fn learn(&mut self, word: WordId, messages: &mut Messages, cx: &mut Context) {
        let level = cx.save.japanese.level();
        if !cx.save.japanese.learn(&cx.content.dictionary[word]) {
            return;
        }
        self.learnt.push(word);
        messages.toast(Toast::Learnt(word));
        if cx.save.japanese.level() > level {
            messages.toast(Toast::LanguageLevel(level + 1));
        }
        cx.events.sound(Cue::WordLearnt);
        cx.events.save();
    }
}
