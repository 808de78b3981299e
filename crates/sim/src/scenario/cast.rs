//! Everyone who can have a line, in the friends' talk or in a skit.

use serde::Deserialize;

use super::friend::{Friend, FriendId};
use crate::base::text::Localised;

/// What the files call the leader.
pub(super) const LEADER: &str = "you";

/// Someone who is met on the way.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    /// The name of their sprite.
    pub id: String,
    pub name: Localised,
}

/// A place in the list of guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuestId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    Leader,
    Friend(FriendId),
    Guest(GuestId),
}

impl Actor {
    /// The leader, and then those of so many friends who are there, in the order that they walk in.
    pub(crate) fn party(friends: u8, absent: Option<FriendId>) -> impl Iterator<Item = Self> {
        let friends = (0..friends).map(FriendId).filter(move |&friend| Some(friend) != absent);
        std::iter::once(Self::Leader).chain(friends.map(Self::Friend))
    }

    /// Whom a file means by this id.
    pub(super) fn named(id: &str, friends: &[Friend], guests: &[Guest]) -> Option<Self> {
        if id == LEADER {
            return Some(Self::Leader);
        }
        let guest = guests.iter().position(|guest| guest.id == id).map(GuestId);
        let mut friends = (0..=u8::MAX).map(FriendId).zip(friends);
        let friend = friends.find(|(_, friend)| friend.id == id).map(|(friend, _)| friend);
        guest.map(Self::Guest).or(friend.map(Self::Friend))
    }

    pub(crate) fn friend(self) -> Option<FriendId> {
        match self {
            Self::Friend(friend) => Some(friend),
            Self::Leader | Self::Guest(_) => None,
        }
    }
}
