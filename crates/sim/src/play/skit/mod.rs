//! A skit being played: Enter goes on to the next line, and Esc to the next question. What has to
//! be read cannot be skipped.

#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use view::yukis_card;
pub use view::{
    AnswerView, CardWord, Depiction, ExhibitView, Familiarity, LineView, Performer, PlateView,
    SceneryView, SkitView,
};

use super::context::Context;
use super::seen::Seen;
use crate::base::clock::TimeOfDay;
use crate::base::event::Cue;
use crate::base::input::Direction;
use crate::base::menu::Cursor;
use crate::base::units::Ticks;
use crate::base::utterance::Speaker;
use crate::language::{Japanese, Pencilled, WordId};
use crate::scenario::cast::Actor;
use crate::scenario::friend::FriendId;
use crate::scenario::notebook::{PageId, Surface};
use crate::scenario::skit::{Answer, Beat, Label, Line, Question, Skit, Stake};

/// Someone who is tapping on through the lines must not answer a question unseen, nor pass it by.
const TIME_TO_SEE_A_QUESTION: Ticks = Ticks(20);

/// Where and when a skit is played.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Backdrop {
    pub station: WordId,
    pub time: TimeOfDay,
    pub is_raining: bool,
    pub absent: Option<FriendId>,
    /// Esc at one of its questions gives up.
    pub is_secret: bool,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Performance {
    skit: Arc<Skit>,
    backdrop: Backdrop,
    /// The beat that it has stopped at: a line, a question, a page or the end.
    pub beat: usize,
    /// The latest line or question, which stays on the screen until there is another.
    shown: Option<usize>,
    /// The latest picture.
    cut: Option<usize>,
    age: Ticks,
    line_age: Ticks,
    /// Nothing is chosen at first, so that Enter alone answers no question.
    cursor: Option<Cursor>,
    /// When Enter or Esc last came in the place of an answer, by the line's age.
    nudged: Option<Ticks>,
    /// In this picture, the latest last.
    walks: Vec<Walk>,
    /// The wrong answers that have been tried, by the beats that they lead to.
    tried: BTreeSet<usize>,
    /// Its kindness has been got wrong.
    pub has_fumbled: bool,
    /// So has one of its other picks.
    pub has_misread: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
struct Walk {
    actor: Actor,
    to: i32,
    /// By the skit's age.
    began: Ticks,
}

/// What a skit wants after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Stay,
    Page(PageId),
    Over,
    GivenUp,
}

impl Performance {
    pub fn at(beat: usize, skit: Arc<Skit>, backdrop: Backdrop, cx: &mut Context) -> Self {
        let mut performance = Self {
            cut: skit.scenery_at(beat).map(|(cut, _)| cut),
            skit,
            backdrop,
            beat,
            shown: None,
            age: Ticks::ZERO,
            line_age: Ticks::ZERO,
            cursor: None,
            nudged: None,
            walks: Vec::new(),
            tried: BTreeSet::new(),
            has_fumbled: false,
            has_misread: false,
        };
        performance.go_to(beat, cx);
        performance.speak(cx);
        performance
    }

    pub fn step(&mut self, cx: &mut Context) -> Next {
        self.age.tick();
        self.line_age.tick();
        let (skit, before) = (Arc::clone(&self.skit), self.beat);
        let passes = cx.pad.back() && self.line_age >= TIME_TO_SEE_A_QUESTION;
        match skit.beats().get(self.beat) {
            Some(Beat::Question(_)) if passes && self.backdrop.is_secret => return Next::GivenUp,
            Some(Beat::Question(question)) if passes && !question.is_a_pick() => {
                self.pass_over(question, cx);
            }
            Some(Beat::Question(question)) => self.ask(question, cx),
            Some(Beat::Line(_)) if cx.pad.back() => self.skip_lines(cx),
            Some(Beat::Line(_)) if cx.pad.confirm() => self.go_to(self.beat + 1, cx),
            Some(&Beat::Page(page)) => return self.turn_to(page, cx),
            Some(_) => {}
            None => return self.end(cx),
        }
        if self.beat != before {
            cx.events.sound(Cue::MenuMove);
            self.speak(cx);
        }
        Next::Stay
    }

    /// Goes on from a beat until one needs the player.
    fn go_to(&mut self, mut beat: usize, cx: &mut Context) {
        let skit = Arc::clone(&self.skit);
        while let Some(here) = skit.beats().get(beat) {
            here.japanese().into_iter().for_each(|(surface, text)| self.meet(surface, text, cx));
            beat = match here {
                Beat::Line(_) | Beat::Question(_) => {
                    self.shown = Some(beat);
                    if let Some(line) = here.line() {
                        take_down(line, cx);
                    }
                    break;
                }
                Beat::Page(_) => break,
                Beat::Cut(_) => {
                    self.cut = Some(beat);
                    self.walks.clear();
                    beat + 1
                }
                &Beat::Walk(actor, to) => {
                    self.walks.push(Walk { actor, to, began: self.age });
                    beat + 1
                }
                Beat::Jump(to) => *to,
                Beat::Remember(memory) => {
                    cx.save.week.remember(memory.clone(), true);
                    beat + 1
                }
                Beat::If { memory, is_had, otherwise } => {
                    let holds = cx.save.week.memories.contains(memory) == *is_had;
                    if holds { beat + 1 } else { *otherwise }
                }
            };
        }
        (self.beat, self.line_age, self.cursor, self.nudged) = (beat, Ticks::ZERO, None, None);
    }

    fn skip_lines(&mut self, cx: &mut Context) {
        while let Some(Beat::Line(_)) = self.skit.beats().get(self.beat) {
            self.go_to(self.beat + 1, cx);
        }
    }

