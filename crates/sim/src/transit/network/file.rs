//! Reads the files of the companies, the stations and the lines.

use std::collections::BTreeMap;
use std::error::Error;

use serde::Deserialize;

use super::fares::Tariff;
use super::{
    Colour, Company, CompanyId, Line, LineId, Network, Point, Services, Station, StationId, Stop,
    Style,
};
use crate::base::edition::Edition;
use crate::base::files::{Fault, Files};
use crate::base::units::Percent;
use crate::language::Dictionary;

const COMPANIES: &str = "data/companies.json";
const STATIONS: &str = "data/stations.json";
const LINES: &str = "data/network.json";
/// Of companies, of stations, of lines and of one line's stops, so that their ids stay small.
const MOST_ROWS: usize = 30_000;
const USUAL_BENDS: Percent = Percent(105);

/// Why a row cannot be used.
pub(super) type Slip = Box<dyn Error>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CompanyRow {
    ja: String,
    fares: Tariff,
    #[serde(default)]
    extra: BTreeMap<String, Tariff>,
}

/// Its key, latitude and longitude.
#[derive(Deserialize)]
struct StationRow(String, f64, f64);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LinesFile {
    lines: Vec<LineRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineRow {
    id: String,
    ja: String,
    company: String,
    style: Style,
    kind: Option<String>,
    code: String,
    colour: Colour,
    #[serde(default, rename = "loop")]
    is_loop: bool,
    headings: Option<Headings>,
    bends: Option<Percent>,
    #[serde(default)]
    since: Edition,
    stations: Vec<StopRow>,
}

#[derive(Deserialize)]
struct Headings {
    forward: String,
    backward: String,
}

/// A station's key, its number on this line, and the edition that added it to the line.
#[derive(Deserialize)]
struct StopRow(String, String, #[serde(default)] Edition);

impl Network {
    pub(crate) fn load(files: &Files, dictionary: &Dictionary) -> Result<Self, Fault> {
        let mut network = Self {
            lines: Vec::new(),
            stations: Vec::new(),
            station_keys: BTreeMap::new(),
            companies: Vec::new(),
            services: Services::default(),
        };
        let mut companies = BTreeMap::new();
        for (key, row) in files.json::<BTreeMap<String, CompanyRow>>(COMPANIES)? {
            let added = network.add_company(row, dictionary);
            let id = added.map_err(|cause| Fault::new(COMPANIES, &key, cause))?;
            companies.insert(key, id);
        }
        for row in files.json::<Vec<StationRow>>(STATIONS)? {
            let added = network.add_station(&row, dictionary);
            added.map_err(|cause| Fault::new(STATIONS, &row.0, cause))?;
        }
        for row in files.json::<LinesFile>(LINES)?.lines {
            let place = format!("line {}", row.id);
            let added = network.add_line(row, &companies, dictionary);
            added.map_err(|cause| Fault::new(LINES, place, cause))?;
        }
        network.services = Services::load(files, &network, dictionary)?;
        Ok(network)
    }

    fn add_company(&mut self, row: CompanyRow, dictionary: &Dictionary) -> Result<CompanyId, Slip> {
        let id = CompanyId(next_index(&self.companies)?);
        dictionary.split(&row.ja)?;
        let mut extra = BTreeMap::new();
        for (kind, tariff) in row.extra {
            extra.insert(dictionary.find(&kind)?, tariff);
        }
        self.companies.push(Company { name: row.ja, fares: row.fares, extra });
        Ok(id)
    }

    fn add_station(&mut self, row: &StationRow, dictionary: &Dictionary) -> Result<(), Slip> {
        let StationRow(key, latitude, longitude) = row;
        let id = StationId(next_index(&self.stations)?);
        if self.station_keys.insert(key.clone(), id).is_some() {
            return Err("it is listed twice".into());
        }
        let name = key.split_once('/').map_or(key.as_str(), |(name, _line)| name);
        self.stations.push(Station {
            key: key.clone(),
            name: dictionary.find(name)?,
            at: Point::from_degrees(*latitude, *longitude).ok_or("it lies off the globe")?,
            lines: Vec::new(),
        });
        Ok(())
    }

    fn add_line(
        &mut self,
        row: LineRow,
        companies: &BTreeMap<String, CompanyId>,
        dictionary: &Dictionary,
    ) -> Result<(), Slip> {
        let id = LineId(next_index(&self.lines)?);
        if !(2..=MOST_ROWS).contains(&row.stations.len()) {
            return Err(format!("a line needs two stations, and may have {MOST_ROWS}").into());
        }
        let company = companies.get(&row.company);
        let headings = match row.headings {
            Some(names) => {
                Some([dictionary.find(&names.forward)?, dictionary.find(&names.backward)?])
            }
            None => None,
        };
        let line = Line {
            id: row.id,
            name: dictionary.find(&row.ja)?,
            company: *company.ok_or_else(|| format!("there is no company `{}`", row.company))?,
            style: row.style,
            kind: row.kind.map(|kind| dictionary.find(&kind)).transpose()?,
            code: row.code,
            colour: row.colour,
            is_loop: row.is_loop,
            headings,
            bends: row.bends.unwrap_or(USUAL_BENDS),
            since: row.since,
            stops: row.stations.into_iter().map(|row| self.stop(row)).collect::<Result<_, _>>()?,
        };
        for stop in &line.stops {
            let lines = &mut self.stations[stop.id.index()].lines;
            if line.style != Style::Bus && !lines.contains(&id) {
                lines.push(id);
            }
        }
        self.lines.push(line);
        Ok(())
    }

    fn stop(&self, StopRow(key, number, since): StopRow) -> Result<Stop, Slip> {
        let id = self.station(&key).ok_or_else(|| format!("`{key}` is not in {STATIONS}"))?;
        let number = if number.is_empty() { None } else { Some(number) };
        Ok(Stop { station: self[id].name, id, number, since })
    }
}

fn next_index<T>(rows: &[T]) -> Result<u16, Slip> {
    if rows.len() >= MOST_ROWS {
        return Err(format!("there are more than {MOST_ROWS}").into());
    }
    Ok(rows.len() as u16)
}
