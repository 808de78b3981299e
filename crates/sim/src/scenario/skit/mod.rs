//! A short scene of the week: lines, pictures, and questions for the player.
//! `docs/developers/making-a-day.md` describes how one is written.

mod file;

use std::ops::Index;

use serde::Deserialize;

pub(crate) use file::{BeatFile, Stock};

use super::cast::Actor;
use super::notebook::{PageId, Surface};
use crate::base::clock::TimeOfDay;
use crate::base::text::Localised;
use crate::language::{Japanese, WordId};
use crate::place::map::Point;

/// The room for a line beside its speaker's face, in pixels.
pub const LINE_WIDTH: i32 = 266;
/// What a button takes besides its label.
pub const BUTTON_PADDING: i32 = 12;

/// Its branches are laid out one after another, so that one number says how far it has come.
#[derive(Clone, Debug, Default, Hash)]
pub struct Skit {
    beats: Vec<Beat>,
    /// In order, and only those that every player comes to.
    pub(crate) lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Hash)]
pub enum Beat {
    Cut(Scenery),
    Line(Line),
    Question(Question),
    /// The notebook opens at it.
    Page(PageId),
    Remember(String),
    /// Someone walks to so far from the left.
    Walk(Actor, i32),
    /// The beats before `otherwise` are only for a party that has this memory, or that lacks it.
    If {
        memory: String,
        is_had: bool,
        otherwise: usize,
    },
    Jump(usize),
}

/// A picture, and what stands in it.
#[derive(Clone, Debug, Hash)]
pub struct Scenery {
    /// The name of its sprite.
    pub picture: String,
    /// Nothing where it is the time that the party has come to.
    pub time: Option<TimeOfDay>,
    pub plates: Vec<Plate>,
    /// How far from the left the guests stand, and those of the party who are not in its line.
    pub marks: Vec<(Actor, i32)>,
    pub without: Vec<Actor>,
    /// Only its lamps and windows shine.
    pub is_dark: bool,
    /// How many passers-by there are.
    pub crowd: u8,
    /// The paths that people keep coming along.
    pub paths: Vec<Vec<Point>>,
}

/// Japanese in a picture.
#[derive(Clone, Debug, Hash)]
pub struct Plate {
    pub text: Japanese,
    /// The middle of its top edge.
    pub at: Point,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paint {
    #[default]
    White,
    Yellow,
    Wood,
    Red,
    Blue,
    Green,
    /// As on a departure board.
    Black,
    /// Written by hand.
    Paper,
}

#[derive(Clone, Debug, Hash)]
pub struct Line {
    pub actor: Actor,
    /// Empty where there is only Japanese.
    pub text: Localised,
    /// What is said aloud in Japanese.
    pub japanese: Option<Japanese>,
    /// Where that is not written out, the text gives its sound.
    pub is_only_heard: bool,
    pub exhibit: Option<Exhibit>,
    pub feels: Option<Feeling>,
    /// Everyone else in the picture.
    pub others_feel: Option<Feeling>,
    /// The words whose meanings can be seen now, from the picture and what is said of it.
    pub tells: Vec<WordId>,
}

/// What someone shows while a line is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feeling {
    Joy,
    Love,
    Tears,
    Surprise,
    Doubt,
    Worry,
    Anger,
    Idea,
    Hunger,
    Sleep,
    Silence,
}

/// What is held up while a line is said.
#[derive(Clone, Debug, Hash)]
pub enum Exhibit {
    Sign(Japanese, Paint),
    Sketches(Vec<WordId>),
    YukisCard,
}

#[derive(Clone, Debug, Hash)]
pub struct Question {
    pub line: Line,
    pub stake: Stake,
    pub answers: Vec<Answer>,
    /// The beat where its answers' ways meet again.
    pub end: usize,
}

/// What hangs on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stake {
    Nothing,
    /// The answer is pencilled on this word, and believed.
    Bluff(WordId),
    /// It is asked until this word is found.
    Pick {
        word: WordId,
        is_a_kindness: bool,
    },
}

#[derive(Clone, Debug, Hash)]
pub struct Answer {
    pub label: Label,
    pub is_right: bool,
    /// The beat that it leads to.
    pub then: usize,
}

#[derive(Clone, Debug, Hash)]
pub enum Label {
    Reply(Localised),
    MeaningOf(WordId),
    Plate(Plate),
}

/// What a skit teaches, or expects to have been learnt.
#[derive(Clone, Debug, Hash)]
pub(crate) enum Lesson {
    Tells(WordId),
    /// A word to be told from what the wrong answers have written on them.
    Tests {
        word: WordId,
        others: Vec<Japanese>,
    },
    Page(PageId),
}

impl Skit {
    pub fn beats(&self) -> &[Beat] {
        &self.beats
    }

    pub fn is_empty(&self) -> bool {
        self.beats.is_empty()
    }

    /// The latest picture before a beat.
    pub fn scenery_at(&self, beat: usize) -> Option<(usize, &Scenery)> {
        self.sceneries().take_while(|&(cut, _)| cut <= beat).last()
    }

    pub fn sceneries(&self) -> impl Iterator<Item = (usize, &Scenery)> {
        self.beats.iter().enumerate().filter_map(|(index, beat)| match beat {
            Beat::Cut(scenery) => Some((index, scenery)),
            _ => None,
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.beats.iter().filter_map(Beat::line)
    }

    pub(crate) fn has_a_kindness(&self) -> bool {
        self.beats.iter().any(|beat| {
            let Beat::Question(question) = beat else { return false };
            matches!(question.stake, Stake::Pick { is_a_kindness: true, .. })
        })
    }
}

impl Index<usize> for Skit {
    type Output = Beat;

    fn index(&self, beat: usize) -> &Beat {
        &self.beats[beat]
    }
}

impl Beat {
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Line(line) | Self::Question(Question { line, .. }) => Some(line),
            _ => None,
        }
    }

    /// All that it puts before the player in Japanese, a line at a time, and whether written or said.
    pub fn japanese(&self) -> Vec<(Surface, Japanese)> {
        let written = |text: &Japanese| (Surface::Sign, text.clone());
        let mut texts = Vec::new();
        match self {
            Self::Cut(scenery) => texts.extend(scenery.plates.iter().map(|it| written(&it.text))),
            Self::Question(question) => {
                texts.extend(question.answers.iter().filter_map(Answer::japanese).map(written));
            }
            _ => {}
        }
        let Some(line) = self.line() else { return texts };
        // Written down in the notebook, a question for the ear would be one for the eye.
        let is_for_the_ear = line.is_only_heard && matches!(self, Self::Question(_));
        let said = line.japanese.clone().filter(|_| !is_for_the_ear);
        texts.extend(said.map(|said| (Surface::Spoken, said)));
        texts.extend(line.tells.iter().map(|&word| written(&word.into())));
        if let Some(Exhibit::Sign(text, _)) = &line.exhibit {
            texts.push(written(text));
        }
        texts
    }
}

impl Answer {
    fn japanese(&self) -> Option<&Japanese> {
        match &self.label {
            Label::Plate(plate) => Some(&plate.text),
            Label::Reply(_) | Label::MeaningOf(_) => None,
        }
    }
}

impl Question {
    /// It has a right answer, which has to be found.
    pub(crate) fn is_a_pick(&self) -> bool {
        matches!(self.stake, Stake::Pick { .. })
    }
}
