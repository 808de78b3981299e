//! Reads `services.json`, and lays each service out station by station.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;

use super::{Departure, Minutes, Pattern, Service, Services, Timing, Waypoint};
use crate::base::files::{Fault, Files};
use crate::base::order::Order;
use crate::language::{Dictionary, WordId};
use crate::transit::network::file::Slip;
use crate::transit::network::{Call, Heading, LineId, Network};

const FILE: &str = "data/services.json";
const TOO_LONG: &str = "it takes too long";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ServicesFile {
    /// By line and kind: stops with the minutes between them, `新宿 5 代々木上原 2 下北沢`.
    patterns: BTreeMap<String, BTreeMap<String, String>>,
    services: Vec<ServiceRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ServiceRow {
    every: NonZeroU8,
    /// Stations with the patterns between them, `新宿 odakyu:快速急行 小田原`.
    runs: String,
    #[serde(rename = "for")]
    shown_for: Option<String>,
}

/// The part of a pattern that a service follows, by places in its timings.
#[derive(Clone, Copy)]
struct Stretch {
    pattern: usize,
    from: usize,
    to: usize,
}

struct Reader<'a> {
    network: &'a Network,
    dictionary: &'a Dictionary,
    /// Such as `odakyu:急行`.
    pattern_keys: BTreeMap<String, usize>,
    read: Services,
}

impl Services {
    pub(in crate::transit::network) fn load(
        files: &Files,
        network: &Network,
        dictionary: &Dictionary,
    ) -> Result<Self, Fault> {
        let file: ServicesFile = files.json(FILE)?;
        let read =
            Self { departures: vec![Vec::new(); network.station_count()], ..Self::default() };
        let mut reader = Reader { network, dictionary, pattern_keys: BTreeMap::new(), read };
        for (line, patterns) in &file.patterns {
            for (kind, stops) in patterns {
                let key = format!("{line}:{kind}");
                let pattern = reader.pattern(line, kind, stops);
                let pattern = pattern.map_err(|cause| Fault::new(FILE, &key, cause))?;
                reader.pattern_keys.insert(key, reader.read.patterns.len());
                reader.read.patterns.push(pattern);
            }
        }
        for row in &file.services {
            reader.add(row).map_err(|cause| Fault::new(FILE, &row.runs, cause))?;
        }
        let mut services = reader.read;
        for departures in &mut services.departures {
            departures.order_by(|departure| (departure.platform(), departure.extra_ticket));
        }
        match network.stations().find(|(id, _)| services.platforms(*id).next().is_none()) {
            Some((_, station)) => {
                Err(Fault::new(FILE, &dictionary[station.name].ja, "no train leaves from there"))
            }
            None => Ok(services),
        }
    }
}

