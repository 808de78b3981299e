//! A tick of walking about the station: each part is asked in turn about the step.

use super::activity::Activity;
use super::gates::{Answer, Crossing};
use super::learning::Student;
use super::{Exit, Run, WaitKind, pace};
use crate::base::input::{Action, Direction};
use crate::base::tuning::Tuning;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::place::map::Pos;
use crate::place::train::Phase;
use crate::play::context::Context;
use crate::play::happening::{Happening, ReadingSpot};

/// A leader who stops just past the stairs would otherwise stand there alone.
const FRIENDS_CATCH_UP_AFTER: Ticks = Ticks(24);
/// A platform's board names the train for this much longer before it goes on to its stops.
const TIME_TO_DECIDE: Ticks = Ticks::seconds(8);

impl Run {
    pub(super) fn walk(&mut self, cx: &mut Context) -> Option<Exit> {
        let hurries = cx.pad.walk_held(Direction::Right) && self.is_queueing(cx.content);
        if !hurries {
            self.station.walker.listen(cx.pad);
        }
        if !cx.pad.presses().is_empty() {
            self.shows_minimap ^= cx.pad.action(Action::Map);
            self.pending = self.deed_asked_for(cx).or(self.pending);
        }
        self.mind_a_tap(cx);
        if self.station.walker.is_walking() && !self.stride(&cx.content.tuning) {
            return None;
        }
        if let Some(deed) = self.pending.take().or_else(|| self.follow_the_footpath(cx)) {
            self.footpath = None;
            self.station.walker.rest();
            return self.perform(deed, cx);
        }
        if hurries || !self.set_off(cx) {
            self.station.walker.rest();
            if self.station.walker.rested_for() == FRIENDS_CATCH_UP_AFTER {
                self.station.walker.gather(&self.station.leg);
            }
            self.stand(cx);
        }
        None
    }

    /// Moves on through the step, and says whether that finished it.
    fn stride(&mut self, tuning: &Tuning) -> bool {
        let speed = self.speed(tuning);
        let finished = self.station.walker.advance(tuning.walking.stride, speed);
        if finished {
            pace::look_around(&mut self.station, &self.effects, &tuning.walking);
            self.happenings
                .push(Happening::Stepped { on_stairs: self.station.underfoot().is_stairs() });
        }
        finished
    }

    fn speed(&self, tuning: &Tuning) -> Percent {
        let lane = pace::lane_speed(&self.station, &self.effects, &tuning.walking);
        let phone =
            if self.gates.phone_works() { tuning.walking.with_the_phone } else { Percent::FULL };
        self.effects.speed * self.party.speed(&tuning.party) * lane * phone
    }

    /// Takes the most wanted step that can be taken, and says whether there was one.
    fn set_off(&mut self, cx: &Context) -> bool {
        let mut wishes = self.station.walker.wishes(cx.pad).peekable();
        let Some(&most_wanted) = wishes.peek() else { return false };
        let from = self.leader();
        let open = wishes.find_map(|way| Some((way, self.station.leg.map.step(from, way)?)));
        let Some((direction, to)) = open else {
            self.station.walker.turn(most_wanted);
            return false;
        };
        self.station.walker.turn(direction);
        if self.is_turned_back(direction, to, cx) {
            return false;
        }
        let tuning = &cx.content.tuning;
        // With no par to beat, to be held up by the crowd would only be dull.
        let has_room = self.is_of_the_week()
            || self.elbows.find_room(
                to,
                &self.station,
                &self.effects,
                &tuning.walking,
                &mut self.happenings,
            );
        let may_go = has_room && self.pass_gates(direction, to, cx.content);
        if may_go {
            self.station.walker.set_off(direction, to);
            self.learning.walk_on();
            self.happenings.push(Happening::SetOff);
        }
        may_go
    }

    fn pass_gates(&mut self, direction: Direction, to: Pos, content: &Content) -> bool {
        let (tuning, leg, from) = (&content.tuning, &self.station.leg, self.leader());
        let step = Crossing::new(leg, from, direction, to);
        let wallet = &mut self.wallet;
        let answer = match &mut self.travel {
            Some(travel) => {
                let way = (from, direction, to);
                self.gates.show(step, travel.cross(way, leg, wallet, content, &mut self.happenings))
            }
            None => self.gates.pass(step, wallet, &self.effects, &mut self.mishaps, &tuning.gates),
        };
        self.happenings.extend(answer.happening());
        if answer == Answer::ScanAgain {
            self.activity = Activity::waiting(WaitKind::Rescan, tuning.gates.rescan_takes);
        }
        self.footpath.take_if(|_| !answer.lets_through() && answer != Answer::ScanAgain);
        answer.lets_through()
    }

    /// On a journey, one has just opened its doors, or the party has just stopped beside it.
    fn has_a_train_to_decide_about(&self, content: &Content) -> bool {
        let train = self.station.open_train(&content.tuning.trains).filter(|_| self.is_a_journey());
        train.is_some_and(|(_, train)| {
            train.begins(Phase::Dwelling) || self.learning.standing_for == Ticks::ZERO
        })
    }

    fn stand(&mut self, cx: &mut Context) {
        let Some(spot) = ReadingSpot::at_hand(&self.station) else { return };
        let tuning = &cx.content.tuning.reading;
        if self.has_a_train_to_decide_about(cx.content) {
            self.learning.turn_back(TIME_TO_DECIDE);
        }
        if self.learning.stand_at(spot, cx.pad.action(Action::TurnPage), tuning) {
            self.happenings.push(Happening::StoppedToRead(spot));
            // On a journey it is the player who learns, in the notebook.
            if self.is_a_journey() {
                return;
            }
            let words = spot.words(&self.station, cx.content);
            let chance = tuning.pick_up * self.effects.focus;
            self.learning.pick_up(words, chance, &mut Student::new(cx, &mut self.happenings));
        }
    }
}
