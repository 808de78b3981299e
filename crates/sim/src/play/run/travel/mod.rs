//! The rules of a journey from door to door, as one part of a run.
//!
//! It has parts of its own: `wayfinder` knows the way, `fares` the money, `queue` the waiting, `aboard`
//! the train, `gaps` what is left to read and `stations` what has gone wrong. `bookmark` writes it all down, and `view` shows it.

mod aboard;
mod bookmark;
mod fares;
mod gaps;
mod in_the_street;
mod machines;
mod on_board;
mod on_the_platform;
mod queue;
mod route_map;
mod stations;
mod view;
mod wayfinder;

use std::sync::Arc;

use aboard::Aboard;
pub(super) use bookmark::UnderWay;
pub(crate) use bookmark::{can_resume, unfinished};
use fares::Fares;
pub(super) use in_the_street::WayOut;
use queue::Queue;
pub use route_map::{RouteMapView, RouteStop};
pub use view::Directions;
pub use wayfinder::Step;
use wayfinder::Wayfinder;

use crate::base::clock::TimeOfDay;
use crate::base::input::Direction;
use crate::base::rng::{Seed, stable_hash};
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::WordId;
use crate::place::leg::{Leg, StreetExit};
use crate::place::map::{Pos, Tile};
use crate::place::station::Station;
use crate::place::train::Timetable;
use crate::play::happening::{Happening, Hindrance, Mistake, Refusal};
use crate::play::run::Plan;
use crate::play::wallet::Wallet;
use crate::profile::diary::{Diary, Entry};
use crate::scenario::brief::Doorstep;
use crate::scenario::journey::{Goal, Journey};
use crate::transit::network::{Network, StationId};

#[derive(Clone, Debug, Hash)]
pub(super) struct Travel {
    journey: Arc<Journey>,
    seed: Seed,
    friends: u8,
    /// The level has built the first station already. It is kept only until the party sets out.
    first: Option<Arc<Leg>>,
    /// The station that the party is in, or has boarded at.
    here: StationId,
    /// How many times it has come into one.
    stations_entered: usize,
    way: Wayfinder,
    fares: Fares,
    queue: Queue,
    aboard: Option<Aboard>,
    /// The exit that the party stands outside.
    outdoors: Option<Pos>,
    /// What has been found wrong in this station.
    found: Vec<Hindrance>,
    /// A gate has kept the party in for want of the fare.
    is_held_back: bool,
    /// It has been played from its beginning, and not taken up from a save.
    pub is_fresh: bool,
    /// How many steps the party had taken when it last came back from a wrong street.
    pub turned_back_at: Option<u32>,
    pub diary: Diary,
    milestone: u64,
}

impl Travel {
    /// The party at its first station. A walk to the first train is not played.
    pub fn begin(plan: &Plan, content: &Content) -> Option<(Self, Station)> {
        let journey = plan.level.journey.as_ref()?;
        let mut travel = Self::new(journey, plan.seed, plan, content);
        let first = match travel.next_step() {
            Step::Walk(station) if station != travel.goal().station => station,
            _ => journey.from,
        };
        let station = match journey.brief.as_ref().map_or(Doorstep::Street, |it| it.doorstep) {
            Doorstep::Street => {
                travel.walk_in(first, journey.entrance.as_deref(), journey.starts, content)?
            }
            doorstep => travel.begin_on_a_platform(doorstep, content)?,
        };
        travel.is_fresh = true;
        travel.write(&station, Entry::SetOut { station: travel.name(content) });
        Some((travel, station))
    }

    fn new(journey: &Arc<Journey>, seed: Seed, plan: &Plan, content: &Content) -> Self {
        Self {
            journey: Arc::clone(journey),
            seed,
            friends: plan.friends,
            first: plan.level.legs().first().cloned(),
            here: journey.from,
            stations_entered: 0,
            way: Wayfinder::new(Arc::clone(journey), content.into()),
            fares: Fares::default(),
            queue: Queue::default(),
            aboard: None,
            outdoors: None,
            found: Vec::new(),
            is_held_back: false,
            is_fresh: false,
            turned_back_at: None,
            milestone: 0,
            diary: Diary::new(journey.goals.iter().map(|goal| goal.id.clone())),
        }
    }

