use std::collections::BTreeSet;

use serde_json::json;
use sim::ScreenView;
use sim::study::{Stage, View};
use sim::text::Lang;

use crate::draw::proofreading::{LOADED, after, opened_with};

fn every_word() -> Vec<&'static str> {
    LOADED.0.dictionary.iter().map(|(_, word)| word.ja.as_str()).collect()
}

#[test]
fn the_word_list_is_faultless_with_every_word_chosen() {
    let (known, unknown) = (json!({"japanese": {"known": every_word()}}), json!({}));
    for lang in Lang::ALL {
        let (session, mut chosen) = (&mut opened_with("l", lang, &known), BTreeSet::new());
        for turn in 1..every_word().len() + 24 {
            after(if turn % 8 == 0 { "down down down right" } else { "down" }, session, "words");
            let ScreenView::Study(view) = session.game().view().screen else { continue };
            if let View::WordList(list) = *view {
                chosen.extend(list.card.map(|card| card.entry.ja.to_owned()));
            }
        }
        assert_eq!(chosen.len(), every_word().len());

        let session = &mut opened_with("l", lang, &unknown);
        for keys in vec!["right"; every_word().len() / 8].into_iter().chain(["up", "up", "down"]) {
            after(keys, session, "words");
        }
        (0..14).for_each(|_| _ = after("right", session, "words"));
    }
}

#[test]
fn the_review_is_faultless_with_every_word_asked_and_with_none() {
    for lang in Lang::ALL {
        after("up", &mut opened_with("r", lang, &json!({})), "review");
        let session = &mut opened_with("r", lang, &json!({"japanese": {"met": every_word()}}));
        let mut asked = BTreeSet::new();
        while asked.len() < every_word().len() {
            let ScreenView::Study(view) = session.game().view().screen else { panic!() };
            let View::Review(review) = *view else { panic!() };
            let Stage::Question(question) = review.stage else {
                after("up", session, "review");
                after("enter r", session, "review");
                continue;
            };
            let dictionary = &LOADED.0.dictionary;
            let meaning = dictionary[dictionary.find(question.ja).unwrap()].meaning(lang);
            let right = question.answers.iter().position(|answer| answer.meaning == meaning);
            asked.insert(question.ja.to_owned());
            // The answered question shows all that the open one does, and more.
            after(&format!("{}enter", "right ".repeat(right.unwrap())), session, "review");
            session.play("press enter").unwrap();
        }
        after("esc r", session, "review");
    }
}
