//! `metro-cli words`: the dictionary, as a list or as a file for Anki.

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use commands::warn;
use serde::Serialize;
use sim::language::Word;
use sim::{Content, Save};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Print a file for Anki to import, of the words that you have met
    #[arg(long, conflicts_with = "json")]
    anki: bool,
    /// Every word, met or not
    #[arg(long, requires = "anki")]
    all: bool,
    /// The folder with your save.json, if it is not the usual one
    #[arg(long, value_name = "DIR", requires = "anki")]
    save_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct Row<'a> {
    ja: &'a str,
    kana: &'a str,
    en: &'a str,
    sv: &'a str,
    name: bool,
    headword: &'a str,
}

/// One for each of its spellings.
fn rows(word: &Word) -> impl Iterator<Item = Row<'_>> {
    let Word { ja: headword, kana, en, sv, .. } = word;
    word.spellings().map(move |ja| Row { ja, kana, en, sv, name: word.is_name(), headword })
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.ja, self.kana, self.en, self.sv)
    }
}

pub fn run(args: &Args, content: &Content, out: Output) -> anyhow::Result<()> {
    if args.anki {
        return anki(args, content);
    }
    let rows: Vec<Row> = content.dictionary.iter().flat_map(|(_, word)| rows(word)).collect();
    Ok(out.list(&rows)?)
}

fn anki(args: &Args, content: &Content) -> anyhow::Result<()> {
    if let Some(dir) = args.save_dir.as_ref().filter(|dir| !dir.is_dir()) {
        let missing = format!("--save-dir: there is no folder {}", dir.display());
        // For every word, the save gives only the language.
        ensure!(args.all, missing);
        warn(missing);
    }
    let dir = args.save_dir.clone().unwrap_or_else(store::default_save_dir);
    let save = store::read_save(&dir).with_context(|| format!("the save in {}", dir.display()))?;
    if !args.all && save == Save::default() {
        warn(format_args!("nothing is saved in {}, so no word has been met", dir.display()));
    }
    let met = (!args.all).then_some(&save.japanese);
    let file = sim::study::anki_file(content, met, save.settings.lang.unwrap_or_default());
    Ok(io::stdout().write_all(file.as_bytes())?)
}
