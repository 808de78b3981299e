//! Topping up, buying tickets and reading the line board.

use super::*;
use crate::play::wallet::{Purse, Ticket};

const DONE: Outcome = Outcome::Machine { sulking: None };

fn machine(fare: u32, tickets: Option<TicketSetup>, seed: Seed) -> Setup {
    let trains = vec![
        train("yamanote", "新宿", "代々木"),
        train("yamanote", "新宿", "池袋"),
        train("chuo-rapid", "新宿", "東京"),
    ];
    let fare = Yen(fare);
    Setup::Machine(MachineSetup { seed, fare, tickets, trains, line_board: true, friends: 2 })
}

fn to_shibuya() -> Setup {
    machine(170, Some(TicketSetup { destination: word("渋谷"), count: 3, seats: false }), SEED)
}

impl Trial {
    fn screen(&self) -> MachineView<'_> {
        let MinigameView::Machine(view) = self.view() else { panic!("not a machine") };
        view
    }

    /// Moves on to the first button that is wanted, and presses it.
    fn press(&mut self, wanted: impl Fn(&ButtonView) -> bool) -> Progress {
        for _ in 0..self.screen().buttons.len() {
            if self.screen().buttons[self.screen().selected].as_ref().is_some_and(&wanted) {
                return self.tap(Key::Enter);
            }
            self.tap(Key::Right);
        }
        panic!("no such button among {:?}", self.screen().buttons);
    }

    fn press_word(&mut self, ja: &str) {
        self.press(|button| {
            matches!(button, ButtonView::Service(word) | ButtonView::Fare { to: word, .. } if word.ja == ja)
        });
    }

    fn press_amount(&mut self, yen: u32) {
        self.press(|button| matches!(button, ButtonView::Amount { amount, .. } if amount.0 == yen));
    }
}

