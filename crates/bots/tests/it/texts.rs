//! The Japanese in the code and the texts is in the dictionary.

use std::collections::BTreeSet;
use std::path::Path;

use super::*;

/// The kana in these are sounds and alphabets, and no words.
const SOUNDS: [&str; 3] = ["language/speech", "language/kana.rs", "base/utterance.rs"];

/// Every string literal in the rules and the pictures, outside tests and comments.
fn literals() -> Vec<String> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = ["sim/src", "presentation/src", "frontend/src"].into_iter().flat_map(|folder| {
        let entries = walkdir::WalkDir::new(crates.join(folder)).into_iter();
        entries.filter_entry(|entry| {
            let is_a_test = entry.file_name().to_string_lossy().starts_with("test");
            !is_a_test && !SOUNDS.iter().any(|path| entry.path().ends_with(path))
        })
    });
    let paths =
        files.map(|entry| entry.expect("a source").into_path()).filter(|path| path.is_file());
    let mut literals = Vec::new();
    for source in paths.map(|path| std::fs::read_to_string(path).expect("a source")) {
        let code = source
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap_or_default()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        literals.extend(code.flat_map(|line| line.split('"').skip(1).step_by(2)).map(String::from));
    }
    literals
}

#[test]
fn all_japanese_in_the_code_and_the_texts_is_in_the_dictionary() {
    let is_japanese = |c: char| {
        let is_kana_or_kanji =
            ('ぁ'..='ヺ').contains(&c) || ('一'..='鿿').contains(&c) || c == 'ー';
        // Capitals begin words such as Fライナー.
        is_kana_or_kanji || c.is_ascii_digit() || c.is_ascii_uppercase()
    };
    let texts = Lang::ALL
        .into_iter()
        .flat_map(|lang| content().texts.all(lang).map(|(_, text)| text.to_owned()));
    let advice = content()
        .levels
        .iter()
        .flat_map(|level| [level.advice.en.clone(), level.advice.sv.clone()]);
    let all: Vec<_> = literals().into_iter().chain(texts).chain(advice).collect();
    // A single character is a pictogram or a letter of the alphabet, not a word.
    let runs = all
        .iter()
        .flat_map(|text| text.split(|c| !is_japanese(c)))
        .filter(|run| run.chars().filter(|c| !c.is_ascii()).count() > 1);
    let (known, unknown): (Vec<_>, Vec<_>) =
        runs.partition(|run| content().dictionary.split(run).is_ok());
    assert!(known.len() > 20);
    let no_line_begins_with = "ゃゅょっャュョッ";
    let teachers_stamp = ["よく", "できました", "デキマ", "シタ"];
    let expected = BTreeSet::from_iter(teachers_stamp.into_iter().chain([no_line_begins_with]));
    assert_eq!(BTreeSet::from_iter(unknown), expected);
}
