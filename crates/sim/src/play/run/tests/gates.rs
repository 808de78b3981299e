use super::*;
use crate::base::units::Yen;
use crate::play::wallet::Ticket;
use crate::profile::kit::Perk;

fn with_phone(seed: u64) -> Trial {
    let mut bench = Bench::new();
    bench.save.progress.phone = true;
    Trial::on(bench, seed, |file| file["friends"] = json!(0))
}

fn buy(trial: &mut Trial, to: &str) {
    assert!(trial.run.wallet.buy_ticket(Ticket { to: word(to), paid: Yen(200) }, Purse::Cash));
}

#[test]
fn the_gate_takes_the_fare_each_time_and_refuses_a_card_that_is_short() {
    let mut trial = Trial::new(|_| {});
    assert_eq!(trial.walk("uuu").card(), 300);
    assert_eq!(trial.walk("dduu").card(), 100);
    assert_eq!(trial.walk("ddu").place(), (9, 5));
    assert!(trial.says("¥100 short"));
    assert_eq!(trial.view().errand.unwrap().0, Errand::TopUp);
}

#[test]
fn with_own_cards_every_card_must_cover_the_fare() {
    let mut trial = Trial::new(|file| {
        file["own_cards"] = json!(true);
        file["friends_cards"] = json!([100]);
    });
    assert_eq!((trial.walk("uu").place(), trial.card()), ((9, 5), 500));
    assert!(trial.says("Maja is ¥100 short"));
    trial.run.wallet.top_up(1, Yen(100));
    assert_eq!(trial.walk("u").run.wallet.cards(), [Yen(300), Yen(0)]);
}

#[test]
fn a_run_is_lost_once_the_fare_cannot_be_paid() {
    let mut trial = Trial::new(|file| file["card"] = json!(200));
    trial.run.wallet.pay(Purse::Cash, Yen(501));
    assert_eq!(trial.walk("uuu").bench.session.tally, None);
    assert!(trial.walk("dd").reason().starts_with("You can no longer afford the fare"));
}

#[test]
fn any_ticket_passes_the_gate_but_a_wrong_one_is_refused_at_the_train() {
    let mut trial = Trial::new(|file| file["legs"][0]["pay"] = json!("ticket"));
    assert_eq!(trial.walk("uu").place(), (9, 5));
    buy(&mut trial, "原宿");
    assert_eq!(trial.walk("d").board().view().name(), "station");
    assert!(trial.says("it is for Harajuku"));
    assert_eq!(trial.view().errand.unwrap().0, Errand::BuyTicket);
    buy(&mut trial, "渋谷");
    assert_eq!(trial.run.wallet.spent(), Yen(200));
    assert_eq!(trial.press(Key::Enter).view().name(), "ride");
}

#[test]
fn a_gate_of_no_return_stays_shut_until_the_staff_have_spent_ten_seconds() {
    let mut trial = Trial::new(|file| file["legs"][0]["no_return"] = json!(true));
    assert_eq!(trial.walk("uuud").place(), (9, 3));
    assert!(trial.press(Key::Enter).wait(9).view().wait.is_some());
    assert_eq!(trial.wait(1).walk("dd").place(), (9, 5));
    assert_eq!(trial.walk("uud").place(), (9, 3));
}

#[test]
fn the_phone_is_quicker_but_sometimes_has_to_be_scanned_again() {
    assert!(
        with_phone(1).hold(Key::Right, 90).run.log.steps
            > Trial::new(|_| {}).hold(Key::Right, 90).run.log.steps
    );
    let rescans = (0..30).filter(|&seed| {
        let mut trial = with_phone(seed);
        let stopped = trial.walk("uu").place() == (9, 5);
        assert_eq!(trial.wait(2).walk("u").card(), 300);
        assert_eq!(trial.run.log.rescans, u8::from(stopped));
        stopped
    });
    assert!((3..=16).contains(&rescans.count()));
}

#[test]
fn a_dead_phone_means_buying_a_ticket_unless_there_is_a_power_bank() {
    let mut trial = with_phone(1);
    assert_eq!(trial.wait(120).walk("uu").place(), (9, 5));
    assert!(trial.says("The phone is dead"));
    buy(&mut trial, "渋谷");
    assert_eq!(trial.walk("u").place(), (9, 4));

    let mut trial = with_phone(1);
    trial.run.effects.perks.insert(Perk::PowerBank);
    assert_eq!(trial.wait(120).view().hud.battery, Some(Percent::FULL));
}

#[test]
fn the_pass_opens_the_gate_and_is_a_ticket_but_reserves_no_seat() {
    let boards = |seats: bool| {
        let mut trial = Trial::new(|file| {
            file["legs"][0]["pay"] = json!("ticket");
            file["legs"][0]["seats"] = json!(seats);
        });
        trial.run.effects.perks.insert(Perk::JrPass);
        trial.board().view().name()
    };
    assert_eq!([boards(false), boards(true)], ["ride", "station"]);
}
