//! A station with the party in it: where they walk, what they have seen, the crowd and the trains.

mod agenda;
mod crowd;
mod fog;
mod walk;

use std::sync::Arc;

use crowd::Crowd;
pub(crate) use fog::{Fog, Patch};
pub(crate) use walk::Walker;

use crate::base::input::Direction;
use crate::base::rng::Seed;
use crate::base::tuning::Trains;
use crate::place::leg::{Leg, Platform, Service};
use crate::place::map::{Fixture, Pos, Tile, Track};
use crate::place::signage::Signage;
use crate::place::train::{Timetable, Train};
use crate::transit::world::World;

/// Trains further away than this many tiles are not heard, and their lamps are not seen.
const EARSHOT: i16 = 13;

/// A station and everything that moves in it.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Station {
    pub leg: Arc<Leg>,
    pub signage: Signage,
    pub timetable: Timetable,
    pub walker: Walker,
    pub crowd: Crowd,
    pub fog: Fog,
}

impl Station {
    pub fn new(leg: Arc<Leg>, seed: Seed, friends: u8, world: World) -> Self {
        Self {
            signage: Signage::new(&leg, world),
            timetable: Timetable::new(&leg, seed.rng("timetable")),
            walker: Walker::new(&leg, friends),
            crowd: Crowd::new(&leg, seed.rng("crowd"), &world.tuning.walking),
            fog: Fog::new(&leg.map),
            leg,
        }
    }

    /// The tile that the leader is on, or is stepping onto.
    pub fn underfoot(&self) -> Tile {
        self.leg.map[self.walker.at()]
    }

    /// The platform that the leader is on.
    pub fn platform(&self) -> Option<&Platform> {
        match self.underfoot() {
            Tile::Platform(track) => self.leg.platform(track),
            _ => None,
        }
    }

    /// The one that the leader is on, or those that they stand just behind, as among the benches.
    pub fn platforms_at_hand(&self) -> impl Iterator<Item = &Platform> {
        const ROWS: usize = 3;
        let towards = |way: Direction| {
            let rows =
                std::iter::successors(Some(self.walker.at()), move |at| Some(at.beside(way)));
            let tiles = rows.take(ROWS).map(|at| self.leg.map[at]);
            tiles.take_while(|&tile| tile != Tile::Wall).find_map(|tile| match tile {
                Tile::Platform(track) => self.leg.platform(track).filter(|it| it.edge.rails == way),
                _ => None,
            })
        };
        [Direction::Up, Direction::Down].into_iter().filter_map(towards)
    }

    /// Nothing in a station with only one floor.
    pub fn floor_name(&self) -> Option<&str> {
        let names = &self.leg.floor_names;
        names
            .get(usize::from(self.walker.at().floor))
            .filter(|_| names.len() > 1)
            .map(String::as_str)
    }

    pub fn fixture_towards(&self, direction: Direction) -> Option<Fixture> {
        match self.leg.map[self.walker.at().beside(direction)] {
            Tile::Fixture(fixture) => Some(fixture),
            _ => None,
        }
    }

    /// The train that the leader could board now.
    pub fn open_train(&self, tuning: &Trains) -> Option<(&Platform, Train)> {
        let platform = self.platform().filter(|platform| platform.service == Service::Running)?;
        let train = self.timetable.train(&self.leg, platform.track, tuning);
        train.doors_are_open().then_some((platform, train))
    }

    /// Moves the timetable on to when the doors of the train at this track have shut.
    pub fn let_train_go(&mut self, track: Track, tuning: &Trains) {
        let train = self.timetable.train(&self.leg, track, tuning);
        self.timetable.advance(train.countdown);
    }

    /// On a platform, anywhere.
    pub fn faces_the_rails(&self) -> bool {
        self.platform().is_some_and(|platform| platform.edge.rails == self.walker.facing())
    }

    pub fn is_beside(&self, tile: Tile) -> bool {
        self.walker.at().around().into_iter().any(|at| self.leg.map[at] == tile)
    }

    /// Puts a party that has just come to a platform where the nearest sign holds for it, and where it is
    /// least in the way of the boards. If it is done with trains, that may be back from the edge.
    pub fn step_into_plain_sight(&mut self, friends: u8, is_done_with_trains: bool) {
        /// So many pixels of a board are as bad as a step further off.
        const PIXELS_A_STEP: i32 = 30;
        /// The leader is drawn over a board's lettering, and the friends under it.
        const FRIENDS_TO_A_LEADER: i32 = 6;
        const ROWS: usize = 4;
        let Some(edge) = self.platform().map(|platform| platform.edge) else { return };
        let (here, map) = (self.walker.at(), &self.leg.map);
        let cost = |head: Pos| {
            let line = walk::line_behind(&self.leg, head, friends)?;
            let friends: i32 = line.map(|at| self.signage.pixels_over(at)).sum();
            let in_the_way = friends + FRIENDS_TO_A_LEADER * self.signage.pixels_over(head);
            let bother = (in_the_way / PIXELS_A_STEP).unsigned_abs() + head.steps_to(here);
            Some((self.is_misled_at(head), bother))
        };
        let is_free = |&at: &Pos| {
            map[at] == map[here]
                || (is_done_with_trains && matches!(map[at], Tile::Floor | Tile::Paving))
        };
        let inwards =
            std::iter::successors(Some(here), |at| Some(at.beside(edge.rails.opposite())));
        let rows = inwards.take_while(|&at| map[at] != Tile::Wall).take(ROWS);
        let along = |row: Pos| {
            (edge.west_end.x..edge.west_end.x + edge.length).map(move |x| Pos { x, ..row })
        };
        let places = rows.flat_map(along).filter(is_free).filter_map(|at| Some((cost(at)?, at)));
        if let Some((_, head)) = places.min() {
            self.walker.put(&self.leg, head, self.walker.facing());
        }
    }

    /// The nearest sign is beyond the stairs, so that its arrow to them points away from them here.
    fn is_misled_at(&self, at: Pos) -> bool {
        let spots = self.leg.signs.keys().filter(|spot| spot.floor == at.floor);
        spots.min_by_key(|spot| spot.steps_to(at)).is_some_and(|&spot| {
            let mut between = at.x.min(spot.x)..at.x.max(spot.x);
            between.any(|x| self.leg.map[Pos { x, ..spot }].is_stairs())
        })
    }

    pub fn is_near(&self, platform: &Platform) -> bool {
        let (leader, middle) = (self.walker.at(), platform.edge.middle());
        let beyond_the_end = (leader.x - middle.x).abs() - platform.edge.length / 2;
        leader.floor == middle.floor
            && beyond_the_end.max(0) + 2 * (leader.y - middle.y).abs() <= EARSHOT
    }
}
