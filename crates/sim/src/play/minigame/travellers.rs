//! The party and its purses, as the minigames show them.

use crate::base::text::Text;
use crate::base::units::Yen;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::play::wallet::{Purse, Wallet};

/// The cash, or someone's card.
#[derive(Clone, Debug)]
pub struct PurseView<'a> {
    /// Nobody for the cash.
    pub owner: Option<Figure<'a>>,
    pub name: &'a str,
    pub balance: Yen,
    /// What it lacks to pay the price.
    pub short: Yen,
}

impl<'a> PurseView<'a> {
    pub(super) fn new(cx: Viewing<'a>, wallet: &Wallet, purse: Purse, price: Yen) -> Self {
        let (owner, name) = match purse {
            Purse::Cash => (None, cx.say(Text::MinigameCash)),
            Purse::Card(card) => (Some(figure(cx, card)), name(cx, card)),
        };
        let balance = wallet.balance(purse);
        Self { owner, name, balance, short: price - balance }
    }
}

/// The leader, and then the friends.
pub(super) fn party(cx: Viewing<'_>, friends: u8) -> Vec<Figure<'_>> {
    (0..=friends).map(|traveller| figure(cx, traveller)).collect()
}

/// Travellers are numbered as their cards are: the leader is 0.
pub(super) fn figure(cx: Viewing<'_>, traveller: u8) -> Figure<'_> {
    let friend = usize::from(traveller).checked_sub(1).and_then(|at| cx.content.friends.get(at));
    friend.map_or(Figure::Leader(cx.save.kit.outfit()), Figure::Friend)
}

pub(super) fn name(cx: Viewing<'_>, traveller: u8) -> &str {
    match figure(cx, traveller) {
        Figure::Friend(friend) => &friend.name,
        _ => cx.say(Text::MinigameYou),
    }
}
