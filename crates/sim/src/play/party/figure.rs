//! Who is who.

use crate::base::text::Text;
use crate::play::context::Viewing;
use crate::profile::kit::Outfit;
use crate::scenario::cast::{Actor, GuestId};
use crate::scenario::friend::{Friend, FriendId};

/// Anyone who can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure<'a> {
    Leader(&'a Outfit),
    Friend(&'a Friend),
    /// Any number; it picks the looks.
    Commuter(u8),
    Staff,
    /// By the name of their sprite.
    Guest(&'a str),
}

impl<'a> Figure<'a> {
    /// Who plays a part, and their name.
    pub(crate) fn with_name(actor: Actor, cx: Viewing<'a>) -> (Self, &'a str) {
        let other = match actor {
            Actor::Leader => None,
            Actor::Friend(FriendId(friend)) => {
                let friend = cx.content.friends.get(usize::from(friend));
                friend.map(|it| (Self::Friend(it), it.name.as_str()))
            }
            Actor::Guest(GuestId(guest)) => {
                let guest = cx.content.week.guests.get(guest);
                guest.map(|it| (Self::Guest(&it.id), it.name.get(cx.lang()).as_str()))
            }
        };
        other.unwrap_or_else(|| (Self::Leader(cx.save.kit.outfit()), cx.say(Text::TalkYou)))
    }

    pub(crate) fn of(actor: Actor, cx: Viewing<'a>) -> Self {
        Self::with_name(actor, cx).0
    }

    /// Those of [`Actor::party`].
    pub(crate) fn party(friends: u8, absent: Option<FriendId>, cx: Viewing<'a>) -> Vec<Self> {
        Actor::party(friends, absent).map(|actor| Self::of(actor, cx)).collect()
    }
}
