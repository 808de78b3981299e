//! Someone who knows the station and the trains, and plays a journey with the keys.

use std::collections::{BTreeMap, VecDeque};

use super::*;
use crate::base::input::Direction;
use crate::place::map::{Fixture, Tile, Track};
use crate::play::minigame::{ButtonView, MachineView, PageView, Purchase};
use crate::play::run::activity::Activity;
use crate::transit::network::Itinerary;

const LONGEST_JOURNEY: Ticks = Ticks::seconds(3_000);

pub(super) struct Traveller {
    pub bench: Bench,
    pub run: Run,
    pub happened: Vec<Happening>,
    pub report: Option<Report>,
    last_keys: Keys,
}

/// Somewhere to walk to.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Track(Track),
    Fixture(Fixture),
    Exit(Pos),
}

impl Traveller {
    pub fn new(journey: Journey) -> Self {
        Self::with(Bench::new(), journey, 1)
    }

    pub fn with(bench: Bench, journey: Journey, seed: u64) -> Self {
        let level = content().journey_level(journey).unwrap();
        Self::of(bench, Plan::new(level.into(), Seed(seed), Mode::Sign, Occasion::Trip))
    }

    pub fn of(mut bench: Bench, plan: Plan) -> Self {
        let run = Run::new(plan, &mut bench.tick(Keys::NONE));
        Self { bench, run, happened: Vec::new(), report: None, last_keys: Keys::NONE }
    }

    pub fn tick(&mut self, keys: Keys) {
        self.last_keys = keys;
        if let Some(Exit::Ended(report)) = self.run.step(&mut self.bench.tick(keys)) {
            self.report = Some(*report);
        }
        self.happened.extend(self.run.happenings());
    }

