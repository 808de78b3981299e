//! A save whose numbers someone has raised as far as they go is still a game.

use bots::Player;
use serde_json::Value;
use sim::arcade::Cabinet;
use sim::{Save, Start};

use crate::{ART, CONTENT, options};

const PLAYED: &str = include_str!("../../../store/tests/it/save-version-1.json");
const LIMITS: [u64; 4] = [u64::MAX, u32::MAX as u64, u16::MAX as u64, u8::MAX as u64];

fn places_of_numbers(value: &Value, here: &str) -> Vec<String> {
    let within =
        |key: &dyn std::fmt::Display, value| places_of_numbers(value, &format!("{here}/{key}"));
    match value {
        Value::Number(_) => vec![here.into()],
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(item, n)| within(&n, item)).collect()
        }
        Value::Object(entries) => {
            entries.iter().flat_map(|(key, item)| within(key, item)).collect()
        }
        _ => Vec::new(),
    }
}

/// Each number is the greatest of `candidates` that its field takes.
fn edited(candidates: &[impl Into<Value> + Copy]) -> Save {
    let mut json: Value = serde_json::from_str(PLAYED).unwrap();
    let read = |json: &Value| <Save as serde::Deserialize>::deserialize(json);
    for place in places_of_numbers(&json, "") {
        let was = json.pointer(&place).unwrap().clone();
        for number in candidates.iter().map(|&number| number.into()).chain([was]) {
            *json.pointer_mut(&place).unwrap() = number;
            if read(&json).is_ok() {
                break;
            }
        }
    }
    read(&json).unwrap()
}

#[test]
fn a_number_too_large_for_its_float_does_not_spoil_the_next_save() {
    for huge in [1e99, -1e99] {
        let written = serde_json::to_string(&edited(&[huge])).unwrap();
        serde_json::from_str::<Save>(&written).unwrap();
    }
}

#[test]
#[ignore = "a soak of several bots' games"]
fn the_largest_and_smallest_numbers_are_played_and_drawn() {
    let mut painter = frontend::gfx::Painter::new(ART.clone());
    for save in [edited(&LIMITS), edited(&[0u64])] {
        for (start, player) in [
            (Start::Level("003".into()), Player::Oracle),
            (Start::Level("003".into()), Player::Monkey),
            (Start::Endless, Player::Oracle),
            (Start::Arcade(Cabinet::BoxWars), Player::Monkey),
            (Start::Title, Player::Monkey),
        ] {
            let mut tick = 0;
            let played =
                bots::play(&CONTENT, save.clone(), &options(start), player, |_, game, _| {
                    tick += 1;
                    if tick % 97 == 0 {
                        frontend::draw::draw(&mut painter, &game.view());
                    }
                });
            let written = serde_json::to_string(&played.unwrap().save).unwrap();
            assert!(serde_json::from_str::<Save>(&written).is_ok());
        }
    }
}
