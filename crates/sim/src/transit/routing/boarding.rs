//! Which of the trains at one platform to take, and which to let go.

use std::cmp::Reverse;

use super::odds::Odds;
use super::router::Step;
use crate::base::order::Order;
use crate::language::WordId;
use crate::transit::network::{Departure, Minutes, Network};

/// What to look for on the departure board. Each list has the most frequent first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Boarding {
    /// The kinds of train to take, whichever comes first. The best of them leads.
    pub take: Vec<WordId>,
    /// The names before 行き on those of them that get there. A loop has none.
    pub termini: Vec<WordId>,
    /// The time from one of them to the next.
    pub every: Minutes,
    /// The kinds that leave from the same platform, and never stop there.
    pub let_go: Vec<WordId>,
    /// Where trains of a kind to take end short or turn off.
    pub not_for: Vec<WordId>,
    /// Some trains show the right kind and terminus, and still pass it.
    pub some_pass: bool,
    /// Whether they need a ticket besides the fare.
    pub extra_ticket: bool,
}

/// One line of the departure board.
#[derive(Clone, Copy)]
pub(super) struct Train<'a> {
    pub departure: &'a Departure,
    every: Minutes,
    terminus: Option<WordId>,
    /// To where the step goes, if the train stops there.
    pub ride: Option<Minutes>,
}

impl Train<'_> {
    fn kind(&self) -> Option<WordId> {
        self.departure.origin.kind
    }

    fn odds(&self) -> Odds {
        self.ride.map_or(Odds::default(), |ride| Odds::of(self.every, ride))
    }
}

impl Boarding {
    /// The advice for a step, and the usual train of the best kind.
    pub(super) fn new<'a>(step: Step<'a>, network: &Network) -> Option<(Self, Train<'a>)> {
        let trains = trains(step, network);
        let (right, wrong): (Vec<Train>, Vec<Train>) =
            trains.iter().partition(|train| train.ride.is_some());
        let allowed = right.iter().filter(|it| it.departure.extra_ticket == step.extra_ticket);
        let worth_taking = worth_taking(allowed.copied().collect());
        let odds_of = |kind| odds(worth_taking.iter().filter(|train| train.kind() == Some(kind)));
        let mut take = distinct(&worth_taking, Train::kind);
        take.order_by(|&kind| odds_of(kind).seconds());

        let best = worth_taking.iter().filter(|train| train.kind() == take.first().copied());
        let usual = *best.min_by_key(|train| (train.every, train.ride))?;
        let is_taken = |train: &&Train| train.kind().is_some_and(|kind| take.contains(&kind));
        let taken: Vec<_> = right.iter().filter(is_taken).copied().collect();
        let alike: Vec<_> = wrong.iter().filter(is_taken).copied().collect();
        let termini = distinct(&taken, |train| train.terminus);
        let (doubtful, not_for): (Vec<_>, _) = (distinct(&alike, |train| train.terminus)
            .into_iter())
        .partition(|terminus| termini.contains(terminus));
        let mut let_go = distinct(&wrong, Train::kind);
        let_go.retain(|&kind| right.iter().all(|train| train.kind() != Some(kind)));
        let boarding = Self {
            every: odds(&taken).every(),
            some_pass: !doubtful.is_empty(),
            extra_ticket: step.extra_ticket,
            take,
            termini,
            let_go,
            not_for,
        };
        Some((boarding, usual))
    }
}

fn trains<'a>(step: Step<'a>, network: &Network) -> Vec<Train<'a>> {
    let services = network.services();
    let train = |departure| {
        let arrival = services.onward(departure).find(|(call, _)| call.id == step.to);
        Train {
            departure,
            every: services.of(departure).every,
            terminus: services.of(departure).terminus(network),
            ride: arrival.map(|(_, minutes)| minutes),
        }
    };
    step.platform.iter().map(train).collect()
}

/// Leaves out those that are so slow that it pays to wait for one of the others.
fn worth_taking(mut trains: Vec<Train>) -> Vec<Train> {
    trains.order_by(|train| train.ride);
    let mut so_far = Odds::default();
    trains.retain(|train| {
        let helps = so_far.or(train.odds()).seconds() <= so_far.seconds();
        if helps {
            so_far = so_far.or(train.odds());
        }
        helps
    });
    trains
}

fn odds<'a, 'b: 'a>(trains: impl IntoIterator<Item = &'a Train<'b>>) -> Odds {
    trains.into_iter().map(Train::odds).fold(Odds::default(), Odds::or)
}

/// Each word that these trains show once, the one seen most often first.
fn distinct<'a>(trains: &[Train<'a>], shown: fn(&Train<'a>) -> Option<WordId>) -> Vec<WordId> {
    let how_often = |word| {
        let showing = trains.iter().filter(|train| shown(train) == Some(word));
        showing.map(|train| Odds::of(train.every, 0).trains()).sum::<u64>()
    };
    let mut words: Vec<_> = trains.iter().filter_map(shown).collect();
    words.order_by(|&word| (Reverse(how_often(word)), word));
    words.dedup();
    words
}
