//! The party and its purses, as the minigames show them.

use crate::base::text::Text;
use crate::base::units::Yen;
use crate::play::context::Viewing;
use crate::play::party::Figure;
use crate::play::wallet::{Purse, Wallet};
use crate::scenario::cast::Actor;
use crate::scenario::friend::FriendId;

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

/// Travellers are numbered as their cards are: the leader is 0.
fn actor(traveller: u8) -> Actor {
    traveller.checked_sub(1).map(FriendId).map_or(Actor::Leader, Actor::Friend)
}

pub(super) fn figure(cx: Viewing<'_>, traveller: u8) -> Figure<'_> {
    Figure::of(actor(traveller), cx)
}

pub(super) fn name(cx: Viewing<'_>, traveller: u8) -> &str {
    Figure::with_name(actor(traveller), cx).1
}
