//! `metro-cli network`: the lines, their stations and their kinds of train.

use std::fmt;

use serde::Serialize;
use sim::Content;
use sim::language::WordId;
use sim::network::{Line, LineId, Minutes, Pattern, Service, Stop, Style};

use crate::output::Output;

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    ja: &'a str,
    en: &'a str,
    company: &'a str,
    kind: &'static str,
    #[serde(rename = "loop")]
    is_loop: bool,
    stations: Vec<Station<'a>>,
    services: Vec<Kind<'a>>,
}

/// Where one kind of train stops. Names are in Japanese.
#[derive(Serialize)]
struct Kind<'a> {
    ja: &'a str,
    en: &'a str,
    extra_ticket: bool,
    stops: Vec<&'a str>,
    /// To each stop.
    minutes: Vec<Minutes>,
    trains: Vec<Train<'a>>,
}

#[derive(Serialize)]
struct Train<'a> {
    from: Option<&'a str>,
    /// Nothing on a loop.
    terminus: Option<&'a str>,
    every: Minutes,
    /// The ids of all the lines that it runs along.
    lines: Vec<&'a str>,
}

#[derive(Serialize)]
struct Station<'a> {
    ja: &'a str,
    kana: &'a str,
    en: &'a str,
    number: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn new(id: LineId, line: &'a Line, content: &'a Content) -> Self {
        let name = &content.dictionary[line.name];
        Self {
            id: &line.id,
            ja: &name.ja,
            en: &name.en,
            company: &content.network[line.company].name,
            kind: if line.style == Style::Bus { "bus" } else { "train" },
            is_loop: line.is_loop,
            stations: line.stops.iter().map(|stop| Station::new(stop, content)).collect(),
            services: (content.network.services().on(id))
                .map(|(pattern, services)| Kind::new(pattern, &services, content))
                .collect(),
        }
    }
}

impl<'a> Kind<'a> {
    fn new(pattern: &Pattern, services: &[&Service], content: &'a Content) -> Self {
        let name = &content.dictionary[pattern.kind];
        let stops = pattern.stops(&content.network).take(content.network[pattern.line].stops.len());
        let (stops, minutes) =
            stops.map(|(stop, minutes)| (content.dictionary[stop].ja.as_str(), minutes)).unzip();
        Self {
            ja: &name.ja,
            en: &name.en,
            extra_ticket: pattern.extra_ticket,
            stops,
            minutes,
            trains: services.iter().map(|service| Train::new(service, content)).collect(),
        }
    }
}

impl<'a> Train<'a> {
    fn new(service: &Service, content: &'a Content) -> Self {
        let spelling = |word: WordId| content.dictionary[word].ja.as_str();
        let mut lines: Vec<_> =
            service.lines(&content.network).map(|line| content.network[line].id.as_str()).collect();
        lines.dedup();
        Self {
            from: service.calls().next().map(|call| spelling(call.station)),
            terminus: service.terminus(&content.network).map(spelling),
            every: service.every,
            lines,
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
        })?;
        self.services.iter().try_for_each(|Kind { ja, en, stops, .. }| {
            writeln!(f, "  {ja} ({en}): {}", stops.join(" "))
        })
    }
}

pub fn run(content: &Content, out: Output) -> anyhow::Result<()> {
    let rows: Vec<_> =
        content.network.lines().map(|(id, line)| Row::new(id, line, content)).collect();
    Ok(out.list(&rows)?)
}
