//! Following a journey's directions through one station, and the ride from it.

mod card;
mod eyes;
mod hunch;
mod notes;
mod platform;
mod pointer;
mod riding;
mod search;
mod walking;

use std::collections::BTreeSet;

use card::{Aim, Card, Exit};
use eyes::{Eyes, Fit};
use hunch::Hunch;
use notes::{Mischief, Notes};
use platform::Waiting;
use sim::Keys;
use sim::input::Action;
use sim::rng::Seed;
use sim::run::{About, Step, WaitKind};
use sim::station::{Fixture, Pos, Size, Tile, Track};
use sim::units::{Percent, Ticks};

use super::Truth;
use super::atlas::Atlas;
use super::attention::Attention;
use super::feet::Feet;
use super::sight::Sight;
use crate::Player;

/// How often the stray takes a ride's chance to go wrong. The exit is its last.
const STRAYS_BY_TRAIN: Percent = Percent(50);
const DOUBTS_A_PLATFORM: Percent = Percent(70);

#[derive(Clone, Debug)]
pub struct Wayfarer {
    player: Player,
    eyes: Eyes,
    seed: Seed,
    feet: Feet,
    card: Card,
    hunch: Hunch,
    notes: Notes,
    /// The pages that have been read where the party stands, and for how long it has stood.
    reading: (BTreeSet<usize>, Ticks),
    waiting: Waiting,
    /// Those that would not let the party in, and count as wall.
    shut_gates: Vec<Pos>,
    /// The train has turned out to be a wrong one.
    is_astray: bool,
    has_left_early: bool,
    is_led: bool,
    /// The stations and tracks that wrong trains have left from.
    regrets: BTreeSet<(String, Track)>,
    /// The goal of the errand, and whether the party has gone wrong on its way there.
    errand: (String, bool),
}

impl Wayfarer {
    pub fn new(player: Player, truth: Option<Truth>, seed: Seed) -> Self {
        let eyes = Eyes::of(player);
        let atlas = match truth {
            Some(truth) => Atlas::complete(&truth.run.leg().map),
            None => Atlas::blank(Size::default()),
        };
        Self {
            player,
            eyes,
            seed,
            feet: Feet::new(atlas),
            card: Card::default(),
            hunch: Hunch::default(),
            notes: Notes::new(Aim::Unknown, None, eyes, seed),
            reading: Default::default(),
            waiting: Waiting::default(),
            shut_gates: Vec::new(),
            is_astray: false,
            has_left_early: false,
            is_led: false,
            regrets: BTreeSet::new(),
            errand: Default::default(),
        }
    }

    pub fn in_the_next_station(self, truth: Option<Truth>, seed: Seed) -> Self {
        let (goal, has_gone_wrong) = self.errand;
        Self {
            errand: (goal, has_gone_wrong || self.has_left_early),
            regrets: self.regrets,
            ..Self::new(self.player, truth, seed)
        }
    }

    pub fn sit_out(&mut self, wait: WaitKind) -> Keys {
        let was_meant = self.notes.mischief.is_none() && self.notes.aim == self.aim();
        if wait == WaitKind::WrongStreet && was_meant {
            self.hunch.rule_out();
        }
        self.errand.1 |= wait == WaitKind::WrongStreet;
        self.waiting = Waiting::default();
        Keys::NONE
    }

    pub fn find_the_way(
        &mut self,
        sight: &Sight,
        truth: Option<Truth>,
        attention: &Attention,
    ) -> Keys {
        if sight.shows_a_map() {
            return attention.tap_for(Action::Map);
        }
        self.read_the_card(sight, truth);
        match truth {
            Some(truth) => self.be_told(truth),
            None => self.take_in(sight),
        }
        if sight.is_on_stairs() {
            return Keys::NONE;
        }
        if let Some(keys) = self.follow_a_friend(sight, attention) {
            return keys;
        }
        let underfoot = self.feet.atlas.map[sight.leader];
        match self.notes.wanted_track() {
            Some(track) if underfoot == Tile::Platform(track) && self.card.errand.is_none() => {
                self.feet.plan = None;
                self.wait_on(track, sight, truth, attention)
            }
            _ => {
                self.waiting = Waiting::default();
                self.walk(sight, attention)
            }
        }
    }

