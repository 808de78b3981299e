use serde_json::{Value, json};

use super::*;
use crate::base::input::Direction;
use crate::place::leg::Emblem;
use crate::place::map::{Pos, Tile, Track};
use crate::testing::{content, small_level};

fn faults(change: impl FnOnce(&mut Value)) -> String {
    let mut file = small_level();
    change(&mut file);
    Level::parse("mine.json", &file.to_string(), content()).unwrap_err().to_string()
}

fn with_row(row: usize, tiles: &str) -> impl FnOnce(&mut Value) {
    move |file| file["legs"][0]["floors"][0]["rows"][row - 1] = json!(tiles)
}

#[test]
fn a_bad_map_is_refused_with_the_file_the_place_and_the_cause() {
    let cases = [
        (4, "#..", "leg 1, floor 1, row 4: it is 3 tiles long, and the first row is 19"),
        (
            5,
            "#########.#########",
            "leg 1, track 1 at floor 1, row 3, column 2: the platform can be reached without passing a gate",
        ),
        (
            7,
            "#U.......@.......?#",
            "leg 1, floor 1, row 7, column 18: `?` is no tile, platform or sign",
        ),
        (
            7,
            "#U.......@........#",
            "leg 1, floor 1, row 7, column 2: these stairs need a `D` at the same place on the floor above",
        ),
        (7, "#.................#", "leg 1, floors: there is no start: mark one tile with `@`"),
        (6, "#........a........#", "leg 1, floors: no ticket machine stands outside the gates"),
    ];
    for (row, tiles, fault) in cases {
        let found = faults(with_row(row, tiles));
        assert!(found.lines().any(|line| line == format!("mine.json: {fault}")), "{found}");
    }
}

#[test]
fn a_walled_off_platform_is_refused() {
    let found = faults(with_row(4, "###################"));
    assert!(
        found.contains("mine.json: leg 1, track 1: the platform cannot be reached from the start"),
        "{found}"
    );
}

#[test]
fn bad_facts_are_refused() {
    let set = |pointer: &'static str, value: Value| {
        faults(move |file| *file.pointer_mut(pointer).unwrap() = value)
    };
    assert!(
        set("/legs/0/signs/a", json!(["gate 麒麟改札"]))
            .ends_with("row 6, column 10: `麒麟` is not in the dictionary")
    );
    assert!(
        set("/legs/0/platforms/1/line", json!("piccadilly"))
            .ends_with("platform 1: the network has no line `piccadilly`")
    );
    assert!(
        set("/legs/0/platforms/1/for", json!(["渋谷", "浅草"]))
            .ends_with("its train does not go to 浅草")
    );
    assert!(
        set("/legs/0/destination", json!("浅草"))
            .ends_with("no running train gets there within twelve stops")
    );
    assert!(set("/friends", json!(12)).contains("friends: a party is at most"));
    assert!(set("/version", json!(3)).ends_with("format 3 needs a newer version of the game"));
    assert!(
        faults(|file| file["allowance"] = json!(600))
            .ends_with("two rounds at the kiosk come to ¥700")
    );
}

#[test]
fn broken_json_is_refused_with_its_line() {
    let fault = Level::parse("mine.json", "{\n  \"id\": \"x\",,\n}", content()).unwrap_err();
    assert_eq!(fault.to_string(), "mine.json: line 2, column 13: key must be a string");
}

#[test]
fn oversized_stations_are_refused() {
    let floors = |floors: Value| faults(move |file| file["legs"][0]["floors"] = floors);
    assert!(
        floors(json!([{"name": "1F", "rows": ["#".repeat(257)]}]))
            .ends_with("each side must be 1 to 256")
    );
    assert!(
        floors(json!(vec![json!({"name": "1F", "rows": ["#"]}); 9]))
            .ends_with("a station has 1 to 8")
    );
}

