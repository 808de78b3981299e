//! A gap in the directions, as far as its clue gives it away.

use crate::language::{WordId, kana};
use crate::play::context::Viewing;
use crate::scenario::brief::{Gap, Given, Subject};

/// What a reader understands from the clue. The clue itself is prose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle<'a> {
    pub about: About,
    pub clue: &'a str,
    /// What the right sign has in it, and what it has not.
    pub has: Vec<Lead<'a>>,
    pub lacks: Vec<Lead<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Train,
    Stop,
    Exit,
}

/// A word, as the clue has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lead<'a> {
    Meaning(&'a str),
    /// One for each beat: ta, ku, shi, i.
    Sound(Vec<String>),
    /// In Japanese. It says how many stops to ride.
    Count(&'a str),
}

impl<'a> Riddle<'a> {
    pub(super) fn new(gap: &'a Gap, cx: Viewing<'a>) -> Self {
        let lead = |&id: &WordId| {
            let word = &cx.content.dictionary[id];
            match gap.given {
                Given::Meaning => Lead::Meaning(cx.meaning(id)),
                Given::Sound => {
                    let beats = kana::beats(word.in_kana());
                    Lead::Sound(beats.into_iter().map(|beat| beat.sound).collect())
                }
                Given::Count => Lead::Count(&word.ja),
            }
        };
        Self {
            about: match gap.subject {
                Subject::Train { .. } => About::Train,
                Subject::Stop => About::Stop,
                Subject::Exit => About::Exit,
            },
            clue: gap.clue.get(cx.lang()),
            has: gap.has.iter().map(lead).collect(),
            lacks: gap.lacks.iter().map(lead).collect(),
        }
    }
}
