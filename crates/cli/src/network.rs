//! `metro-cli network`: the lines and their stations.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::network::{Line, Stop, Style};

use crate::output::Output;

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    ja: &'a str,
    en: &'a str,
    kind: &'static str,
    #[serde(rename = "loop")]
    is_loop: bool,
    stations: Vec<Station<'a>>,
}

#[derive(Serialize)]
struct Station<'a> {
    ja: &'a str,
    kana: &'a str,
    en: &'a str,
    number: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn new(line: &'a Line, content: &'a Content) -> Self {
        let name = &content.dictionary[line.name];
        Self {
            id: &line.id,
            ja: &name.ja,
            en: &name.en,
            kind: if line.style == Style::Bus { "bus" } else { "train" },
            is_loop: line.is_loop,
            stations: line.stops.iter().map(|stop| Station::new(stop, content)).collect(),
        }
    }
}

impl<'a> Station<'a> {
    fn new(stop: &'a Stop, content: &'a Content) -> Self {
        let name = &content.dictionary[stop.station];
        Self { ja: &name.ja, kana: &name.kana, en: &name.en, number: stop.number.as_deref() }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, ja, en, kind, .. } = self;
        let shape = if self.is_loop { ", a loop" } else { "" };
        writeln!(f, "{id}: {ja}, {en} ({kind}{shape})")?;
        self.stations.iter().try_for_each(|Station { ja, kana, en, number }| {
            writeln!(f, "  {:5} {en:32} {ja} ({kana})", number.unwrap_or_default())
        })
    }
}

pub fn run(content: &Content, out: Output) -> anyhow::Result<()> {
    let rows: Vec<_> = content.network.lines().map(|(_, line)| Row::new(line, content)).collect();
    Ok(out.list(&rows)?)
}
