//! Walking about the station: steps, what stops them, and what slows them.

use super::Exit;
use super::messages::{Tip, Toast};
use super::{Activity, Deed, Run};
use crate::base::event::Cue;
use crate::base::input::{Action, Direction};
use crate::base::text::Text;
use crate::base::tuning::Tuning;
use crate::base::units::{Percent, Ticks};
use crate::place::map::{Pos, Tile};
use crate::place::station::Fog;
use crate::play::context::Context;
use crate::profile::kit::Perk;

impl Run {
    pub(super) fn walk(&mut self, cx: &mut Context) -> Option<Exit> {
        self.station.walker.listen(cx.pad);
        if !cx.pad.presses().is_empty() {
            self.shows_minimap ^= cx.pad.action(Action::Map);
            self.pending = self.deed_asked_for(cx).or(self.pending);
        }
        if self.station.walker.is_walking() && !self.stride(cx) {
            return None;
        }
        if let Some(deed) = self.pending.take() {
            self.station.walker.rest();
            return self.perform(deed, cx);
        }
        if !self.set_off(cx) {
            self.station.walker.rest();
            self.read_on(cx);
        }
        None
    }

    fn deed_asked_for(&self, cx: &Context) -> Option<Deed> {
        if cx.pad.confirm() {
            self.deed_at_hand(cx.viewing())
        } else if cx.pad.action(Action::Ask) {
            Some(Deed::Ask)
        } else {
            (cx.pad.action(Action::Shop) && self.can_shop()).then_some(Deed::Shop)
        }
    }

    /// Moves on through the step, and says whether that finished it.
    fn stride(&mut self, cx: &mut Context) -> bool {
        let tuning = &cx.content.tuning;
        let speed = self.speed(tuning);
        let finished = self.station.walker.advance(tuning.walking.stride, speed);
        if finished {
            self.log.steps += 1;
            self.look_around(cx);
            cx.events.sound(if self.station.underfoot().is_stairs() {
                Cue::Stairs
            } else {
                Cue::Step
            });
        }
        finished
    }

    fn speed(&self, tuning: &Tuning) -> Percent {
        let lane = match (self.station.underfoot(), self.station.walker.heading()) {
            (Tile::Lane(lane), Some(heading)) if heading == lane => tuning.walking.with_a_lane,
            (Tile::Lane(lane), Some(heading))
                if heading == lane.opposite() && !self.effects.has(Perk::Upstream) =>
            {
                tuning.walking.against_a_lane
            }
            _ => Percent::FULL,
        };
        let phone =
            if self.gates.phone_works() { tuning.walking.with_the_phone } else { Percent::FULL };
        self.effects.speed * self.party.speed(&tuning.party) * lane * phone
    }

    /// Takes the most wanted step that can be taken, and says whether there was one.
    fn set_off(&mut self, cx: &mut Context) -> bool {
        let mut wishes = self.station.walker.wishes(cx.pad).peekable();
        let Some(&most_wanted) = wishes.peek() else { return false };
        let station = &self.station;
        let open = wishes.find_map(|direction| {
            Some((direction, station.leg.map.step(station.walker.at(), direction)?))
        });
        self.station.walker.turn(open.map_or(most_wanted, |(direction, _)| direction));
        let step = open
            .filter(|&(direction, to)| self.is_clear(to, cx) && self.pass_gates(direction, to, cx));
        if let Some((direction, to)) = step {
            self.station.walker.set_off(direction, to);
            self.learning.walk_on();
            self.messages.walk_on();
        }
        step.is_some()
    }

    fn is_clear(&mut self, at: Pos, cx: &mut Context) -> bool {
        let gives_way = self.effects.has(Perk::Nimble)
            || self.held_up_for >= cx.content.tuning.walking.give_way_after;
        let blocked = !gives_way && self.station.crowd.blocks(at);
        self.held_up_for = if blocked { self.held_up_for + Ticks::ONE } else { Ticks::ZERO };
        if blocked && self.messages.toast(Toast::Remark(Text::ToastExcuseMe)) {
            cx.events.sound(Cue::Bump);
        }
        !blocked
    }

    pub(super) fn look_around(&mut self, cx: &Context) {
        let perks = [Perk::Sight, Perk::FarSight]
            .into_iter()
            .filter(|&perk| self.effects.has(perk))
            .count() as u8;
        let sight =
            Fog::SIGHT.saturating_add(cx.content.tuning.walking.extra_sight.saturating_mul(perks));
        self.station.fog.lift(&self.station.leg.map, self.station.walker.at(), sight);
    }

    pub(super) fn look_after_friends(&mut self, cx: &mut Context) {
        if let Some((friend, need)) = self.party.step(&self.effects, &cx.content.tuning.party) {
            self.messages.toast(Toast::Need(friend, need));
            self.messages.tip(Tip::Need);
            cx.events.sound(Cue::Need);
        }
    }

    pub(super) fn is_standing(&self) -> bool {
        !self.station.walker.is_walking() && !matches!(self.activity, Activity::Playing(_))
    }

    /// The four directions, beginning with the one that the leader faces.
    pub(super) fn sides(&self) -> impl Iterator<Item = Direction> + use<> {
        std::iter::once(self.station.walker.facing()).chain(Direction::ALL)
    }
}
