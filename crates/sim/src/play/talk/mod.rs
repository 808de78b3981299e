//! The friends' talk during one run: who says what, and when. It only listens to play, and uses no
//! chance: of the exchanges that fit, the first that has not been heard is said.

mod bubble;
#[cfg(test)]
mod tests;
mod triggers;

use std::collections::{BTreeSet, VecDeque};

pub use bubble::{Speech, Surroundings};

use super::context::{Context, Viewing};
use super::happening::{Happening, ReadingSpot};
use super::party::Figure;
use crate::base::units::Ticks;
use crate::scenario::friend::FriendId;
use crate::scenario::talk::{Exchange, ExchangeId, Line, Manner, Trigger};
use crate::scenario::week;

/// A line shows for the time that it takes to notice it, and then to read it at 15 letters a second.
const TIME_TO_NOTICE: Ticks = Ticks(80);
const TIME_A_LETTER: Ticks = Ticks(4);
/// Between two bubbles, so that the second is seen to be new.
const BREATH: Ticks = Ticks(10);
/// A silence that is long enough to be filled.
const LULL: Ticks = Ticks::seconds(6);
/// Standing at one sign for this long is remarked on.
const LINGERING: Ticks = Ticks::seconds(11);
/// The same blunder again within this time gets no new reaction.
const SAME_BLUNDER: Ticks = Ticks::seconds(10);

/// What has the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// The party is in sight.
    #[default]
    Open,
    Ride,
    /// Something else, such as a minigame or a station's name on arriving.
    Busy,
}

/// A line that is being said, or is waiting to be.
#[derive(Clone, Copy, Debug, Hash)]
struct Turn {
    exchange: ExchangeId,
    line: usize,
    /// How long it has been shown.
    age: Ticks,
}

