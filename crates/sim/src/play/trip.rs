//! A trip from door to door: a route, and the stations or places at its ends.

use super::options::StartError;
use crate::content::Content;
use crate::transit::guide::Spot;
use crate::transit::routing::Route;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trip {
    pub from: Spot,
    pub to: Spot,
    pub route: Route,
}

impl Trip {
    /// There is none between two spots at one station.
    pub fn find(from: Spot, to: Spot, content: &Content) -> Option<Self> {
        let guide = &content.guide;
        let route = Route::find(guide.station(from), guide.station(to), content.into())?;
        Some(Self { from, to, route })
    }

    /// Between two stations or places, by any spelling of their names.
    pub fn named(from: &str, to: &str, content: &Content) -> Result<Self, StartError> {
        let find =
            |name| content.gazetteer().find(name).map_err(|miss| StartError(miss.to_string()));
        let (from, to) = (find(from)?, find(to)?);
        Self::find(from, to, content).ok_or_else(|| StartError(why_not(from, to, content)))
    }
}

fn why_not(from: Spot, to: Spot, content: &Content) -> String {
    let (guide, gazetteer) = (&content.guide, content.gazetteer());
    let station = |spot| gazetteer.label(Spot::Station(guide.station(spot)));
    let (start, end) = (station(from), station(to));
    if guide.station(from) != guide.station(to) {
        return format!("no trains lead from {start} to {end}");
    }
    let same = format!("both names mean the same station, {start}: a trip needs two");
    match guide.place(to) {
        Some(place) => format!("{same}. {}", place.directions(&place.way_out)),
        None => same,
    }
}
