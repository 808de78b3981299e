//! The ticket machine: topping up cards, buying tickets, and the line board above it.

mod duty;
mod fares;
mod line_board;
mod top_up;
mod view;

use std::collections::BTreeSet;

pub(crate) use duty::Duty;
pub(crate) use fares::Fare;
pub use line_board::LineRow;
pub use view::{ButtonView, MachineView, PageView, Purchase};

use super::seats::{Seating, Seats};
use super::{Outcome, Play, Progress};
use crate::base::edition::Edition;
use crate::base::event::Cue;
use crate::base::input::Key;
use crate::base::menu::Cursor;
use crate::base::rng::Seed;
use crate::base::units::{Ticks, Yen};
use crate::content::Content;
use crate::language::WordId;
use crate::play::happening::Happening;
use crate::play::wallet::{Purse, Ticket, Wallet};
use crate::scenario::friend::FriendId;
use crate::transit::network::Itinerary;

/// How many services the first page offers.
const SERVICES: usize = 6;

#[derive(Clone, Debug)]
pub struct MachineSetup {
    pub seed: Seed,
    /// For each traveller.
    pub fare: Yen,
    /// Nothing where the gates want cards.
    pub tickets: Option<TicketSetup>,
    /// The station's departures.
    pub trains: Vec<Itinerary>,
    pub line_board: bool,
    pub friends: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicketSetup {
    pub destination: WordId,
    pub count: u8,
    pub seats: bool,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Machine {
    /// Nothing in a level, where it sells tickets by their stations.
    duty: Option<Duty>,
    /// What each card must hold to pass the gate.
    card_fare: Yen,
    tickets: Option<TicketSetup>,
    services: Vec<WordId>,
    fares: Vec<Fare>,
    lines: Vec<Itinerary>,
    seats: Seats,
    /// The wrong buttons that have been pressed, and so explained.
    tried: BTreeSet<WordId>,
    /// The wallet as it was before the visit.
    brought: Wallet,
    page: Page,
    on_page: Ticks,
    cursor: Cursor,
    /// The last button that did not work, and the time since.
    refused: Option<(Button, Ticks)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Page {
    Services,
    Cards,
    Amounts { card: u8 },
    Feeding { card: u8, amount: Yen, fed: Ticks },
    ToppedUp { card: u8 },
    Fares,
    Payment { fare: Fare },
    Seats { fare: Fare, purse: Purse },
    Printing { fare: Fare, sulking: Option<Vec<FriendId>> },
    Lines { shown: Cursor },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Button {
    Service(WordId),
    Card(u8),
    Amount { card: u8, amount: Yen },
    Fare(Fare),
    Pay(Fare, Purse),
    Lines,
    Help,
}

impl Machine {
    pub fn new(setup: MachineSetup, edition: Edition, content: &Content, wallet: &Wallet) -> Self {
        let MachineSetup { seed, fare, tickets, trains, line_board, friends } = setup;
        let (words, mut rng) = (&content.minigames.words, seed.rng("machine"));
        let mut services = words.decoys.clone();
        services.retain(|&word| edition.has(content.dictionary[word].since));
        rng.shuffle(&mut services);
        services.splice(..0, tickets.map(|_| words.ticket).into_iter().chain([words.top_up]));
        services.truncate(SERVICES);
        rng.shuffle(&mut services);
        let right = tickets.map(|tickets| Fare { to: tickets.destination, price: fare });
        Self {
            duty: None,
            card_fare: if tickets.is_none() { fare } else { Yen::ZERO },
            tickets,
            services,
            fares: right
                .map_or(Vec::new(), |it| fares::board(it, &trains, edition, content, &mut rng)),
            lines: if line_board { line_board::lines(&trains) } else { Vec::new() },
            seats: Seats::new(seed, friends, content),
            tried: BTreeSet::new(),
            brought: wallet.clone(),
            page: Page::Services,
            on_page: Ticks::ZERO,
            cursor: Cursor::default(),
            refused: None,
        }
    }

    pub fn step(&mut self, play: &mut Play) -> Progress {
        self.on_page.tick();
        self.refused.iter_mut().for_each(|(_, since)| since.tick());
        match self.page {
            Page::ToppedUp { .. } | Page::Printing { .. } => return self.hand_over(play),
            _ if play.pad.back() => return self.go_back(play),
            Page::Feeding { card, amount, fed } => self.feed(card, amount, fed, play),
            Page::Seats { fare, purse } => match self.seats.step(play) {
                Seating::Going => {}
                Seating::Help => return Progress::Ask,
                Seating::Booked { sulking } => self.buy(fare, purse, Some(sulking), play),
            },
            Page::Lines { ref mut shown } if !play.pad.confirm() => {
                shown.row(self.lines.len(), play.pad, play.events);
            }
            _ => return self.choose(play),
        }
        Progress::Playing
    }

    /// The buttons of this page, in the order that the cursor takes them.
    fn buttons(&self, wallet: &Wallet, content: &Content) -> Vec<Button> {
        match self.page {
            Page::Services => {
                let lines = (!self.lines.is_empty()).then_some(Button::Lines);
                let services = self.services.iter().copied().map(Button::Service);
                services.chain([Button::Help]).chain(lines).collect()
            }
            Page::Cards => (0..wallet.cards().len() as u8).map(Button::Card).collect(),
            Page::Amounts { card } => (top_up::amounts(card, self.card_fare, wallet, content))
                .into_iter()
                .map(|amount| Button::Amount { card, amount })
                .collect(),
            Page::Fares => {
                self.fares.iter().copied().map(Button::Fare).chain([Button::Help]).collect()
            }
            Page::Payment { fare } => {
                vec![Button::Pay(fare, Purse::Cash), Button::Pay(fare, Purse::OWN_CARD)]
            }
            Page::Lines { .. } => vec![Button::Help],
            _ => Vec::new(),
        }
    }

    fn columns(&self) -> usize {
        match self.page {
            Page::Fares if self.duty.is_some() => self.fares.len().max(1),
            Page::Fares | Page::Payment { .. } => 2,
            Page::Cards => 4,
            _ => 3,
        }
    }

    fn choose(&mut self, play: &mut Play) -> Progress {
        let buttons = self.buttons(play.wallet, play.content);
        self.cursor.grid(buttons.len(), self.columns(), play.pad, play.events);
        let Some(&button) = buttons.get(self.cursor.index()).filter(|_| play.pad.confirm()) else {
            return Progress::Playing;
        };
        if !self.works(button, play.wallet, play.content) {
            self.refuse(button, play);
            return Progress::Playing;
        }
        play.events.sound(Cue::MachineButton);
        match button {
            Button::Help => return Progress::Ask,
            Button::Lines => self.open(Page::Lines { shown: Cursor::default() }),
            Button::Service(word) if word == play.content.minigames.words.ticket => {
                self.open(Page::Fares);
            }
            Button::Service(word) if word == play.content.minigames.words.adjust => {
                self.open_adjustment(play.wallet);
            }
            Button::Service(_) => self.open_top_up(play),
            Button::Card(card) => self.open_amounts(card, play),
            Button::Amount { card, amount } => {
                self.open(Page::Feeding { card, amount, fed: Ticks::ZERO });
            }
            Button::Fare(fare) => self.open(Page::Payment { fare }),
            Button::Pay(fare, purse) if self.tickets.is_some_and(|tickets| tickets.seats) => {
                self.open(Page::Seats { fare, purse });
            }
            Button::Pay(fare, purse) => self.buy(fare, purse, None, play),
        }
        Progress::Playing
    }

    fn works(&self, button: Button, wallet: &Wallet, content: &Content) -> bool {
        let words = &content.minigames.words;
        match button {
            Button::Service(word) => [words.top_up, words.ticket, words.adjust].contains(&word),
            Button::Amount { card, amount } => {
                amount <= top_up::limit(card, self.card_fare, wallet)
            }
            Button::Fare(fare) => self.total(fare) <= wallet.ticket_budget(),
            Button::Card(_) | Button::Pay(..) | Button::Lines | Button::Help => true,
        }
    }

    fn refuse(&mut self, button: Button, play: &mut Play) {
        if let Button::Service(word) = button {
            self.tried.insert(word);
            play.happenings.push(Happening::PressedWrongButton(word));
            *play.penalty += play.content.minigames.machine.wrong_button;
        }
        play.events.sound(Cue::Denied);
        self.refused = Some((button, Ticks::ZERO));
    }

    fn open(&mut self, page: Page) {
        (self.page, self.on_page) = (page, Ticks::ZERO);
        (self.cursor, self.refused) = (Cursor::default(), None);
    }

    /// Asks whose card it is for, if there is more than one, starting at the first that is short.
    fn open_top_up(&mut self, play: &Play) {
        let cards = play.wallet.cards();
        if cards.len() > 1 {
            self.open(Page::Cards);
            let short = cards.iter().position(|&balance| balance < self.card_fare);
            self.cursor = Cursor::at(short.unwrap_or_default());
        } else {
            self.open_amounts(0, play);
        }
    }

    /// Starts at the least that is enough.
    fn open_amounts(&mut self, card: u8, play: &Play) {
        self.open(Page::Amounts { card });
        let short = self.card_fare - play.wallet.balance(Purse::Card(card));
        let amounts = top_up::amounts(card, self.card_fare, play.wallet, play.content);
        self.cursor = Cursor::at(amounts.iter().position(|&it| it >= short).unwrap_or_default());
    }

    fn go_back(&mut self, play: &mut Play) -> Progress {
        play.events.sound(Cue::MenuBack);
        match self.page {
            Page::Services if *play.wallet == self.brought => return Progress::BackedOut,
            Page::Services => return Progress::Done(Outcome::Machine { sulking: None }),
            Page::Amounts { .. } if play.wallet.cards().len() > 1 => self.open_top_up(play),
            Page::Feeding { .. } if self.lacking_on_tickets().is_some() => {
                self.open(Page::Services)
            }
            Page::Feeding { card, .. } => self.open_amounts(card, play),
            Page::Payment { .. } => self.open(Page::Fares),
            Page::Seats { fare, .. } => self.open(Page::Payment { fare }),
            _ => self.open(Page::Services),
        }
        Progress::Playing
    }

    /// No money changes hands until the last note is in.
    fn feed(&mut self, card: u8, amount: Yen, mut fed: Ticks, play: &mut Play) {
        if !play.pad.kept(Key::Enter) && !play.assists.automatic {
            return;
        }
        let note_time = play.content.minigames.machine.note_time;
        fed.tick();
        self.page = Page::Feeding { card, amount, fed };
        if fed >= note_time * top_up::notes(amount).count() as u32 {
            self.take_the_money(card, amount, play);
        } else if fed.0.is_multiple_of(note_time.0) {
            play.events.sound(Cue::NoteFed);
        }
    }

    fn take_the_money(&mut self, card: u8, amount: Yen, play: &mut Play) {
        play.events.sound(Cue::Coins);
        if self.lacking_on_tickets().is_some() {
            play.wallet.add_to_ticket(amount);
            let fare = Fare { to: play.content.minigames.words.adjust, price: amount };
            self.open(Page::Printing { fare, sulking: None });
        } else {
            play.wallet.top_up(card, amount);
            self.open(Page::ToppedUp { card });
        }
    }

    fn total(&self, fare: Fare) -> Yen {
        fare.price * self.tickets.map_or(0, |tickets| u32::from(tickets.count))
    }

    fn buy(&mut self, fare: Fare, purse: Purse, sulking: Option<Vec<FriendId>>, play: &mut Play) {
        play.wallet.buy_ticket(Ticket { to: fare.to, paid: self.total(fare) }, purse);
        play.events.sound(Cue::TicketPrinted);
        self.open(Page::Printing { fare, sulking });
    }

    /// The card or the tickets come out, and the visit ends unless there is more to do.
    fn hand_over(&mut self, play: &mut Play) -> Progress {
        let taken = play.pad.confirm() || play.pad.back();
        if !taken && self.on_page < play.content.minigames.machine.hand_over {
            return Progress::Playing;
        }
        match &mut self.page {
            Page::Printing { sulking, .. } => {
                return Progress::Done(Outcome::Machine { sulking: sulking.take() });
            }
            _ if self.tickets.is_some() && self.duty.is_none() => self.open(Page::Services),
            _ if play.wallet.shortfall(self.card_fare) > Yen::ZERO => self.open_top_up(play),
            _ => return Progress::Done(Outcome::Machine { sulking: None }),
        }
        Progress::Playing
    }
}
