//! The small map, and the list of departures beside it.

use std::ops::Range;

use crate::base::rng::stable_hash;
use crate::content::Content;
use crate::place::map::{Fixture, Pos, Size, Tile};
use crate::place::station::{Patch, Station};
use crate::place::train::{Departure, Due};
use crate::profile::kit::{Effects, Perk};
use crate::profile::settings::Mode;

/// The most pixels that the map takes. The whole floor always shows, so a pixel may be several tiles.
const LARGEST: (i32, i32) = (52, 24);
/// On a journey it is out only when it is asked for, and may take all the room over the route map.
const LARGEST_ON_A_JOURNEY: (i32, i32) = (112, 54);

/// What the minimap shows of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Wall,
    Floor,
    Start,
    Gate,
    Platform {
        train_in: bool,
    },
    Stairs,
    Sign,
    Fixture(Fixture),
    /// These two show faintly through the fog.
    GateOnAnotherFloor,
    PlatformOnAnotherFloor,
}

impl Mark {
    /// Of the tiles that share a pixel, the one that matters most is shown.
    fn importance(self) -> u8 {
        match self {
            Self::PlatformOnAnotherFloor => 0,
            Self::GateOnAnotherFloor => 1,
            Self::Wall => 2,
            Self::Floor => 3,
            Self::Sign => 4,
            Self::Fixture(_) | Self::Platform { .. } => 5,
            Self::Stairs | Self::Start | Self::Gate => 6,
        }
    }
}

#[derive(Clone, Debug)]
pub struct MinimapView<'a> {
    pub size: Size,
    pub leader: Pos,
    /// Where there are several floors.
    pub floor_name: Option<&'a str>,
    /// By track.
    pub departures: Vec<Departure>,
    /// 2 where there is room to draw it at twice the size, and otherwise 1.
    pub zoom: i32,
    /// What the colours mean stands where a level has its departures.
    pub has_a_key: bool,
    pixels: (i32, i32),
    station: &'a Station,
    everything: bool,
    landmarks: bool,
    signs: bool,
}

impl<'a> MinimapView<'a> {
    pub(crate) fn new(
        station: &'a Station,
        mode: Mode,
        effects: &Effects,
        content: &Content,
    ) -> Self {
        let departure = if mode == Mode::List { Departure::new } else { Departure::unmarked };
        let trains = station.timetable.trains(&station.leg, &content.tuning.trains);
        let is_a_journey = station.timetable.time_of_day().is_some();
        let largest = if is_a_journey { LARGEST_ON_A_JOURNEY } else { LARGEST };
        let pixels = pixels_for(station.leg.map.size(), largest);
        Self {
            pixels,
            zoom: if is_a_journey && 2 * pixels.0 <= largest.0 && 2 * pixels.1 <= largest.1 {
                2
            } else {
                1
            },
            has_a_key: is_a_journey,
            size: station.leg.map.size(),
            leader: station.walker.at(),
            floor_name: station.floor_name(),
            departures: trains
                // Trains that run by the clock are read off their boards.
                .filter(|_| !is_a_journey)
                .filter_map(|(platform, train)| departure(platform, train))
                .collect(),
            station,
            // A journey's is the plan on the station's wall. It has no names, so the signs are still needed.
            everything: is_a_journey || effects.has(Perk::Map),
            landmarks: effects.has(Perk::Landmarks),
            signs: effects.has(Perk::Signposts),
        }
    }

    /// The map's width and height.
    pub fn pixels(&self) -> (i32, i32) {
        self.pixels
    }

    /// The pixel that a tile falls in.
    pub fn pixel_of(&self, x: i16, y: i16) -> (i32, i32) {
        let (width, height) = self.pixels();
        let along = |tile: i16, tiles: i16, pixels| i32::from(tile) * pixels / i32::from(tiles);
        (along(x, self.size.width, width), along(y, self.size.height, height))
    }

    /// What the map shows where this tile is. Nothing where the fog still lies.
    pub fn mark(&self, x: i16, y: i16) -> Option<Mark> {
        let (x, y) = self.pixel_of(x, y);
        self.pixel(x, y)
    }

    /// What a pixel of the map shows. Nothing where the fog still lies.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Mark> {
        let (width, height) = self.pixels();
        let columns = tiles_in(x, width, self.size.width);
        let rows = tiles_in(y, height, self.size.height);
        let mut shown = None;
        for y in rows {
            let row = self.station.fog.row(&self.station.leg.map, self.leader.floor, y);
            for patch in row.skip(columns.start as usize).take(columns.len()) {
                self.show(patch, &mut shown);
            }
        }
        shown
    }

    /// In one station, the picture is the same for as long as this is.
    pub fn digest(&self) -> u64 {
        let is_in = |it: &&Departure| matches!(it.due, Due::LeavesIn(_));
        let trains_in: Vec<_> = self.departures.iter().filter(is_in).map(|it| it.track).collect();
        let perks = (self.everything, self.landmarks, self.signs);
        stable_hash(&(self.station.fog.digest(), self.leader.floor, trains_in, perks))
    }

    /// What every pixel shows, row by row.
    #[inline]
    pub fn picture(&self) -> Vec<Option<Mark>> {
        let (width, height) = self.pixels();
        let mut picture = vec![None; (width * height) as usize];
        let columns: Vec<_> = (0..self.size.width).map(|x| self.pixel_of(x, 0).0).collect();
        for y in 0..self.size.height {
            let row = self.pixel_of(0, y).1 * width;
            let patches = self.station.fog.row(&self.station.leg.map, self.leader.floor, y);
            for (patch, column) in patches.zip(&columns) {
                self.show(patch, &mut picture[(row + column) as usize]);
            }
        }
        picture
    }

    #[inline(always)]
    fn show(&self, patch: Patch, pixel: &mut Option<Mark>) {
        // Most of a station is this.
        let is_plain =
            matches!(patch.tile, Tile::Wall | Tile::Floor) && patch.glimpse == Tile::Wall;
        if is_plain && !patch.is_seen && !self.everything {
            return;
        }
        let Some(mark) = self.on_this_floor(patch).or_else(|| on_another(patch)) else { return };
        if pixel.is_none_or(|shown| shown.importance() <= mark.importance()) {
            *pixel = Some(mark);
        }
    }

    #[inline]
    fn on_this_floor(&self, patch: Patch) -> Option<Mark> {
        let (mark, always) = match patch.tile {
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
            Tile::Floor | Tile::Pavement | Tile::Paving | Tile::Lane(_) => (Mark::Floor, false),
            Tile::Wall | Tile::Rails | Tile::Road | Tile::Prop(_) => (Mark::Wall, false),
        };
        (always || self.everything || patch.is_seen).then_some(mark)
    }
}

#[inline]
fn on_another(patch: Patch) -> Option<Mark> {
    match patch.glimpse {
        Tile::Gate => Some(Mark::GateOnAnotherFloor),
        Tile::Platform(_) => Some(Mark::PlatformOnAnotherFloor),
        _ => None,
    }
}

fn pixels_for(size: Size, (widest, highest): (i32, i32)) -> (i32, i32) {
    let (columns, rows) = (i32::from(size.width), i32::from(size.height));
    let width = columns.min(widest).min(highest * columns / rows.max(1)).max(1);
    (width, (rows * width / columns.max(1)).max(1))
}

/// The tiles that fall in one pixel, along a side of so many pixels and so many tiles.
fn tiles_in(pixel: i32, pixels: i32, tiles: i16) -> Range<i16> {
    let first = |pixel: i32| ((pixel * i32::from(tiles) + pixels - 1) / pixels) as i16;
    first(pixel)..first(pixel + 1)
}
