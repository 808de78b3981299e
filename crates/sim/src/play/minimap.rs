//! The small map, and the list of departures beside it.

use crate::content::Content;
use crate::place::map::{Fixture, Pos, Size, Tile};
use crate::place::station::Station;
use crate::place::train::{Departure, Due};
use crate::profile::kit::{Effects, Perk};

/// What the minimap shows of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    Floor,
    Start,
    Gate,
    Platform { train_in: bool },
    Stairs,
    Sign,
    Fixture(Fixture),
}

#[derive(Clone, Debug)]
pub struct MinimapView<'a> {
    pub size: Size,
    pub leader: Pos,
    /// Where there are several floors.
    pub floor_name: Option<&'a str>,
    /// By track.
    pub departures: Vec<Departure>,
    station: &'a Station,
    everything: bool,
    landmarks: bool,
    signs: bool,
}

impl<'a> MinimapView<'a> {
    pub(crate) fn new(station: &'a Station, effects: &Effects, content: &Content) -> Self {
        let trains = station.timetable.trains(&station.leg, &content.tuning.trains);
        Self {
            size: station.leg.map.size(),
            leader: station.walker.at(),
            floor_name: station.floor_name(),
            departures: trains
                .filter_map(|(platform, train)| Departure::new(platform, train))
                .collect(),
            station,
            everything: effects.has(Perk::Map),
            landmarks: effects.has(Perk::Landmarks),
            signs: effects.has(Perk::Signposts),
        }
    }

    /// Nothing where the fog still lies.
    pub fn mark(&self, x: i16, y: i16) -> Option<Mark> {
        let at = Pos { x, y, ..self.leader };
        let (mark, always) = match self.station.leg.map[at] {
            Tile::Start => (Mark::Start, true),
            Tile::Gate => (Mark::Gate, true),
            Tile::Platform(track) => {
                let train_in = self
                    .departures
                    .iter()
                    .any(|d| d.track == track && matches!(d.due, Due::LeavesIn(_)));
                (Mark::Platform { train_in }, true)
            }
            Tile::StairsUp | Tile::StairsDown => (Mark::Stairs, self.landmarks),
            Tile::Fixture(fixture) => (Mark::Fixture(fixture), self.landmarks),
            Tile::Sign => (Mark::Sign, self.signs),
            Tile::Floor | Tile::Paving | Tile::Lane(_) => (Mark::Floor, false),
            Tile::Wall | Tile::Rails | Tile::Road | Tile::Prop(_) => (Mark::Wall, false),
        };
        (always || self.everything || self.station.fog.has_seen(at)).then_some(mark)
    }
}
