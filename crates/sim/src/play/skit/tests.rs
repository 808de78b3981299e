use serde_json::json;

use super::*;
use crate::Input;
use crate::scenario::skit::{BeatFile, Stock};
use crate::testing::{Bench, content};

#[test]
fn the_notebook_tells_a_word_that_was_heard_from_one_on_a_sign() {
    let crate::Content { dictionary, letters, pages, friends, .. } = &**content();
    let stock = Stock { dictionary, letters, pages, friends, guests: &[] };
    let beats = json!([{"who": "you", "ja": "すみません", "sign": "出口"}]);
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
    let surface =
        |ja| bench.save.notebook.sighting(&dictionary[stock.word(ja).unwrap()]).unwrap().surface;
    assert_eq!(["すみません", "出口"].map(surface), [Surface::Loudspeaker, Surface::Sign]);
}
