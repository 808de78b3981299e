//! The friends who follow you, and what they need.

mod figure;
mod member;

pub use figure::Figure;
pub(crate) use member::Member;
pub use member::{FriendView, Need};

use crate::base::rng::Rng;
use crate::base::tuning;
use crate::base::units::{Percent, Ticks};
use crate::content::Content;
use crate::profile::kit::Effects;
use crate::scenario::cast::Actor;
use crate::scenario::friend::{Friend, FriendId, Gender};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Party {
    members: Vec<Member>,
    next_event: Ticks,
    /// The next event is sure to be a need, so that a tip can explain it.
    lesson_due: bool,
    went_hungry: bool,
    rng: Rng,
    /// One who has gone off alone.
    pub absent: Option<FriendId>,
}

impl Party {
    pub fn new(friends: u8, lesson_due: bool, mut rng: Rng, tuning: &tuning::Party) -> Self {
        let members = (0..friends).map(|_| Member::new(&mut rng, tuning)).collect();
        let mut party = Self {
            members,
            next_event: Ticks::ZERO,
            lesson_due,
            went_hungry: false,
            rng,
            absent: None,
        };
        party.next_event = party.event_interval(tuning);
        party
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The leader and the friends who are there, in the order that they walk in.
    pub fn actors(&self) -> impl Iterator<Item = Actor> + use<> {
        Actor::party(self.size(), self.absent)
    }

    /// Those who are there.
    pub fn friends(&self) -> impl Iterator<Item = FriendId> + use<> {
        self.actors().filter_map(Actor::friend)
    }

    pub fn member(&self, FriendId(friend): FriendId) -> Option<&Member> {
        self.members.get(usize::from(friend))
    }

    /// Each of [`Self::friends`]: how they are, and who.
    pub fn present<'a>(
        &self,
        friends: &'a [Friend],
    ) -> impl Iterator<Item = (&Member, &'a Friend)> {
        self.friends().filter_map(|id| self.member(id).zip(friends.get(usize::from(id.0))))
    }

    pub fn size(&self) -> u8 {
        self.members.len() as u8
    }

    pub fn has_a_man(&self, content: &Content) -> bool {
        self.present(&content.friends).any(|(_, friend)| friend.gender == Gender::Man)
    }

    pub fn went_hungry(&self) -> bool {
        self.went_hungry
    }

    /// Lets a tick pass, and tells of a need that arose in it.
    pub fn step(&mut self, effects: &Effects, tuning: &tuning::Party) -> Option<(FriendId, Need)> {
        if self.next_event.count_down() {
            self.next_event = self.event_interval(tuning);
            self.happen(effects.luck, tuning);
        }
        let (drain, mut arisen) = (member::Drain::new(effects, tuning), None);
        for (id, member) in (0..).map(FriendId).zip(&mut self.members) {
            arisen = member.step(drain, tuning).map(|need| (id, need)).or(arisen);
            self.went_hungry |= member.is_starving();
        }
        arisen
    }

    fn event_interval(&self, tuning: &tuning::Party) -> Ticks {
        Ticks(tuning.event_every.0 / u32::from(self.size().max(1)))
    }

    /// Every event draws the same numbers, so that what the player does changes no later one.
    fn happen(&mut self, luck: Percent, tuning: &tuning::Party) {
        let (who, need) =
            (self.rng.index(self.members.len()), Need::ALL[self.rng.index(Need::ALL.len())]);
        let serious = self.rng.chance(tuning.serious_event.lessened_by(luck));
        let (need, serious) = if std::mem::take(&mut self.lesson_due) {
            (Need::Drink, true)
        } else {
            (need, serious)
        };
        if let Some(member) = self.members.get_mut(who) {
            member.suffer(need, serious, tuning);
        }
    }

    pub fn speed(&self, tuning: &tuning::Party) -> Percent {
        let in_need = self.members.iter().filter(|member| member.need().is_some()).count();
        (Percent::FULL - tuning.slowed_per_need * in_need as u32).max(tuning.slowest)
    }

    /// How many have any of these needs.
    pub fn count(&self, needs: &[Need]) -> u32 {
        self.members.iter().filter(|member| member.has_any(needs)).count() as u32
    }

    pub fn first_with(&self, need: Need) -> Option<FriendId> {
        self.friends().find(|&id| self.member(id).is_some_and(|member| member.has_any(&[need])))
    }

    /// Fills these meters for everyone who has any of the needs.
    pub fn relieve(&mut self, needs: &[Need]) {
        self.members
            .iter_mut()
            .filter(|member| member.has_any(needs))
            .for_each(|member| member.fill(needs));
    }

    pub fn sulk(&mut self, FriendId(friend): FriendId, tuning: &tuning::Party) {
        if let Some(member) = self.members.get_mut(usize::from(friend)) {
            member.lose_everywhere(tuning.sulking_costs);
        }
    }

    /// The average of everyone's meters.
    pub fn wellbeing(&self) -> Percent {
        let meters = self.members.iter().flat_map(Member::meters);
        let (sum, most) =
            meters.fold((0, 0), |(sum, most), meter| (sum + meter.0, most + Percent::FULL.0));
        Percent::share(sum, most)
    }
}
