//! On a journey, known words have no subtitles unless the player peeks. That is free, but counted.

use std::collections::BTreeSet;

use super::Run;
use crate::base::input::Action;
use crate::base::units::Ticks;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::play::happening::Happening;

/// A peek from the pause menu or by touch, where there is no key to hold.
const GLIMPSE: Ticks = Ticks::seconds(5);

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Peek {
    /// How much longer the subtitles show.
    left: Ticks,
    /// One peek counts once for each word, however long it is.
    counted: BTreeSet<WordId>,
}

impl Peek {
    pub fn is_on(&self) -> bool {
        self.left > Ticks::ZERO
    }

    pub fn glimpse(&mut self) {
        self.left = GLIMPSE;
    }

    fn step(&mut self, is_held: bool) {
        self.left = Ticks(self.left.0.saturating_sub(1).max(is_held.into()));
        if !self.is_on() {
            self.counted.clear();
        }
    }
}

impl Run {
    pub(super) fn peek(&mut self, cx: &mut Context) {
        if cx.pad.tapped() == Some(Action::Peek.into()) {
            self.peek.glimpse();
        }
        self.peek.step(cx.pad.action_held(Action::Peek));
        if !self.peek.is_on() {
            return;
        }
        let mut words = self.words_to_peek_at(cx.viewing());
        words.retain(|&word| self.peek.counted.insert(word));
        words.iter().for_each(|&word| cx.save.japanese.peek_at(&cx.content.dictionary[word]));
        if !words.is_empty() {
            self.happenings.push(Happening::Peeked);
        }
    }

    pub(super) fn words_to_peek_at(&self, cx: Viewing) -> Vec<WordId> {
        let mut words = if self.is_a_journey() { self.words_at_hand(cx) } else { Vec::new() };
        words.retain(|&word| self.knows(word, cx));
        words
    }
}
