//! Reads `connections.json`, and refuses names that the network does not have.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{Berth, Connections, Gazetteer, Minutes, Railway, Station, Trap};
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;
use crate::language::{Dictionary, WordId};
use crate::transit::network::{Line, LineId, Network, Style};
use crate::transit::theme::Theme;

const FILE: &str = "data/connections.json";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConnectionsFile {
    change: Minutes,
    walk_at_an_end: Minutes,

    lines: BTreeMap<String, RailwayRow>,
    through: Vec<ThroughRow>,
    interchanges: Vec<InterchangeRow>,
    stations: BTreeMap<String, StationRow>,
    traps: Vec<TrapRow>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RailwayRow {
    company: Option<String>,
    stop_seconds: u16,
    wait: Minutes,
    signs: Vec<String>,
    hops: BTreeMap<String, Minutes>,
    far: BTreeMap<String, Minutes>,
    apart: Vec<String>,
}

/// A line that the file leaves out runs like any city line.
impl Default for RailwayRow {
    fn default() -> Self {
        let (signs, hops, far, apart) = Default::default();
        Self { company: None, stop_seconds: 140, wait: 4, signs, hops, far, apart }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThroughRow {
    lines: [String; 2],
    /// The last stop before the lines meet, where they meet, and the first stop after.
    via: [String; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InterchangeRow {
    stations: Vec<String>,
    minutes: Minutes,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StationRow {
    theme: Option<Theme>,
    sights: Vec<String>,
    aliases: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrapRow {
    line: Option<String>,
    #[serde(default)]
    at: Vec<String>,
    #[serde(default)]
    to: Vec<String>,
    en: String,
    sv: String,
}

impl Connections {
    pub(crate) fn load(
        files: &Files,
        network: &Network,
        dictionary: &Dictionary,
    ) -> Result<Self, Fault> {
        let file: ConnectionsFile = files.json(FILE)?;
        let names = |place| Names { network, dictionary, place };
        let railways = names("lines").railways(file.lines)?;
        let mut stations = BTreeMap::<WordId, Station>::new();
        for berth in railways.keys().flat_map(|&id| Berth::all(id, &network[id])) {
            let station = stations.entry(berth.station(network)).or_default();
            station.departures.extend(berth.next(network).map(|_| berth));
        }
        for row in file.interchanges {
            let group = names("interchanges").stations(&row.stations)?;
            for &id in &group {
                let others = group.iter().filter(|&&other| other != id);
                let walks = others.map(|&other| (other, row.minutes));
                stations.entry(id).or_default().walks.extend(walks);
            }
        }
        for (ja, row) in file.stations {
            let names = names("stations");
            let station = stations.entry(names.station(&ja)?).or_default();
            station.sights =
                row.sights.iter().map(|ja| names.word(ja)).collect::<Result<_, _>>()?;
            (station.theme, station.aliases) = (row.theme, row.aliases);
        }
        let through = file.through.iter().map(|row| names("through").joints(row));
        let traps = file.traps.into_iter().map(|row| names("traps").trap(row));
        Ok(Self {
            change: file.change,
            walk_at_an_end: file.walk_at_an_end,
            through: through.collect::<Result<Vec<_>, _>>()?.concat(),
            traps: traps.collect::<Result<_, _>>()?,
            gazetteer: Gazetteer::new(&stations, network, dictionary),

            railways,
            stations,
        })
    }
}

/// Looks up the names in one part of the file.
struct Names<'a> {
    network: &'a Network,
    dictionary: &'a Dictionary,
    place: &'a str,
}

impl Names<'_> {
    fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::new(FILE, self.place, cause)
    }

    fn word(&self, ja: &str) -> Result<WordId, Fault> {
        self.dictionary.find(ja).map_err(|cause| self.fault(cause))
    }

    fn all_railways(&self) -> impl Iterator<Item = (LineId, &Line)> {
        self.network.lines().filter(|(_, line)| line.style != Style::Bus)
    }

    fn line(&self, id: &str) -> Result<LineId, Fault> {
        let found = self.all_railways().find(|(_, line)| line.id == id);
        Ok(found.ok_or_else(|| self.fault(format!("the network has no railway `{id}`")))?.0)
    }

    fn station(&self, ja: &str) -> Result<WordId, Fault> {
        let word = self.word(ja)?;
        let served = self.all_railways().any(|(_, line)| line.serves(word));
        served.then_some(word).ok_or_else(|| self.fault(format!("no train stops at {ja}")))
    }

    fn stations(&self, names: &[String]) -> Result<BTreeSet<WordId>, Fault> {
        names.iter().map(|ja| self.station(ja)).collect()
    }

    fn times(&self, rows: BTreeMap<String, Minutes>) -> Result<BTreeMap<WordId, Minutes>, Fault> {
        rows.into_iter().map(|(ja, minutes)| Ok((self.station(&ja)?, minutes))).collect()
    }

    fn railways(
        &self,
        mut rows: BTreeMap<String, RailwayRow>,
    ) -> Result<BTreeMap<LineId, Railway>, Fault> {
        rows.keys().try_for_each(|id| self.line(id).map(drop))?;
        let railway = |(id, line): (LineId, &Line)| {
            let row = rows.remove(&line.id).unwrap_or_default();
            let company = row.company.as_deref().unwrap_or_default();
            self.dictionary.split(company).map_err(|cause| self.fault(cause))?;
            let railway = Railway {
                company: row.company,
                stop_seconds: row.stop_seconds,
                wait: row.wait,
                signs: self.stations(&row.signs)?,
                hops: self.times(row.hops)?,
                far: self.times(row.far)?,
                apart: self.stations(&row.apart)?,
            };
            Ok((id, railway))
        };
        self.all_railways().map(railway).collect()
    }

    /// The train that leaves one station for the one next to it, and the same train arrived there.
    fn hop(&self, line: &str, from: &str, to: &str) -> Result<(Berth, Berth), Fault> {
        let (id, network) = (self.line(line)?, self.network);
        let ends = (self.station(from)?, self.station(to)?);
        Berth::all(id, &network[id])
            .filter_map(|berth| Some((berth, berth.next(network)?)))
            .find(|(here, next)| (here.station(network), next.station(network)) == ends)
            .ok_or_else(|| self.fault(format!("{to} is not next to {from} on `{line}`")))
    }

    /// A through service, each way.
    fn joints(&self, row: &ThroughRow) -> Result<[(Berth, Berth); 2], Fault> {
        let ThroughRow { lines: [one, other], via: [before, at, after] } = row;
        Ok([
            (self.hop(one, before, at)?.1, self.hop(other, at, after)?.0),
            (self.hop(other, after, at)?.1, self.hop(one, at, before)?.0),
        ])
    }

    fn trap(&self, TrapRow { line, at, to, en, sv }: TrapRow) -> Result<Trap, Fault> {
        Ok(Trap {
            line: line.map(|id| self.line(&id)).transpose()?,
            at: self.stations(&at)?,
            to: self.stations(&to)?,
            text: Localised { en, sv },
        })
    }
}