impl Turn {
    fn exchange<'a>(self, cx: Viewing<'a>) -> &'a Exchange {
        &cx.content.script[self.exchange]
    }

    fn line<'a>(self, cx: Viewing<'a>) -> &'a Line {
        &self.exchange(cx).lines[self.line]
    }

    fn lasts(self, cx: Viewing) -> Ticks {
        TIME_TO_NOTICE + TIME_A_LETTER * self.line(cx).text.get(cx.lang()).chars().count() as u32
    }

    /// Whether a line that has been interrupted is given up. One that others depend on comes back,
    /// unless half of it has been read.
    fn is_spent(self, cx: Viewing) -> bool {
        match self.exchange(cx).on.manner() {
            Manner::Introduction | Manner::Story => self.age * 2 >= self.lasts(cx),
            Manner::Reaction | Manner::Need | Manner::Aside => self.age > Ticks::ZERO,
        }
    }

    fn suits(self, stage: Stage, cx: Viewing) -> bool {
        stage != Stage::Busy || self.exchange(cx).on.is_said_over_a_minigame()
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Talk {
    /// What the script calls the level, if it can have talk of its own.
    level: Option<String>,
    errand: Option<String>,
    friends: u8,
    absent: Option<FriendId>,
    stage: Stage,
    turns: VecDeque<Turn>,
    silent_for: Ticks,
    at_a_sign_for: Option<Ticks>,
    /// With the time since.
    last_blunder: Option<(Trigger, Ticks)>,
    asides_made: BTreeSet<Trigger>,
    /// A long ride gets a second exchange.
    ride_has_more: bool,
}

impl Talk {
    /// Begins with whoever has yet to be introduced.
    pub fn new(level: Option<String>, friends: u8, cx: Viewing) -> Self {
        let mut talk = Self { level, friends, ..Self::default() };
        for (id, exchange) in cx.content.script.exchanges() {
            if exchange.on == Trigger::Meet && talk.fits(exchange, cx) {
                talk.turns.extend(unheard_turns(id, cx));
            }
        }
        talk.offer(Trigger::Start, cx);
        talk
    }

    /// The week has its own story, and of the other talk only the reactions.
    pub fn of_the_week(absent: Option<FriendId>) -> Self {
        Self {
            level: Some(week::TALK_KEY.into()),
            friends: week::FRIENDS,
            absent,
            ..Self::default()
        }
    }

    fn is_of_the_week(&self) -> bool {
        self.level.as_deref() == Some(week::TALK_KEY)
    }

    /// On a journey: the errand that the party is on. What opens a new one goes before other talk.
    pub fn keep_to(&mut self, errand: &str, cx: Viewing) {
        if self.errand.as_deref() == Some(errand) {
            return;
        }
        self.errand = Some(errand.into());
        let opening = self.fresh(Trigger::Start, cx).next();
        if opening.is_some_and(|id| cx.content.script[id].errand.is_some()) {
            self.cut_in(Trigger::Start, usize::from(self.showing(cx).is_some()), cx);
        }
    }

    /// Says whether a friend tells of it, so that no note is needed.
    pub fn hear(&mut self, happening: Happening, cx: Viewing) -> bool {
        match (happening, triggers::of(happening)) {
            (Happening::NeedArose(friend, _), Some(need)) => {
                return self.voice_need(friend, need, cx);
            }
            (Happening::Won, _) => {
                self.wind_up(None, cx);
                self.queue(Trigger::Won, cx);
            }
            (Happening::Lost(_), loss) => self.wind_up(loss, cx),
            (Happening::StoppedToRead(ReadingSpot::Sign(_)), _) => {
                self.at_a_sign_for = Some(Ticks::ZERO)
            }
            (Happening::SetOff, _) => self.at_a_sign_for = None,
            (_, Some(trigger)) => self.offer(trigger, cx),
            (_, None) => {}
        }
        false
    }

    fn offer(&mut self, trigger: Trigger, cx: Viewing) {
        if trigger == Trigger::Ride {
            // What is dropped before it was begun stays unheard.
            self.turns.retain(|turn| {
                let exchange = turn.exchange(cx);
                !exchange.on.is_stale_aboard() || cx.save.heard.has_begun(&exchange.id)
            });
            self.ride_has_more = true;
        }
        match trigger.manner() {
            Manner::Reaction => self.react(trigger, cx),
            Manner::Aside if !self.is_in_a_lull() || !self.asides_made.insert(trigger) => {}
            _ => self.queue(trigger, cx),
        }
    }

    /// Has a friend tell of their own need, and says whether they could.
    fn voice_need(&mut self, friend: FriendId, need: Trigger, cx: Viewing) -> bool {
        if !self.turns.is_empty() || self.stage != Stage::Open {
            return false;
        }
        let theirs = self.fresh(need, cx).find(|&id| cx.content.script[id].is_opened_by(friend));
        self.turns.extend(theirs.into_iter().flat_map(|id| unheard_turns(id, cx)));
        theirs.is_some()
    }

    /// The run is over. After a win, the conversation that is going on may finish.
    fn wind_up(&mut self, loss: Option<Trigger>, cx: Viewing) {
        self.stage = Stage::Busy;
        self.at_a_sign_for = None;
        self.turns.retain(|turn| {
            let exchange = turn.exchange(cx);
            let may_finish = loss.is_none() && cx.save.heard.has_begun(&exchange.id);
            may_finish || exchange.on == Trigger::Meet
        });
        if let Some(loss) = loss {
            self.cut_in(loss, 0, cx);
        }
    }

    pub fn step(&mut self, stage: Stage, cx: &mut Context) {
        self.stage = stage;
        self.let_time_pass(cx.viewing());
        let Some(turn) = self.turns.front_mut() else { return };
        if !turn.suits(stage, cx.viewing()) {
            if turn.is_spent(cx.viewing()) {
                self.turns.pop_front();
            }
            return;
        }
        if turn.age == Ticks::ZERO {
            let content = cx.content;
            cx.save.heard.hear_a_line(&content.script[turn.exchange].id);
            cx.events.save();
        }
        turn.age.tick();
        self.silent_for = Ticks::ZERO;
        if turn.age > turn.lasts(cx.viewing()) + BREATH {
            self.turns.pop_front();
        }
    }

    fn let_time_pass(&mut self, cx: Viewing) {
        self.silent_for.tick();
        if let Some((_, since)) = &mut self.last_blunder {
            since.tick();
        }
        match (self.stage, &mut self.at_a_sign_for) {
            (Stage::Open, Some(time)) if *time < LINGERING => time.tick(),
            (Stage::Open, Some(_)) => self.offer(Trigger::Lingered, cx),
            _ => {}
        }
        if self.stage == Stage::Ride && self.ride_has_more && self.is_in_a_lull() {
            self.ride_has_more = false;
            self.queue(Trigger::Ride, cx);
        }
        if self.silent_for == LULL && self.turns.is_empty() && self.is_of_the_week() {
            self.queue(Trigger::Lull, cx);
        }
    }

    pub fn speech<'a>(&self, cx: Viewing<'a>) -> Option<Speech<'a>> {
        let turn = self.showing(cx)?;
        let line = turn.line(cx);
        let (speaker, name) = Figure::with_name(line.speaker, cx);
        Some(Speech { speaker, name, text: line.text.get(cx.lang()), age: turn.age })
    }

    fn showing(&self, cx: Viewing) -> Option<Turn> {
        let turn = *self.turns.front()?;
        let is_on = turn.age > Ticks::ZERO && turn.age <= turn.lasts(cx);
        (is_on && turn.suits(self.stage, cx)).then_some(turn)
    }

    fn is_in_a_lull(&self) -> bool {
        self.turns.is_empty() && self.silent_for >= LULL
    }

    fn queue(&mut self, trigger: Trigger, cx: Viewing) {
        let first = self.fresh(trigger, cx).next();
        self.turns.extend(first.into_iter().flat_map(|id| unheard_turns(id, cx)));
    }

    fn react(&mut self, blunder: Trigger, cx: Viewing) {
        if self.last_blunder.is_some_and(|(last, since)| last == blunder && since < SAME_BLUNDER) {
            return;
        }
        self.last_blunder = Some((blunder, Ticks::ZERO));
        self.cut_in(blunder, usize::from(self.showing(cx).is_some()), cx);
    }

    fn cut_in(&mut self, trigger: Trigger, place: usize, cx: Viewing) {
        let Some(id) = self.fresh(trigger, cx).next() else { return };
        for (place, turn) in (place..).zip(unheard_turns(id, cx)) {
            self.turns.insert(place, turn);
        }
    }

    /// The exchanges that could be said now, the best first.
    fn fresh(&self, trigger: Trigger, cx: Viewing) -> impl Iterator<Item = ExchangeId> {
        let is_fresh = move |&(id, exchange): &(ExchangeId, &Exchange)| {
            exchange.on == trigger
                && self.fits(exchange, cx)
                && !cx.save.heard.has_begun(&exchange.id)
                && self.turns.iter().all(|turn| turn.exchange != id)
        };
        cx.content.script.exchanges().filter(is_fresh).map(|(id, _)| id)
    }

    fn fits(&self, exchange: &Exchange, cx: Viewing) -> bool {
        let is_of_another_story = exchange.level.is_none()
            && self.is_of_the_week()
            && exchange.on.manner() != Manner::Reaction;
        exchange.can_be_cast(self.friends)
            && !is_of_another_story
            && self.absent.is_none_or(|friend| !exchange.has_a_line_for(friend))
            && (exchange.level.is_none() || exchange.level == self.level)
            && (exchange.errand.is_none() || exchange.errand == self.errand)
            && exchange.after.as_ref().is_none_or(|earlier| cx.save.heard.has_begun(earlier))
    }
}

fn unheard_turns(id: ExchangeId, cx: Viewing) -> impl Iterator<Item = Turn> + use<> {
    let exchange = &cx.content.script[id];
    let lines = cx.save.heard.lines(&exchange.id)..exchange.lines.len();
    lines.map(move |line| Turn { exchange: id, line, age: Ticks::ZERO })
}