#[test]
fn the_buttons_change_places_and_always_include_the_top_up() {
    let places = (0..30).map(|seed| {
        let words = start(machine(200, None, Seed(seed)), 0, &[0]).game.words(content());
        words.iter().position(|&it| it == word("チャージ")).unwrap()
    });
    assert_eq!(places.collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn a_wrong_button_costs_a_second_and_gives_away_its_meaning() {
    let mut trial = start(machine(200, None, SEED), 1_000, &[0]);
    let translated = |trial: &Trial| {
        let buttons = trial.screen().buttons.into_iter().flatten();
        buttons
            .filter(|it| matches!(it, ButtonView::Service(word) if word.meaning.is_some()))
            .count()
    };
    assert_eq!(translated(&trial), 0);
    trial.press(|button| matches!(button, ButtonView::Service(word) if word.ja != "チャージ"));
    assert_eq!((trial.penalty, translated(&trial)), (Ticks::seconds(1), 1));
    trial.press_word("チャージ");
    assert_eq!(trial.penalty, Ticks::seconds(1));
}

#[test]
fn money_moves_only_once_every_note_has_been_held_in() {
    let mut trial = start(machine(200, None, SEED), 5_000, &[50]);
    trial.press_word("チャージ");
    trial.press_amount(2_000);
    trial.wait(600);
    trial.hold(Key::Enter, 50);
    let mut quitter = trial.clone();
    let left = [Key::Esc; 3].map(|key| quitter.tap(key));
    assert_eq!((&left[2], quitter.wallet.cards()), (&Progress::BackedOut, &[Yen(50)][..]));

    trial.hold(Key::Enter, 50);
    assert_eq!(trial.finish(), DONE);
    assert_eq!(
        (trial.wallet.balance(Purse::Cash), trial.wallet.cards()[0]),
        (Yen(3_000), Yen(2_050))
    );
}

#[test]
fn with_the_assist_the_notes_go_in_by_themselves() {
    let mut trial = start(machine(200, None, SEED), 500, &[0]);
    trial.save.settings.assists.automatic = true;
    trial.press_word("チャージ");
    trial.press_amount(500);
    assert_eq!((trial.finish(), trial.wallet.cards()[0]), (DONE, Yen(500)));
}

#[test]
fn one_card_cannot_take_the_cash_that_another_needs() {
    let mut trial = start(machine(400, None, SEED), 700, &[60, 40]);
    trial.press_word("チャージ");
    trial.tap(Key::Enter);
    trial.press_amount(500);
    assert!(matches!(trial.screen().page, PageView::Amounts));
    trial.press_amount(340);
    trial.hold(Key::Enter, 200);
    trial.tap(Key::Enter);
    trial.press_amount(360);
    trial.hold(Key::Enter, 60);
    assert_eq!((trial.finish(), trial.wallet.cards()), (DONE, &[Yen(400); 2][..]));
}

#[test]
fn a_wrong_ticket_is_sold_and_then_taken_back_for_the_right_one() {
    let mut trial = start(to_shibuya(), 2_000, &[0]);
    let buy = |trial: &mut Trial, station| {
        trial.press_word("きっぷ");
        trial.press_word(station);
        trial.tap(Key::Enter);
        assert_eq!(trial.finish(), DONE);
    };
    let mut second_visit = trial.clone();
    buy(&mut trial, "原宿");
    assert_eq!(trial.wallet.ticket().unwrap().to, word("原宿"));

    second_visit.wallet = trial.wallet;
    buy(&mut second_visit, "渋谷");
    assert_eq!(second_visit.wallet.ticket(), Some(Ticket { to: word("渋谷"), paid: Yen(510) }));
    assert_eq!(second_visit.wallet.total(), Yen(1_490));
}

#[test]
fn tickets_take_the_card_too_but_not_less_than_their_price() {
    let mut poor = start(to_shibuya(), 300, &[209]);
    let mut rich = start(to_shibuya(), 300, &[600]);
    for trial in [&mut poor, &mut rich] {
        trial.press_word("きっぷ");
        trial.press_word("渋谷");
    }
    assert!(matches!(poor.screen().page, PageView::Fares { .. }));
    rich.press(|button| matches!(button, ButtonView::Pay { purse, .. } if purse.owner.is_some()));
    assert_eq!((rich.wallet.balance(Purse::Cash), rich.wallet.cards()[0]), (Yen(300), Yen(90)));
}

fn at_the_seat_map(seed: Seed) -> Trial {
    let tickets = TicketSetup { destination: word("渋谷"), count: 3, seats: true };
    let mut trial = start(machine(170, Some(tickets), seed), 2_000, &[0]);
    trial.press_word("きっぷ");
    trial.press_word("渋谷");
    trial.tap(Key::Enter);
    trial
}

#[test]
fn reserved_tickets_are_not_sold_until_everyone_is_seated() {
    let mut trial = at_the_seat_map(SEED);
    trial.tap(Key::Up);
    trial.tap(Key::Enter);
    assert_eq!((trial.view().name(), trial.wallet.ticket()), ("seats", None));
}

#[test]
fn taking_the_first_free_seats_leaves_those_shown_as_unhappy_sulking() {
    let mut sulks = 0;
    for mut trial in (0..8).map(Seed).map(at_the_seat_map) {
        let unhappy: Vec<_> = loop {
            trial.tap(Key::Enter);
            let MinigameView::Seats(SeatsView { standing: None, guests, .. }) = trial.view() else {
                trial.tap(Key::Right);
                continue;
            };
            let friends = (0..).map(FriendId).zip(&guests[1..]);
            break friends.filter(|(_, it)| it.pleased == Some(false)).map(|(id, _)| id).collect();
        };
        sulks += unhappy.len();
        trial.tap(Key::Enter);
        assert_eq!(trial.finish(), Outcome::Machine { sulking: Some(unhappy) });
        assert_eq!(trial.wallet.spent(), Yen(510));
    }
    assert!(sulks > 0);
}

#[test]
fn the_line_board_has_each_line_once_with_three_stops_each_way() {
    let mut trial = start(machine(200, None, SEED), 0, &[0]);
    assert_eq!(trial.press(|button| matches!(button, ButtonView::Help(_))), Progress::Ask);
    trial.press(|button| matches!(button, ButtonView::Lines(_)));
    let PageView::Lines { rows, .. } = trial.screen().page else { panic!("no line board") };
    let names =
        |way: &Vec<StopView>| way.iter().map(|it| &*it.name.ja).collect::<Vec<_>>().join(" ");
    assert_eq!(rows.len(), 2);
    assert_eq!(rows[0].ways.each_ref().map(names), ["代々木 原宿 渋谷", "新大久保 高田馬場 目白"]);
    assert_eq!(rows[0].headings[0].as_ref().unwrap().ja, "内回り");
}

#[test]
fn the_fare_board_goes_by_distance_round_the_levels_own_fare() {
    let trains =
        vec![train("skyliner", "日暮里", "成田空港"), train("keisei-main", "日暮里", "青砥")];
    let airport = Some(TicketSetup { destination: word("成田空港"), count: 1, seats: false });
    let mut prices = std::collections::BTreeMap::new();
    for seed in (0..4).map(Seed) {
        let (fare, trains) = (Yen(1_280), trains.clone());
        let setup =
            MachineSetup { seed, fare, tickets: airport, trains, line_board: false, friends: 0 };
        let mut trial = start(Setup::Machine(setup), 5_000, &[0]);
        trial.press_word("きっぷ");
        for _ in 0..trial.screen().buttons.len() {
            for button in trial.screen().buttons.into_iter().flatten() {
                if let ButtonView::Fare { to, price, .. } = button {
                    prices.insert(to.ja.to_string(), price.0);
                }
            }
            trial.tap(Key::Right);
        }
    }
    assert_eq!((prices["成田空港"], prices["空港第2ビル"]), (1_280, 1_280));
    assert!((140..=200).contains(&prices["町屋"]), "{prices:?}");
    assert!((prices["町屋"] + 1..=400).contains(&prices["青砥"]), "{prices:?}");
}