    pub fn next_step(&self) -> Step<'_> {
        self.way.next_step(self.here)
    }

    pub fn goal(&self) -> &Goal {
        self.way.goal()
    }

    pub fn has_ridden_to_the_goal(&self) -> bool {
        let mut entries = self.diary.entries.iter();
        self.is_at_the_goal() && entries.any(|(_, entry)| matches!(entry, Entry::GotOff { .. }))
    }

    /// The party got off where it should, and has another train to take.
    pub fn has_come_to_change(&self) -> bool {
        let last_ride = self.diary.entries.iter().rev().find_map(|(_, entry)| match entry {
            Entry::GotOff { right, .. } => Some(*right),
            _ => None,
        });
        last_ride == Some(true) && matches!(self.next_step(), Step::Ride(_))
    }

    pub fn stations_entered(&self) -> usize {
        self.stations_entered
    }

    /// Whether something that must not be lost has happened since this was last asked.
    pub fn reaches_a_milestone(&mut self, wallet: &Wallet) -> bool {
        let stop = self.aboard.as_ref().map(|aboard| aboard.stop);
        let progress = (self.stations_entered, self.way.goal, self.diary.entries.len());
        let milestone = stable_hash(&(wallet, stop, progress, self.is_inside()));
        std::mem::replace(&mut self.milestone, milestone) != milestone
    }

    pub fn is_inside(&self) -> bool {
        self.fares.inside().is_some()
    }

    /// The next train leaves from behind other gates than those that the party is inside.
    pub fn has_gates_to_leave(&self, network: &Network) -> bool {
        let (Step::Ride(ride), Some(inside)) = (self.next_step(), self.fares.inside()) else {
            return false;
        };
        !network.share_gates(inside, network[ride.train.line()].company)
    }

    pub fn outdoors<'a>(&self, leg: &'a Leg) -> Option<&'a StreetExit> {
        leg.exit_at(self.outdoors?)
    }

    /// `place` says where in the station the party comes to stand, and which way it faces.
    fn enter(
        &mut self,
        id: StationId,
        time: TimeOfDay,
        place: impl FnOnce(&Leg) -> (Pos, Direction),
        content: &Content,
    ) -> Option<Station> {
        let leg = match self.first.take().filter(|first| first.id == Some(id)) {
            Some(first) => Arc::new(Leg { destination: first.station, ..Leg::clone(&first) }),
            None => content.station_on(&self.journey, id).ok()?,
        };
        let leg = stations::as_it_is(leg, &self.journey, time);
        let seed = self.seed.derive(("station", id));
        let timetable =
            Timetable::by_the_clock(&leg, time, seed.rng("timetable"), &content.network);
        let (at, facing) = place(&leg);
        let mut station = Station::new(leg, seed, self.friends, content.world());
        station.timetable = timetable;
        station.walker.put(&station.leg, at, facing);
        self.here = id;
        self.stations_entered += 1;
        self.found.clear();
        (self.aboard, self.outdoors, self.is_held_back) = (None, None, false);
        Some(station)
    }

    fn begin_on_a_platform(&mut self, doorstep: Doorstep, content: &Content) -> Option<Station> {
        let mut station = self.walk_in(self.journey.from, None, self.journey.starts, content)?;
        let platform = match doorstep {
            Doorstep::Off(line) => station.leg.platforms.iter().find(|it| it.train.line() == line),
            Doorstep::Street | Doorstep::Platform => self.signed_platform(&station.leg),
        }?;
        let (edge, line) = (platform.edge, platform.train.line());
        station.walker.put(&station.leg, edge.middle(), edge.rails.opposite());
        station.step_into_plain_sight(self.friends, matches!(doorstep, Doorstep::Off(_)));
        self.fares.board(line, self.here, &Wallet::new(Yen::ZERO, Vec::new()), content.into());
        Some(station)
    }

    fn walk_in(
        &mut self,
        id: StationId,
        entrance: Option<&str>,
        time: TimeOfDay,
        content: &Content,
    ) -> Option<Station> {
        let pavement = |leg: &Leg| {
            let exit = entrance.and_then(|sign| leg.exit(sign));
            (exit.map_or(leg.start, |exit| exit.pavement), Direction::default())
        };
        self.enter(id, time, pavement, content)
    }

    /// Nothing for a step that stays on one side of the gates.
    pub fn cross(
        &mut self,
        (from, direction, to): (Pos, Direction, Pos),
        leg: &Leg,
        wallet: &mut Wallet,
        content: &Content,
        happenings: &mut Vec<Happening>,
    ) -> Option<Result<(), Refusal>> {
        let into = match (leg.map[from], leg.map[to]) {
            (_, Tile::Gate) => leg.paid[to.beside(direction)],
            (Tile::Gate, _) => leg.paid[to],
            _ => return None,
        };
        let stays = match (self.fares.inside(), into) {
            (Some(now), Some(then)) => content.network.share_gates(now, then),
            (now, then) => now == then,
        };
        if stays {
            return None;
        }
        let answer = self.fares.cross(into, self.here, wallet, content.into(), happenings);
        self.is_held_back = matches!(answer, Err(Refusal::FareShort { .. }));
        Some(answer)
    }

    pub fn hear(&mut self, happening: Happening, station: &Station, content: &Content) {
        match (happening, &self.aboard) {
            (Happening::WentAstray(mistake), Some(aboard)) => {
                self.go_astray(mistake, aboard.course.bearing.wanted, station, content);
            }
            (Happening::Hindered(hindrance), _) => self.write(station, Entry::Hindered(hindrance)),
            (Happening::RefusedAtGate(Refusal::FareShort { by }), _) => {
                self.write(station, Entry::ShortOfTheFare { by });
            }
            (Happening::Answered | Happening::AskedForAHint, _) => self.diary.count_a_question(),
            _ => {}
        }
    }

    fn go_astray(
        &mut self,
        mistake: Mistake,
        wanted: WordId,
        station: &Station,
        content: &Content,
    ) {
        let wanted = content.dictionary[wanted].ja.clone();
        self.write(station, Entry::WentAstray { mistake, wanted });
    }

    fn write(&mut self, station: &Station, entry: Entry) {
        self.diary.write(time(station), entry);
    }

    /// Of the station that the party is in.
    fn name(&self, content: &Content) -> String {
        content.dictionary[content.network[self.here].name].ja.clone()
    }
}

fn time(station: &Station) -> TimeOfDay {
    station.timetable.time_of_day().unwrap_or_default()
}
