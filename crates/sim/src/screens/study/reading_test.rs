//! The reading test: twenty new signs, boards and announcements, and what they show that you can do.

use super::agenda::words_to_review;
use super::deal;
use super::question::{Asking, Question, Response, Subject};
use super::quiz::{QuizView, Stage};
use crate::base::event::{Cue, Event};
use crate::base::input::Control;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::base::units::Ticks;
use crate::language::Pictogram;
use crate::play::context::{Context, Viewing};
use crate::scenario::reading_test::{ANSWERS, Ability, Task};
use crate::screens::go::{Go, To};

const QUESTIONS_AN_ABILITY: usize = 4;
/// So many right answers show an ability. Guessing gets there one time in twenty.
const PASS_MARK: usize = 3;
/// How often a task is dealt before it is given up as having nothing new.
const ATTEMPTS: usize = 12;

#[derive(Clone, Debug, Hash)]
pub(crate) struct ReadingTest {
    questions: Vec<(Ability, Question)>,
    /// Whether each was answered rightly, as far as the test has come.
    marks: Vec<bool>,
    step: Step,
    /// Since the step began.
    age: Ticks,
}

#[derive(Clone, Debug, Hash)]
enum Step {
    Welcome,
    Asking(Asking),
    Done { best_before: Option<u8>, can_practise: bool },
}

#[derive(Clone, Debug)]
pub struct TestReport<'a> {
    pub score: String,
    /// What the score is worth.
    pub comparison: String,
    pub abilities: Vec<AbilityView<'a>>,
}

#[derive(Clone, Debug)]
pub struct AbilityView<'a> {
    pub pictogram: Pictogram,
    pub passed: bool,
    /// "You can …", or what to practise.
    pub verdict: &'a str,
    pub marks: Vec<bool>,
    /// The words that were missed, with their meanings.
    pub missed: Vec<(&'a str, &'a str)>,
}

impl ReadingTest {
    pub fn new() -> Self {
        Self { questions: Vec::new(), marks: Vec::new(), step: Step::Welcome, age: Ticks::ZERO }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.age.tick();
        match &mut self.step {
            Step::Welcome if cx.pad.confirm() => self.begin(cx),
            Step::Asking(asking) => match asking.step(cx) {
                Some(Response::Answered { right }) => self.mark(right, cx),
                Some(Response::GoOn) => self.go_on(cx),
                Some(Response::CannotHear) | None => {}
            },
            Step::Done { can_practise: true, .. } if cx.pad.confirm() => {
                return Go::Replace(To::Review);
            }
            Step::Done { .. } if cx.pad.confirm() => return Go::Pop,
            Step::Welcome | Step::Done { .. } => {}
        }
        Go::Stay
    }

    /// The signs count as seen from now on, so leaving does not bring them back.
    fn begin(&mut self, cx: &mut Context) {
        let rng = &mut cx.session.next_seed().rng(("reading test", cx.save.reading_tests.begun));
        self.questions = set(cx.viewing(), rng);
        cx.save.reading_tests.begin(self.questions.iter().filter_map(|(_, it)| fingerprint(it)));
        cx.events.save();
        self.go_on(cx);
    }

    fn mark(&mut self, right: bool, cx: &mut Context) {
        if !right && let Some((_, question)) = self.question() {
            cx.save.reading_tests.miss(&cx.content.dictionary[question.word]);
            cx.events.save();
        }
        self.marks.push(right);
        self.age = Ticks::ZERO;
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.age = Ticks::ZERO;
        if let Some((_, question)) = self.question() {
            self.step = Step::Asking(Asking::new(question.clone(), cx));
            return;
        }
        let was_missed = |word| cx.save.reading_tests.has_missed(&cx.content.dictionary[word]);
        let can_practise = words_to_review(cx.viewing()).into_iter().any(was_missed);
        self.step = Step::Done { best_before: cx.save.reading_tests.best, can_practise };
        cx.save.reading_tests.finish(self.score());
        cx.events.push(Event::Hush);
        cx.events.sound(Cue::Win);
        cx.events.save();
    }

    /// The first that has not been answered.
    pub(super) fn question(&self) -> Option<&(Ability, Question)> {
        self.questions.get(self.marks.len())
    }

    fn score(&self) -> u8 {
        self.marks.iter().filter(|&&right| right).count() as u8
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> QuizView<'a> {
        let back = |control| cx.prompt(control, Text::StudyBack);
        let (stage, prompts) = match &self.step {
            Step::Welcome => (
                welcome(cx),
                vec![cx.prompt(Control::Confirm, Text::TestBegin), back(Control::Back)],
            ),
            Step::Asking(asking) => (Stage::Question(asking.view(cx)), asking.prompts(cx)),
            Step::Done { best_before, can_practise } => {
                let prompts = if *can_practise {
                    vec![cx.prompt(Control::Confirm, Text::TestPractise), back(Control::Back)]
                } else {
                    vec![back(Control::Confirm)]
                };
                (Stage::Report(self.report(*best_before, cx)), prompts)
            }
        };
        QuizView {
            title: cx.say(Text::TestTitle),
            marks: (0..self.questions.len()).map(|at| self.marks.get(at).copied()).collect(),
            stage,
            outfit: cx.save.kit.outfit(),
            age: self.age,
            prompts,
        }
    }

