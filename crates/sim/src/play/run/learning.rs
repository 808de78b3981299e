//! The three ways to learn from a sign: stopping at it, asking about it, and working a word out.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::base::edition::Edition;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::base::tuning;
use crate::base::units::{Percent, Ticks};
use crate::language::{Dictionary, Knowledge, Topic, Word, WordId};
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, ReadingSpot};
use crate::profile::kit::{Effects, Perk};

/// What has been read, asked about and worked out in this run.
#[derive(Clone, Debug, Hash)]
pub(super) struct Learning {
    stopped_at: BTreeSet<ReadingSpot>,
    explained: BTreeSet<ReadingSpot>,
    guessed_at: BTreeSet<ReadingSpot>,
    pub worked_out: BTreeSet<WordId>,
    /// Those of every sign that a passer-by has explained.
    pub pointed_out: BTreeSet<WordId>,
    /// In the week: known, but not from a page of the notebook.
    pub unearned: BTreeSet<WordId>,
    pub standing_for: Ticks,
    pub pages_turned: u32,
    page_age: Ticks,
    /// Beyond a page's usual time.
    page_waits: Ticks,
    rng: Rng,
}

impl Learning {
    pub fn new(rng: Rng) -> Self {
        Self {
            stopped_at: BTreeSet::new(),
            explained: BTreeSet::new(),
            guessed_at: BTreeSet::new(),
            worked_out: BTreeSet::new(),
            pointed_out: BTreeSet::new(),
            unearned: BTreeSet::new(),
            standing_for: Ticks::ZERO,
            pages_turned: 0,
            page_age: Ticks::ZERO,
            page_waits: Ticks::ZERO,
            rng,
        }
    }

    pub fn reach_another_station(&mut self) {
        self.stopped_at.clear();
        self.explained.clear();
        self.guessed_at.clear();
        self.walk_on();
    }

    pub fn walk_on(&mut self) {
        self.standing_for = Ticks::ZERO;
        self.turn_to(0);
    }

    fn turn_to(&mut self, page: u32) {
        self.pages_turned = page;
        self.page_age = Ticks::ZERO;
        self.page_waits = Ticks::ZERO;
    }

    /// The first page then stays for longer than usual.
    pub fn turn_back(&mut self, extra: Ticks) {
        self.turn_to(0);
        self.page_waits = extra;
    }

    /// A tick of standing still. Says whether it has now become the run's first stop at this spot.
    pub fn stand_at(
        &mut self,
        spot: ReadingSpot,
        turns_page: bool,
        tuning: &tuning::Reading,
    ) -> bool {
        self.standing_for.tick();
        self.page_age.tick();
        if turns_page || self.page_age >= tuning.page + self.page_waits {
            self.turn_to(self.pages_turned.wrapping_add(1));
        }
        self.standing_for == tuning.settle && self.stopped_at.insert(spot)
    }

    /// Gives each unknown word its chance of a step of progress.
    pub fn pick_up(&mut self, words: Vec<WordId>, chance: Percent, student: &mut Student) {
        student.meet(&words);
        for word in student.unknown(words) {
            if self.rng.chance(chance) {
                student.advance(word);
            }
        }
    }

    pub fn is_explained(&self, spot: ReadingSpot) -> bool {
        self.explained.contains(&spot)
    }

    pub fn explain(&mut self, spot: ReadingSpot) {
        self.explained.insert(spot);
        self.turn_to(0);
    }

    /// Those of a sign's words that could be guessed at now.
    pub fn puzzles(&self, sign: ReadingSpot, mut words: Vec<WordId>, cx: Viewing) -> Vec<WordId> {
        let is_open = !self.guessed_at.contains(&sign) && !self.is_explained(sign);
        let is_known = |word: WordId| cx.save.japanese.knows(&cx.content.dictionary[word]);
        words.retain(|&word| is_open && !is_known(word) && !self.worked_out.contains(&word));
        words
    }

    pub fn conclude_guess(
        &mut self,
        sign: Option<ReadingSpot>,
        word: WordId,
        right: bool,
        student: &mut Student,
    ) {
        self.guessed_at.extend(sign);
        student.happenings.push(Happening::Guessed { word, right });
        if right {
            self.worked_out.insert(word);
            student.advance(word);
        }
    }
}

/// The player's character, taking words in.
pub(super) struct Student<'a> {
    knowledge: &'a mut Knowledge,
    dictionary: &'a Dictionary,
    happenings: &'a mut Vec<Happening>,
}

impl<'a> Student<'a> {
    pub fn new(cx: &'a mut Context, happenings: &'a mut Vec<Happening>) -> Self {
        Self { knowledge: &mut cx.save.japanese, dictionary: &cx.content.dictionary, happenings }
    }

    pub fn meet(&mut self, words: &[WordId]) {
        let new = words.iter().filter(|&&word| self.knowledge.meet(&self.dictionary[word])).count();
        if new > 0 {
            self.happenings.push(Happening::MetNewWords);
        }
    }

    /// A passer-by teaches the word that will be of most use.
    pub fn hear_answer(&mut self, words: Vec<WordId>, effects: &Effects) {
        self.happenings.push(Happening::Answered);
        self.meet(&words);
        let taught = if effects.has(Perk::Chatty) { 2 } else { 1 };
        for word in self.unknown(words).into_iter().take(taught) {
            self.learn(word);
        }
    }

    fn advance(&mut self, word: WordId) {
        let steps = self.knowledge.steps(&self.dictionary[word]) + 1;
        if steps >= Knowledge::STEPS {
            return self.learn(word);
        }
        self.knowledge.advance(&self.dictionary[word]);
        self.happenings.push(Happening::WordProgressed { word, steps });
    }

    fn learn(&mut self, word: WordId) {
        let level = self.knowledge.level();
        if self.knowledge.learn(&self.dictionary[word]) {
            self.happenings.push(Happening::WordLearnt(word));
        }
        if self.knowledge.level() > level {
            self.happenings.push(Happening::LanguageLevelReached(level + 1));
        }
    }

    /// Each unknown word once, the most common first.
    fn unknown(&self, mut words: Vec<WordId>) -> Vec<WordId> {
        words.retain(|&word| !self.knowledge.knows(&self.dictionary[word]));
        words.order_by(|&id| {
            let word = &self.dictionary[id];
            (word.topic == Topic::Grammar, Reverse(word.common), id)
        });
        words.dedup();
        words
    }
}

pub(super) fn asking_time(effects: &Effects, cx: Viewing) -> Ticks {
    let tuning = &cx.content.tuning.reading;
    let saved = tuning.ask_saved_per_level * u32::from(cx.save.japanese.level());
    (tuning.ask - saved) * effects.halved_by(Perk::QuickHelp)
}

/// The word that makes the best puzzle: the more clues there are to it, the better.
pub(super) fn best_puzzle(words: Vec<WordId>, edition: Edition, cx: Viewing) -> Option<WordId> {
    let dictionary = &cx.content.dictionary;
    let all = dictionary.words_in(edition).map(|(_, word)| word);
    let known: Vec<&Word> = all.filter(|word| cx.save.japanese.knows(word)).collect();
    words.into_iter().max_by_key(|&id| {
        let word = &dictionary[id];
        let shared: BTreeSet<_> = known.iter().flat_map(|other| word.shared_kanji(other)).collect();
        let clues = shared.len().min(2) * 2 + usize::from(word.pictogram.is_some());
        (clues, word.topic != Topic::Grammar, !word.is_name(), word.common)
    })
}
