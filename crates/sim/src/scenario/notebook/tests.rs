//! The game's pages, and what is said of pages that are wrong.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::file::PAGES;
use super::*;
use crate::testing::{content, files, files_with};

/// The game's pages, with one of them changed.
fn load_with(id: &str, change: impl FnOnce(&mut Value)) -> Result<Pages, String> {
    let mut pages: Vec<Value> = files().json(PAGES).unwrap();
    change(pages.iter_mut().find(|page| page["id"] == id).unwrap());
    let files = files_with(&[(PAGES, &json!(pages).to_string())]);
    Pages::load(&files, &content().dictionary).map_err(|fault| fault.to_string())
}

fn faults(pages: &Pages, never_met: &[WordId]) -> Vec<String> {
    let faults = pages.faults(&content().dictionary, never_met).into_iter();
    faults.map(|fault| format!("{}: {}", fault.place, fault.cause)).collect()
}

#[test]
fn every_page_has_its_evidence_and_every_kana_its_page() {
    assert_eq!(faults(&content().pages, &[]), [""; 0]);
}

#[test]
fn there_are_36_drawings_for_130_words_besides_names() {
    let pages = || content().pages.iter().map(|(_, page)| page);
    let drawings: BTreeSet<_> = pages().map(|page| format!("{:?}", page.drawing)).collect();
    assert_eq!(drawings.len(), pages().len());
    assert!(drawings.len() >= 36);
    let words = pages().flat_map(Page::words_taught);
    let words: BTreeSet<_> = words.filter(|&it| !content().dictionary[it].is_name()).collect();
    assert!(words.len() >= 130, "{}", words.len());
}

#[test]
fn a_word_that_is_never_met_is_a_fault_of_its_page() {
    let word = content().dictionary.find("領収書").unwrap();
    assert_eq!(faults(&content().pages, &[word]), ["page `machine`: 領収書 is met nowhere"]);
}

#[test]
fn a_page_that_could_only_be_guessed_is_a_fault() {
    let fault = |id, change: fn(&mut Value)| faults(&load_with(id, change).unwrap(), &[]).remove(0);
    assert_eq!(
        fault("gate", |page| page["decoys"][0] = json!("消火器")),
        "page `gate`: 消火器 has no sketch"
    );
    assert_eq!(
        fault("corners", |page| page["after"] = json!([])),
        "page `corners`: no page in `after` has a part of 北西口"
    );
    let unreadable = fault("loanwords", |page| page["decoys"][0] = json!("カメラ"));
    assert!(
        unreadable.starts_with("page `loanwords`: the sounds fit the words in"),
        "{unreadable}"
    );
}

#[test]
fn a_kana_that_no_page_teaches_is_a_fault() {
    let pages = load_with("knots", |page| page["blanks"][1]["word"] = json!("大崎/お")).unwrap();
    assert_eq!(faults(&pages, &[]), ["the charts: no page teaches ぬ"]);
}

#[test]
fn a_mistake_in_a_page_is_named_with_the_page() {
    for (field, value, cause) in [
        ("decoys", json!(["階段"]), "at least two decoys"),
        ("decoys", json!(["階段", "出口"]), "`出口` is on it twice"),
        ("decoys", json!(["階段", "水/み"]), "only a page of letters takes `/`"),
        ("after", json!(["compass"]), "no page before it has the id `compass`"),
        ("drawing", json!(["box 0 0 9 9 puce"]), "in `box 0 0 9 9 puce`: `puce` is not a colour"),
        ("drawing", json!(["disc 0 0 9999 red"]), "`9999` is not a number from"),
        ("drawing", json!(["use moon 0 0"]), "there is no prop `moon`"),
        ("drawing", json!(["line 0 0 4"]), "a number is missing"),
    ] {
        let fault = load_with("gate", |page| page[field] = value).unwrap_err();
        assert!(fault.contains("page `gate`") && fault.contains(cause), "{fault}");
    }
}
