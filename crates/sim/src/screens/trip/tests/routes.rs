//! Routes, held against what a local would say.

use super::{all_stations, between, ja, route, some_stations};
use crate::testing::content;
use crate::transit::routing::{Ride, Route};

/// As many as a level can have legs.
const MOST_RIDES: usize = 8;

/// Such as `yamanote 原宿, chiyoda 表参道`: the lines of each train, and where it is left.
fn brief(route: &Route) -> String {
    let ride = |ride: &Ride| {
        let lines = [ride.train.line()].into_iter().chain(ride.joints().map(|(_, call)| call.line));
        let lines: Vec<_> = lines.map(|line| content().network[line].id.as_str()).collect();
        format!("{} {}", lines.join("+"), ja(ride.to()))
    };
    route.rides().iter().map(ride).collect::<Vec<_>>().join(", ")
}

#[test]
fn well_known_trips_go_the_way_that_a_local_would_say() {
    let trips = [
        ("Shinjuku", "Tokyo", "chuo-rapid 東京"),
        ("Shibuya", "Asakusa", "ginza 浅草"),
        ("Haneda", "Hamamatsucho", "tokyo-monorail 浜松町"),
        ("Haneda Terminal 1/2", "Hamamatsucho", "tokyo-monorail 浜松町"),
        ("Haneda", "Asakusa", "keikyu+toei-asakusa 浅草"),
        ("Haneda Terminal 1/2", "Asakusa", "keikyu+toei-asakusa 浅草"),
        ("Haneda", "Shinagawa", "keikyu 品川"),
        ("Haneda", "Shibuya", "keikyu 品川, yamanote 渋谷"),
        ("Haneda", "Tokyo", "tokyo-monorail 浜松町, keihin-tohoku 東京"),
        ("Narita Airport", "Tokyo", "narita-express 東京"),
        ("Narita Airport", "Shinjuku", "skyliner 日暮里, yamanote 新宿"),
        ("Narita Airport", "Ueno", "skyliner 京成上野"),
        ("Narita Airport", "Ikebukuro", "skyliner 日暮里, yamanote 池袋"),
        (
            "Narita Airport",
            "Asakusa",
            "keisei-sky-access+keisei-main+keisei-oshiage+toei-asakusa 浅草",
        ),
        (
            "Narita Airport",
            "Haneda",
            "skyliner 日暮里, yamanote 浜松町, tokyo-monorail 羽田空港第3ターミナル",
        ),
        ("Shinjuku", "Shibuya", "yamanote 渋谷"),
        ("Shinjuku", "Shinagawa", "yamanote 品川"),
        ("Shinjuku", "Akihabara", "chuo-sobu 秋葉原"),
        ("Shinjuku", "Roppongi", "toei-oedo 六本木"),
        ("Shinjuku", "Ginza", "marunouchi 銀座"),
        ("Shinjuku", "Kichijoji", "chuo-rapid 吉祥寺"),
        ("Shinjuku", "Tokyo Teleport", "saikyo+rinkai 東京テレポート"),
        ("Shinjuku", "Asakusa", "chuo-rapid 神田, ginza 浅草"),
        ("Tokyo", "Ueno", "yamanote 上野"),
        ("Tokyo", "Disneyland", "keiyo 舞浜"),
        ("Tokyo", "Ikebukuro", "marunouchi 池袋"),
        ("Tokyo", "Odaiba", "yamanote 新橋, yurikamome 台場"),
        ("Ueno", "Asakusa", "ginza 浅草"),
        ("Ueno", "Roppongi", "hibiya 六本木"),
        ("Shibuya", "Skytree", "hanzomon 押上"),
        ("Asakusa", "Skytree", "toei-asakusa 押上"),
        ("Harajuku", "Omotesando", "chiyoda 表参道"),
        ("Akihabara", "Tsukiji", "hibiya 築地"),
        ("Shinjuku", "Gotokuji", "odakyu 豪徳寺"),
        ("Shibuya", "Yokohama", "shonan-shinjuku 横浜"),
        ("Shibuya", "Motomachi-Chukagai", "tokyu-toyoko+minatomirai 元町・中華街"),
        ("Tokyo", "Yokohama", "tokaido 横浜"),
        ("Tokyo", "Kamakura", "yokosuka 鎌倉"),
        ("Haneda", "Yokohama", "keikyu+keikyu-main 横浜"),
        ("Shinjuku", "Takaosanguchi", "keio+keio-takao 高尾山口"),
        ("Shinjuku", "Hakone-Yumoto", "odakyu+hakone-tozan 箱根湯本"),
        ("Ikebukuro", "Kawagoe", "tobu-tojo 川越"),
        ("Kamakura", "Hase", "enoden 長谷"),
    ];
    let found = trips.map(|(from, to, _)| (from, to, brief(&route(from, to))));
    let wrong: Vec<_> = found.iter().zip(trips).filter(|(found, trip)| found.2 != trip.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn signs_name_the_directions_that_real_ones_do() {
    let bound_for = |from, to| {
        route(from, to).rides()[0]
            .bound_for(content().as_ref())
            .into_iter()
            .map(ja)
            .collect::<Vec<_>>()
    };
    assert_eq!(bound_for("Shinjuku", "Harajuku"), ["渋谷", "品川"]);
    assert_eq!(bound_for("Tokyo", "Shinjuku"), ["新宿", "高尾"]);
    assert_eq!(bound_for("Shibuya", "Asakusa"), ["銀座", "浅草"]);
    // The line ends at Tochomae, but that is one stop the other way.
    assert_eq!(bound_for("Shinjuku", "Roppongi"), ["六本木", "大門"]);
}

#[test]
fn walks_and_traps_are_told() {
    let to_airport = route("Ueno", "Narita Airport");
    assert_eq!(
        to_airport.walk_before(0, content().as_ref()).map(|walk| ja(walk.to)),
        Some("京成上野")
    );
    assert_eq!(to_airport.walk_before(1, content().as_ref()), None);
    assert!(route("Yurakucho", "Hibiya").short_cut(content().as_ref()).is_some());
    let warning = |from, to| {
        route(from, to).rides()[0].warning(content().as_ref()).map(|text| text.en.clone())
    };
    assert!(warning("Tokyo", "Maihama").unwrap().contains("Keiyo platforms are far"));
    assert!(warning("Tsukuba", "Asakusa").unwrap().contains("a station of its own"));
    assert_eq!(warning("Hatchobori", "Maihama"), None);
}

/// Each ride begins where the one before ended or a known walk away, and so does the end.
fn assert_joins_up(route: &Route) {
    let mut at = route.from;
    for (index, next) in route.rides().iter().map(Ride::from).chain([route.to]).enumerate() {
        assert_eq!(route.walk_before(index, content().as_ref()).map_or(at, |walk| walk.to), next);
        at = route.rides().get(index).map_or(next, Ride::to);
    }
    assert!((1..=MOST_RIDES).contains(&route.rides().len()), "{}", brief(route));
}

#[test]
fn routes_join_up() {
    for pair in some_stations().windows(2) {
        assert_joins_up(&between(pair[0], pair[1]).unwrap());
    }
}

#[test]
#[ignore = "tens of thousands of routes take a minute"]
fn every_station_has_routes_from_and_to_the_others() {
    let stations = all_stations();
    for offset in (1..stations.len()).step_by(53) {
        for (&from, &to) in stations.iter().zip(stations.iter().cycle().skip(offset)) {
            assert_joins_up(&between(from, to).unwrap());
        }
    }
}
