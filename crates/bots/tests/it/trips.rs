//! Trips from street to street, and the days' errands.

use bots::{Player, Playthrough, options};
use chrono::NaiveDate;
use sim::journey::Entry;
use sim::rng::Seed;
use sim::settings::Mode;
use sim::trip::Trip;
use sim::{Options, Outcome, Save, Start};

use crate::content;

fn travel(player: Player, options: &Options) -> Playthrough {
    bots::play(content(), Save::default(), options, player, |_, _, _| {}).expect("there is a route")
}

fn trip([from, to]: [&str; 2], seed: u64, mode: Mode) -> Options {
    options(Start::Trip { from: from.into(), to: to.into() }, seed, mode)
}

/// Between any two of all the stations and places.
fn random_trips(count: usize) -> Vec<[&'static str; 2]> {
    let content = content();
    let stations = sim::trip::stations(content).map(|name| content.dictionary[name].ja.as_str());
    let places = content.guide.places().map(|(_, place)| place.ja.as_str());
    let (names, mut rng) = (Vec::from_iter(stations.chain(places)), Seed(0).rng("trips"));
    let pairs = std::iter::repeat_with(|| [(); 2].map(|()| names[rng.index(names.len())]));
    pairs.filter(|[from, to]| Trip::named(from, to, content).is_ok()).take(count).collect()
}

/// The trips on which a bot fell short, each with its seed.
#[derive(Debug, Default)]
struct Shortfalls<'a> {
    never_arrived: Vec<([&'a str; 2], u64)>,
    went_wrong: Vec<([&'a str; 2], u64)>,
}

fn shortfalls<'a>(player: Player, mode: Mode, trips: &[[&'a str; 2]]) -> Shortfalls<'a> {
    let mut shortfalls = Shortfalls::default();
    for (seed, &ends) in (0..).zip(trips) {
        let played = travel(player, &trip(ends, seed, mode));
        if played.tally.outcome != Outcome::Won {
            shortfalls.never_arrived.push((ends, seed));
        }
        if !played.errands[0].first_try {
            shortfalls.went_wrong.push((ends, seed));
        }
    }
    shortfalls
}

/// An express to let go, a change of company with a named exit, and a subway's numbered one.
const CLASSICS: [[&str; 2]; 3] =
    [["Shinjuku", "Gotokuji"], ["Yoyogi", "Shimokitazawa"], ["Nezu", "Senso-ji"]];

#[test]
fn those_who_can_read_what_they_are_told_arrive_at_the_first_try() {
    for (player, mode) in [
        (Player::Oracle, Mode::Sign),
        (Player::Tourist, Mode::Sign),
        (Player::Matcher, Mode::Sign),
        (Player::Skimmer, Mode::List),
    ] {
        assert_eq!(shortfalls(player, mode, &CLASSICS).went_wrong, [], "{player:?}");
    }
}

#[test]
fn the_stray_goes_wrong_every_time_and_still_arrives() {
    let Shortfalls { never_arrived, went_wrong } = shortfalls(Player::Stray, Mode::Sign, &CLASSICS);
    assert_eq!((never_arrived, went_wrong.len()), (vec![], CLASSICS.len()));
}

#[test]
fn those_who_do_not_read_the_japanese_arrive_only_by_trial() {
    for player in [Player::Skimmer, Player::Guesser] {
        let Shortfalls { never_arrived, went_wrong } = shortfalls(player, Mode::Sign, &CLASSICS);
        assert_eq!(never_arrived, [], "{player:?}");
        assert_ne!(went_wrong, [], "{player:?}");
    }
}

fn errand(date: NaiveDate, seed: u64) -> Options {
    Options { today: date, ..options(Start::Today, seed, Mode::Sign) }
}

/// From a Monday.
fn days() -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2027, 3, 1).expect("a date").iter_days()
}

#[test]
fn the_tourist_does_a_week_of_errands_and_meets_trouble_on_three_days() {
    let (mut save, mut troubled) = (Save::default(), Vec::new());
    for (day, date) in days().take(7).enumerate() {
        let mut meets_trouble = false;
        let played =
            bots::play(content(), save, &errand(date, 0), Player::Tourist, |_, game, _| {
                let diary = game.save().travels.bookmark.iter().flat_map(|it| &it.diary.entries);
                meets_trouble |= diary.into_iter().any(|(_, it)| matches!(it, Entry::Hindered(_)));
            });
        save = played.unwrap().save;
        assert_eq!(save.trips.streak(date), day + 1, "{date}");
        troubled.extend(meets_trouble.then_some(day));
    }
    assert_eq!(troubled, [3, 4, 6]);
}

#[test]
fn an_errand_is_the_same_whatever_the_seed_and_only_its_first_result_counts() {
    let date = days().next().unwrap();
    let [first, other] = [1, 2].map(|seed| travel(Player::Oracle, &errand(date, seed)));
    assert_eq!((first.ticks, &first.save.trips), (other.ticks, &other.save.trips));
    let again = bots::play(content(), other.save, &errand(date, 1), Player::Stray, |_, _, _| {});
    let again = again.unwrap();
    assert_eq!((again.tally.stars, &again.save.trips), (2, &first.save.trips));
}

/// Returns how many in a hundred were right at the first try.
fn soak(player: Player, mode: Mode) -> f64 {
    const TRIPS: usize = 500;
    let Shortfalls { never_arrived, went_wrong } = shortfalls(player, mode, &random_trips(TRIPS));
    let [arrived, first_try] = [&never_arrived, &went_wrong].map(|trips| TRIPS - trips.len());
    println!("{player:?}, {mode:?}: of {TRIPS}, arrived {arrived}, first try {first_try}");
    assert!(arrived * 100 >= TRIPS * 99, "{never_arrived:?}");
    100.0 * first_try as f64 / TRIPS as f64
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_the_oracle_is_never_wrong() {
    assert!(soak(Player::Oracle, Mode::Sign) >= 100.0);
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_the_tourist_is_right_on_95_percent() {
    assert!(soak(Player::Tourist, Mode::Sign) >= 95.0);
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_the_stray_is_never_right() {
    assert!(soak(Player::Stray, Mode::Sign) <= 0.0);
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_the_matcher_is_right_on_90_percent() {
    assert!(soak(Player::Matcher, Mode::Sign) >= 90.0);
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_in_list_mode_the_skimmer_is_right_on_90_percent() {
    assert!(soak(Player::Skimmer, Mode::List) >= 90.0);
}

#[test]
#[ignore = "500 journeys take minutes"]
fn on_500_trips_in_sign_mode_the_skimmer_is_wrong_on_most() {
    assert!(soak(Player::Skimmer, Mode::Sign) < 50.0);
}

#[test]
#[ignore = "a hundred journeys take a minute"]
fn the_tourist_does_the_errands_of_a_hundred_days() {
    let fails = |&date: &_| travel(Player::Tourist, &errand(date, 0)).tally.outcome != Outcome::Won;
    assert_eq!(days().take(100).filter(fails).collect::<Vec<_>>(), []);
}
