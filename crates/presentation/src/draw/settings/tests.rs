use serde_json::json;
use sim::text::Lang;

use crate::draw::proofreading::{after, opened_with};

#[test]
fn every_row_is_faultless_in_both_languages_before_and_after_it_is_changed() {
    let pages = [(5, "right"), (3, "enter enter"), (6, "enter"), (23, "enter")];
    for lang in Lang::ALL {
        let session = &mut opened_with("s", lang, &json!({}));
        for (rows, change) in pages {
            for _ in 0..rows {
                for keys in ["down", change, "backspace"] {
                    after(keys, session, "settings");
                }
            }
            after("down", session, "settings");
            after(if rows == 23 { "enter" } else { "right" }, session, "settings");
        }
        let reset = session.game().content().texts.get(lang, "settings.keys_reset").to_owned();
        assert!(session.look().text.contains(&reset));
    }
}
