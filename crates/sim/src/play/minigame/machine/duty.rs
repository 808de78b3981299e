//! What a machine is there for on a journey: selling tickets by fare, or putting a short fare right.

use super::{Fare, Machine, MachineSetup, Page, TicketSetup};
use crate::base::edition::Edition;
use crate::base::order::Order;
use crate::base::rng::Seed;
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::WordId;
use crate::play::wallet::Wallet;

#[derive(Clone, Debug, Hash)]
pub(crate) enum Duty {
    /// Its buttons are prices, and a map gives the price to each station.
    ByFare { from: WordId, map: Vec<Fare>, wanted: Option<Fare> },
    /// `ticket` is what the party's tickets lack, if it did not come in by card.
    Adjusting { ticket: Option<Yen> },
}

impl Machine {
    /// `fare` is what each card must hold.
    pub fn for_duty(duty: Duty, fare: Yen, seed: Seed, content: &Content, wallet: &Wallet) -> Self {
        let setup = MachineSetup {
            seed,
            fare,
            tickets: None,
            trains: Vec::new(),
            line_board: false,
            friends: 0,
        };
        let mut machine = Self::new(setup, Edition::LATEST, content, wallet);
        let words = &content.minigames.words;
        match &duty {
            Duty::ByFare { wanted: None, .. } => {}
            Duty::ByFare { from, map, wanted: Some(wanted) } => {
                let count = wallet.cards().len() as u8;
                machine.tickets = Some(TicketSetup { destination: wanted.to, count, seats: false });
                machine.fares = map.iter().map(|fare| Fare { to: *from, ..*fare }).collect();
                machine.fares.order_by(|fare| fare.price);
                machine.fares.dedup();
                machine.offer(words.ticket, |other| other != words.top_up);
            }
            Duty::Adjusting { ticket: None } => {
                machine.offer(words.adjust, |other| other != words.top_up);
            }
            Duty::Adjusting { ticket: Some(_) } => {
                machine.card_fare = Yen::ZERO;
                machine.offer(words.adjust, |other| other == words.top_up);
            }
        }
        Self { duty: Some(duty), ..machine }
    }

    /// Puts a service in the place of another.
    fn offer(&mut self, service: WordId, may_go: impl Fn(WordId) -> bool) {
        if let Some(button) = self.services.iter_mut().rfind(|other| may_go(**other)) {
            *button = service;
        }
    }

    /// What the tickets in hand lack.
    pub(super) fn lacking_on_tickets(&self) -> Option<Yen> {
        match self.duty {
            Some(Duty::Adjusting { ticket }) => ticket,
            _ => None,
        }
    }

    /// Asks for exactly what is lacking.
    pub(super) fn open_adjustment(&mut self, wallet: &Wallet) {
        let mut cards = (0..).zip(wallet.cards());
        let short = cards.find(|&(_, &balance)| balance < self.card_fare);
        let on_a_card = short.map(|(card, &balance)| (card, self.card_fare - balance));
        if let Some((card, amount)) = self.lacking_on_tickets().map(|it| (0, it)).or(on_a_card) {
            self.open(Page::Feeding { card, amount, fed: Ticks::ZERO });
        }
    }

    pub(super) fn fare_map(&self) -> Option<&[Fare]> {
        match &self.duty {
            Some(Duty::ByFare { map, .. }) => Some(map),
            _ => None,
        }
    }
}
