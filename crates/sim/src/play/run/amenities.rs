//! Walking up to a vending machine, the lockers, a lift, the staff's window or a chart.

use super::activity::Activity;
use super::{Run, Step};
use crate::base::input::Direction;
use crate::content::Content;
use crate::place::leg::Street;
use crate::place::map::{Fixture, Pos, Tile};
use crate::play::happening::{Happening, Objection};
use crate::play::minigame::{
    Amenity, Bag, Chart, Drinks, Enquiry, Lift, Lockers, Minigame, Window,
};
use crate::play::party::Need;
use crate::profile::settings::Mode;

impl Run {
    pub(super) fn use_amenity(&mut self, fixture: Fixture, content: &Content) {
        let amenity = self.beside(fixture).and_then(|at| self.amenity(fixture, at, content));
        match amenity {
            Some(it) => self.activity = Activity::playing(Minigame::Amenity(Box::new(it))),
            None => self.happenings.push(Happening::Declined(Objection::NotInUse)),
        }
    }

    /// The one that the leader faces, if there are several.
    fn beside(&self, fixture: Fixture) -> Option<Pos> {
        let sides = std::iter::once(self.station.walker.facing()).chain(Direction::ALL);
        let mut around = sides.map(|side| self.leader().beside(side));
        around.find(|&at| self.station.leg.map[at] == Tile::Fixture(fixture))
    }

    fn amenity(&mut self, fixture: Fixture, at: Pos, content: &Content) -> Option<Amenity> {
        let (seed, leg) = (self.minigame_seeds.seed(), &self.station.leg);
        let friends: Vec<_> = self.party.friends().collect();
        match fixture {
            Fixture::Drinks => {
                let anyone = friends.get(seed.rng("customer").below(friends.len() as u32) as usize);
                let customer = self.party.first_with(Need::Drink).or(anyone.copied());
                Some(Amenity::Drinks(Drinks::new(seed, customer, content)))
            }
            Fixture::Lockers => Some(Amenity::Lockers(Lockers::new(
                seed,
                self.bag(content),
                friends.first().copied(),
            ))),
            Fixture::Lift => Lift::new(at, leg, seed, content).map(Amenity::Lift),
            Fixture::Staff if self.keeps_a_secret() => None,
            Fixture::Staff => {
                let window = Window::new(self.enquiry()?, [self.leader(), at], leg, content);
                Some(Amenity::Window(window))
            }
            Fixture::Chart => {
                let is_marked = self.plan.mode == Mode::List;
                Chart::new(&leg.charted_at(at), self.wanted_aloud(), is_marked).map(Amenity::Chart)
            }
            _ => None,
        }
    }

    fn enquiry(&self) -> Option<Enquiry<'_>> {
        let (leg, leader) = (&self.station.leg, self.leader());
        let sign = match self.directions()? {
            Step::Ride(ride) => {
                let platform = leg.platform(self.track_to_take()?)?;
                return Some(Enquiry::Train { to: ride.to(), kind: ride.train.kind()?, platform });
            }
            Step::Leave(sign) => sign,
            Step::Walk(_) => None,
        };
        let streets = leg.exits.iter().filter(|exit| exit.street != Street::Shinkansen);
        let nearest = streets.min_by_key(|exit| exit.at.x.abs_diff(leader.x));
        sign.and_then(|sign| leg.exit(sign)).or(nearest).map(Enquiry::Exit)
    }

    fn bag(&self, content: &Content) -> Bag {
        let left_at = self.travel.as_ref().and_then(|travel| travel.diary.bag_left_at.as_deref());
        match left_at.and_then(|name| content.dictionary.find(name).ok()) {
            Some(station) if station == self.station.leg.station => Bag::InThisStation,
            Some(station) => Bag::At(station),
            None => Bag::InHand,
        }
    }

    pub(super) fn note_the_bag(&mut self, is_left: bool, content: &Content) {
        let here = &content.dictionary[self.station.leg.station].ja;
        if let Some(travel) = &mut self.travel {
            travel.diary.bag_left_at = is_left.then(|| here.clone());
        }
    }

    pub(super) fn step_out_of_the_lift(&mut self, landing: Pos, content: &Content) {
        self.station.walker.put(&self.station.leg, landing, Direction::Down);
        super::pace::look_around(&mut self.station, &self.effects, &content.tuning.walking);
    }
}
