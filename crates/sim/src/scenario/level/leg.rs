//! Builds each leg of a level file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{LegFile, LevelFile};
use super::floors::Floors;
use super::signs::{self, SignWriter};
use super::{Flaw, flaw, names, validate};
use crate::base::rng::Seed;
use crate::place::leg::{Leg, Platform};
use crate::place::map::{Tile, Track};
use crate::transit::world::World;

impl Leg {
    pub(super) fn build_all(level: &LevelFile, world: World) -> Result<Vec<Arc<Self>>, Vec<Flaw>> {
        let (mut legs, mut flaws) = (Vec::new(), Vec::new());
        for (number, file) in (1..).zip(&level.legs) {
            match Self::build(file, level, world) {
                Ok(leg) => legs.push(Arc::new(leg)),
                Err(found) => flaws.extend(
                    found.into_iter().map(|f| flaw(format!("leg {number}, {}", f.place), f.cause)),
                ),
            }
        }
        if flaws.is_empty() { Ok(legs) } else { Err(flaws) }
    }

    fn build(file: &LegFile, level: &LevelFile, world: World) -> Result<Self, Vec<Flaw>> {
        let word = |field: &str, ja| names::station(ja, world).map_err(|cause| flaw(field, cause));
        let station = word("station", &file.station)?;
        let Floors { map, start, sign_marks } = Floors::read(file)?;
        let mut leg = Self {
            edition: level.edition,
            station,
            destination: word("destination", &file.destination)?,
            theme: file.theme,
            melody: file.melody.clone().unwrap_or_else(|| file.theme.name().into()),
            fare: file.fare,
            pay: file.pay,
            seats: file.seats,
            no_return: file.no_return,
            cars: file.cars,
            crowd: file.crowd,
            clutter: file.clutter,
            noise: file.noise,
            ticker: file.ticker,
            planned: file.planned.map(Track),
            floor_names: file.floors.iter().map(|floor| floor.name.clone()).collect(),
            outside: map.reachable(start, |tile| tile == Tile::Gate),
            platforms: Platform::build_all(file, station, &map, level.edition, world)?,
            signs: BTreeMap::new(),
            names: signs::names(file, &map, world),
            english: level.english,
            looks: Seed(0).derive((&level.id, &file.station)),
            start,
            map,
        };
        validate::station(&leg)?;
        leg.signs = SignWriter::new(&leg, file, world).write_all(&sign_marks)?;
        signs::add_false_sign(&mut leg, world);
        Ok(leg)
    }
}
