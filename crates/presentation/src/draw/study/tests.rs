use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::json;
use sim::ScreenView;
use sim::language::Word;
use sim::study::{Focus, Stage, View};
use sim::text::Lang;

use crate::Session;
use crate::draw::proofreading::{LOADED, after, opened_with};

fn every_word() -> impl Iterator<Item = &'static Word> {
    LOADED.0.dictionary.iter().map(|(_, word)| word)
}

/// The words with the longest spellings, readings and meanings, names and others alike.
fn longest_words() -> BTreeSet<&'static str> {
    let fields: [fn(&Word) -> &str; 5] =
        [|w| &w.ja, |w| &w.kana, |w| &w.romaji, |w| &w.en, |w| &w.sv];
    let longest = |(field, names): (fn(&Word) -> &str, bool)| {
        let mut words: Vec<_> = every_word().filter(|word| word.is_name() == names).collect();
        words.sort_by_key(|word| Reverse(field(word).chars().count()));
        words.into_iter().take(4).map(Word::saved_as)
    };
    fields.into_iter().flat_map(|field| [(field, true), (field, false)]).flat_map(longest).collect()
}

fn view(session: &Session) -> View<'_> {
    let ScreenView::Study(view) = session.game().view().screen else { panic!("another screen") };
    *view
}

/// Chooses each of the words, under the filter that is `filter` presses to the right.
fn proofread_the_list(words: &BTreeSet<&str>, state: &str, filter: usize, lang: Lang) {
    let session = &mut opened_with("l", lang, &json!({"japanese": {state: words, "points": 999}}));
    let (mut keys, mut chosen) = (format!("up {}down", "right ".repeat(filter)), BTreeSet::new());
    for _ in 0..2 * words.len() {
        after(&keys, session, "words");
        let View::WordList(list) = view(session) else { panic!("not the word list") };
        chosen.extend(list.card.map(|card| card.entry.ja.to_owned()));
        keys = if list.focus == Focus::Export { "down down right" } else { "down" }.into();
        if chosen.len() == words.len() {
            return;
        }
    }
    panic!("only {} of {} words were reached", chosen.len(), words.len());
}

/// Gives the first answer to every question, in as many reviews as it takes. That is mostly wrong,
/// so most words are asked in two ways.
fn proofread_reviews(words: &BTreeSet<&str>, lang: Lang) {
    let session = &mut opened_with("r", lang, &json!({"japanese": {"known": words}}));
    let mut asked = 0;
    loop {
        let View::Review(review) = view(session) else { panic!("not the review") };
        let keys = match review.stage {
            Stage::Message { cheer: false, .. } => break,
            Stage::Message { cheer: true, .. } => {
                asked += review.marks.len();
                "enter r"
            }
            _ => "enter",
        };
        after(keys, session, "review");
    }
    let alone = every_word().filter(|it| it.stands_alone() && words.contains(it.saved_as()));
    assert!(asked >= alone.count());
}

/// Each test goes on to the review of what it missed.
fn proofread_reading_tests(count: usize, lang: Lang) {
    let session = &mut opened_with("down down right right enter", lang, &json!({}));
    for _ in 0..count {
        after("up", session, "reading_test");
        for _ in 0..=2 * 20 {
            after("enter", session, "reading_test");
        }
        after("enter", session, "review");
        after("esc enter", session, "reading_test");
    }
}

fn proofread(words: &BTreeSet<&str>) {
    for lang in Lang::ALL {
        proofread_the_list(words, "known", 1, lang);
        proofread_the_list(words, "met", 2, lang);
        proofread_reviews(words, lang);
    }
}

#[test]
fn the_longest_words_are_faultless_in_the_list_and_the_review() {
    proofread(&longest_words());
}

#[test]
#[ignore = "draws twenty thousand frames"]
fn every_word_is_faultless_in_the_list_and_the_review() {
    proofread(&every_word().map(Word::saved_as).collect());
}

#[test]
fn every_filter_and_empty_state_is_faultless() {
    for lang in Lang::ALL {
        after("up", &mut opened_with("r", lang, &json!({})), "review");
        let session = &mut opened_with("l", lang, &json!({}));
        for keys in ["up up", "down"].into_iter().chain(["right"; 15]) {
            after(keys, session, "words");
        }
    }
}

#[test]
fn a_few_reading_tests_are_faultless() {
    for lang in Lang::ALL {
        proofread_reading_tests(3, lang);
    }
}

#[test]
#[ignore = "draws eight thousand frames"]
fn a_hundred_reading_tests_are_faultless() {
    for lang in Lang::ALL {
        proofread_reading_tests(100, lang);
    }
}
