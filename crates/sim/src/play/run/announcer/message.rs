//! A few sentences, said one after the other, and their captions.

use std::collections::VecDeque;

use super::sentence::Sentence;
use super::subject::Subject;
use crate::base::units::Ticks;
use crate::language::{Japanese, Phrase, Reader};
use crate::play::context::Context;

/// How long the last caption stays up after its words.
const AFTERGLOW: Ticks = Ticks::seconds(1);

#[derive(Clone, Debug)]
pub struct CaptionView<'a> {
    pub phrase: Phrase<'a>,
    /// The piece that is being said, until all have been.
    pub saying: Option<usize>,
}

impl CaptionView<'_> {
    /// The Japanese alone.
    pub fn text(&self) -> String {
        self.phrase.pieces.iter().map(|piece| piece.ja.as_ref()).collect()
    }
}

/// What may interrupt what: each of these cuts off those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Urgency {
    /// It waits for silence.
    Overheard,
    Reading,
    Announced,
    Addressed,
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Message {
    pub subject: Subject,
    pub urgency: Urgency,
    /// The first is being said.
    sentences: VecDeque<Sentence>,
    /// Of the first sentence.
    age: Ticks,
}

impl Message {
    pub fn new(
        subject: Subject,
        urgency: Urgency,
        said: impl IntoIterator<Item = Sentence>,
    ) -> Self {
        Self { subject, urgency, sentences: said.into_iter().collect(), age: Ticks::ZERO }
    }

    pub fn is_sounding(&self) -> bool {
        self.sentences.front().is_some_and(|sentence| self.age < sentence.lasts())
    }

    pub fn captioned(&self) -> Option<&Japanese> {
        self.sentences.front()?.caption.as_ref()
    }

    pub fn caption<'a>(&self, reader: Reader<'a>) -> Option<CaptionView<'a>> {
        let Sentence { utterance, caption } = self.sentences.front()?;
        Some(CaptionView {
            phrase: reader.read(caption.as_ref()?),
            saying: self.is_sounding().then(|| utterance.word_at(self.age)),
        })
    }

    pub fn speak(&self, cx: &mut Context) {
        if let Some(sentence) = self.sentences.front() {
            cx.speak(sentence.utterance.clone());
        }
    }

    /// Lets a tick pass, and says whether there is more to hear or to see.
    pub fn go_on(&mut self, cx: &mut Context) -> bool {
        self.age.tick();
        let Some(lasts) = self.sentences.front().map(Sentence::lasts) else { return false };
        if self.age >= lasts && self.sentences.len() > 1 {
            self.sentences.pop_front();
            self.age = Ticks::ZERO;
            self.speak(cx);
        }
        self.age < lasts + AFTERGLOW
    }
}
