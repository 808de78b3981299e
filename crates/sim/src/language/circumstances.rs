//! What must be so for a notice to be true.

use serde::Deserialize;

use super::WordId;

/// One thing that a notice's `when` can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    /// A level asks for this very notice. Only its maker knows of the weather or a moment's news.
    Named,
    Station,
    OutsideGates,
    Trains,
    Buses,
    Jr,
    /// A subway line serves the station, whether or not it has a platform in the level.
    Subway,
    /// Trains run, and no line is suspended.
    NormalService,
    Suspension,
    /// The gates take cards.
    Card,
    /// Tickets come with reserved seats.
    Seats,
    ToAirport,
    WomenOnly,
    EmptyTrains,
    Aboard,
    /// The car has benches and straps, not seats in rows.
    Straps,
    Crowded,
}

/// How things are where a notice would be shown.
#[derive(Clone, Debug)]
pub(crate) struct Circumstances<'a> {
    pub conditions: Vec<Condition>,
    /// Nothing on a ride.
    pub station: Option<WordId>,
    /// The ids of the lines that leave from here, or of the one being ridden.
    pub lines: Vec<&'a str>,
}

impl Condition {
    /// Those that are paired with `true`.
    pub fn met(table: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        table.into_iter().filter(|&(_, is_so)| is_so).map(|(condition, _)| condition).collect()
    }
}
