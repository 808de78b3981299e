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
    assert!(set("/version", json!(2)).ends_with("format 2 needs a newer version of the game"));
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
