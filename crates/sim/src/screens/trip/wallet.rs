//! The kept trips, as tickets in a wallet.

use super::keeping;
use super::label::{Badge, Name};
use crate::base::event::Cue;
use crate::base::input::{Control, Prompt};
use crate::base::menu::Cursor;
use crate::base::text::Text;
use crate::play::context::{Context, Viewing};
use crate::play::trip::Trip;
use crate::profile::trips::KeptTrip;
use crate::screens::go::{Go, To};

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct TicketWallet {
    /// What the save held when the routes were worked out.
    kept: Vec<KeptTrip>,
    /// Each with its place in `kept`.
    trips: Vec<(usize, Trip)>,
    /// The first row plans a new trip.
    cursor: Cursor,
}

#[derive(Clone, Debug)]
pub struct WalletView<'a> {
    pub title: &'a str,
    /// The first row.
    pub plan: &'a str,
    pub tickets: Vec<TicketView<'a>>,
    /// Nothing on the first row.
    pub selected: Option<usize>,
    pub note: &'a str,
    pub prompts: Vec<Prompt<'a>>,
}

#[derive(Clone, Debug)]
pub struct TicketView<'a> {
    pub from: Name<'a>,
    pub to: Name<'a>,
    pub lines: Vec<Badge<'a>>,
    /// The minutes and the fare.
    pub summary: String,
    /// How many of its words are known, and how many it has.
    pub words: (usize, usize),
    pub words_label: String,
}

impl TicketWallet {
    pub fn new(cx: Viewing) -> Self {
        let mut wallet = Self::default();
        wallet.follow_the_save(cx);
        wallet
    }

    /// Trips are kept and dropped on their cards, while this screen waits beneath.
    fn follow_the_save(&mut self, cx: Viewing) {
        if self.kept != cx.save.trips.kept() {
            self.kept = cx.save.trips.kept().to_vec();
            let found = |(place, kept)| Some((place, keeping::find(kept, cx.content)?));
            self.trips = self.kept.iter().enumerate().filter_map(found).collect();
        }
    }

    pub fn step(&mut self, cx: &mut Context) -> Go {
        self.follow_the_save(cx.viewing());
        self.cursor.column(1 + self.trips.len(), cx.pad, cx.events);
        if cx.pad.back() {
            cx.events.sound(Cue::MenuBack);
            return Go::Pop;
        }
        if !cx.pad.confirm() {
            return Go::Stay;
        }
        cx.events.sound(Cue::MenuConfirm);
        match self.selected().and_then(|row| self.trips.get(row)) {
            Some((_, trip)) => Go::Push(To::TripCard(trip.clone())),
            None => Go::Push(To::Planner),
        }
    }

    fn selected(&self) -> Option<usize> {
        self.cursor.index().checked_sub(1)
    }

    pub fn view<'a>(&'a self, cx: Viewing<'a>) -> WalletView<'a> {
        let tickets = self.trips.iter().map(|(place, trip)| ticket(trip, &self.kept[*place], cx));
        WalletView {
            title: cx.say(Text::TripWalletTitle),
            plan: cx.say(Text::TripWalletPlan),
            tickets: tickets.collect(),
            selected: self.selected(),
            note: cx.say(Text::TripWalletNote),
            prompts: vec![
                cx.prompt(Control::UpDown, Text::TripMove),
                cx.prompt(Control::Confirm, Text::TripChoose),
                cx.prompt(Control::Back, Text::TripBack),
            ],
        }
    }
}

fn ticket<'a>(trip: &Trip, kept: &KeptTrip, cx: Viewing<'a>) -> TicketView<'a> {
    let (route, content) = (&trip.route, cx.content);
    let words = kept.words.iter().filter_map(|ja| content.dictionary.find(ja).ok());
    let words: Vec<_> = words.map(|word| &content.dictionary[word]).collect();
    let known = words.iter().filter(|word| cx.save.japanese.knows(word)).count();
    let lines = route.rides().iter().map(|ride| &content.network[ride.train.line()]);
    TicketView {
        from: Name::of(trip.from, cx),
        to: Name::of(trip.to, cx),
        lines: lines.map(|line| Badge::new(line, None)).collect(),
        summary: cx.fill(
            Text::TripWalletSummary,
            &[("minutes", &route.minutes(content)), ("fare", &route.fare(content).total())],
        ),
        words: (known, words.len()),
        words_label: cx.fill(Text::TripWalletWords, &[("known", &known), ("all", &words.len())]),
    }
}