/// Steps to the nearest tile of a kind, counting the gates passed first.
fn distance(leg: &Leg, from: Pos, goal: Tile) -> Option<u32> {
    let steps = |&at: &Pos| {
        leg.map
            .neighbours(at)
            .map(|next| (next, if leg.map[next] == Tile::Gate { 100_000 } else { 1 }))
            .collect::<Vec<_>>()
    };
    pathfinding::prelude::dijkstra(&from, steps, |&at| leg.map[at] == goal).map(|(_, cost)| cost)
}

#[test]
fn every_arrow_to_a_platform_starts_a_shortest_way() {
    let mut checked = 0;
    for leg in content().levels.iter().flat_map(|level| level.legs()) {
        for (&at, line) in
            leg.signs.iter().flat_map(|(at, sign)| sign.lines.iter().map(move |line| (at, line)))
        {
            let (Some(arrow), Some(&crate::language::Token::Counted(track, _)), Emblem::Line(_)) =
                (line.arrow, line.text.0.first(), line.emblem)
            else {
                continue;
            };
            let (goal, next) =
                (Tile::Platform(Track(track as u8)), leg.map.step(at, arrow).unwrap());
            let first = if leg.map[next] == Tile::Gate { 100_000 } else { 1 };
            assert_eq!(
                distance(leg, next, goal).map(|rest| rest + first),
                distance(leg, at, goal),
                "{at}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn moving_a_wall_turns_the_arrow() {
    let arrow = |gates: &str| {
        let mut file = small_level();
        with_row(5, gates)(&mut file);
        with_row(6, "#T.......a........#")(&mut file);
        let level = Level::parse("mine.json", &file.to_string(), content()).unwrap();
        level.legs()[0].signs[&Pos { floor: 0, y: 5, x: 9 }].lines[0].arrow
    };
    assert_eq!(arrow("#########G#########"), Some(Direction::Up));
    assert_eq!(arrow("#####G#############"), Some(Direction::Left));
}

/// What `check` says of a file that the game still opens.
fn checked(text: &str) -> String {
    Level::parse("mine.json", text, content()).unwrap();
    let faults = Level::check("mine.json", text, content(), &["shibuya".into()]).err();
    faults.map(|faults| faults.to_string().replace("mine.json: ", "")).unwrap_or_default()
}

fn with(pointer: &str, field: &str, value: Value) -> Value {
    let mut file = small_level();
    file.pointer_mut(pointer).unwrap()[field] = value;
    file
}

#[test]
fn check_holds_a_file_to_the_manual_and_the_game_opens_it_all_the_same() {
    assert_eq!(checked(&small_level().to_string()), "");
    let (leg, platform) = ("/legs/0", "/legs/0/platforms/1");
    let cases = [
        (
            leg,
            "melody",
            json!("shibuja"),
            "leg 1, melody: there is no melody `shibuja`: did you mean shibuya?",
        ),
        ("", "skin", json!("yukata"), "skin: there is no skin `yukata`"),
        ("", "after", json!("nowhere"), "after: there is no level `nowhere`"),
        ("", "side", json!(true), "side: a side level needs `after`"),
        (
            "",
            "friends_cards",
            json!([100]),
            "friends_cards: friends have cards only with `own_cards`",
        ),
        (
            "",
            "blurb",
            json!({"en": "å".repeat(90), "sv": "å".repeat(91)}),
            "blurb, sv: it is 91 characters long, and there is room for 90",
        ),
        (
            "",
            "advice",
            json!({"en": "a".repeat(161), "sv": "Läs 出口."}),
            "advice, en: it is 161 characters long, and there is room for 160",
        ),
        (
            "",
            "advice",
            json!({"en": "Look for 麒麟.", "sv": ""}),
            "advice, en: `麒麟` is not in the dictionary",
        ),
        ("/legs/0/signs", "z", json!(["1"]), "leg 1, sign z: it stands nowhere in the rows"),
        (
            leg,
            "places",
            json!({"東口": [1, 1, 1]}),
            "leg 1, places: there is no gate, exit or other facility where 東口 is placed",
        ),
        (
            platform,
            "women_only",
            json!({"from": 60, "until": 30}),
            "leg 1, track 1: `women_only` must end after it begins",
        ),
    ];
    for (pointer, field, value, fault) in cases {
        assert_eq!(checked(&with(pointer, field, value).to_string()), fault);
    }
}

#[test]
fn check_holds_the_parts_of_a_file_to_each_other() {
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut file = small_level();
        change(&mut file);
        checked(&file.to_string())
    };
    let apart = changed(&|file| {
        let mut second = file["legs"][0].clone();
        second["destination"] = json!("原宿");
        file["legs"].as_array_mut().unwrap().push(second);
    });
    assert_eq!(apart, "leg 2, station: the leg before ends at 渋谷, so this one must begin there");
    let late = changed(&|file| {
        file["time_limit"] = json!(60);
        file["legs"][0]["platforms"]["1"]["every"] = json!(60);
    });
    assert_eq!(
        late,
        "time_limit: walking to the right train and waiting for it can take 61 seconds"
    );
    let early = changed(&|file| (file["id"], file["after"]) = (json!("000"), json!("001")));
    assert_eq!(early, "id: levels lie in the order of their ids, so it must sort after 001");
    let upside_down = changed(&|file| {
        let basement = json!({"name": "B1", "rows": vec!["#".repeat(19); 9]});
        file["legs"][0]["floors"].as_array_mut().unwrap().push(basement);
    });
    assert_eq!(upside_down, "leg 1, floors: they must be listed lowest first");
    let gap = changed(&|file| with_row(3, "#111...........111#")(file));
    assert_eq!(gap, "leg 1, track 1: its edge has 6 tiles, and needs 15");
}

#[test]
fn check_finds_a_key_that_is_given_twice() {
    let twice = small_level().to_string().replace(r#""a":["1"]"#, r#""a":["1"],"a":["toilet"]"#);
    assert!(checked(&twice).ends_with("`a` is given twice"));
}

#[test]
fn past_a_thousand_signs_check_refuses_and_the_game_shares_them() {
    let mut file = small_level();
    let rows = file["legs"][0]["floors"][0]["rows"].as_array_mut().unwrap();
    rows.splice(8..8, vec![json!(format!("#{}#", "a".repeat(17))); 60]);
    let text = file.to_string();
    assert_eq!(checked(&text), "leg 1, signs: there are 1021, and a leg has at most 1000");
    let level = Level::parse("mine.json", &text, content()).unwrap();
    let signs = &level.legs()[0].signs;
    let originals: std::collections::BTreeSet<_> = signs.values().map(Arc::as_ptr).collect();
    assert_eq!(signs.len(), 1021);
    assert!(originals.len() <= Direction::ALL.len());
}

#[test]
fn a_station_may_be_spelt_as_people_type_it_and_a_slip_gets_a_suggestion() {
    let mut file = with("/legs/0", "destination", json!("霞ヶ関"));
    file["legs"][0]["platforms"]["1"] =
        json!({"line": "marunouchi", "for": ["四ッ谷", "Kasumigaseki Station"]});
    let level = Level::parse("mine.json", &file.to_string(), content()).unwrap();
    assert_eq!(content().dictionary[level.destination()].en, "Kasumigaseki");

    let slip = |pointer: &str, name: &str| {
        faults(|file| *file.pointer_mut(pointer).unwrap() = json!(name))
    };
    assert!(slip("/legs/0/destination", "Shibyua").contains("渋谷"));
    assert!(slip("/legs/0/platforms/1/line", "山手線").ends_with("did you mean yamanote?"));
    assert!(slip("/legs/0/signs/a/0", "toilett").ends_with("did you mean toilet?"));
}
