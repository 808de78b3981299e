//! The way that the party means to go. It is the card's for as long as they keep to that, and is
//! worked out anew from wherever they end up.

use std::sync::Arc;

use crate::base::clock::TimeOfDay;
use crate::play::happening::Mistake;
use crate::play::minigame::Bearing;
use crate::profile::travels::Way;
use crate::scenario::brief::Brief;
use crate::scenario::journey::{Goal, Journey};
use crate::transit::network::{Call, Itinerary, LineId, Minutes, StationId};
use crate::transit::routing::{Allowed, Railways, Ride, Route};

/// A train that sets off another way is still right if it takes no more than twice the time, and this.
const SLACK: Minutes = 10;

/// What to do next in a station.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    Ride(&'a Ride),
    /// Out by any exit, and on foot to another station.
    Walk(StationId),
    /// Out by the exit with this sign, or by any.
    Leave(Option<&'a str>),
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Wayfinder {
    journey: Arc<Journey>,
    /// Which of the journey's goals is next, from 0.
    pub goal: usize,
    /// Where the route was worked out from, and how many of its rides are behind.
    pub planned_from: StationId,
    pub rides_done: usize,
    /// Nothing where the rest of the way is on foot.
    route: Option<Route>,
    /// The lines that have been found suspended.
    pub avoided: Vec<LineId>,
    /// The goal's own exit has been found shut.
    pub knows_of_closure: bool,
}

impl Wayfinder {
    pub fn new(journey: Arc<Journey>, railways: Railways) -> Self {
        let mut wayfinder = Self {
            goal: 0,
            planned_from: journey.from,
            rides_done: 0,
            route: None,
            avoided: Vec::new(),
            knows_of_closure: false,
            journey,
        };
        wayfinder.plan_from(wayfinder.planned_from, railways);
        wayfinder
    }

    /// As it was when a journey was left, in this station.
    pub fn take_up(&mut self, goal: usize, way: &Way, here: StationId, railways: Railways) {
        let network = railways.network;
        self.goal = goal;
        self.avoided = way.avoided.iter().filter_map(|id| network.find(id)).collect();
        self.knows_of_closure = way.knows_of_closure;
        self.plan_from(network.station(&way.planned_from).unwrap_or(here), railways);
        self.rides_done = way.rides_done;
        let is_near = |to| railways.connections[here].walks.contains_key(&to);
        if matches!(self.next_step(here), Step::Walk(to) if !is_near(to)) {
            self.plan_from(here, railways);
        }
    }

    pub fn goal(&self) -> &Goal {
        let goals = &self.journey.goals;
        &goals[self.goal.min(goals.len() - 1)]
    }

    pub fn brief(&self) -> Option<&Brief> {
        self.journey.brief.as_ref()
    }

    pub fn next_step(&self, here: StationId) -> Step<'_> {
        let goal = self.goal();
        match self.rides_ahead().first() {
            _ if here == goal.station && self.knows_of_closure => Step::Leave(self.open_exit()),
            _ if here == goal.station => Step::Leave(goal.exit.as_deref()),
            Some(ride) if ride.train.origin.id == here => Step::Ride(ride),
            Some(ride) => Step::Walk(ride.train.origin.id),
            None => Step::Walk(goal.station),
        }
    }

    /// The goal's exit, or the one to take while that is shut.
    pub fn open_exit(&self) -> Option<&str> {
        let goal = self.goal();
        let exit = goal.exit.as_deref()?;
        Some(self.journey.instead_of(goal.station, exit).unwrap_or(exit))
    }

    pub fn rides_ahead(&self) -> &[Ride] {
        let rides = self.route.as_ref().map_or(&[][..], Route::rides);
        rides.get(self.rides_done..).unwrap_or_default()
    }

    /// Sets out for the next goal, and says whether there is one.
    pub fn go_on_from(&mut self, here: StationId, railways: Railways) -> bool {
        self.goal += 1;
        self.knows_of_closure = false;
        self.plan_from(here, railways);
        self.goal < self.journey.goals.len()
    }

    pub fn plan_from(&mut self, here: StationId, railways: Railways) {
        let goal = self.goal().station;
        // Someone who asks for a trip between two neighbours wants its train all the same.
        let is_the_outset = self.goal == 0 && here == self.journey.from;
        let is_a_walk = !is_the_outset && railways.connections[here].walks.contains_key(&goal);
        let runs = |line| !self.avoided.contains(&line);
        let by = |extra_tickets, lines: &dyn Fn(LineId) -> bool| {
            Route::with(Allowed { extra_tickets, lines }, here, goal, railways)
        };
        // With no way round a suspension, there is nothing for it but to wait.
        let quickest = || {
            let planned = self
                .brief()
                .and_then(|brief| by(false, &|it| runs(it) && brief.lines.contains(&it)));
            let round =
                planned.or_else(|| by(self.journey.express, &runs)).or_else(|| by(true, &runs));
            round.or_else(|| by(self.journey.express, &|_| true)).or_else(|| by(true, &|_| true))
        };
        self.route = if is_a_walk { None } else { quickest() };
        (self.planned_from, self.rides_done) = (here, 0);
    }

    /// Plans round a line that has been found suspended.
    pub fn avoid(&mut self, line: LineId, here: StationId, now: TimeOfDay, railways: Railways) {
        if self.avoided.contains(&line) {
            return;
        }
        let journey = &self.journey;
        self.avoided.retain(|&line| journey.is_suspended(line, now));
        self.avoided.push(line);
        let uses = |ride: &Ride| ride.track().iter().any(|call| call.line == line);
        if self.rides_ahead().iter().any(uses) {
            self.plan_from(here, railways);
        }
    }

    /// The party has got off. Says whether that was somewhere on its way.
    pub fn get_off(&mut self, at: StationId, railways: Railways) -> bool {
        match self.rides_ahead().iter().position(|ride| ride.last_call().id == at) {
            Some(rides) => self.rides_done += rides + 1,
            None => {
                self.plan_from(at, railways);
                return at == self.goal().station;
            }
        }
        true
    }

    /// `minutes` are those to each of the train's stops.
    pub fn bearing(&self, train: &Itinerary, minutes: &[Minutes], railways: Railways) -> Bearing {
        let Step::Ride(ride) = self.next_step(train.origin.id) else {
            let wanted = railways.network[self.goal().station].name;
            return Bearing { wanted, stop: 0, mistake: Some(Mistake::WrongLine) };
        };
        let (wanted, calls) = (ride.last_call(), train.calls());
        let is_on_the_way = |call: &Call| ride.track().iter().any(|it| it.id == call.id);
        let sets_off_right = train.track().get(1).is_some_and(is_on_the_way);
        let is_quick = |&stop: &usize| {
            let longest = ride.minutes.saturating_mul(2).saturating_add(SLACK);
            sets_off_right || minutes.get(stop).is_some_and(|&minutes| minutes <= longest)
        };
        let bearing =
            |stop: usize, mistake| Bearing { wanted: wanted.station, stop: stop as u16, mistake };
        if let Some(stop) = calls.iter().position(|call| call.id == wanted.id).filter(is_quick) {
            return bearing(stop, None);
        }
        let Some(stop) = calls.iter().position(|call| !is_on_the_way(call)) else {
            return bearing(calls.len().saturating_sub(1), Some(Mistake::EndedShort));
        };
        let passed = train.passed_before(stop as u16);
        let mistake = if passed.iter().any(|call| call.id == wanted.id) {
            Mistake::FlewPast
        } else if sets_off_right && calls[stop].line != train.line() {
            Mistake::RanThrough
        } else if !sets_off_right && train.line() == ride.train.line() {
            Mistake::WrongWay
        } else {
            Mistake::WrongLine
        };
        bearing(stop, Some(mistake))
    }
}
