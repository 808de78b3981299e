//! What a traveller will carry to Tokyo, and the spellings that were released before it was right.

use serde_json::json;

use super::{Dictionary, Knowledge};
use crate::Save;
use crate::base::text::Lang;
use crate::scenario::level::Level;
use crate::testing::{content, files, files_with, small_level};

#[test]
fn words_mean_what_they_mean_in_a_station() {
    let dictionary = &content().dictionary;
    for (ja, meaning) in [
        ("特急券", "limited express ticket"),
        ("通行", "passage"),
        ("中央・総武線", "Chuo-Sobu Line"),
        ("土休日", "weekends, holidays"),
        ("始発", "first train, starts here"),
        ("上り", "up, inbound"),
        ("下り", "down, outbound"),
        ("点検中", "being inspected"),
        ("のりかえ口", "transfer gate"),
    ] {
        let word = &dictionary[dictionary.find(ja).unwrap()];
        assert_eq!((word.ja.as_str(), word.en.as_str()), (ja, meaning));
    }
}

#[test]
fn a_clue_gives_the_sense_that_signs_use() {
    let clues: serde_json::Value = files().json("data/kanji.json").unwrap();
    for (kanji, sense) in [("中", "in progress"), ("分", "minute"), ("円", "yen")] {
        assert!(clues[kanji]["en"].as_str().unwrap().ends_with(sense), "{kanji}");
    }
}

#[test]
fn no_machine_sells_ticket_books() {
    let tuning: serde_json::Value = files().json("data/minigames.json").unwrap();
    assert!(!tuning["words"]["decoys"].as_array().unwrap().contains(&json!("回数券")));
}

#[test]
fn a_level_file_with_a_released_spelling_shows_the_corrected_one() {
    let dictionary = &content().dictionary;
    for (entry, corrected) in [
        ("notice 特急は 全席 指定席", "スカイライナーは 全車 指定席"),
        ("notice 時刻表 平日・休日", "時刻表 平日・土休日"),
        ("notice 下り エスカレーター 点検", "下り エスカレーター 点検中"),
        ("notice 先頭 車両は 女性専用車", "1号車は 女性専用車"),
        ("notice まもなく 運転再開", "運転再開は 未定です"),
        ("notice 払いもどしは できません", "払いもどしは 窓口へ"),
        ("gate 総武線 改札", "中央・総武線 改札"),
    ] {
        let mut file = small_level();
        file["legs"][0]["signs"]["a"] = json!([entry]);
        let level = Level::parse("old.json", &file.to_string(), content()).unwrap();
        let sign = level.legs()[0].signs.values().next().unwrap();
        assert_eq!(sign.lines[0].text, dictionary.split(corrected).unwrap(), "{entry}");
    }
}

#[test]
fn a_save_with_a_released_spelling_knows_the_corrected_word() {
    let dictionary = &content().dictionary;
    let saved = json!({"japanese": {"known": ["総武線", "休日"], "progress": {"点検": 2}}});
    let save: Save = serde_json::from_value(saved).unwrap();
    let steps = |ja| save.japanese.steps(&dictionary[dictionary.find(ja).unwrap()]);
    assert_eq!(["中央・総武線", "土休日", "点検中", "平日"].map(steps), [3, 3, 2, 0]);
}

const WORDS: &str = r#"[
  {"ja": "土休日", "was": "休日", "kana": "どきゅうじつ", "romaji": "dokyuujitsu", "en": "weekends", "sv": "helger", "common": 9, "topic": "trains"},
  {"ja": "出口", "kana": "でぐち", "romaji": "deguchi", "en": "exit", "sv": "utgång", "common": 9, "topic": "way"}
]"#;

fn dictionary() -> Dictionary {
    let german = r#"{"出口": "Ausgang"}"#;
    Dictionary::load(&files_with(&[
        ("data/jp-dictionary.json", WORDS),
        ("text/de/meanings.json", german),
    ]))
    .unwrap()
}

#[test]
fn a_corrected_word_is_found_by_its_old_spelling_in_files_and_saves() {
    let dictionary = dictionary();
    let word = dictionary.find("土休日").unwrap();
    assert_eq!(dictionary.find("休日").unwrap(), word);
    assert_eq!(dictionary.split("休日出口").unwrap(), dictionary.split("土休日出口").unwrap());
    let released: Knowledge = serde_json::from_str(r#"{"known": ["休日"]}"#).unwrap();
    assert!(released.knows(&dictionary[word]));
}

#[test]
fn an_added_language_has_its_own_meanings_or_else_the_english() {
    let dictionary = dictionary();
    let german: Lang = "de".parse().unwrap();
    let meanings = dictionary.iter().take(2).map(|(_, word)| word.meaning(german));
    assert_eq!(Vec::from_iter(meanings), ["weekends", "Ausgang"]);
}

#[test]
fn two_words_may_not_share_a_meaning() {
    assert_eq!(content().dictionary_faults(), []);
    let name = "data/jp-dictionary.json";
    let text = files().text(name).unwrap().replace(r#""en": "entrance""#, r#""en": "exit""#);
    let dictionary = Dictionary::load(&files_with(&[(name, &text)])).unwrap();
    assert_eq!(dictionary.faults()[0].to_string(), format!("{name}: 入口: 出口 means `exit` too"));
}
