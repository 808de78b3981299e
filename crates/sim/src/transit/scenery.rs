//! What the route map shows besides the railways, so that one can tell where one is.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::network::{Network, Point, StationId};
use crate::base::files::{Fault, Files};

const FILE: &str = "data/map.json";

#[derive(Clone, Debug)]
pub(crate) struct Scenery {
    /// Stations from all over the map, to open it at.
    pub hubs: Vec<StationId>,
    /// The outlines of the sea and the lakes.
    pub water: Vec<Vec<Point>>,
    pub rivers: Vec<Vec<Point>>,
    pub parks: Vec<Vec<Point>>,
}

/// Latitudes and longitudes, by a name that is only for whoever edits the file.
type Shapes = BTreeMap<String, Vec<(f64, f64)>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    hubs: Vec<String>,
    water: Shapes,
    rivers: Shapes,
    parks: Shapes,
}

impl Scenery {
    pub fn load(files: &Files, network: &Network) -> Result<Self, Fault> {
        let MapFile { hubs, water, rivers, parks } = files.json(FILE)?;
        let hub = |key: &String| {
            let unknown = || Fault::new(FILE, "hubs", format!("`{key}` is not a station"));
            network.station(key).ok_or_else(unknown)
        };
        Ok(Self {
            hubs: hubs.iter().map(hub).collect::<Result<_, _>>()?,
            water: points(water)?,
            rivers: points(rivers)?,
            parks: points(parks)?,
        })
    }
}

fn points(shapes: Shapes) -> Result<Vec<Vec<Point>>, Fault> {
    let shape = |(name, degrees): (String, Vec<_>)| {
        let points = degrees.into_iter().map(|(north, east)| Point::from_degrees(north, east));
        let points = points.collect::<Option<_>>();
        points.ok_or_else(|| Fault::new(FILE, name, "a point is not on the globe"))
    };
    shapes.into_iter().map(shape).collect()
}
