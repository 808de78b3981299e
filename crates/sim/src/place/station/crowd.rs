//! The other travellers. They walk through each other and through you, so nobody is ever trapped.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::agenda::Agenda;
use crate::base::input::Direction;
use crate::base::rng::Rng;
use crate::base::tuning::Walking;
use crate::base::units::{Percent, Ticks};
use crate::place::leg::{Leg, Platform};
use crate::place::map::{Fixture, Map, Point, Pos, TILE, Tile, Walkways, Ways};

/// How many places people walk between, besides the way out.
const MOST_ERRANDS: usize = 7;
/// The first of the goals.
const WAY_OUT: u8 = 0;
const KEEPS_GOING_STRAIGHT: Percent = Percent(80);
/// For every so many people in the station, one more gets off each car.
const CROWD_PER_ALIGHTER: u16 = 25;
/// Nobody begins this close to the party.
const ELBOW_ROOM: u32 = 3;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Commuter {
    from: Pos,
    to: Pos,
    pub facing: Direction,
    /// When the present step or pause is over.
    until: Ticks,
    pace: Ticks,
    goal: u8,
    /// They came by train, and go once they reach the way out.
    leaving: bool,
    has_gone: bool,
    pub looks: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Crowd {
    people: Vec<Commuter>,
    agenda: Agenda,
    goals: Arc<[Ways]>,
    now: Ticks,
    rng: Rng,
}

/// The ways to the goals follow from the map and the seed, and the agenda from the people.
impl Hash for Crowd {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.people, self.now, &self.rng).hash(state);
    }
}

impl Crowd {
    pub fn new(leg: &Leg, mut rng: Rng, tuning: &Walking) -> Self {
        let goals = if leg.crowd == 0 { Arc::default() } else { goals(leg, &mut rng) };
        let (people, agenda) = Default::default();
        let mut crowd = Self { people, agenda, goals, now: Ticks::ZERO, rng };
        let Some(way_out) = crowd.goals.first() else { return crowd };
        let apart = |at: Pos| at.floor != leg.start.floor || at.steps_to(leg.start) > ELBOW_ROOM;
        let spots: Vec<_> =
            leg.map.size().positions().filter(|&at| way_out.leads_from(at) && apart(at)).collect();
        for _ in 0..leg.crowd {
            let Some(&at) = crowd.rng.pick(&spots) else { break };
            let goal = crowd.rng.index(crowd.goals.len()) as u8;
            crowd.add(at, goal, false, tuning);
        }
        crowd
    }

    fn add(&mut self, at: Pos, goal: u8, leaving: bool, tuning: &Walking) {
        let pace = tuning.quickest_commuter
            + Ticks(self.rng.below((tuning.slowest_commuter - tuning.quickest_commuter).0));
        let (until, looks) =
            (self.now + Ticks(self.rng.below(pace.0 * 2)), self.rng.below(256) as u8);
        let person = Commuter {
            from: at,
            to: at,
            facing: Direction::Down,
            until,
            pace,
            goal,
            leaving,
            has_gone: false,
            looks,
        };
        self.agenda.note(self.people.len(), person.due_after(self.now));
        self.people.push(person);
    }

    /// The doors have opened.
    pub fn alight(&mut self, leg: &Leg, platform: &Platform, tuning: &Walking) {
        let room = usize::from(leg.crowd + leg.crowd / 2).saturating_sub(self.people.len());
        let doors = (0..leg.crowd.div_ceil(CROWD_PER_ALIGHTER)).flat_map(|_| platform.edge.doors());
        for door in doors.filter(|&door| leg.map[door].is_walkable()).take(room) {
            self.add(door, WAY_OUT, true, tuning);
        }
    }

    pub fn step(&mut self, map: &Map, tuning: &Walking) {
        self.now.tick();
        let Self { people, agenda, goals, now, rng } = self;
        let mut has_anyone_gone = false;
        agenda.call(*now, |place| {
            let person = &mut people[place];
            if person.until <= *now {
                person.carry_on(map, goals, *now, rng, tuning);
                has_anyone_gone |= person.has_gone;
            }
            person.due_after(*now)
        });
        if has_anyone_gone {
            people.retain(|person| !person.has_gone);
            *agenda = Agenda::default();
            people
                .iter()
                .enumerate()
                .for_each(|(place, it)| agenda.note(place, it.due_after(*now)));
        }
    }

    pub fn blocks(&self, at: Pos) -> bool {
        self.people.iter().any(|person| person.to == at)
    }

    /// Everyone on a floor, where they are, and whether they are walking.
    pub(crate) fn on_floor(&self, floor: u8) -> impl Iterator<Item = (&Commuter, Point, bool)> {
        self.people.iter().filter(move |person| person.from.floor == floor).map(|person| {
            let walking = person.from != person.to;
            let left = if walking {
                (person.until - self.now).0 * TILE as u32 / person.pace.0.max(1)
            } else {
                TILE as u32
            };
            (person, Point::of(person.from).moved(person.facing, TILE - left as i32), walking)
        })
    }

    #[cfg(test)]
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.people.iter().map(|person| person.to)
    }
}

impl Commuter {
    fn due_after(&self, now: Ticks) -> Ticks {
        self.until.max(now + Ticks(1))
    }

    /// Takes the next step, or picks the next goal.
    fn carry_on(&mut self, map: &Map, goals: &[Ways], now: Ticks, rng: &mut Rng, tuning: &Walking) {
        let came_from = std::mem::replace(&mut self.from, self.to);
        if let Some((direction, to)) = self.next_step(map, &goals[usize::from(self.goal)], rng) {
            (self.facing, self.to, self.until) = (direction, to, now + self.pace);
            return;
        }
        let has_paused = came_from == self.to;
        self.goal = rng.index(goals.len()) as u8;
        self.until = if has_paused { now } else { now + Ticks(rng.below(tuning.longest_loiter.0)) };
        self.has_gone = self.leaving;
    }

    fn next_step(&self, map: &Map, ways: &Ways, rng: &mut Rng) -> Option<(Direction, Pos)> {
        let wish = match rng.chance(KEEPS_GOING_STRAIGHT) {
            true => self.facing,
            false => Direction::ALL[rng.index(Direction::ALL.len())],
        };
        ways.step(map, self.from, wish)
    }
}

fn goals(leg: &Leg, rng: &mut Rng) -> Arc<[Ways]> {
    let exits: Vec<_> = leg.map.find(Tile::Fixture(Fixture::Exit)).collect();
    let is_errand = |tile: &Tile| {
        matches!(tile, Tile::Sign | Tile::Fixture(Fixture::Kiosk | Fixture::Toilet | Fixture::Exit))
    };
    let mut errands: Vec<_> = leg.map.find_by(is_errand).collect();
    errands.extend(leg.departures().flat_map(|platform| platform.edge.doors()));
    rng.shuffle(&mut errands);
    let walkways = Walkways::new(&leg.map);
    let way_out = walkways.to(if exits.is_empty() { vec![leg.start] } else { exits });
    std::iter::once(way_out)
        .chain(errands.into_iter().take(MOST_ERRANDS).map(|at| walkways.to([at])))
        .collect()
}
