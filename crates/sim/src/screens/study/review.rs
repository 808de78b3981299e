//! A review: a dozen words that have been taught, asked in turn by sight, by ear and in signs.

use std::collections::VecDeque;

use super::agenda::{self, days_until_next, has_words_to_review, words_to_review};
use super::method::Method;
use super::question::{Asking, Response, gloss};
use super::quiz::{QuizView, Stage};
use crate::base::event::{Cue, Event};
use crate::base::input::Control;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::WordId;
use crate::play::context::{Context, Viewing};
use crate::screens::go::Go;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Review {
    rng: Rng,
    /// The words that must be taught before any is asked.
    lessons: VecDeque<WordId>,
    /// The words still to come. One that is missed joins the end once more.
    queue: VecDeque<WordId>,
    /// How each question so far was put.
    methods: Vec<Method>,
    /// Whether each word was right at its first asking, which is the one that counts.
    marks: Vec<bool>,
    size: usize,
    can_hear: bool,
    step: Step,
    /// Since the step began.
    age: Ticks,
}

#[derive(Clone, Debug, Hash)]
enum Step {
    Nothing,
    Teaching(WordId),
    Asking(Asking),
    Done { rewarded: bool },
}

impl Review {
    pub fn new(cx: &mut Context) -> Self {
        let mut rng = cx.session.next_seed().rng("review");
        let (dictionary, save) = (&cx.content.dictionary, &cx.save);
        let mut words = words_to_review(cx.viewing());
        rng.shuffle(&mut words);
        words.order_by(|&word| save.japanese.peeks(&dictionary[word]) == 0);
        let is_new = |&word: &WordId| agenda::lesson(&dictionary[word], save).is_some();
        let mut lessons: Vec<_> = words.iter().copied().filter(is_new).collect();
        rng.shuffle(&mut lessons);
        let mut review = Self {
            rng,
            lessons: lessons.into(),
            size: words.len(),
            queue: words.into(),
            methods: Vec::new(),
            marks: Vec::new(),
            can_hear: save.settings.speech_volume.0 > 0 && save.settings.volumes.master > 0,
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
        match &mut self.step {
            Step::Asking(asking) => {
                let word = asking.question.word;
                match asking.step(cx) {
                    Some(Response::Answered { right }) => self.mark(word, right, cx),
                    Some(Response::CannotHear) => {
                        self.can_hear = false;
                        self.ask(word, cx);
                    }
                    Some(Response::GoOn) => self.go_on(cx),
                    None => {}
                }
            }
            _ if !cx.pad.confirm() => {}
            Step::Teaching(_) => self.go_on(cx),
            Step::Nothing | Step::Done { .. } => return Go::Pop,
        }
        Go::Stay
    }

    fn mark(&mut self, id: WordId, right: bool, cx: &mut Context) {
        self.age = Ticks::ZERO;
        if self.marks.len() == self.size {
            return;
        }
        let word = &cx.content.dictionary[id];
        self.marks.push(right);
        if right {
            cx.save.japanese.forget_peeks(word);
        } else {
            self.queue.push_back(id);
        }
        cx.save.reading_tests.forget_miss(word);
        cx.save.reviews.record(word.saved_as(), right, cx.session.today);
        cx.events.save();
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.age = Ticks::ZERO;
        if let Some(word) = self.lessons.pop_front() {
            cx.pronounce(word);
            self.step = Step::Teaching(word);
        } else if let Some(word) = self.queue.pop_front() {
            self.ask(word, cx);
        } else {
            self.finish(cx);
        }
    }

    /// By the method that this review has used least.
    fn ask(&mut self, word: WordId, cx: &mut Context) {
        let mut methods = Method::for_word(word, self.can_hear, cx.viewing());
        if cx.save.reviews.has_asked(&cx.content.dictionary[word]) {
            self.rng.shuffle(&mut methods);
        }
        let uses = |method: &Method| self.methods.iter().filter(|&used| used == method).count();
        let method = methods.into_iter().min_by_key(uses).unwrap_or(Method::Sight);
        self.methods.push(method);
        let question = method.ask(word, cx.viewing(), &mut self.rng);
        self.step = Step::Asking(Asking::new(question, cx));
    }

    fn finish(&mut self, cx: &mut Context) {
        let rewarded = cx.save.reviews.take_reward(cx.session.today);
        cx.save.japanese.points = cx.save.japanese.points.saturating_add(rewarded.into());
        cx.events.push(Event::Hush);
        cx.events.sound(Cue::Win);
        cx.events.save();
        self.step = Step::Done { rewarded };
    }

    #[cfg(test)]
    pub(super) fn question(&self) -> Option<(Method, &super::question::Question)> {
        let Step::Asking(asking) = &self.step else { return None };
        Some((*self.methods.last()?, &asking.question))
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> QuizView<'a> {
        let back = || vec![cx.prompt(Control::Confirm, Text::StudyBack)];
        let (stage, prompts) = match &self.step {
            Step::Asking(asking) => (Stage::Question(asking.view(cx)), asking.prompts(cx)),
            Step::Teaching(word) => {
                let next = cx.prompt(Control::Confirm, Text::ReviewNext);
                (lesson(*word, cx), vec![next, cx.prompt(Control::Back, Text::ReviewStop)])
            }
            Step::Nothing => (nothing(cx), back()),
            Step::Done { rewarded } => (self.summary(*rewarded, cx), back()),
        };
        let marks = (0..self.size).map(|word| self.marks.get(word).copied()).collect();
        QuizView {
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

fn lesson(id: WordId, cx: Viewing) -> Stage {
    let word = &cx.content.dictionary[id];
    Stage::Lesson {
        ja: &word.ja,
        gloss: gloss(word, &word.kana, cx),
        why: agenda::lesson(word, cx.save).map_or("", |why| cx.say(why)),
    }
}

fn nothing<'a>(cx: Viewing) -> Stage<'a> {
    let (heading, lines) = match days_until_next(cx) {
        Some(_) => (Text::ReviewUpToDate, outlook(cx).into()),
        None => (Text::ReviewNoWords, vec![cx.say(Text::ReviewHowToBegin).into()]),
    };
    Stage::Message { heading: cx.say(heading).into(), lines, cheer: false }
}

/// How far the player has come, and when to come back.
fn outlook(cx: Viewing) -> [String; 2] {
    let reviews = &cx.save.reviews;
    let next = match days_until_next(cx) {
        _ if has_words_to_review(cx) => cx.say(Text::ReviewMoreNow).into(),
        Some(days @ 2..) => cx.fill(Text::ReviewMoreIn, &[("n", &days)]),
        _ => cx.say(Text::ReviewMoreTomorrow).into(),
    };
    [cx.fill(Text::ReviewMastered, &[("n", &reviews.mastered_count())]), next]
}
