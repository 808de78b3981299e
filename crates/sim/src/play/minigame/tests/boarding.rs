//! Choosing a car, and squeezing into it.

use super::*;
use crate::base::units::Percent;

fn cars(seed: Seed, women_only: Option<WomenOnly>) -> Trial {
    let line = content().network.find("yamanote").unwrap();
    start(
        Setup::Car(CarSetup { seed, line, crowded: true, labelled: true, women_only, friends: 2 }),
        0,
        &[],
    )
}

fn choose(mut trial: Trial, after: u32, keys: &[Key]) -> CarChoice {
    trial.wait(after);
    keys.iter().chain([&Key::Enter]).for_each(|&key| _ = trial.tap(key));
    let Outcome::Car(choice) = trial.finish() else { panic!("no car was chosen") };
    choice
}

fn door(load: Load, luck: u32) -> Trial {
    let (line, luck) = (content().network.find("yamanote").unwrap(), Percent(luck));
    let setup = SqueezeSetup {
        seed: SEED,
        line,
        load,
        passengers: load.into(),
        luck,
        misses: 0,
        friends: 2,
    };
    start(Setup::Squeeze(setup), 0, &[])
}

/// On how many ticks of the first second a push gets the party in.
fn chances(door: &Trial) -> usize {
    let gets_in = |&tick: &u32| {
        let mut door = door.clone();
        door.wait(tick);
        door.step(Key::Enter);
        door.finish() == Outcome::Squeezed
    };
    (0..60).filter(gets_in).count()
}

#[test]
fn boarding_before_people_are_off_is_pushing() {
    assert!(choose(cars(SEED, None), 30, &[]).pushed);
    assert!(!choose(cars(SEED, None), 180, &[]).pushed);
}

#[test]
fn each_car_is_as_full_as_it_looks_once_people_are_off() {
    let mut trial = cars(SEED, None);
    let shown = |trial: &Trial| {
        let MinigameView::Car(view) = trial.view() else { panic!("no cars") };
        view.cars.map(|car| car.load.map(|(load, _)| load))
    };
    assert_eq!(shown(&trial), [None; 3]);
    trial.wait(180);
    let found =
        [&[Key::Left][..], &[], &[Key::Right]].map(|keys| choose(trial.clone(), 0, keys).load);
    assert_eq!(shown(&trial), found.map(Some));
    assert!(found.contains(&Load::Quiet) && found.contains(&Load::Full));
}

#[test]
fn the_women_only_car_is_quiet_and_counts_only_while_the_rule_holds() {
    for (seed, in_force) in (0..10).map(Seed).zip([true, false].into_iter().cycle()) {
        let trial = cars(seed, Some(WomenOnly { in_force, hours: None }));
        let choice = choose(trial.clone(), 180, &[Key::Left]);
        assert_eq!((choice.car, choice.load, choice.women_only), (0, Load::Quiet, in_force));
        assert!(!choose(trial, 180, &[]).women_only);
    }
}

#[test]
fn a_push_works_only_in_the_gap_which_luck_and_room_widen() {
    let full = chances(&door(Load::Full, 100));
    assert!((10..20).contains(&full), "{full}");
    assert!(chances(&door(Load::Full, 150)) > full);
    assert!(chances(&door(Load::Busy, 100)) > full);
    assert!(chances(&door(Load::Full, 0)) > 0);
}

#[test]
fn backing_out_does_not_undo_a_miss() {
    let mut trial = door(Load::Full, 100);
    assert_eq!(trial.clone().tap(Key::Esc), Progress::BackedOut);
    trial.tap(Key::Enter);
    trial.tap(Key::Esc);
    assert_eq!(trial.finish(), Outcome::SqueezeMissed);
}

#[test]
fn with_the_assist_squeezing_cannot_fail() {
    let mut trial = door(Load::Full, 100);
    trial.save.settings.assists.automatic = true;
    trial.tap(Key::Enter);
    assert_eq!(trial.finish(), Outcome::Squeezed);
}
