//! Going out into the street on a journey, and arriving.

use super::activity::Activity;
use super::travel::WayOut;
use super::{Ending, Run, Step, WaitKind};
use crate::base::input::Direction;
use crate::base::units::Ticks;
use crate::place::leg::StreetExit;
use crate::place::map::{Fixture, Pos, Tile};
use crate::play::context::{Context, Viewing};
use crate::play::happening::{Happening, Hindrance, Mistake, Objection};

/// On the pavement, so many steps from an exit are as good as out of it.
const IN_THE_STREET: i16 = 14;

impl Run {
    pub(super) fn go_out(&mut self, cx: Viewing) {
        let leader = self.leader();
        let sides = std::iter::once(self.station.walker.facing()).chain(Direction::ALL);
        let mut exits = sides.filter(|&it| self.station.fixture_towards(it) == Some(Fixture::Exit));
        match exits.next().filter(|_| self.is_a_journey()) {
            Some(side) => self.go_out_at(leader.beside(side), cx),
            None => self.happenings.push(Happening::Declined(Objection::StreetExit)),
        }
    }

    fn go_out_at(&mut self, exit: Pos, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        let kind = match travel.go_out(exit, &self.station, cx.content) {
            WayOut::Shut => {
                return self.happenings.push(Happening::Hindered(Hindrance::ClosedExit));
            }
            WayOut::WrongStreet if travel.is_at_the_goal() => {
                self.happenings.push(Happening::WentAstray(Mistake::WrongExit));
                WaitKind::WrongStreet
            }
            WayOut::WrongStreet => WaitKind::WrongStreet,
            WayOut::ToAnotherStation => WaitKind::OnFoot,
            WayOut::TheGoal => WaitKind::Arriving,
        };
        travel.settle(&mut self.wallet, &mut self.happenings);
        // An errand of the week has a scene of its own to arrive in.
        let has_a_scene = kind == WaitKind::Arriving && self.is_of_the_week();
        let lasts = if has_a_scene { Ticks::ONE } else { cx.content.tuning.journey.street };
        self.activity = Activity::waiting(kind, lasts);
    }

    /// An errand of the week is over once nothing is left to read: off the train if any exit will
    /// do, and otherwise in the street outside the right one.
    pub(super) fn arrive_if_found(&mut self, cx: Viewing) {
        if let Some(exit) = self.exit_found(cx)
            && self.is_open(exit)
            && matches!(self.activity, Activity::Walking)
        {
            self.go_out_at(exit.at, cx);
        }
    }

    /// The party has come to the goal of such an errand.
    pub(super) fn ends_on_the_platform(&self) -> bool {
        matches!(self.brief().and(self.directions()), Some(Step::Leave(None)))
    }

    fn exit_found(&self, cx: Viewing) -> Option<&StreetExit> {
        let leg = &self.station.leg;
        match self.brief().and(self.directions())? {
            Step::Leave(Some(sign)) => {
                leg.exit(sign).filter(|exit| self.street_at(self.leader()) == Some(exit.at))
            }
            Step::Leave(None) if !self.is_newly_arrived() && self.has_told_its_story(cx) => {
                leg.exits.first()
            }
            _ => None,
        }
    }

    /// The exit whose street this is.
    fn street_at(&self, at: Pos) -> Option<Pos> {
        let exits = self.station.leg.exits.iter().map(|exit| exit.at);
        let nearest = exits.filter(|exit| exit.floor == at.floor).min_by_key(|it| it.steps_to(at));
        let is_near = |exit: &Pos| exit.steps_to(at) <= IN_THE_STREET.unsigned_abs().into();
        nearest.filter(|exit| is_near(exit) && self.is_pavement(at))
    }

    pub(super) fn is_on_the_pavement(&self) -> bool {
        self.is_pavement(self.leader())
    }