    fn report<'a>(&self, best_before: Option<u8>, cx: Viewing<'a>) -> TestReport<'a> {
        let (right, all) = (self.score(), self.marks.len());
        let comparison = match best_before {
            None => cx.fill(Text::TestChance, &[("n", &(all / ANSWERS))]),
            Some(best) if right > best => cx.fill(Text::TestNewBest, &[("n", &best)]),
            Some(best) => cx.fill(Text::TestBest, &[("n", &best)]),
        };
        TestReport {
            score: cx.fill(Text::ReviewScore, &[("right", &right), ("all", &all)]),
            comparison,
            abilities: Ability::ALL.map(|ability| self.ability(ability, cx)).into(),
        }
    }

    fn ability<'a>(&self, ability: Ability, cx: Viewing<'a>) -> AbilityView<'a> {
        let answered = self.questions.iter().zip(&self.marks);
        let answered = answered.filter(|((of, _), _)| *of == ability);
        let (words, marks): (Vec<_>, Vec<_>) =
            answered.map(|((_, question), &right)| (question.word, right)).unzip();
        let missed = words.into_iter().zip(&marks).filter(|(_, right)| !**right);
        let missed = missed.map(|(word, _)| (&*cx.content.dictionary[word].ja, cx.meaning(word)));
        let passed = marks.iter().filter(|&&right| right).count() >= PASS_MARK;
        let (pictogram, can, practise) = wording(ability);
        let verdict = cx.say(if passed { can } else { practise });
        AbilityView { pictogram, passed, verdict, missed: missed.collect(), marks }
    }
}

fn welcome<'a>(cx: Viewing) -> Stage<'a> {
    let best = cx.save.reading_tests.best.map(|best| cx.fill(Text::TestBest, &[("n", &best)]));
    let lines = [cx.say(Text::TestWelcome).into()].into_iter().chain(best).collect();
    Stage::Message { heading: cx.say(Text::TestHeading).into(), lines, cheer: false }
}

const fn wording(ability: Ability) -> (Pictogram, Text, Text) {
    match ability {
        Ability::Way => (Pictogram::Compass, Text::TestCanWay, Text::TestPractiseWay),
        Ability::Tickets => (Pictogram::Ticket, Text::TestCanTickets, Text::TestPractiseTickets),
        Ability::Trains => (Pictogram::Train, Text::TestCanTrains, Text::TestPractiseTrains),
        Ability::Announcements => {
            (Pictogram::Info, Text::TestCanAnnouncements, Text::TestPractiseAnnouncements)
        }
        Ability::Everyday => (Pictogram::Drink, Text::TestCanEveryday, Text::TestPractiseEveryday),
    }
}

/// Four questions for each ability, each from a task of its own and about a word of its own.
pub(super) fn set(cx: Viewing, rng: &mut Rng) -> Vec<(Ability, Question)> {
    let mut set: Vec<(Ability, Question)> = Vec::new();
    for ability in Ability::ALL {
        let tasks = cx.content.reading_tasks.all.iter();
        let mut tasks: Vec<_> = tasks.filter(|task| task.ability == ability).collect();
        rng.shuffle(&mut tasks);
        let wanted = set.len() + QUESTIONS_AN_ABILITY;
        // When a task has nothing new, another one is used twice.
        for task in tasks.iter().chain(&tasks) {
            if set.len() < wanted {
                let question = new_question(task, &set, cx, rng);
                set.extend(question.map(|question| (ability, question)));
            }
        }
    }
    rng.shuffle(&mut set);
    set
}

fn new_question(
    task: &Task,
    set: &[(Ability, Question)],
    cx: Viewing,
    rng: &mut Rng,
) -> Option<Question> {
    let is_new = |question: &Question| {
        let sign = fingerprint(question);
        !sign.is_some_and(|sign| cx.save.reading_tests.has_seen(sign))
            && set.iter().all(|(_, it)| it.word != question.word && fingerprint(it) != sign)
    };
    let deal = |_| Some(deal::question(task, rng.pick(&task.items)?, deal::Spelling::Any, cx, rng));
    (0..ATTEMPTS).filter_map(deal).find(is_new)
}

fn fingerprint(question: &Question) -> Option<u32> {
    let Subject::Sign(sign) = &question.subject else { return None };
    Some(sign.fingerprint())
}