    fn speak(&self, cx: &mut Context) {
        let line = self.skit.beats().get(self.beat).and_then(Beat::line);
        if let Some(japanese) = line.and_then(|line| line.japanese.as_ref()) {
            cx.speak(cx.content.utter(japanese, Speaker::Person));
        }
    }

    fn meet(&self, surface: Surface, text: Japanese, cx: &mut Context) {
        let seen = Seen::on(surface, text);
        for word in seen.text.words() {
            seen.jot(word, self.backdrop.station, Some(self.backdrop.time), cx);
        }
    }

    /// Those that have not been found wrong.
    fn answers<'a>(&self, question: &'a Question) -> impl Iterator<Item = &'a Answer> {
        question.answers.iter().filter(|answer| !self.tried.contains(&answer.then))
    }

    fn ask(&mut self, question: &Question, cx: &mut Context) {
        let answers: Vec<_> = self.answers(question).collect();
        // An arrow that is still down from walking chooses nothing.
        let is_steered = cx.pad.arrow().is_some_and(|arrow| cx.pad.pressed(arrow.key()));
        if is_steered || cx.pad.pick().is_some() {
            // The first arrow leads to its own end of the row. The cursor starts a step short of that.
            let is_onward = matches!(cx.pad.arrow(), Some(Direction::Right | Direction::Down));
            let last = answers.len().saturating_sub(1);
            let short_of_the_end = if is_onward { last.saturating_sub(1) } else { last.min(1) };
            let cursor = self.cursor.get_or_insert(Cursor::at(short_of_the_end));
            // Signs may hang beside or above each other, so any arrow leads to the next.
            cursor.row(answers.len(), cx.pad, cx.events);
            cursor.column(answers.len(), cx.pad, cx.events);
        }
        let is_deliberate = self.line_age >= TIME_TO_SEE_A_QUESTION;
        if let Some(answer) = self.cursor.and_then(|cursor| answers.get(cursor.index()))
            && cx.pad.confirm()
            && is_deliberate
        {
            self.answer(answer, question.stake, cx);
        } else if answers.len() == 1
            || (cx.pad.confirm() && matches!(question.stake, Stake::Nothing))
        {
            // Where no answer can be wrong, Enter may come to rest on the first.
            self.cursor.get_or_insert_default();
        } else if is_deliberate && (cx.pad.confirm() || cx.pad.back()) {
            self.nudged = Some(self.line_age);
            cx.events.sound(Cue::Denied);
        }
    }

    fn answer(&mut self, answer: &Answer, stake: Stake, cx: &mut Context) {
        let dictionary = &cx.content.dictionary;
        match (stake, &answer.label) {
            (Stake::Bluff(word), &Label::MeaningOf(guess)) => {
                let guess = Pencilled::meaning_of(&dictionary[guess]);
                cx.save.japanese.pencil(&dictionary[word], Some(guess));
                cx.events.sound(Cue::Pencil);
            }
            (Stake::Pick { .. }, _) if answer.is_right => cx.events.sound(Cue::GuessRight),
            (Stake::Pick { is_a_kindness, .. }, _) => {
                self.tried.insert(answer.then);
                self.has_fumbled |= is_a_kindness;
                self.has_misread |= !is_a_kindness;
                cx.events.sound(Cue::GuessWrong);
            }
            (Stake::Nothing | Stake::Bluff(_), _) => cx.events.sound(Cue::MenuConfirm),
        }
        self.go_to(answer.then, cx);
    }

    /// A bluff is left unanswered, since the friends would act on it. A reply is the one chosen.
    fn pass_over(&mut self, question: &Question, cx: &mut Context) {
        let chosen = question.answers.get(self.cursor.unwrap_or_default().index());
        match chosen.filter(|_| question.stake == Stake::Nothing) {
            Some(reply) => self.go_to(reply.then, cx),
            None => self.go_to(question.end, cx),
        }
    }

    /// A page that is inked already is passed by.
    fn turn_to(&mut self, id: PageId, cx: &mut Context) -> Next {
        let page = &cx.content.pages[id];
        page.answers().for_each(|slip| self.meet(Surface::Sign, slip.word.into(), cx));
        // It needs its decoys, but they were not seen here.
        page.decoys
            .iter()
            .for_each(|it| _ = cx.save.japanese.meet(&cx.content.dictionary[it.word]));
        let is_open = cx.viewing().leafing().is_open(page);
        self.go_to(self.beat + 1, cx);
        if is_open { Next::Page(id) } else { Next::Stay }
    }

    /// By now the world has shown what each bluff was worth, so a wrong one is rubbed out.
    fn end(&self, cx: &mut Context) -> Next {
        for beat in self.skit.beats() {
            if let Beat::Question(Question { stake: Stake::Bluff(word), .. }) = beat {
                let (word, japanese) = (&cx.content.dictionary[*word], &mut cx.save.japanese);
                let is_right = japanese.pencilled(word) == Some(&Pencilled::meaning_of(word));
                if !is_right || japanese.knows(word) {
                    japanese.pencil(word, None);
                }
            }
        }
        cx.events.save();
        Next::Over
    }
}

/// A word that is said and made plain gets its meaning in pencil, unless a page has it to be worked out.
fn take_down(line: &Line, cx: &mut Context) {
    for &id in line.tells.iter().filter(|_| line.japanese.is_some()) {
        let (word, japanese) = (&cx.content.dictionary[id], &mut cx.save.japanese);
        let is_blank = !japanese.knows(word) && japanese.pencilled(word).is_none();
        if is_blank && cx.content.pages.with(id).next().is_none() {
            japanese.pencil(word, Some(Pencilled::meaning_of(word)));
        }
    }
}