    /// Or the yellow paving that crosses it, or the stairs that come up in it.
    fn is_pavement(&self, at: Pos) -> bool {
        let map = &self.station.leg.map;
        match map[at] {
            Tile::Paving | Tile::StairsDown => {
                at.around().into_iter().any(|next| map[next] == Tile::Pavement)
            }
            tile => tile == Tile::Pavement,
        }
    }

    /// Where the exits of this station are that are shut.
    pub(super) fn shut_exits(&self) -> impl Iterator<Item = Pos> {
        let exits = self.station.leg.exits.iter();
        exits.filter(|exit| self.is_a_journey() && !self.is_open(exit)).map(|exit| exit.at)
    }

    /// The foot of each stair up to a shut exit, and that exit. Only in the week, whose hubs are known
    /// to have another way to every other street.
    pub(super) fn barriers(&self) -> impl Iterator<Item = (Pos, Pos)> {
        let exits = self.shut_exits().filter(|_| self.is_of_the_week());
        exits.flat_map(|exit| self.stairs_up_to(exit).map(move |foot| (foot, exit)))
    }

    fn stairs_up_to(&self, exit: Pos) -> impl Iterator<Item = Pos> {
        let reach = || -IN_THE_STREET..=IN_THE_STREET;
        let row = move |dy| reach().map(move |dx| Pos { x: exit.x + dx, y: exit.y + dy, ..exit });
        let is_the_top = move |&at: &Pos| {
            self.station.leg.map[at] == Tile::StairsDown && self.street_at(at) == Some(exit)
        };
        reach().flat_map(row).filter(is_the_top).map(|top| Tile::StairsDown.far_end(top))
    }

    /// Whether a barrier stops a step onto the stairs.
    pub(super) fn is_turned_back(&mut self, direction: Direction, to: Pos, cx: &Context) -> bool {
        if to.floor == self.leader().floor {
            return false;
        }
        let foot = self.leader().beside(direction);
        let Some((_, exit)) = self.barriers().find(|&(at, _)| at == foot) else { return false };
        // To go on pushing against it is no new try.
        if self.station.walker.rested_for() == Ticks::ZERO
            || cx.pad.walk_pressed(direction)
            || self.footpath.is_some()
        {
            self.go_out_at(exit, cx.viewing());
        }
        self.footpath = None;
        true
    }

    /// An errand that begins in a doorway begins with Enter pressed to be rid of a skit.
    pub(super) fn is_on_the_doorstep(&self) -> bool {
        let is_fresh = self.travel.as_ref().is_some_and(|travel| travel.is_fresh);
        is_fresh && self.is_of_the_week() && self.log.steps == 0
    }

    /// So that an Enter too many, meant for the street, does not lead out again.
    fn turn_from_the_exit(&mut self) {
        let facing = self.station.walker.facing();
        if self.station.fixture_towards(facing) == Some(Fixture::Exit) {
            self.station.walker.turn(facing.opposite());
        }
    }

    pub(super) fn has_just_turned_back(&self) -> bool {
        self.travel.as_ref().is_some_and(|travel| travel.turned_back_at == Some(self.log.steps))
    }

    fn is_open(&self, exit: &StreetExit) -> bool {
        let both = self.plan.level.journey.as_ref().zip(self.station.leg.id);
        both.is_some_and(|(journey, here)| journey.instead_of(here, exit.name.sign()).is_none())
    }

    /// The party has seen enough of a street.
    pub(super) fn leave_the_street(&mut self, kind: WaitKind, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        travel.come_back();
        if kind == WaitKind::WrongStreet {
            travel.turned_back_at = Some(self.log.steps);
            return self.turn_from_the_exit();
        }
        if kind == WaitKind::OnFoot {
            let station = travel.walk_over(&self.station, cx.content);
            self.come_to(station, cx);
            self.happenings.push(Happening::WalkedOver);
        }
        let Some(travel) = self.travel.as_mut().filter(|it| it.is_at_the_goal()) else { return };
        if travel.finish_an_errand(cx.content) {
            self.happenings.push(Happening::ErrandDone);
        } else {
            self.end(Ending::Won);
        }
    }
}
