//! A review: a dozen words, each to be matched with its meaning.

use std::collections::VecDeque;

use super::question::Question;
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::{Word, WordId};
use crate::play::context::{Context, Viewing};
use crate::profile::kit::Outfit;
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Review {
    rng: Rng,
    /// The words still to come. One that is missed joins the end once more.
    queue: VecDeque<WordId>,
    /// Whether each word was right at its first asking, which is the one that counts.
    marks: Vec<bool>,
    size: u16,
    step: Step,
    /// Since the step began.
    age: Ticks,
}

#[derive(Clone, Debug, Hash)]
enum Step {
    Nothing,
    Asking(Question, Cursor),
    Answered(Question, Cursor),
    Done { rewarded: bool },
}

#[derive(Clone, Debug)]
pub struct ReviewView<'a> {
    pub title: &'a str,
    /// One for each word: right, wrong or still to come.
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
    /// The end of a review, or why there is none.
    Message {
        heading: String,
        lines: Vec<String>,
        cheer: bool,
    },
}

#[derive(Clone, Debug)]
pub struct QuestionView<'a> {
    pub ja: &'a str,
    pub ask: &'a str,
    /// In two columns.
    pub answers: Vec<Answer<'a>>,
    pub selected: usize,
    /// Nothing until it has been answered.
    pub verdict: Option<Verdict<'a>>,
}

impl QuestionView<'_> {
    pub const COLUMNS: usize = 2;
}

#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub meaning: &'a str,
    /// The word that does mean this, once the question has been answered.
    pub ja: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict<'a> {
    /// The place of the right answer.
    pub right: usize,
    pub word: &'a Word,
}

impl Review {
    pub fn new(cx: &mut Context) -> Self {
        let mut rng = cx.session.next_seed().rng("review");
        let mut words = cx.viewing().words_to_review();
        rng.shuffle(&mut words);
        let mut review = Self {
            rng,
            size: words.len() as u16,
            queue: words.into(),
            marks: Vec::new(),
            step: Step::Nothing,
            age: Ticks::ZERO,
        };
        if review.size > 0 {
            review.go_on(cx);
        }
        review
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        if let Step::Asking(question, cursor) = &mut self.step {
            cursor.grid(question.options.len(), QuestionView::COLUMNS, cx.pad, cx.events);
        }
        if cx.pad.confirm() {
            match self.step.clone() {
                Step::Asking(question, cursor) => self.answer(question, cursor, cx),
                Step::Answered(..) => self.go_on(cx),
                Step::Nothing | Step::Done { .. } => return Go::Pop,
            }
            self.age = Ticks::ZERO;
        }
        Go::Stay
    }

    fn answer(&mut self, question: Question, cursor: Cursor, cx: &mut Context) {
        let right = question.options.get(cursor.index()) == Some(&question.word);
        if self.marks.len() < self.size.into() {
            self.marks.push(right);
            self.queue.extend((!right).then_some(question.word));
            let spelling = cx.content.dictionary[question.word].saved_as();
            cx.save.reviews.record(spelling, right, cx.session.today);
            cx.events.save();
        }
        cx.events.sound(if right { Cue::GuessRight } else { Cue::GuessWrong });
        // Not before the answer: the sound of a name would give it away.
        cx.pronounce(question.word);
        self.step = Step::Answered(question, cursor);
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.step = match self.queue.pop_front() {
            Some(word) => {
                Step::Asking(Question::new(word, cx.content, &mut self.rng), Cursor::default())
            }
            None => {
                let rewarded = cx.save.reviews.take_reward(cx.session.today);
                cx.save.japanese.points = cx.save.japanese.points.saturating_add(rewarded.into());
                cx.events.sound(Cue::Win);
                cx.events.save();
                Step::Done { rewarded }
            }
        };
    }

    pub fn view<'a>(&self, cx: Viewing<'a>) -> ReviewView<'a> {
        let stop = cx.prompt(Control::Back, Text::ReviewStop);
        let (stage, prompts) = match &self.step {
            Step::Asking(question, cursor) => {
                let choose = cx.prompt(Control::Arrows, Text::StudyChoose);
                let answer = cx.prompt(Control::Confirm, Text::ReviewAnswer);
                (question_stage(question, *cursor, false, cx), vec![choose, answer, stop])
            }
            Step::Answered(question, cursor) => {
                let next = cx.prompt(Control::Confirm, Text::ReviewNext);
                (question_stage(question, *cursor, true, cx), vec![next, stop])
            }
            Step::Nothing => (nothing(cx), vec![cx.prompt(Control::Confirm, Text::StudyBack)]),
            Step::Done { rewarded } => {
                (self.summary(*rewarded, cx), vec![cx.prompt(Control::Confirm, Text::StudyBack)])
            }
        };
        let marks =
            (0..self.size.into()).map(|word: usize| self.marks.get(word).copied()).collect();
        ReviewView {
            title: cx.say(Text::ReviewTitle),
            marks,
            stage,
            outfit: cx.save.kit.outfit(),
            age: self.age,
            prompts,
        }
    }

    fn summary<'a>(&self, rewarded: bool, cx: Viewing) -> Stage<'a> {
        let right = self.marks.iter().filter(|&&right| right).count();
        let heading = cx.fill(Text::ReviewScore, &[("right", &right), ("all", &self.size)]);
        let reward = rewarded.then(|| cx.say(Text::ReviewReward).to_owned());
        Stage::Message {
            heading,
            lines: reward.into_iter().chain(outlook(cx)).collect(),
            cheer: true,
        }
    }
}

fn question_stage<'a>(
    asked: &Question,
    cursor: Cursor,
    answered: bool,
    cx: Viewing<'a>,
) -> Stage<'a> {
    let dictionary = &cx.content.dictionary;
    let answer = |&option: &WordId| Answer {
        meaning: cx.meaning(option),
        ja: answered.then_some(&dictionary[option].ja),
    };
    let word = &dictionary[asked.word];
    let right = asked.options.iter().position(|&option| option == asked.word);
    Stage::Question(QuestionView {
        ja: &word.ja,
        ask: cx.say(Text::ReviewAsk),
        answers: asked.options.iter().map(answer).collect(),
        selected: cursor.index(),
        verdict: right.filter(|_| answered).map(|right| Verdict { right, word }),
    })
}

fn nothing<'a>(cx: Viewing) -> Stage<'a> {
    let (heading, lines) =
        match cx.save.reviews.days_until_next(&cx.content.dictionary, cx.session.today) {
            Some(_) => (Text::ReviewUpToDate, outlook(cx).into()),
            None => (Text::ReviewNoWords, vec![cx.say(Text::ReviewHowToBegin).into()]),
        };
    Stage::Message { heading: cx.say(heading).into(), lines, cheer: false }
}

/// How far the player has come, and when to come back.
fn outlook(cx: Viewing) -> [String; 2] {
    let reviews = &cx.save.reviews;
    let next = match reviews.days_until_next(&cx.content.dictionary, cx.session.today) {
        _ if !cx.words_to_review().is_empty() => cx.say(Text::ReviewMoreNow).into(),
        Some(days @ 2..) => cx.fill(Text::ReviewMoreIn, &[("n", &days)]),
        _ => cx.say(Text::ReviewMoreTomorrow).into(),
    };
    [cx.fill(Text::ReviewMastered, &[("n", &reviews.mastered_count())]), next]
}
