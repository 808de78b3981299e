//! Finding a station by name.

use proptest::prelude::*;

use super::{all_stations, ja, some_stations};
use crate::base::edition::Edition;
use crate::testing::content;
use crate::transit::network::StationId;
use crate::trip::{Found, Spot, route};

fn station(name: &str) -> StationId {
    let spot = content().gazetteer().find(name).unwrap_or_else(|error| panic!("{error}"));
    content().guide.station(spot)
}

fn found(name: &str) -> &'static str {
    ja(content().network[station(name)].name)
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

#[test]
fn what_people_paste_is_forgiven() {
    let pasted = [
        ("おーさき", "大崎"),
        ("しん宿", "新宿"),
        ("四ッ谷", "四ツ谷"),
        ("新宿3丁目", "新宿三丁目"),
        ("Shinjuku 3-chome", "新宿三丁目"),
        ("JR Shinjuku", "新宿"),
        ("ＪＲ新宿駅", "新宿"),
        ("東京メトロ 銀座駅", "銀座"),
        ("Odakyu Shinjuku", "新宿"),
        ("Seibu Shinjuku Station", "西武新宿"),
        ("Keisei Ueno Station", "京成上野"),
        ("押上〈スカイツリー前〉", "押上"),
        ("Meiji-jingumae <Harajuku>", "明治神宮前"),
        ("Shibuya Station (Tokyo)", "渋谷"),
        ("Ueno, Tokyo", "上野"),
        ("Shibuya City", "渋谷"),
        ("Nakamise Shopping Street", "浅草"),
        ("Kamakura, Kanagawa, Japan", "鎌倉"),
        ("Asakusa (Ginza Line)", "浅草"),
        ("Tokyo Skytree", "押上"),
    ];
    for (name, station) in pasted {
        assert_eq!(found(name), station, "{name}");
    }
}

#[test]
fn a_released_name_keeps_its_station_and_a_namesake_is_asked_for_with_its_line() {
    let key = |key| content().network.station(key).unwrap();
    for name in ["霞ケ関", "霞ヶ関", "Kasumigaseki", "Kasumigaseki (Hibiya Line)"] {
        assert_eq!(station(name), key("霞ケ関"), "{name}");
    }
    for name in ["Kasumigaseki (Tojo Line)", "Tobu Kasumigaseki", "東上線 霞ヶ関駅"] {
        assert_eq!(station(name), key("霞ケ関/tobu-tojo"), "{name}");
    }
}

/// A later station may share a name. It is then listed for it, and found as a refusal writes it.
fn assert_answer_to_their_own_names(stations: Vec<StationId>) {
    let (gazetteer, network) = (content().gazetteer(), &content().network);
    let answers = |id, name: &str| gazetteer.find(name) == Ok(Spot::Station(id));
    let is_listed = |id, name: &str| matches!(gazetteer.search(name), Found::Matches(all) if all[..all.len().min(4)].contains(&Spot::Station(id)));
    let lost = stations.into_iter().filter(|&id| {
        let word = &content().dictionary[network[id].name];
        let has_name_to_itself = network.named(network[id].name).count() == 1;
        let is_released = Edition::FIRST.has(word.since) && !network.is_namesake(id);
        let names = [&word.ja, &word.kana, &word.romaji, &word.en, &word.sv];
        if is_released {
            return !names.into_iter().all(|name| answers(id, name));
        }
        let is_found = answers(id, gazetteer.label(Spot::Station(id)))
            && (!has_name_to_itself || answers(id, &word.ja))
            && [&word.ja, &word.kana, &word.en].into_iter().all(|name| is_listed(id, name));
        !is_found
    });
    assert_eq!(lost.map(|id| gazetteer.label(Spot::Station(id))).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn stations_answer_to_each_of_their_own_names() {
    assert_answer_to_their_own_names(some_stations());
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
    assert!(refusal("Narita", "Ueno").contains("Narita (成田)"), "the airport or the town");
    assert!(refusal("Nara", "Ueno").starts_with("`Nara` is not covered"));
    assert!(refusal("Berlin", "Ueno").starts_with("`Berlin` is not covered"));
    assert!(
        refusal("Yanaka Ginza cats", "Ueno").contains("nearest: Yanaka Ginza (谷中銀座), Ginza")
    );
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
        let name = content().network[id].name;
        let mut letters: Vec<_> = content().dictionary[name].en.chars().collect();
        // A shorter name with a wrong letter is not near enough to be suggested.
        prop_assume!(letters.len() >= 5);
        *slip.get_mut(&mut letters) = 'q';
        let found = content().gazetteer().search(&String::from_iter(letters));
        prop_assert!(matches!(found, Found::Guesses(near) if near.contains(&Spot::Station(id))));
    }
}
