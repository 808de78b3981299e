//! Which train to take, held against what a local would say.

use super::{ja, route};
use crate::language::WordId;
use crate::transit::routing::{Boarding, Ride};

fn words(words: &[WordId]) -> Vec<&'static str> {
    words.iter().copied().map(ja).collect()
}

fn only_ride(from: &str, to: &str) -> Ride {
    let rides = route(from, to).rides().to_vec();
    assert_eq!(rides.len(), 1, "{from} to {to} needs no change");
    rides[0].clone()
}

fn boarding(from: &str, to: &str) -> Boarding {
    only_ride(from, to).boarding
}

#[test]
fn gotokuji_is_reached_by_the_local_and_the_express_is_let_go() {
    let boarding = boarding("Shinjuku", "Gotokuji");
    assert_eq!(words(&boarding.take), ["各駅停車"]);
    assert_eq!(words(&boarding.termini), ["本厚木"]);
    assert_eq!(words(&boarding.let_go), ["快速急行", "急行", "特急"]);
}

#[test]
fn the_special_rapid_does_not_stop_at_kichijoji() {
    let boarding = boarding("Shinjuku", "Kichijoji");
    assert_eq!(words(&boarding.take), ["快速"]);
    assert!(words(&boarding.let_go).contains(&"中央特快"));
    assert!(words(&self::boarding("Shinjuku", "Mitaka").take).contains(&"中央特快"));
}

#[test]
fn yokohama_and_kamakura_need_no_change_and_few_stops() {
    assert!(only_ride("Shibuya", "Yokohama").stops <= 5);
    assert_eq!(only_ride("Tokyo", "Yokohama").stops, 4);
    assert!((50..=60).contains(&only_ride("Tokyo", "Kamakura").minutes));
}

#[test]
fn from_haneda_the_boards_show_where_the_trains_end_beyond_asakusa() {
    let boarding = boarding("Haneda", "Asakusa");
    let mut termini = words(&boarding.termini);
    termini.sort_unstable();
    assert_eq!(termini, ["京成高砂", "印旛日本医大", "成田空港"]);
    assert_eq!(words(&boarding.let_go), ["急行"]);
}

#[test]
fn trains_that_turn_off_or_end_short_are_named_by_their_terminus() {
    let to_haneda = boarding("Shinagawa", "Haneda");
    assert_eq!(words(&to_haneda.termini), ["羽田空港"]);
    assert!(words(&to_haneda.not_for).contains(&"三崎口"));
    assert_eq!(words(&boarding("Shinjuku", "Shin-koenji").not_for), ["方南町"]);
}

#[test]
fn two_trains_that_look_alike_and_stop_differently_get_a_warning() {
    assert!(boarding("Jiyugaoka", "Takatsu").some_pass);
    assert!(!boarding("Jiyugaoka", "Todoroki").some_pass);
}

#[test]
fn no_change_is_made_where_the_midday_train_does_not_stop() {
    let route = route("Oji", "Kashiwa");
    assert!(
        route.rides().iter().all(|ride| ja(ride.from()) != "王子" || ja(ride.to()) != "日暮里")
    );
    assert!(self::route("Oji", "Nippori").rides().len() > 1);
}

#[test]
fn a_loop_has_no_terminus_and_is_ridden_the_short_way() {
    for (from, to) in [("Shinagawa", "Gotanda"), ("Gotanda", "Shinagawa")] {
        let ride = only_ride(from, to);
        assert_eq!((ride.stops, ride.boarding.termini.len()), (2, 0));
    }
}

#[test]
fn a_way_that_needs_an_extra_ticket_comes_with_one_that_does_not() {
    let quickest = route("Narita Airport", "Ueno");
    assert_eq!(words(&quickest.rides()[0].boarding.take), ["スカイライナー"]);
    assert!(quickest.rides()[0].boarding.extra_ticket);
    let ordinary = quickest.ordinary().unwrap();
    assert!(ordinary.rides().iter().all(|ride| !ride.boarding.extra_ticket));
    assert_eq!(route("Shinjuku", "Gotokuji").ordinary(), None);
}
