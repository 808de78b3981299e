//! `metro-cli words`: the dictionary, as a list or as a file for Anki.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::language::Word;

use crate::output::Output;

#[derive(Serialize)]
struct Row<'a> {
    ja: &'a str,
    kana: &'a str,
    en: &'a str,
    sv: &'a str,
    name: bool,
}

impl<'a> From<&'a Word> for Row<'a> {
    fn from(word: &'a Word) -> Self {
        Self { ja: &word.ja, kana: &word.kana, en: &word.en, sv: &word.sv, name: word.is_name() }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.ja, self.kana, self.en, self.sv)
    }
}

pub fn run(content: &Content, out: Output) -> anyhow::Result<()> {
    let rows: Vec<Row> = content.dictionary.iter().map(|(_, word)| word.into()).collect();
    Ok(out.list(&rows)?)
}