    /// Nothing unless a friend points. Where they stop pointing is the platform or the exit.
    fn follow_a_friend(&mut self, sight: &Sight, attention: &Attention) -> Option<Keys> {
        let way = sight.pointed_way.filter(|_| self.notes.mischief.is_none());
        if std::mem::replace(&mut self.is_led, way.is_some()) && way.is_none() {
            self.start_afresh();
            if let Tile::Platform(track) = self.feet.atlas.map[sight.leader] {
                self.notes.settle(track, Fit::Yes);
            }
            let exit = self.feet.facing(sight.leader, Fixture::Exit);
            self.notes.exits.extend(exit.map(|side| (sight.leader.beside(side), Fit::Yes)));
        }
        way.map(|side| self.step(side, sight, attention))
    }

    /// The card's, with a riddle answered as far as it can be.
    fn aim(&self) -> Aim {
        match (&self.card.aim, &self.hunch.exit) {
            (Aim::Puzzle, Some(sign)) => Aim::Exit(Exit { sign: sign.clone(), english: None }),
            (aim, _) => aim.clone(),
        }
    }

    fn read_the_card(&mut self, sight: &Sight, truth: Option<Truth>) {
        let errand = self.card.errand;
        self.card.read(sight);
        match (truth.and_then(|it| it.run.directions()), sight.solution_about(About::Exit)) {
            (Some(Step::Leave(sign)), _) => self.hunch.exit = sign.map(String::from),
            (_, Some(clue)) => self.hunch.consider(clue, sight, self.seed),
            _ => {}
        }
        if self.errand.0 != sight.hud.destination.name {
            self.errand = (sight.hud.destination.name.into(), false);
        }
        if self.aim() != self.notes.aim || self.mischief() != self.notes.mischief {
            self.start_afresh();
            self.doubt_platforms(sight);
        }
        if self.card.errand != errand {
            self.open_the_gates();
        }
    }

    fn mischief(&self) -> Option<Mischief> {
        if self.player != Player::Stray || self.errand.1 {
            return None;
        }
        let mut rng = self.seed.rng("mischief");
        match self.aim() {
            Aim::Train(_) if rng.chance(STRAYS_BY_TRAIN) => {
                rng.pick(&[Mischief::Way, Mischief::Train]).copied()
            }
            Aim::Exit(_) => Some(Mischief::Exit),
            _ => None,
        }
    }

    /// With nowhere left to try, something must have been misread, so everything is read again.
    fn start_afresh(&mut self) {
        self.notes = Notes::new(self.aim(), self.mischief(), self.eyes, self.seed);
        self.open_the_gates();
    }

    /// One who cannot read which way a platform's trains go must not keep to the one that it came by,
    /// or to one that has led it astray. It may have been only the train, so they are not ruled out.
    fn doubt_platforms(&mut self, sight: &Sight) {
        if self.eyes.tell_shapes && self.eyes.choose_trains {
            return;
        }
        let came_by = match sight.tile(sight.leader) {
            Some(Tile::Platform(track)) => Some(track),
            _ => None,
        };
        let regrets = self.regrets.iter().filter(|(station, _)| station == sight.hud.station);
        let mut rng = self.seed.rng("doubt");
        for track in regrets.map(|&(_, track)| track).chain(came_by) {
            if !self.notes.has_judged(track) && rng.chance(DOUBTS_A_PLATFORM) {
                self.notes.settle(track, Fit::No);
            }
        }
    }

    fn open_the_gates(&mut self) {
        for gate in self.shut_gates.drain(..) {
            self.feet.atlas.map[gate] = Tile::Gate;
        }
        self.feet.plan = None;
    }

    fn be_told(&mut self, Truth { run, .. }: Truth) {
        if let Some(track) = run.track_to_take().filter(|&it| !self.notes.has_judged(it)) {
            self.notes.settle(track, Fit::Yes);
        }
        if let Some(Step::Leave(Some(sign))) = run.directions() {
            self.notes.exits.extend(run.leg().exit(sign).map(|exit| (exit.at, Fit::Yes)));
        }
    }

    fn take_in(&mut self, sight: &Sight) {
        self.feet.atlas.make_room(sight);
        self.feet.look_around(sight);
        self.feet.has_news |= self.notes.look_up(sight);
        if let Some(board) = sight.reading.filter(|page| page.is_board) {
            self.notes.read_page(board, sight.leader);
        }
    }
}
