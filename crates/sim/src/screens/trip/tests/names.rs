//! Finding a station by name.

use proptest::prelude::*;

use super::ja;
use crate::language::WordId;
use crate::screens::trip::{route, station, stations};
use crate::testing::content;

fn all_stations() -> Vec<WordId> {
    stations(content()).collect()
}

fn found(name: &str) -> &'static str {
    ja(station(name, content()).unwrap_or_else(|error| panic!("{error}")))
}

fn refusal(from: &str, to: &str) -> String {
    route(from, to, content()).unwrap_err().to_string()
}

#[test]
fn the_usual_spellings_mean_the_same_station() {
    let spellings: [(&str, &[&str]); 7] = [
        (
            "新橋",
            &[
                "Shimbashi",
                "shinbashi",
                "しんばし",
                "新橋駅",
                "シンバシ",
                "ｼﾝﾊﾞｼ",
                " SHIM-BASHI Station",
                "Sinbasi",
                "JY29",
            ],
        ),
        (
            "東京",
            &[
                "Tōkyō",
                "Toukyou",
                "To\u{304}kyo\u{304}",
                "tokyo eki",
                "Ｔｏｋｙｏ",
                "とうきょうえき",
            ],
        ),
        ("霞ケ関", &["Kasumigaseki", "霞ヶ関", "霞が関駅"]),
        ("大手町", &["Ōtemachi", "Ootemachi", "Ohtemachi"]),
        ("明治神宮前", &["Meiji-jingūmae", "meiji jingu mae"]),
        ("成田空港", &["Narita Airport", "Narita flygplats", "NRT"]),
        ("羽田空港第3ターミナル", &["Haneda", "羽田空港", "羽田空港第３ターミナル駅"]),
    ];
    for (station, names) in spellings {
        names.iter().for_each(|name| assert_eq!(found(name), station, "{name}"));
    }
}

fn assert_answer_to_their_own_names(stations: Vec<WordId>) {
    for id in stations {
        let word = &content().dictionary[id];
        for name in [&word.ja, &word.kana, &word.en] {
            assert_eq!(found(name), word.ja, "{name}");
        }
    }
}

#[test]
fn stations_answer_to_each_of_their_own_names() {
    assert_answer_to_their_own_names(all_stations().into_iter().step_by(130).collect());
}

#[test]
#[ignore = "thousands of searches take many seconds"]
fn every_station_answers_to_each_of_its_own_names() {
    assert_answer_to_their_own_names(all_stations());
}

#[test]
fn a_name_that_is_not_one_station_gets_suggestions() {
    assert!(
        refusal("Shibyua", "Ueno")
            .starts_with("no station is called `Shibyua`; the nearest: Shibuya (渋谷)")
    );
    assert!(refusal("Ueno", "秋葉腹").contains("the nearest: Akihabara (秋葉原)"));
    let several = refusal("Narita T", "Ueno");
    assert!(
        several.starts_with("`Narita T` fits several stations: Narita Airport T1 (成田空港), ")
    );
    assert!(several.contains("空港第2ビル"));
    assert!(refusal(" - ", "Ueno").contains("is not a station's name"));
    assert!(!refusal(&"a".repeat(1_000_000), "Ueno").contains(&"a".repeat(100)));
}

#[test]
fn a_trip_to_the_same_station_is_refused() {
    let message = "both names mean the same station, Shimbashi (新橋): a trip needs two";
    assert_eq!(refusal("Shinbashi", "新橋駅"), message);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_name_with_one_wrong_letter_still_finds_its_station(
        id in prop::sample::select(all_stations()),
        slip in any::<prop::sample::Index>(),
    ) {
        let mut letters: Vec<_> = content().dictionary[id].en.chars().collect();
        *slip.get_mut(&mut letters) = 'q';
        let nearest = content().world().railways().gazetteer().nearest(&String::from_iter(letters));
        prop_assert!(nearest.contains(&id));
    }
}
