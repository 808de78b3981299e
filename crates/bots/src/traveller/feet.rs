//! Walking: the station as it is remembered, and the walk that has been decided on.

use sim::input::Direction;
use sim::station::{Fixture, Pos, Tile};

use super::atlas::{Atlas, Route, Survey};
use super::sight::Sight;

/// How many steps towards the unknown are taken before thinking again.
const STEPS_ON_A_HUNCH: u8 = 4;

/// What a walk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Use(Fixture, Direction),
    Read,
    /// To take its train, or to read its board first.
    Platform,
    Look,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub purpose: Purpose,
    pub goal: Pos,
    pub route: Route,
}

impl Plan {
    pub fn new((purpose, goal): (Purpose, Pos), survey: &Survey) -> Self {
        Self { purpose, goal, route: survey.route(goal) }
    }

    /// Nothing once the walk is over.
    pub fn next_step(&self) -> Option<Direction> {
        self.route.last().map(|&(_, direction)| direction)
    }

    fn next_start(&self) -> Pos {
        self.route.last().map_or(self.goal, |&(from, _)| from)
    }
}

#[derive(Clone, Debug)]
pub struct Feet {
    pub atlas: Atlas,
    pub plan: Option<Plan>,
    /// Something has been seen that the plan does not allow for.
    pub has_news: bool,
    steps_on_plan: u8,
}

impl Feet {
    pub fn new(atlas: Atlas) -> Self {
        Self { atlas, plan: None, has_news: false, steps_on_plan: 0 }
    }

    pub fn look_around(&mut self, sight: &Sight) {
        self.has_news |= self.atlas.observe(sight);
    }

    pub fn set_out(&mut self, plan: Option<Plan>) {
        (self.plan, self.steps_on_plan, self.has_news) = (plan, 0, false);
    }

    /// Crosses off the step that has been begun, and says whether there was one. A plan that has been
    /// overtaken is dropped.
    pub fn keep_to_the_plan(&mut self, leader: Pos) -> bool {
        let Some(plan) = self.plan.as_mut().filter(|plan| plan.next_start() != leader) else {
            return false;
        };
        plan.route.pop();
        self.steps_on_plan = self.steps_on_plan.saturating_add(1);
        // Nobody turns round in a gate: it would waste the fare.
        let may_rethink = self.atlas.map[leader] != Tile::Gate;
        let is_stale = self.has_news
            || (self.steps_on_plan >= STEPS_ON_A_HUNCH
                && plan.purpose == Purpose::Look
                && !self.atlas.is_frontier(plan.goal));
        if plan.next_start() != leader || (may_rethink && is_stale) {
            self.plan = None;
        }
        true
    }

    /// The side of a tile that has such a fixture. Nothing is used from a gate or a platform.
    pub fn facing(&self, at: Pos, fixture: Fixture) -> Option<Direction> {
        let map = &self.atlas.map;
        if matches!(map[at], Tile::Gate | Tile::Platform(_)) {
            return None;
        }
        Direction::ALL.into_iter().find(|&side| map[at.beside(side)] == Tile::Fixture(fixture))
    }

    pub fn nearest(&self, fixture: Fixture, survey: &Survey) -> Option<(Purpose, Pos)> {
        survey.nearest(|at| Some(Purpose::Use(fixture, self.facing(at, fixture)?)))
    }
}