    pub fn view(&self) -> RunView<'_> {
        self.run.view(self.bench.viewing())
    }

    pub fn here(&self) -> &'static str {
        &content().dictionary[self.run.leg().station].ja
    }

    pub fn time(&self) -> TimeOfDay {
        self.run.station.timetable.time_of_day().unwrap()
    }

    pub fn has(&self, happening: Happening) -> bool {
        self.happened.contains(&happening)
    }

    pub fn can_board(&self) -> bool {
        self.run.station.open_train(&content().tuning.trains).is_some()
    }

    /// Queues for the train that the directions name, with no doors open there.
    pub fn queue_between_trains(&mut self) -> &mut Self {
        self.stand_at(self.run.track_to_take().unwrap());
        self.play(Self::hurry, |it| it.run.is_queueing(content()) && !it.can_board())
    }

    pub fn ride(&self) -> Option<&Ride> {
        match &self.run.activity {
            Activity::Playing(visit) if let Minigame::Ride(ride) = &visit.game => Some(ride),
            _ => None,
        }
    }

    /// Plays with these keys until something is so.
    pub fn play(
        &mut self,
        keys: impl Fn(&Self) -> Keys,
        done: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        for _ in 0..LONGEST_JOURNEY.0 {
            if done(self) {
                return self;
            }
            assert!(
                self.report.is_none(),
                "it ended first: {:#?}",
                self.report.as_ref().map(|it| &it.diary)
            );
            self.tick(keys(self));
        }
        let (at, name, bookmark) =
            (self.run.leader(), self.view().name(), &self.bench.save.travels);
        panic!(
            "stuck on the screen `{name}` at {at}: {}",
            serde_json::to_string(bookmark).unwrap()
        );
    }

    /// Follows the directions until something is so.
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        self.play(Self::keys, done)
    }

    pub fn until_it(&mut self, happens: Happening) -> &mut Self {
        self.until(|it| it.run.happenings().contains(&happens))
    }

    pub fn arrive(&mut self) -> Report {
        let report = self.until(|it| it.report.is_some()).report.clone().unwrap();
        assert_eq!(report.ending, Ending::Won);
        report
    }

    pub fn stand_at(&mut self, track: Track) -> &mut Self {
        let is_there = |it: &Self| {
            it.run.station.underfoot() == Tile::Platform(track)
                && !it.run.station.walker.is_walking()
        };
        self.play(|it| it.towards(Target::Track(track)).unwrap_or(Keys::NONE), is_there)
    }

    /// Boards the first such train at the platform that the directions name.
    pub fn take(&mut self, is_it: impl Fn(&Itinerary) -> bool) -> &mut Self {
        self.stand_at(self.run.track_to_take().unwrap());
        let is_in = |it: &Self| {
            let train = it.run.station.open_train(&content().tuning.trains);
            train.is_some_and(|(platform, train)| is_it(train.itinerary(platform)))
        };
        self.play(
            |it| if is_in(it) { it.tap(Key::Enter) } else { it.hurry() },
            |it| it.ride().is_some(),
        )
    }

    pub fn tap(&self, key: Key) -> Keys {
        if self.last_keys == Keys::NONE { key.into() } else { Keys::NONE }
    }

    /// What the directions call for now.
    pub fn keys(&self) -> Keys {
        match &self.run.activity {
            _ if self.run.is_stopped() => self.tap(Key::Esc),
            Activity::Walking => self.on_foot(),
            Activity::Waiting(_) => Keys::NONE,
            Activity::Playing(visit) => match &visit.game {
                Minigame::Ride(ride) => self.on_board(ride),
                Minigame::Machine(_) if self.run.errand(content()).is_some() => {
                    let Some(MinigameView::Machine(machine)) = self.view().minigame else {
                        return Keys::NONE;
                    };
                    self.at_a_machine(&machine)
                }
                _ => self.tap(Key::Esc),
            },
        }
    }

    fn on_foot(&self) -> Keys {
        let (run, leg) = (&self.run, self.run.leg());
        let target = match (run.errand(content()), run.directions().unwrap()) {
            (Some(Errand::AdjustFare), _) => Target::Fixture(Fixture::Adjuster),
            (Some(_), _) => Target::Fixture(Fixture::Machine),
            (None, Step::Ride(_)) => Target::Track(run.track_to_take().expect("a platform")),
            (None, Step::Leave(Some(sign))) => Target::Exit(leg.exit(sign).unwrap().at),
            (None, Step::Leave(None) | Step::Walk(_)) => Target::Fixture(Fixture::Exit),
        };
        self.towards(target).unwrap_or_else(|| match target {
            Target::Track(track) if !run.is_train_to_take(track, content()) => self.hurry(),
            Target::Track(_) if run.station.open_train(&content().tuning.trains).is_none() => {
                self.hurry()
            }
            _ => self.tap(Key::Enter),
        })
    }

    /// Queues at the edge, and waves on whatever is there.
    pub fn hurry(&self) -> Keys {
        let station = &self.run.station;
        let rails = station.platform().unwrap().edge.rails;
        let is_at_the_edge = !station.leg.map[self.run.leader().beside(rails)].is_walkable();
        if !is_at_the_edge || station.walker.facing() != rails {
            return if station.walker.is_walking() { Keys::NONE } else { arrow(rails).into() };
        }
        match station.open_train(&content().tuning.trains) {
            _ if !self.run.is_queueing(content()) => Keys::NONE,
            Some(_) => self.tap(Key::Right),
            None => Key::Right.into(),
        }
    }

    fn on_board(&self, ride: &Ride) -> Keys {
        let is_ours =
            matches!(self.run.directions(), Some(Step::Ride(it)) if it.to() == ride.call().station);
        match ride.phase() {
            RidePhase::Moving => Key::Right.into(),
            _ if is_ours || ride.is_astray() => self.tap(Key::Enter),
            _ if ride.is_rolling() => Key::Right.into(),
            _ => self.tap(Key::Right),
        }
    }

    fn at_a_machine(&self, machine: &MachineView) -> Keys {
        let Purchase::TopUp { button: wanted, .. } = machine.errand else { unreachable!() };
        match machine.page {
            PageView::Services => self.press(machine, |button| {
                matches!(button, ButtonView::Service(it) if content().dictionary[word(&it.ja)].en == wanted)
            }),
            PageView::Amounts => self.press(machine, |button| {
                matches!(button, ButtonView::Amount { possible: true, enough: true, .. })
            }),
            PageView::Feeding { .. } => Key::Enter.into(),
            _ => self.tap(Key::Esc),
        }
    }

    pub fn press(&self, machine: &MachineView, is_it: impl Fn(&ButtonView) -> bool) -> Keys {
        let wanted = machine.buttons.iter().position(|it| it.as_ref().is_some_and(&is_it)).unwrap();
        self.tap(match (wanted, machine.selected, machine.columns) {
            (wanted, at, _) if wanted == at => Key::Enter,
            (wanted, at, columns) if wanted / columns == at / columns => Key::Right,
            _ => Key::Down,
        })
    }

    /// The key for the next step. Nothing once the party is there, and faces it.
    pub fn towards(&self, target: Target) -> Option<Keys> {
        let (leg, walker) = (self.run.leg(), &self.run.station.walker);
        if walker.is_walking() {
            return Some(Keys::NONE);
        }
        let is_it = |at: Pos| match target {
            Target::Track(_) => false,
            Target::Fixture(fixture) => leg.map[at] == Tile::Fixture(fixture),
            Target::Exit(exit) => at == exit,
        };
        let is_there = |at: Pos| match target {
            Target::Track(track) => leg.map[at] == Tile::Platform(track),
            _ => at.around().into_iter().any(is_it),
        };
        if !is_there(walker.at()) {
            return Some(arrow(self.first_step(target, is_there)).into());
        }
        let side = Direction::ALL.into_iter().find(|&side| is_it(walker.at().beside(side)))?;
        (walker.facing() != side).then(|| arrow(side).into())
    }

    /// It goes in through no gates but those of the platform that it is making for.
    fn first_step(&self, target: Target, is_there: impl Fn(Pos) -> bool) -> Direction {
        let (leg, from) = (self.run.leg(), self.run.leader());
        let wanted = match target {
            Target::Track(track) => leg.paid[leg.platform(track).unwrap().edge.middle()],
            _ => None,
        };
        let stays_in = matches!(target, Target::Fixture(Fixture::Adjuster));
        let mut first = BTreeMap::from([(from, None)]);
        let mut edge = VecDeque::from([from]);
        while let Some(at) = edge.pop_front() {
            if is_there(at) {
                return first[&at].unwrap();
            }
            for direction in Direction::ALL {
                let Some(next) = leg.map.step(at, direction) else { continue };
                let leads_astray = |to: Pos| leg.paid[to].is_some() && leg.paid[to] != wanted;
                let is_barred = match (leg.map[at], leg.map[next]) {
                    (_, Tile::Gate) => stays_in || leads_astray(next.beside(direction)),
                    // Nor does it turn back in one, for a machine that is as near from behind.
                    (Tile::Gate, _) => !stays_in && leads_astray(next),
                    _ => false,
                };
                if !is_barred && !first.contains_key(&next) {
                    first.insert(next, first[&at].or(Some(direction)));
                    edge.push_back(next);
                }
            }
        }
        panic!("no way from {from} in {}", self.here());
    }
}

fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::Up,
        Direction::Down => Key::Down,
        Direction::Left => Key::Left,
        Direction::Right => Key::Right,
    }
}