impl Reader<'_> {
    /// `kind` is such as `特急`, or `特急/2` for a second pattern of that kind.
    fn pattern(&self, line: &str, kind: &str, stops: &str) -> Result<Pattern, Slip> {
        let line = self.network.find(line).ok_or("the network has no such line")?;
        let kind = self.dictionary.find(kind.split_once('/').map_or(kind, |(kind, _)| kind))?;
        let mut words = stops.split(' ');
        let mut timings = Vec::<Timing>::new();
        let mut minutes: Minutes = 0;
        while let Some(word) = words.next() {
            let passed = word.strip_prefix('(').and_then(|word| word.strip_suffix(')'));
            let position = self.position(line, passed.unwrap_or(word), timings.last())?;
            timings.push(Timing { position, minutes, stops: passed.is_none() });
            if let Some(between) = words.next() {
                let between = between.parse().map_err(|_| format!("`{between}` is no minutes"))?;
                minutes = minutes.checked_add(between).ok_or(TOO_LONG)?;
            }
        }
        let extra_ticket = self.network.needs_extra_ticket(line, kind);
        Ok(Pattern { line, kind, extra_ticket, timings })
    }

    fn position(&self, id: LineId, name: &str, after: Option<&Timing>) -> Result<usize, Slip> {
        let line = &self.network[id];
        let word = self.dictionary.find(name)?;
        let found = match after {
            None => line.positions(word).next(),
            Some(before) => (line.onward(before.position, Heading::Forward))
                .find(|&at| line.stops[at].station == word),
        };
        Ok(found.ok_or_else(|| format!("{name} is not further along the line"))?)
    }

    fn add(&mut self, row: &ServiceRow) -> Result<(), Slip> {
        let words: Vec<_> = row.runs.split(' ').collect();
        if words.len() < 3 || words.len() % 2 == 0 {
            return Err("it must have a station on each side of each pattern".into());
        }
        let stretches = words.windows(3).step_by(2).map(|it| self.stretch(it[0], it[1], it[2]));
        let stretches = stretches.collect::<Result<Vec<_>, _>>()?;
        let shown_for = row.shown_for.as_deref().map(|ja| self.dictionary.find(ja)).transpose()?;
        let every = row.every.get().into();
        match stretches[..] {
            [lap] if self.is_loop(lap) => {
                let other_way = Stretch { from: lap.to, to: lap.from, ..lap };
                self.lay_out(&[lap, lap], every, None)?;
                self.lay_out(&[other_way, other_way], every, None)
            }
            _ => self.lay_out(&stretches, every, shown_for),
        }
    }

    fn is_loop(&self, stretch: Stretch) -> bool {
        self.network[self.read.patterns[stretch.pattern].line].is_loop
    }

    /// Where a line passes a station twice, the longer way between the two is meant.
    fn stretch(&self, from: &str, key: &str, to: &str) -> Result<Stretch, Slip> {
        let pattern = self.pattern_keys.get(key);
        let pattern = *pattern.ok_or_else(|| format!("there is no pattern {key}"))?;
        let Pattern { line, timings, .. } = &self.read.patterns[pattern];
        let stops = &self.network[*line].stops;
        let places = |name: WordId| {
            (0..timings.len()).filter(move |&at| stops[timings[at].position].station == name)
        };
        let (first, last) = (self.dictionary.find(from)?, self.dictionary.find(to)?);
        let longest = places(first)
            .flat_map(|from| places(last).map(move |to| Stretch { pattern, from, to }))
            .filter(|stretch| stretch.from != stretch.to)
            .max_by_key(|stretch| stretch.from.abs_diff(stretch.to));
        Ok(longest.ok_or_else(|| format!("{key} does not run from {from} to {to}"))?)
    }

    fn lay_out(
        &mut self,
        stretches: &[Stretch],
        every: Minutes,
        shown_for: Option<WordId>,
    ) -> Result<(), Slip> {
        let mut layout = Layout { service: self.read.services.len(), ..Layout::default() };
        for &stretch in stretches {
            layout.follow(stretch, &self.read.patterns[stretch.pattern], self.network)?;
        }
        let Layout { track, mut departures, .. } = layout;
        if track.last().is_none_or(|end| end.minutes.is_none()) {
            return Err("it must end at a stop".into());
        }
        let lap = self.is_loop(stretches[0]).then_some(track.len() / 2);
        departures.retain(|departure| lap.is_none_or(|lap| departure.onward.start <= lap));
        for mut departure in departures {
            // On a loop, nobody rides round to where they got on.
            departure.onward.end = lap.map_or(track.len(), |lap| departure.onward.start + lap - 1);
            self.read.departures[departure.origin.id.index()].push(departure);
        }
        let patterns = stretches.iter().map(|stretch| stretch.pattern).collect();
        self.read.services.push(Service { every, shown_for, patterns, track });
        Ok(())
    }
}

/// A service, as far as it has been followed.
#[derive(Default)]
struct Layout {
    service: usize,
    minutes: Minutes,
    track: Vec<Waypoint>,
    departures: Vec<Departure>,
}

impl Layout {
    fn follow(
        &mut self,
        stretch: Stretch,
        pattern: &Pattern,
        network: &Network,
    ) -> Result<(), Slip> {
        let Stretch { from, to, .. } = stretch;
        let line = &network[pattern.line];
        let call = |position| Call::new(pattern.line, line, position, Some(pattern.kind));
        let heading = if from < to { Heading::Forward } else { Heading::Backward };
        let nth = |n: usize| pattern.timings[if from < to { from + n } else { from - n }];
        if self.track.is_empty() {
            self.reach(call(nth(0).position), nth(0).stops);
        }
        for (here, next) in (0..from.abs_diff(to)).map(|n| (nth(n), nth(n + 1))) {
            if here.stops {
                self.departures.push(Departure {
                    origin: call(here.position),
                    heading,
                    extra_ticket: pattern.extra_ticket,
                    service: self.service,
                    minutes: self.minutes,
                    onward: self.track.len()..self.track.len(),
                });
            }
            for passed in line.onward(here.position, heading).take_while(|&at| at != next.position)
            {
                self.reach(call(passed), false);
            }
            let between = here.minutes.abs_diff(next.minutes);
            self.minutes = self.minutes.checked_add(between).ok_or(TOO_LONG)?;
            self.reach(call(next.position), next.stops);
        }
        Ok(())
    }

    fn reach(&mut self, call: Call, stops: bool) {
        self.track.push(Waypoint { call, minutes: stops.then_some(self.minutes) });
    }
}
