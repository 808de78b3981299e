//! What a ride costs. Each company charges by the distance ridden with it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Call, LineId, Network, StationId};
use crate::base::units::Yen;
use crate::language::WordId;

const METRES_A_KILOMETRE: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompanyId(pub(super) u16);

/// One that prices a line apart from its others is listed once for each table of fares.
#[derive(Clone, Debug)]
pub struct Company {
    /// As the signs to its gates put it.
    pub name: String,
    pub(super) fares: Tariff,
    /// The kinds of train that need a ticket besides the fare, and what that costs.
    pub(super) extra: BTreeMap<WordId, Tariff>,
}

/// Prices, by the most kilometres that each is good for. The last is good for any.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "BTreeMap<u32, Yen>")]
pub(super) struct Tariff(BTreeMap<u32, Yen>);

impl TryFrom<BTreeMap<u32, Yen>> for Tariff {
    type Error = &'static str;

    fn try_from(prices: BTreeMap<u32, Yen>) -> Result<Self, Self::Error> {
        if prices.is_empty() || !prices.values().is_sorted() {
            return Err("fares need a price, and a longer ride must not cost less");
        }
        Ok(Self(prices))
    }
}

impl Tariff {
    fn price(&self, metres: u32) -> Yen {
        let band = self.0.range(metres.div_ceil(METRES_A_KILOMETRE)..).next();
        band.or(self.0.last_key_value()).map_or(Yen::ZERO, |(_, &price)| price)
    }
}

/// What one traveller pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fare {
    /// For the distance, which a card can pay at the gates.
    pub ordinary: Yen,
    /// For the tickets that some expresses need as well.
    pub extra: Yen,
}

impl Fare {
    pub fn total(self) -> Yen {
        self.ordinary + self.extra
    }
}

/// The track from one station to the next.
#[derive(Clone, Copy)]
struct Hop {
    company: CompanyId,
    kind: Option<WordId>,
    metres: u32,
}

impl Network {
    /// For these rides one after the other, each given as every station along its track. A change
    /// within a company costs nothing, but each express needs a ticket of its own.
    pub(crate) fn fare<'a>(&self, rides: impl IntoIterator<Item = &'a [Call]>) -> Fare {
        let rides: Vec<_> = rides.into_iter().map(|track| self.hops(track)).collect();
        let ordinary = by_company(&rides.concat())
            .map(|(first, metres)| self[first.company].fares.price(metres))
            .sum();
        let tickets = rides.iter().flat_map(|hops| by_company(hops));
        let extra = tickets
            .filter_map(|(first, metres)| {
                Some(self[first.company].extra.get(&first.kind?)?.price(metres))
            })
            .sum();
        Fare { ordinary, extra }
    }

    /// What a line's company would ask to a station that its trains do not go to.
    pub(crate) fn rough_fare(&self, line: LineId, from: StationId, to: StationId) -> Yen {
        self[self[line].company].fares.price(self.metres(line, from, to))
    }

    /// Whether the two are one company to a traveller, whatever their tables of fares.
    pub fn share_gates(&self, a: CompanyId, b: CompanyId) -> bool {
        self[a].name == self[b].name
    }

    /// What a card must hold to be let in through a company's gates.
    pub(crate) fn least_fare(&self, company: CompanyId) -> Yen {
        self[company].fares.price(0)
    }

    pub(super) fn needs_extra_ticket(&self, line: LineId, kind: WordId) -> bool {
        self[self[line].company].extra.contains_key(&kind)
    }

    fn hops(&self, track: &[Call]) -> Vec<Hop> {
        let hop = |(from, to): (&Call, &Call)| Hop {
            company: self[to.line].company,
            kind: to.kind,
            metres: self.metres(to.line, from.id, to.id),
        };
        track.iter().zip(track.iter().skip(1)).map(hop).collect()
    }

    fn metres(&self, line: LineId, from: StationId, to: StationId) -> u32 {
        self[from].at.metres_to(self[to].at).saturating_mul(self[line].bends.0) / 100
    }
}

/// The first hop of each stretch with one company, and the stretch's length.
fn by_company(hops: &[Hop]) -> impl Iterator<Item = (Hop, u32)> {
    let length = |hops: &[Hop]| hops.iter().map(|hop| hop.metres).fold(0, u32::saturating_add);
    hops.chunk_by(|a, b| a.company == b.company).map(move |hops| (hops[0], length(hops)))
}
