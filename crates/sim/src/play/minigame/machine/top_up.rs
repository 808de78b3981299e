//! The sums that a card can be topped up by, and the money that goes into the slot.

use crate::base::units::Yen;
use crate::content::Content;
use crate::play::wallet::{Purse, Wallet};

/// Japan's notes and its largest coin. Anything less goes in as one handful.
const NOTES: [u32; 4] = [10_000, 5_000, 1_000, 500];

/// The most that can go on a card without leaving too little cash to get the others through.
pub(super) fn limit(card: u8, fare: Yen, wallet: &Wallet) -> Yen {
    let others = wallet.shortfall(fare) - (fare - wallet.balance(Purse::Card(card)));
    wallet.balance(Purse::Cash) - others
}

/// The round sums, and what the card lacks where none of them is both enough and within the limit.
pub(super) fn amounts(card: u8, fare: Yen, wallet: &Wallet, content: &Content) -> Vec<Yen> {
    let mut amounts = content.minigames.machine.amounts.clone();
    let short = fare - wallet.balance(Purse::Card(card));
    let useful = short..=limit(card, fare, wallet);
    if short > Yen::ZERO && !amounts.iter().any(|amount| useful.contains(amount)) {
        amounts.pop();
        amounts.push(short);
        amounts.sort();
        amounts.dedup();
    }
    amounts
}

/// An amount as it is fed in, the largest note first.
pub(super) fn notes(mut amount: Yen) -> impl Iterator<Item = Yen> {
    std::iter::from_fn(move || {
        let note = NOTES.into_iter().map(Yen).find(|&note| note <= amount).unwrap_or(amount);
        amount = amount - note;
        (note > Yen::ZERO).then_some(note)
    })
}
