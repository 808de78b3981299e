//! Builds each leg of a level file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{LegFile, LevelFile};
use super::floors::{self, Floors};
use super::signs::{self, SignWriter};
use super::{Flaw, Names, check, exits, flaw, in_file, names, validate};
use crate::base::edition::Edition;
use crate::base::files::Faults;
use crate::base::rng::Seed;
use crate::base::units::Percent;
use crate::place::leg::{Leg, Platform, Service};
use crate::place::map::{Grid, Map, Tile, Track};
use crate::transit::network::CompanyId;
use crate::transit::world::World;

/// What a leg takes from the level that it is in.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub level: &'a str,
    pub edition: Edition,
    pub english: Percent,
}

impl Setting<'_> {
    fn whole(english: Percent) -> Self {
        Self { level: "", edition: Edition::LATEST, english }
    }
}

/// A whole station that someone has drawn.
pub(in crate::scenario) fn designed_station(
    file: &LegFile,
    english: Percent,
    strictly: Option<&Names>,
    world: World,
) -> Result<Leg, Vec<Flaw>> {
    check::size(file)?;
    validate::bustle(file)?;
    let leg = Leg::build(file, Setting::whole(english), world)?;
    let results = strictly.into_iter().flat_map(|names| check::station(&leg, file, names, world));
    let flaws: Vec<_> = results.filter_map(Result::err).collect();
    if flaws.is_empty() { Ok(leg) } else { Err(flaws) }
}

impl Leg {
    /// A whole station that is in no level.
    pub(crate) fn whole(file: &LegFile, english: Percent, world: World) -> Result<Self, Faults> {
        Self::build(file, Setting::whole(english), world)
            .map_err(|flaws| in_file(&file.station, flaws))
    }

    pub(super) fn build_all(level: &LevelFile, world: World) -> Result<Vec<Arc<Self>>, Vec<Flaw>> {
        let (mut legs, mut flaws) = (Vec::new(), Vec::new());
        let setting = Setting { level: &level.id, edition: level.edition, english: level.english };
        for (number, file) in (1..).zip(&level.legs) {
            match Self::build(file, setting, world) {
                Ok(leg) => legs.push(Arc::new(leg)),
                Err(found) => {
                    flaws.extend(found.into_iter().map(|it| it.within(format!("leg {number}"))))
                }
            }
        }
        if flaws.is_empty() { Ok(legs) } else { Err(flaws) }
    }

    pub(super) fn build(file: &LegFile, setting: Setting, world: World) -> Result<Self, Vec<Flaw>> {
        let word = |field: &str, ja| names::station(ja, world).map_err(|cause| flaw(field, cause));
        let station = word("station", &file.station)?;
        let Floors { map, sign_marks } = Floors::read(file)?;
        let exits = exits::build_all(file, &map)?;
        let start = exits.first().map_or_else(|| floors::start(&map), |exit| Ok(exit.pavement))?;
        let platforms = Platform::build_all(file, station, &map, setting.edition, world)?;
        let mut leg = Self {
            edition: setting.edition,
            station,
            id: file.id,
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
            paid: paid_areas(&map, &platforms, world),
            platforms,
            exits,
            signs: BTreeMap::new(),
            names: signs::names(file, &map, world),
            english: setting.english,
            looks: Seed(0).derive((setting.level, &file.station)),
            start,
            map,
        };
        validate::station(&leg, world)?;
        leg.signs = SignWriter::new(&leg, file, world).write_all(&sign_marks)?;
        signs::add_false_sign(&mut leg, world);
        Ok(leg)
    }
}

/// What can be reached from a platform without passing a gate is its company's.
fn paid_areas(map: &Map, platforms: &[Platform], world: World) -> Grid<Option<CompanyId>> {
    let mut paid = Grid::new(map.size(), None);
    for platform in platforms.iter().filter(|it| it.service != Service::ArrivalOnly) {
        let start = platform.edge.middle();
        if paid[start].is_some() {
            continue;
        }
        let company = world.network[platform.train.line()].company;
        for at in map.reachable(start, |tile| tile == Tile::Gate).find(true) {
            paid[at].get_or_insert(company);
        }
    }
    paid
}
