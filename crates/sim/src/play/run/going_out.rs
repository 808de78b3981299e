//! Going out into the street on a journey, and arriving.

use super::activity::Activity;
use super::travel::{Travel, WayOut};
use super::{Ending, Run, Step, WaitKind};
use crate::base::input::Direction;
use crate::base::units::Ticks;
use crate::place::leg::StreetExit;
use crate::place::map::{Fixture, Pos, Tile};
use crate::play::context::Viewing;
use crate::play::happening::{Happening, Hindrance, Mistake, Objection};

/// On the pavement, so many steps from an exit are as good as out of it.
const IN_THE_STREET: u32 = 7;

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
            Step::Leave(Some(sign)) => leg.exit(sign).filter(|exit| self.stands_outside(exit)),
            Step::Leave(None) if !self.is_newly_arrived() && self.has_told_its_story(cx) => {
                leg.exits.first()
            }
            _ => None,
        }
    }

    fn stands_outside(&self, exit: &StreetExit) -> bool {
        let leader = self.leader();
        let steps = exit.at.steps_to(leader);
        self.is_on_the_pavement() && exit.at.floor == leader.floor && steps <= IN_THE_STREET
    }

    /// Or on the yellow paving that crosses it, or the stairs that come up in it.
    pub(super) fn is_on_the_pavement(&self) -> bool {
        let is_pavement = |at: Pos| self.station.leg.map[at] == Tile::Pavement;
        is_pavement(self.leader())
            || (matches!(self.station.underfoot(), Tile::Paving | Tile::StairsDown)
                && self.leader().around().into_iter().any(is_pavement))
    }

    /// Where the exits of this station are that are shut.
    pub(super) fn shut_exits(&self) -> Vec<Pos> {
        let exits = self.station.leg.exits.iter();
        exits.filter(|exit| self.is_a_journey() && !self.is_open(exit)).map(|it| it.at).collect()
    }

    /// An errand that begins in a doorway begins with Enter pressed to be rid of a skit.
    pub(super) fn is_on_the_doorstep(&self) -> bool {
        let is_fresh = self.travel.as_ref().is_some_and(|travel| travel.is_fresh);
        is_fresh && self.is_of_the_week() && self.log.steps == 0
    }

    fn is_open(&self, exit: &StreetExit) -> bool {
        let both = self.plan.level.journey.as_ref().zip(self.station.leg.id);
        both.is_some_and(|(journey, here)| journey.instead_of(here, exit.name.sign()).is_none())
    }

    /// The party has seen enough of a street.
    pub(super) fn leave_the_street(&mut self, kind: WaitKind, cx: Viewing) {
        let Some(travel) = &mut self.travel else { return };
        travel.come_back();
        if kind == WaitKind::OnFoot {
            let station = travel.walk_over(&self.station, cx.content);
            self.come_to(station, cx);
            self.happenings.push(Happening::WalkedOver);
        }
        let has_arrived = |it: &&mut Travel| kind != WaitKind::WrongStreet && it.is_at_the_goal();
        let Some(travel) = self.travel.as_mut().filter(has_arrived) else { return };
        if travel.finish_an_errand(cx.content) {
            self.happenings.push(Happening::ErrandDone);
        } else {
            self.end(Ending::Won);
        }
    }
}
