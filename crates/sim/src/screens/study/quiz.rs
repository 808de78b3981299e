//! What a review or a reading test shows: a row of questions, and the leader walking along it.

use super::question::QuestionView;
use super::reading_test::TestReport;
use crate::base::input::Prompt;
use crate::base::units::Ticks;
use crate::profile::kit::Outfit;

#[derive(Clone, Debug)]
pub struct QuizView<'a> {
    pub title: &'a str,
    /// One for each question: right, wrong or still to come.
    pub marks: Vec<Option<bool>>,
    pub stage: Stage<'a>,
    pub outfit: &'a Outfit,
    /// Since the stage began.
    pub age: Ticks,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub enum Stage<'a> {
    Question(QuestionView<'a>),
    /// A word is taught before it is asked.
    Lesson {
        ja: &'a str,
        gloss: String,
        why: &'a str,
    },
    /// A welcome, the end of a review, or why there is none.
    Message {
        heading: String,
        lines: Vec<String>,
        cheer: bool,
    },
    Report(TestReport<'a>),
}
