//! The party's money during a run. Every yen is either here or counted as spent.

use crate::base::units::Yen;
use crate::language::WordId;

/// Somewhere to pay from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purse {
    Cash,
    /// The leader's card is number 0; where friends have their own, theirs follow in order.
    Card(u8),
}

impl Purse {
    pub(crate) const OWN_CARD: Self = Self::Card(0);
}

/// Paper tickets for everyone who needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket {
    pub to: WordId,
    pub paid: Yen,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wallet {
    cash: Yen,
    cards: Vec<Yen>,
    ticket: Option<Ticket>,
    spent: Yen,
    borrowed: Yen,
}

impl Wallet {
    pub(crate) fn new(cash: Yen, cards: Vec<Yen>) -> Self {
        Self { cash, cards, ticket: None, spent: Yen::ZERO, borrowed: Yen::ZERO }
    }

    /// As it was in the middle of a journey.
    pub(crate) fn with_history(self, ticket: Option<Ticket>, spent: Yen, borrowed: Yen) -> Self {
        Self { ticket, spent, borrowed, ..self }
    }

    pub fn balance(&self, purse: Purse) -> Yen {
        match purse {
            Purse::Cash => self.cash,
            Purse::Card(card) => self.cards.get(usize::from(card)).copied().unwrap_or_default(),
        }
    }

    pub fn cards(&self) -> &[Yen] {
        &self.cards
    }

    pub fn purses(&self) -> impl Iterator<Item = Purse> + use<> {
        std::iter::once(Purse::Cash).chain((0..self.cards.len() as u8).map(Purse::Card))
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    pub fn total(&self) -> Yen {
        self.cash + self.cards.iter().copied().sum()
    }

    pub fn spent(&self) -> Yen {
        self.spent
    }

    /// What friends have lent, which is among the cash or has been spent.
    pub fn borrowed(&self) -> Yen {
        self.borrowed
    }

    /// Borrows whole notes until there is this much cash, and says how much that took.
    pub(crate) fn borrow_up_to(&mut self, cash: Yen) -> Option<Yen> {
        let loan = Yen((cash - self.cash).0.next_multiple_of(Yen::SMALLEST_NOTE.0));
        self.cash += loan;
        self.borrowed += loan;
        (loan > Yen::ZERO).then_some(loan)
    }

    /// Pays from the leader's card as far as it goes, and the rest in cash. Says what had to be
    /// borrowed for that.
    pub(crate) fn pay_somehow(&mut self, price: Yen) -> Option<Yen> {
        let by_card = price.min(self.balance(Purse::OWN_CARD));
        let loan = self.borrow_up_to(price - by_card);
        self.pay(Purse::OWN_CARD, by_card);
        self.pay(Purse::Cash, price - by_card);
        loan
    }

    /// Pays in cash what the tickets lack.
    pub(crate) fn add_to_ticket(&mut self, amount: Yen) {
        if let Some(ticket) = self.ticket
            && self.pay(Purse::Cash, amount)
        {
            self.ticket = Some(Ticket { paid: ticket.paid + amount, ..ticket });
        }
    }

    /// What must be put on the cards before each of them covers the fare.
    pub fn shortfall(&self, fare: Yen) -> Yen {
        self.cards.iter().map(|&card| fare - card).sum()
    }

    /// The most that new tickets may cost, with the old ones taken back.
    pub(crate) fn ticket_budget(&self) -> Yen {
        self.total() + self.ticket.map_or(Yen::ZERO, |ticket| ticket.paid)
    }

    /// Pays all of a price or none of it, and says which.
    pub(crate) fn pay(&mut self, purse: Purse, price: Yen) -> bool {
        let paid = self.take(purse, price);
        if paid {
            self.spent += price;
        }
        paid
    }

    /// Takes the fare from every card, or from none.
    pub(crate) fn pay_fare(&mut self, fare: Yen) -> bool {
        self.shortfall(fare) == Yen::ZERO
            && (0..self.cards.len() as u8).all(|card| self.pay(Purse::Card(card), fare))
    }

    pub(crate) fn top_up(&mut self, card: u8, amount: Yen) -> bool {
        let possible = usize::from(card) < self.cards.len() && self.take(Purse::Cash, amount);
        if possible {
            self.cards[usize::from(card)] += amount;
        }
        possible
    }

    /// Takes the old tickets back, then pays from one purse as far as it goes and from the others
    /// after it, as real machines let you combine a card and coins.
    pub(crate) fn buy_ticket(&mut self, ticket: Ticket, first: Purse) -> bool {
        if ticket.paid > self.ticket_budget() {
            return false;
        }
        if let Some(old) = self.ticket.replace(ticket) {
            self.cash += old.paid;
            self.spent = self.spent - old.paid;
        }
        let mut owed = ticket.paid;
        for purse in std::iter::once(first).chain(self.purses()) {
            let part = owed.min(self.balance(purse));
            self.pay(purse, part);
            owed = owed - part;
        }
        true
    }

    /// The journey that the tickets were for has been made.
    pub(crate) fn use_ticket(&mut self) {
        self.ticket = None;
    }

    fn take(&mut self, purse: Purse, amount: Yen) -> bool {
        let balance = match purse {
            Purse::Cash => Some(&mut self.cash),
            Purse::Card(card) => self.cards.get_mut(usize::from(card)),
        };
        balance
            .and_then(|balance| balance.after_paying(amount).map(|left| *balance = left))
            .is_some()
    }
}
