//! A question with four answers, as reviews and the reading test both put it.

use super::sign::Sign;
use crate::base::event::{Cue, Event};
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::pixels::Face;
use crate::base::text::Text;
use crate::base::utterance::Speaker;
use crate::language::{Word, WordId};
use crate::place::signage::Row;
use crate::play::context::{Context, Viewing};
use crate::scenario::reading_test::Surface;

#[derive(Clone, Debug, Hash)]
pub(super) struct Question {
    /// The word that it turns on.
    pub word: WordId,
    pub subject: Subject,
    pub ask: String,
    pub answers: Vec<Answer>,
    /// The place of the right answer.
    pub right: usize,
}

/// What the player is given.
#[derive(Clone, Debug, Hash)]
pub(super) enum Subject {
    /// The word, in this spelling.
    Written(String),
    /// The word, by ear alone.
    Spoken,
    Sign(Sign),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    pub text: String,
    /// The word that it belongs to. The view has it once the question is answered.
    pub note: Option<String>,
}

/// What can be chosen besides the answers, when a word is only spoken.
const AIDS: [Text; 2] = [Text::ReviewHearAgain, Text::ReviewShowIt];

/// A question that is on the screen.
#[derive(Clone, Debug, Hash)]
pub(super) struct Asking {
    pub question: Question,
    cursor: Cursor,
    is_answered: bool,
}

/// What the player did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Response {
    Answered {
        right: bool,
    },
    /// They would rather see the word than hear it.
    CannotHear,
    /// They have seen the answer.
    GoOn,
}

#[derive(Clone, Debug)]
pub struct QuestionView<'a> {
    pub exhibit: Exhibit<'a>,
    /// The question, and afterwards what there was to know.
    pub line: String,
    /// In two columns.
    pub answers: Vec<Answer>,
    /// Among the answers, and then the exhibit's aids.
    pub selected: usize,
    /// The place of the right answer, once one has been given.
    pub right: Option<usize>,
}

impl QuestionView<'_> {
    pub const COLUMNS: usize = 2;
}

#[derive(Clone, Debug)]
pub enum Exhibit<'a> {
    Word(&'a str),
    /// A loudspeaker, with two buttons: to hear it again, and to see the word instead.
    Sound {
        aids: [&'a str; 2],
    },
    Sign {
        surface: Surface,
        rows: Vec<Row>,
    },
}

impl Asking {
    pub fn new(question: Question, cx: &mut Context) -> Self {
        cx.events.push(Event::Hush);
        match &question.subject {
            Subject::Written(_) => {}
            Subject::Spoken => cx.pronounce(question.word),
            Subject::Sign(sign) => announce(sign, cx),
        }
        Self { question, cursor: Cursor::default(), is_answered: false }
    }

    pub fn step(&mut self, cx: &mut Context) -> Option<Response> {
        if self.is_answered {
            return cx.pad.confirm().then_some(Response::GoOn);
        }
        let answers = self.question.answers.len();
        let aids = if matches!(self.question.subject, Subject::Spoken) { AIDS.len() } else { 0 };
        self.cursor.grid(answers + aids, QuestionView::COLUMNS, cx.pad, cx.events);
        if !cx.pad.confirm() {
            return None;
        }
        match self.cursor.index().checked_sub(answers) {
            None => Some(self.answer(cx)),
            Some(0) => {
                cx.pronounce(self.question.word);
                None
            }
            Some(_) => Some(Response::CannotHear),
        }
    }

    fn answer(&mut self, cx: &mut Context) -> Response {
        let right = self.cursor.index() == self.question.right;
        self.is_answered = true;
        cx.events.sound(if right { Cue::GuessRight } else { Cue::GuessWrong });
        // Not before the answer: the sound of a name or a reading would give it away.
        cx.pronounce(self.question.word);
        Response::Answered { right }
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> QuestionView<'a> {
        let Question { word, subject, ask, answers, right } = &self.question;
        let word = &cx.content.dictionary[*word];
        let exhibit = match subject {
            Subject::Written(spelling) => Exhibit::Word(spelling),
            Subject::Spoken if self.is_answered => Exhibit::Word(&word.ja),
            Subject::Spoken => Exhibit::Sound { aids: AIDS.map(|aid| cx.say(aid)) },
            Subject::Sign(sign) => {
                Exhibit::Sign { surface: sign.surface, rows: sign.rows(&cx.content.letters) }
            }
        };
        let mut answers = answers.clone();
        if !self.is_answered {
            answers.iter_mut().for_each(|answer| answer.note = None);
        }
        let line = match exhibit {
            _ if !self.is_answered => ask.clone(),
            Exhibit::Sign { .. } => gloss(word, &word.ja, cx),
            Exhibit::Word(_) | Exhibit::Sound { .. } => gloss(word, &word.kana, cx),
        };
        let right = self.is_answered.then_some(*right);
        QuestionView { exhibit, line, answers, selected: self.cursor.index(), right }
    }

    pub fn prompts<'a>(&self, cx: Viewing<'a>) -> Vec<Prompt<'a>> {
        let stop = cx.prompt(Control::Back, Text::ReviewStop);
        if self.is_answered {
            return vec![cx.prompt(Control::Confirm, Text::ReviewNext), stop];
        }
        let is_on_an_aid = self.cursor.index() >= self.question.answers.len();
        let confirm = if is_on_an_aid { Text::ReviewPress } else { Text::ReviewAnswer };
        let choose = cx.prompt(Control::Arrows, Text::StudyChoose);
        vec![choose, cx.prompt(Control::Confirm, confirm), stop]
    }
}

fn announce(sign: &Sign, cx: &mut Context) {
    let speaker = match sign.surface {
        Surface::PlatformVoice => Speaker::Platform,
        Surface::TrainVoice => Speaker::Carriage,
        _ => return,
    };
    if let Some(text) = sign.message(&cx.content.dictionary) {
        cx.speak(cx.content.utter(&text, speaker));
    }
}

/// 出口 (deguchi): exit. Where the line has no room for it all, the Japanese goes first.
pub(super) fn gloss(word: &Word, ja: &str, cx: Viewing) -> String {
    const LINE_WIDTH: i32 = 312;
    let (romaji, meaning) = (&word.romaji, word.meaning(cx.lang()));
    let forms = [format!("{ja} ({romaji}): {meaning}"), format!("{romaji}: {meaning}")];
    let fits = |line: &String| cx.content.letters.width(line, Face::Body) <= LINE_WIDTH;
    forms.into_iter().find(fits).unwrap_or_else(|| meaning.into())
}
