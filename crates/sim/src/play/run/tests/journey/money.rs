//! Tapping in and out, tickets, and never being stranded.

use super::*;
use crate::place::map::Fixture;
use crate::play::minigame::{ButtonView, MachineView, PageView};

fn fare(from: &str, to: &str) -> Yen {
    crate::trip::route(from, to, content()).unwrap().fare(content().world().railways()).total()
}

fn fares_paid(traveller: &Traveller) -> Vec<Yen> {
    let paid =
        |it: &Happening| if let Happening::TappedOut { paid } = *it { Some(paid) } else { None };
    traveller.happened.iter().filter_map(paid).collect()
}

fn machine<'a>(traveller: &'a Traveller) -> Option<MachineView<'a>> {
    match traveller.view().minigame {
        Some(MinigameView::Machine(machine)) => Some(machine),
        _ => None,
    }
}

#[test]
fn a_short_card_shuts_the_exit_gate_until_the_adjustment_machine_has_put_it_right() {
    let journey = Journey { card: Some(Yen(150)), ..journey("参宮橋", "経堂") };
    let (mut traveller, fare) = (Traveller::new(journey), fare("参宮橋", "経堂"));
    traveller.until_it(Happening::RefusedAtGate(Refusal::FareShort { by: fare - Yen(150) }));
    assert_eq!(
        (traveller.here(), traveller.run.errand(content())),
        ("経堂", Some(Errand::AdjustFare))
    );
    assert_eq!(traveller.arrive().spent, fare);
    assert_eq!(traveller.run.wallet.balance(Purse::OWN_CARD), Yen::ZERO);
    assert_eq!(traveller.bench.save.travels.card, None, "it was not the player's own card");
}

#[test]
fn a_change_of_company_is_out_and_in_and_a_change_within_one_is_neither() {
    let mut two = Traveller::new(journey("豪徳寺", "新大久保"));
    two.arrive();
    assert_eq!(fares_paid(&two), [fare("豪徳寺", "新宿"), fare("新宿", "新大久保")]);

    let mut one = Traveller::new(journey("東中野", "原宿"));
    assert_eq!(stations_got_off_at(&one.arrive()).len(), 2);
    assert_eq!(fares_paid(&one), [fare("東中野", "原宿")]);
}

#[test]
fn going_out_by_mistake_at_a_change_within_a_company_does_not_charge_twice() {
    let mut traveller = Traveller::new(journey("東中野", "原宿"));
    traveller.until_it(Happening::Alighted);
    let out = |it: &Traveller| it.towards(Target::Fixture(Fixture::Exit)).unwrap_or(Keys::NONE);
    traveller.play(out, |it| !fares_paid(it).is_empty());
    assert_eq!(traveller.arrive().spent, fare("東中野", "原宿"));
}

#[test]
fn nor_does_wandering_in_and_out_of_another_companys_gates_on_the_way_back() {
    let mut traveller = Traveller::new(journey("高円寺", "原宿"));
    traveller.until_it(Happening::Alighted);
    let is_oedo = |train: &Itinerary| train.line() == line("toei-oedo");
    let subway = traveller.run.leg().departures().find(|it| is_oedo(&it.train)).unwrap().track;
    assert_eq!(fares_paid(traveller.stand_at(subway)).len(), 1);
    assert_eq!(traveller.arrive().spent, fare("高円寺", "原宿"));
}

#[test]
fn a_ticket_is_bought_by_its_fare_on_the_map_and_a_cheap_one_is_made_up_at_the_other_end() {
    let mut traveller = Traveller::new(journey("参宮橋", "経堂"));
    let fare = fare("参宮橋", "経堂");
    let buy_the_cheapest = |it: &Traveller| match machine(it) {
        None => it.towards(Target::Fixture(Fixture::Machine)).unwrap_or(it.tap(Key::Enter)),
        Some(view) => match &view.page {
            PageView::Services => {
                it.press(&view, |it| matches!(it, ButtonView::Service(word) if word.ja == "きっぷ"))
            }
            PageView::FareMap { stations } => {
                assert!(stations.iter().any(|(name, price)| name.ja == "経堂" && *price == fare));
                it.tap(Key::Enter)
            }
            _ => it.tap(Key::Enter),
        },
    };
    traveller.play(buy_the_cheapest, |it| it.run.wallet.ticket().is_some());
    let paid = traveller.run.wallet.ticket().unwrap().paid;
    assert!(paid < fare);
    traveller.until_it(Happening::RefusedAtGate(Refusal::FareShort { by: fare - paid }));
    assert_eq!(traveller.arrive().spent, fare);
    let wallet = &traveller.run.wallet;
    assert_eq!((wallet.ticket(), wallet.balance(Purse::OWN_CARD)), (None, Yen(1_000)));
}

#[test]
fn with_no_money_at_all_a_friend_lends_some() {
    let mut traveller = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    traveller.run.wallet = Wallet::new(Yen::ZERO, vec![Yen::ZERO]);
    let report = traveller.arrive();
    assert!(traveller.has(Happening::Borrowed(Yen(1_000))));
    assert_eq!(report.spent + report.money_left, Yen(1_000));
}

#[test]
fn the_conductor_of_a_limited_express_sells_its_ticket() {
    let mut traveller = Traveller::new(journey("町田", "海老名"));
    traveller.take(|train| is_a("特急")(train) && train.stops_to(word("海老名")).is_some());
    let report = traveller.arrive();
    assert!(traveller.happened.iter().any(|it| matches!(it, Happening::PaidExtra(_))));
    assert!(report.spent > fare("町田", "海老名"));
}

#[test]
fn the_balance_lasts_from_one_journey_to_the_next() {
    let mut first = Traveller::new(journey("梅ヶ丘", "豪徳寺"));
    let left = Yen(1_000) - first.arrive().spent;
    let second = Traveller::with(first.bench, journey("豪徳寺", "梅ヶ丘"), 1);
    assert_eq!(second.run.wallet.balance(Purse::OWN_CARD), left);
}
