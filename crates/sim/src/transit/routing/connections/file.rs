//! Reads `connections.json`, and refuses names that the network does not have.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{Connections, Costs, Surroundings, Trap};
use crate::base::files::{Fault, Files};
use crate::base::text::Localised;
use crate::language::{Dictionary, WordId};
use crate::transit::network::{LineId, Minutes, Network, StationId};
use crate::transit::theme::Theme;

const FILE: &str = "data/connections.json";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConnectionsFile {
    costs: Costs,
    lines: BTreeMap<String, LineRow>,
    interchanges: Vec<InterchangeRow>,
    stations: BTreeMap<String, StationRow>,
    traps: Vec<TrapRow>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LineRow {
    signs: Vec<String>,
    far: BTreeMap<String, Minutes>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InterchangeRow {
    stations: Vec<String>,
    minutes: u8,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StationRow {
    theme: Option<Theme>,
    sights: Vec<String>,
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
        let mut signs = BTreeSet::new();
        let mut surroundings = vec![Surroundings::default(); network.station_count()];
        for (id, row) in file.lines {
            let names = names("lines");
            let line = names.line(&id)?;
            signs.extend(names.stations(&row.signs)?.into_iter().map(|station| (line, station)));
            for (key, minutes) in row.far {
                surroundings[names.station(&key)?.index()].far.insert(line, minutes);
            }
        }
        for row in file.interchanges {
            let group = names("interchanges").stations(&row.stations)?;
            for &id in &group {
                let others = group.iter().filter(|&&other| other != id);
                surroundings[id.index()].walks.extend(others.map(|&other| (other, row.minutes)));
            }
        }
        for (key, row) in file.stations {
            let names = names("stations");
            let station = &mut surroundings[names.station(&key)?.index()];
            station.sights =
                row.sights.iter().map(|ja| names.word(ja)).collect::<Result<_, _>>()?;
            station.theme = row.theme;
        }
        let traps = file.traps.into_iter().map(|row| names("traps").trap(row));
        Ok(Self { costs: file.costs, traps: traps.collect::<Result<_, _>>()?, signs, surroundings })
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

    fn line(&self, id: &str) -> Result<LineId, Fault> {
        self.network.find(id).ok_or_else(|| self.fault(format!("the network has no line `{id}`")))
    }

    fn station(&self, key: &str) -> Result<StationId, Fault> {
        let served = self.network.station(key).filter(|&id| !self.network[id].lines.is_empty());
        served.ok_or_else(|| self.fault(format!("no train stops at {key}")))
    }

    fn stations(&self, keys: &[String]) -> Result<BTreeSet<StationId>, Fault> {
        keys.iter().map(|key| self.station(key)).collect()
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
