//! Chooses a generated station's exits: those that places need, more of its real ones if there is
//! room, and plain ones if too few are known.

use super::layout::{Side, WayOut};
use crate::base::order::Order;
use crate::base::rng::Seed;
use crate::place::leg::Street;
use crate::scenario::level::file::ExitFile;
use crate::transit::guide::{Exit, Place, PlaceId};
use crate::transit::network::{Point, StationId};
use crate::transit::world::World;

/// For each size of station, unless its places need more.
const USUAL_EXITS: [usize; 4] = [3, 4, 4, 6];
const FEWEST_EXITS: usize = 2;
/// In metres from Tokyo Station: where the towers end, and where the suburbs do.
const CITY: u32 = 7_000;
const SUBURBS: u32 = 42_000;
/// The yellow boards list no more places than this for one exit.
const MOST_LISTED: usize = 3;
const COMPASS: [(char, Side); 4] =
    [('西', Side::West), ('東', Side::East), ('北', Side::North), ('南', Side::South)];

/// What is known of a station before it is drawn.
pub(super) struct Site {
    pub id: StationId,
    pub seed: Seed,
    pub size: usize,
    pub is_underground: bool,
    pub is_airport: bool,
}

impl Site {
    pub fn is_rural(&self, world: World) -> bool {
        self.metres_out(world) > SUBURBS
    }

    fn metres_out(&self, world: World) -> u32 {
        world.network[self.id].at.metres_to(Point { east: 0, north: 0 })
    }

    /// The streets that are likely round it.
    fn streets(&self, world: World) -> &'static [Street] {
        use Street::{Airport, Hills, Houses, Neon, Park, Shops, Towers};
        match self.metres_out(world) {
            _ if self.is_airport => &[Airport],
            _ if self.size >= 2 => &[Towers, Neon, Shops, Park],
            ..=CITY => &[Towers, Shops, Neon, Houses],
            metres if metres <= SUBURBS => &[Shops, Houses, Park],
            _ => &[Hills, Houses, Shops],
        }
    }
}

/// From west to east.
pub(super) fn ways_out(site: &Site, world: World) -> Vec<WayOut> {
    let places: Vec<_> = world.guide.places().filter(|(_, it)| it.station == site.id).collect();
    let real = real_exits(site, &places, world);
    let plain = plain_exits(site, &real, world);
    let mut streets = site.streets(world).to_vec();
    site.seed.rng("streets").shuffle(&mut streets);
    let names =
        real.into_iter().map(|it| (it, true)).chain(plain.into_iter().map(|it| (it, false)));
    let mut ways = Vec::<WayOut>::new();
    for ((name, is_real), &usual) in names.zip(streets.iter().cycle()) {
        let outside: Vec<_> =
            places.iter().filter(|(_, place)| place.exits().any(|it| *it == name)).collect();
        let street = outside.iter().find_map(|(_, place)| Street::of(place)).unwrap_or(usual);
        let side = side(&name, site, ways.len(), world);
        let places = outside.iter().map(|&&(id, _)| id).collect();
        let exit = ExitFile { name, is_real, street, places };
        let listed = outside.iter().filter(|_| street != Street::Shinkansen).take(MOST_LISTED);
        let listed = listed.map(|(_, place)| format!("{} {}", exit.entry(), place.ja)).collect();
        match ways.iter_mut().find(|way| street == Street::Shinkansen && way.is_shinkansen()) {
            Some(gate) => gate.exits.push(exit),
            None => ways.push(WayOut { side, exits: vec![exit], listed }),
        }
    }
    ways.order_by(|way| (way.side != Side::West, way.side == Side::East));
    ways
}

fn real_exits(site: &Site, places: &[(PlaceId, &Place)], world: World) -> Vec<Exit> {
    let on_record: Vec<_> = world.guide.exits(site.id).iter().map(|exit| &exit.name).collect();
    let mut chosen = Vec::<&Exit>::new();
    for exit in places.iter().flat_map(|(_, place)| place.exits()) {
        if !chosen.contains(&exit) {
            chosen.push(exit);
        }
    }
    let mut spare: Vec<_> = on_record.iter().filter(|exit| !chosen.contains(exit)).collect();
    // Names before numbers, and low numbers before high.
    spare.order_by(|exit| (exit.sign().is_ascii(), exit.sign().len(), exit.sign()));
    chosen.extend(spare.into_iter().take(USUAL_EXITS[site.size].saturating_sub(chosen.len())));
    chosen.order_by(|exit| on_record.iter().position(|other| other == exit));
    chosen.into_iter().cloned().collect()
}

/// Numbers under the ground, and points of the compass above it.
fn plain_exits(site: &Site, real: &[Exit], world: World) -> Vec<Exit> {
    let has = |sign: &str| real.iter().any(|exit| exit.sign() == sign);
    let runs_across = has("北口") || has("南口") || site.seed.rng("compass").below(3) == 0;
    let signs = match () {
        () if site.is_underground => ["1", "2", "3", "4"],
        () if runs_across && !has("西口") && !has("東口") => ["北口", "南口", "西口", "東口"],
        () => ["西口", "東口", "北口", "南口"],
    };
    let to_the_street = real.iter().filter(|exit| !exit.sign().ends_with("新幹線")).count();
    let wanted = if real.is_empty() && site.size >= 2 { signs.len() } else { FEWEST_EXITS };
    let unused = signs.into_iter().filter(|sign| !has(sign));
    let plain = unused.take(wanted.saturating_sub(to_the_street));
    plain.filter_map(|sign| world.guide.exit(sign)).collect()
}

/// An exit that is named for a point of the compass lies there.
fn side(exit: &Exit, site: &Site, number: usize, world: World) -> Side {
    let is_named = |(point, _): &(char, Side)| exit.sign().ends_with(&format!("{point}口"));
    let on_record = world.guide.exits(site.id).iter().find(|real| real.name == *exit);
    let is_north = on_record.map_or(number.is_multiple_of(2), |real| real.is_north);
    let otherwise = if is_north { Side::North } else { Side::South };
    COMPASS.into_iter().find(is_named).map_or(otherwise, |(_, side)| side)
}
