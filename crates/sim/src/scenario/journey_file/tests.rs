use serde_json::{Value, json};

use super::*;
use crate::place::map::Track;
use crate::testing::content;

/// The manual's example with a station of its own.
fn cats() -> Value {
    let page = include_str!("../../../../../docs/developers/making-a-journey.md");
    let examples = page.split("```").filter_map(|block| block.strip_prefix("json"));
    serde_json::from_str(examples.last().unwrap()).unwrap()
}

fn read(file: &Value) -> Result<Level, String> {
    Level::parse("cats.json", &file.to_string(), content()).map_err(|faults| faults.to_string())
}

#[test]
fn a_drawn_station_has_the_services_that_it_lists_and_the_others_are_generated() {
    let journey = read(&cats()).unwrap().journey.unwrap();
    let kyodo = &journey.designed[&journey.from];
    let trains = |track| {
        let trains = kyodo.platform(Track(track)).unwrap().trains.iter();
        let kinds = trains.map(|it| &*content().dictionary[it.itinerary.kind().unwrap()].ja);
        kinds.collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!([trains(2), trains(3)], [["各駅停車"].into(), ["急行"].into()]);
    assert_eq!(journey.designed.len(), 1);
    let exits: Vec<_> = journey.goals.iter().map(|goal| goal.exit.as_deref()).collect();
    assert_eq!(exits, [Some("南口"), None]);
}

#[test]
fn a_bad_journey_is_refused_with_the_place_and_the_cause() {
    let row = "/stations/0/floors/0/rows/3";
    let closed = json!({"exit_closed": {"station": "経堂", "exit": "北口", "instead": "北口"}});
    let cases = [
        ("/version", json!(1), "errands: this needs `\"version\": 2`"),
        ("/version", json!(3), "version: format 3 needs a newer version of the game"),
        ("/from", json!("Paris"), "from: `Paris` is not covered"),
        ("/starts", json!("25:30"), "starts: it must be before 25:00"),
        ("/friends", json!(12), "friends: there are 12, and at most 11 fit"),
        ("/errands", json!([]), "errands: a journey needs one"),
        ("/errands/1/id", json!("temple"), "errand 2, id: another errand has it too"),
        ("/errands/0/exit", json!("A9"), "errand 1, exit: 豪徳寺 has no exit `A9`, only "),
        ("/disruptions/0/delay/minutes", json!(0), "disruption 1: `minutes` must be 1 to 120"),
        ("/disruptions/0", closed, "disruption 1: `instead` must be another exit"),
        ("/talk/0/errand", json!("dinner"), "talk cats: this file has no errand `dinner`"),
        ("/talk/0/lines/0/who", json!("yuki"), "talk cats: `yuki` is neither `you` nor the id"),
        ("/stations/0/exits/0/at", json!([3, 3, 1]), "経堂, exit 北口: there is no `E` where"),
        (
            "/stations/0/platforms/3/services/0/kind",
            json!("快速"),
            "経堂, platform 3: no 快速 stops here going that way, only ",
        ),
        (
            "/stations/0/platforms/3/services/0/kind",
            json!("各駅停車"),
            "経堂, platforms: none has the 急行 of line `odakyu` for 下北沢",
        ),
        (
            row,
            json!("####..#####...W..VV..######"),
            "経堂, track 1: no fare adjustment machine, `J`, stands inside its gates",
        ),
        (
            row,
            json!("####..#####.J.W..VH..######"),
            "経堂, floor 1, row 4, column 19: a lift needs an `H` at the same place",
        ),
    ];
    for (pointer, value, fault) in cases {
        let mut file = cats();
        *file.pointer_mut(pointer).unwrap() = value;
        let found = read(&file).unwrap_err();
        assert!(found.contains(&format!("cats.json: {fault}")), "{fault}: {found}");
    }
}

#[test]
fn a_trailing_comma_is_named_as_such() {
    let text = "{\"version\": 2, \"id\": \"x\", \"from\": \"Ueno\", \"errands\": [],\n}";
    let fault = Level::parse("mine.json", text, content()).unwrap_err();
    assert_eq!(fault.to_string(), "mine.json: line 2, column 1: trailing comma");
}
