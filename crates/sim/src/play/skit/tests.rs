use serde_json::json;

use super::*;
use crate::Input;
use crate::language::Word;
use crate::scenario::skit::{BeatFile, Stock};
use crate::testing::{Bench, content};

/// The player's state once such a skit has begun.
fn after_the_start_of(beats: serde_json::Value) -> Bench {
    let crate::Content { dictionary, letters, pages, friends, .. } = &**content();
    let stock = Stock { dictionary, letters, pages, friends, guests: &[] };
    let skit = stock.skit(&serde_json::from_value::<Vec<BeatFile>>(beats).unwrap()).unwrap();
    let backdrop = Backdrop {
        station: stock.word("新宿").unwrap(),
        time: TimeOfDay::at(9, 0),
        is_raining: false,
        absent: None,
        is_secret: false,
    };
    let mut bench = Bench::new();
    Performance::at(0, skit.into(), backdrop, &mut bench.tick(Input::default()));
    bench
}

fn word(ja: &str) -> &'static Word {
    &content().dictionary[content().dictionary.find(ja).unwrap()]
}

#[test]
fn the_notebook_tells_a_word_that_was_heard_from_one_on_a_sign() {
    let bench = after_the_start_of(json!([{"who": "you", "ja": "すみません", "sign": "出口"}]));
    let surface = |ja| bench.save.notebook.sighting(word(ja)).unwrap().surface;
    assert_eq!(["すみません", "出口"].map(surface), [Surface::Spoken, Surface::Sign]);
}

#[test]
fn a_question_for_the_ear_is_not_written_down() {
    let bench = after_the_start_of(json!([{
        "who": "you", "ja": "チェックインは南です", "only_heard": true, "en": "?", "sv": "?", "pick": "南",
        "answers": [{"sign": "北", "at": [100, 20]}, {"sign": "南", "at": [200, 20]}],
    }]));
    assert!(bench.save.notebook.sighting(word("チェックイン")).is_none());
    assert_eq!(bench.save.notebook.sighting(word("南")).unwrap().line, "南");
}

#[test]
fn a_word_that_is_said_and_told_is_pencilled_unless_a_page_asks_for_it() {
    let bench =
        after_the_start_of(json!([{"who": "you", "ja": "少し後ろ", "tells": ["少し", "後ろ"]}]));
    let pencilled = |ja| bench.save.japanese.pencilled(word(ja)).cloned();
    assert_eq!(["少し", "後ろ"].map(pencilled), [Some(Pencilled::meaning_of(word("少し"))), None]);
}
