//! What trips cost.

use super::route;
use crate::testing::content;

/// The real ones are those of 2025, as a model remembers them.
#[test]
fn fares_are_within_a_fifth_of_the_real_ones() {
    let trips = [
        ("Shinjuku", "Shibuya", 170),
        ("Tokyo", "Shinjuku", 210),
        ("Tokyo", "Yokohama", 490),
        ("Tokyo", "Kamakura", 950),
        ("Shibuya", "Asakusa", 260),
        ("Shibuya", "Motomachi-Chukagai", 540),
        ("Shinjuku", "Gotokuji", 200),
        ("Shinjuku", "Takaosanguchi", 430),
        ("Shinjuku", "Hakone-Yumoto", 2470),
        ("Haneda", "Hamamatsucho", 520),
        ("Haneda", "Asakusa", 610),
        ("Narita Airport", "Ueno", 2580),
        ("Narita Airport", "Asakusa", 1380),
        ("Kamakura", "Hase", 200),
        ("Kishibojimmae", "Minowabashi", 170),
    ];
    let found = trips
        .map(|(from, to, real)| (from, to, real, route(from, to).fare(content().as_ref()).total()));
    let wrong: Vec<_> =
        found.iter().filter(|(.., real, ours)| ours.0.abs_diff(*real) * 5 > *real).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_change_within_a_company_is_one_fare_and_one_between_companies_is_two() {
    let fares = |from, to| {
        let route = route(from, to);
        assert_eq!(route.rides().len(), 2);
        let each = route.rides().iter().map(|ride| ride.fare(&content().network).total());
        (route.fare(content().as_ref()).total(), each.sum())
    };
    let (whole, apart) = fares("Harajuku", "Nakano");
    assert!(whole < apart);
    let (whole, apart) = fares("Shinjuku", "Asakusa");
    assert_eq!(whole, apart);
}
