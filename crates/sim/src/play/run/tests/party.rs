use super::*;
use crate::base::units::Yen;
use crate::play::party::Need;

fn with_friends(friends: u8, seed: u64) -> Trial {
    Trial::on(Bench::new(), seed, |file| file["friends"] = json!(friends))
}

#[test]
fn the_same_seed_gives_the_same_events() {
    let meters = |seed| {
        with_friends(3, seed)
            .wait(100)
            .view()
            .party
            .iter()
            .map(|friend| friend.meters)
            .collect::<Vec<_>>()
    };
    assert_eq!(meters(1), meters(1));
    assert_ne!(meters(1), meters(2));
}

#[test]
fn each_need_slows_the_party_by_a_tenth_and_never_below_three_fifths() {
    let speed =
        |friends| with_friends(friends, 1).wait(500).run.party.speed(&content().tuning.party).0;
    assert_eq!([0, 1, 3, 6].map(speed), [100, 90, 70, 60]);
}

#[test]
fn the_toilet_takes_two_seconds_for_each_who_needs_it() {
    let mut trial = with_friends(2, 1);
    assert!(trial.walk("d").press(Key::Left).press(Key::Enter).says("Nobody needs to go"));
    let start = trial.wait(500).press(Key::Enter).run.clock;
    trial.until(|view| view.wait.is_none());
    assert_eq!(
        ((trial.run.clock - start).seconds_left(), trial.run.party.count(Need::TOILET)),
        (4, 0)
    );
    assert!(trial.bench.events().contains(&Event::Sound(Cue::Flush)));
}

#[test]
fn the_kiosk_serves_everyone_who_is_hungry_from_the_card() {
    let mut trial = with_friends(2, 1);
    trial.wait(560).walk("u").press(Key::Right).press(Key::Enter);
    assert_eq!((trial.card(), trial.run.party.count(Need::KIOSK)), (200, 0));
    assert!(trial.run.party.went_hungry());
}

#[test]
fn with_own_cards_the_kiosk_asks_who_pays() {
    let mut trial = Trial::new(|file| file["own_cards"] = json!(true));
    assert_eq!(
        trial.wait(500).walk("u").press(Key::Right).press(Key::Enter).view().name(),
        "kiosk"
    );
    trial.press(Key::Enter).until(|view| view.minigame.is_none());
    assert_eq!((trial.run.wallet.spent(), trial.run.party.count(Need::KIOSK)), (Yen(150), 0));
}

#[test]
fn a_cabinet_costs_a_hundred_yen() {
    let mut trial = Trial::new(|_| {});
    trial.walk("d").press(Key::Right);
    assert!(matches!(trial.run.step(&mut trial.bench.tick(Key::Enter)), Some(Exit::GameCentre)));
    assert_eq!(trial.card(), 400);
}
