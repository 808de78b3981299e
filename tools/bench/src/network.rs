//! What ten times the network costs: nine copies of it, joined to the real one at Tokyo Station.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Context;
use serde_json::{Value, json};
use sim::trip::Route;
use sim::{Content, Files};
use store::Resources;

use crate::{Finding, best_of};

const COPIES: u8 = 9;
const JOINT: &str = "東京";
/// As many in each network, since the slowest of more would be slower by chance alone.
const ROUTES: usize = 120;

const STATIONS: &str = "data/stations.json";
const LINES: &str = "data/network.json";
const SERVICES: &str = "data/services.json";
const CONNECTIONS: &str = "data/connections.json";

type Texts = BTreeMap<String, String>;

pub fn tenfold(resources: &Resources) -> anyhow::Result<Finding> {
    let texts: Texts = resources.content_files()?;
    let usual = cost(&texts)?;
    let large = cost(&with_copies(texts)?)?;
    let [loading, route] = [0, 1].map(|part| large[part].div_duration_f64(usual[part]));
    let text = format!(
        "ten times the network costs {loading:.1} times to load and {route:.1} for the slowest route; at most 12"
    );
    Ok(Finding::new(loading.max(route) <= 12.0, text))
}

/// The time to load all content, and that of the slowest route from one line's end to another's.
fn cost(texts: &Texts) -> anyhow::Result<[Duration; 2]> {
    let files = Files::from_iter(texts.clone());
    let content = Content::load(&files)?;
    let step = (content.network.railways().count() / ROUTES).max(1);
    let lines = content.network.railways().step_by(step).take(ROUTES);
    let ends: Vec<_> = lines.filter_map(|(_, line)| Some(line.stops.last()?.id)).collect();
    let times = ends.iter().zip(ends.iter().rev()).filter_map(|(&from, &to)| {
        let find = || Route::find(from, to, (&content).into());
        find().map(|_| best_of(3, find))
    });
    Ok([best_of(5, || Content::load(&files)), times.max().context("there is no route")?])
}

fn with_copies(mut texts: Texts) -> anyhow::Result<Texts> {
    let mut grow = |file: &str, add_copy: fn(&mut Value, &Value, u8)| {
        let text = texts.get_mut(file).with_context(|| format!("there is no {file}"))?;
        let real: Value = serde_json::from_str(text)?;
        let mut grown = real.clone();
        (1..=COPIES).for_each(|copy| add_copy(&mut grown, &real, copy));
        *text = grown.to_string();
        anyhow::Ok(())
    };
    grow(STATIONS, add_stations)?;
    grow(LINES, add_lines)?;
    grow(SERVICES, add_services)?;
    grow(CONNECTIONS, add_interchanges)?;
    Ok(texts)
}

fn add_stations(grown: &mut Value, real: &Value, copy: u8) {
    add_rows(grown, real, |station| rename(&mut station[0], copy));
}

fn add_lines(grown: &mut Value, real: &Value, copy: u8) {
    add_rows(&mut grown["lines"], &real["lines"], |line| {
        rename(&mut line["id"], copy);
        rows(&mut line["stations"]).for_each(|stop| rename(&mut stop[0], copy));
    });
}

fn add_services(grown: &mut Value, real: &Value, copy: u8) {
    for (line, patterns) in real["patterns"].as_object().into_iter().flatten() {
        grown["patterns"][format!("{line}/{copy}")] = patterns.clone();
    }
    add_rows(&mut grown["services"], &real["services"], |service| {
        let runs = service["runs"].as_str().unwrap_or_default();
        service["runs"] = runs.replace(':', &format!("/{copy}:")).into();
    });
}

fn add_interchanges(grown: &mut Value, real: &Value, copy: u8) {
    add_rows(&mut grown["interchanges"], &real["interchanges"], |interchange| {
        rows(&mut interchange["stations"]).for_each(|station| rename(station, copy));
    });
    let joint = json!([{"stations": [JOINT, format!("{JOINT}/{copy}")], "minutes": 5}]);
    add_rows(&mut grown["interchanges"], &joint, |_| {});
}

/// Adds a changed copy of each row of one array to another.
fn add_rows(grown: &mut Value, real: &Value, change: impl FnMut(&mut Value)) {
    let mut copies = real.clone();
    rows(&mut copies).for_each(change);
    if let Value::Array(grown) = grown {
        grown.extend(rows(&mut copies).map(Value::take));
    }
}

fn rows(array: &mut Value) -> impl Iterator<Item = &mut Value> {
    array.as_array_mut().into_iter().flatten()
}

/// What follows a slash in a station's key is no part of its name.
fn rename(key: &mut Value, copy: u8) {
    *key = format!("{}/{copy}", key.as_str().unwrap_or_default()).into();
}
