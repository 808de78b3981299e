//! The hands finish every minigame from the screen alone, whether or not they read Japanese.

use std::sync::{Arc, LazyLock};

use sim::language::WordId;
use sim::minigame::*;
use sim::network::{Itinerary, Verdict};
use sim::rng::Seed;
use sim::{Content, Save};

use super::*;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(store::Resources::locate().unwrap().content().unwrap()));

const EXPERT: Wants = Wants { destination: "Ueno", destination_ja: Some("上野"), expert: true };
const NEWCOMER: Wants = Wants { destination_ja: None, expert: false, ..EXPERT };

struct Visit {
    trial: Trial,
    outcome: Outcome,
    asked: bool,
}

fn visit(setup: Setup, cash: Yen, cards: &[Yen], wants: Wants) -> Visit {
    let allowed =
        Keys::from_iter([Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Esc]);
    let mut trial = Trial::new(CONTENT.clone(), Save::default(), setup, cash, cards);
    let mut hands = Hands::default();
    for _ in 0..20_000 {
        match hands.decide(&trial.view(), &wants) {
            Decision::Ask => trial.explained = true,
            Decision::Press(keys) => {
                assert!(keys.without(allowed).is_empty());
                if let Progress::Done(outcome) = trial.step(keys) {
                    return Visit { asked: trial.explained, trial, outcome };
                }
            }
        }
    }
    panic!("stuck at {:?}", trial.view());
}

fn ueno() -> WordId {
    CONTENT.dictionary.find("上野").unwrap()
}

fn train() -> Itinerary {
    let (line, from) = (CONTENT.network.find("yamanote"), CONTENT.dictionary.find("渋谷"));
    Itinerary::new(&CONTENT.network, line.unwrap(), from.unwrap(), ueno()).unwrap()
}

fn machine(seed: Seed, fare: Yen, tickets: Option<TicketSetup>, friends: u8) -> Setup {
    let trains = vec![train()];
    Setup::Machine(MachineSetup { seed, fare, tickets, trains, line_board: true, friends })
}

/// Seeds, with every size of party, played by experts and now and then by a newcomer.
fn cases(count: u64) -> impl Iterator<Item = (Seed, u8, Wants<'static>)> {
    (0..count).map(|n| (Seed(n), (n % 12) as u8, if n % 5 == 0 { NEWCOMER } else { EXPERT }))
}

#[test]
fn every_card_can_be_topped_up_whenever_the_cash_is_enough() {
    for (seed, friends, wants) in cases(60) {
        let mut rng = seed.rng("wallet");
        let fare = Yen(140 + rng.below(3_200));
        let cards: Vec<_> = (0..=friends).map(|_| Yen(rng.below(fare.0))).collect();
        let needed: Yen = cards.iter().map(|&card| fare - card).sum();
        let cash = needed + Yen(rng.below(3) * rng.below(700));
        let visit = visit(machine(seed, fare, None, friends), cash, &cards, wants);
        assert_eq!(visit.trial.wallet.shortfall(fare), Yen::ZERO);
        assert_eq!((visit.trial.penalty, visit.asked), (Ticks::ZERO, !wants.expert));
    }
}

#[test]
fn every_party_gets_the_right_tickets_and_seats_that_please_everyone() {
    for (seed, friends, wants) in cases(240) {
        let tickets = TicketSetup { destination: ueno(), count: friends + 1, seats: true };
        let price = Yen(210) * u32::from(tickets.count);
        let visit = visit(machine(seed, Yen(210), Some(tickets), friends), price, &[Yen(0)], wants);
        assert_eq!(visit.outcome, Outcome::Machine { sulking: Some(Vec::new()) }, "{seed:?}");
        assert_eq!(visit.trial.wallet.ticket().map(|it| (it.to, it.paid)), Some((ueno(), price)));
    }
}

#[test]
fn they_pay_wait_their_turn_avoid_the_womens_car_and_squeeze_in() {
    for (seed, friends, wants) in cases(30) {
        let play = |setup| visit(setup, Yen(100), &[Yen(0), Yen(150)], wants).outcome;
        assert_eq!(play(Setup::Kiosk(Yen(150))), Outcome::Paid);

        let (line, women_only) = (train().line(), Some(WomenOnly { in_force: true, hours: None }));
        let car = play(Setup::Car(CarSetup {
            seed,
            line,
            crowded: true,
            labelled: true,
            women_only,
            friends,
        }));
        let Outcome::Car(CarChoice { load, women_only, pushed, .. }) = car else {
            panic!("{car:?}")
        };
        assert_eq!((load, women_only, pushed), (Load::Busy, false, false));

        let (load, luck) = (Load::Full, Percent(50));
        let door =
            SqueezeSetup { seed, line, load, passengers: load.into(), luck, misses: 0, friends };
        assert_eq!(play(Setup::Squeeze(door)), Outcome::Squeezed);
    }
}

#[test]
fn they_get_off_at_the_right_stop_and_ask_only_if_they_cannot_read_it() {
    for (seed, friends, wants) in cases(10) {
        let setup = RideSetup {
            seed,
            train: train(),
            destination: ueno(),
            verdict: Verdict::Right { stops: train().stops_to(ueno()).unwrap() },
            load: Load::Full,
            passengers: Load::Full.into(),
            friends,
            underground: false,
            tips: false,
        };
        let visit = visit(Setup::Ride(setup), Yen(0), &[], wants);
        assert_eq!(visit.outcome, Outcome::GotOff { at: ueno() });
        assert_eq!((visit.trial.penalty, visit.asked), (Ticks::ZERO, !wants.expert));
    }
}
