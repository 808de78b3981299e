//! The bar and the notes hold their text, whatever they have to show.

use serde_json::json;
use sim::Start;
use sim::text::Lang;

use crate::draw::proofreading::{LOADED, after, session};

#[test]
fn the_longest_name_fits_in_the_bar_and_on_the_name_board() {
    let (content, _) = &*LOADED;
    for lang in Lang::ALL {
        let stations = sim::trip::stations(content).map(|id| &content.dictionary[id]);
        let longest = stations.max_by_key(|word| word.meaning(lang).len()).unwrap();
        for [from, to] in [[&longest.ja, "新宿"], ["新宿", &longest.ja]] {
            let start = Start::Trip { from: from.into(), to: to.into() };
            let mut session = session(start, lang, &json!({}));
            session.play("press enter\nwait 30").unwrap();
            let text = after("m m", &mut session, "station");
            assert!(
                from == "新宿" || text.iter().any(|it| it == longest.meaning(lang)),
                "{text:?}"
            );
        }
    }
}

#[test]
fn the_bar_shows_all_that_the_fullest_level_counts() {
    for lang in Lang::ALL {
        let mut session = session(Start::Level("007".into()), lang, &json!({}));
        let text = after("m", &mut session, "station");
        for figure in ["Asakusa", "Ueno", "1/2", "1F", "007", "0/4", "10:00", "¥160"] {
            assert!(text.iter().any(|it| it == figure), "{figure} is not in {text:?}");
        }
    }
}
