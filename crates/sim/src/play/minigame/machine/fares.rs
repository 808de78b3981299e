//! The fare board: the destination among its real neighbours and names that look like it.

use std::cmp::Reverse;

use crate::base::edition::Edition;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::WordId;
use crate::transit::network::{Itinerary, Network};

/// Japanese fares are multiples of this.
const COIN: u64 = 10;

/// What one traveller pays to go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fare {
    pub to: WordId,
    pub price: Yen,
}

/// In an order that gives nothing away.
pub(super) fn board(
    right: Fare,
    trains: &[Itinerary],
    edition: Edition,
    content: &Content,
    rng: &mut Rng,
) -> Vec<Fare> {
    let tuning = &content.minigames.machine;
    let stops_to = |station| trains.iter().filter_map(|train| train.stops_to(station)).min();
    let distance = stops_to(right.to).unwrap_or(1);

    let mut neighbours: Vec<_> =
        trains.iter().flat_map(Itinerary::calls).map(|it| it.station).collect();
    neighbours.order_by(|&station| stops_to(station).map(|n| n.abs_diff(distance)));
    let look_alikes =
        look_alikes(right.to, edition, content, rng).into_iter().take(tuning.look_alikes);
    let here = trains.first().map(|train| train.origin.station);

    let pricing = Pricing::new(right, trains, &content.network);
    let mut fares = vec![right];
    for to in look_alikes.chain(neighbours).filter(|&station| Some(station) != here) {
        let is_new =
            fares.iter().all(|it| content.dictionary[it.to].en != content.dictionary[to].en);
        if is_new && fares.len() < tuning.fare_board_size {
            let price = pricing.as_ref().and_then(|pricing| pricing.price(to));
            fares.extend(price.map(|price| Fare { to, price }));
        }
    }
    rng.shuffle(&mut fares);
    fares
}

/// The network's fares, in proportion to the one fare that the level has set for itself.
struct Pricing<'a> {
    trains: &'a [Itinerary],
    /// The train whose fare to the destination is nearest to the level's.
    meant: &'a Itinerary,
    real: Yen,
    set: Yen,
    network: &'a Network,
}

impl<'a> Pricing<'a> {
    fn new(right: Fare, trains: &'a [Itinerary], network: &'a Network) -> Option<Self> {
        let fares =
            trains.iter().filter_map(|it| Some((it, it.fare_to(right.to, network)?.total())));
        let (meant, real) = fares.min_by_key(|(_, real)| real.0.abs_diff(right.price.0))?;
        Some(Self { trains, meant, real, set: right.price, network })
    }

    /// Nothing for a name that is no station of the network.
    fn price(&self, to: WordId) -> Option<Yen> {
        let by = |train: &Itinerary| Some(train.fare_to(to, self.network)?.total());
        let from = self.meant.origin;
        let off_the_lines =
            || Some(self.network.rough_fare(from.line, from.id, self.network.named(to).next()?));
        let real = by(self.meant)
            .or_else(|| self.trains.iter().filter_map(by).min())
            .or_else(off_the_lines)?;
        let price = u64::from(real.0) * u64::from(self.set.0) / u64::from(self.real.0.max(1));
        u32::try_from(price.next_multiple_of(COIN)).ok().map(Yen)
    }
}

/// The stations that have a character in common with this one, the most alike first.
fn look_alikes(station: WordId, edition: Edition, content: &Content, rng: &mut Rng) -> Vec<WordId> {
    let name = &content.dictionary[station];
    let mut others: Vec<_> = (content.dictionary.words_in(edition))
        .filter(|&(id, word)| id != station && word.topic == name.topic)
        .map(|(id, word)| {
            (id, name.shared_kanji(word).count(), word.ja.len().abs_diff(name.ja.len()))
        })
        .filter(|&(_, common, _)| common > 0)
        .collect();
    rng.shuffle(&mut others);
    others.order_by(|&(_, common, difference)| (difference, Reverse(common)));
    others.into_iter().map(|(id, ..)| id).collect()
}
