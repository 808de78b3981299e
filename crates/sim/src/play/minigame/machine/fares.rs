//! The fare board: the destination among its real neighbours and names that look like it.

use std::cmp::Reverse;

use crate::base::edition::Edition;
use crate::base::rng::Rng;
use crate::base::units::Yen;
use crate::content::Content;
use crate::language::WordId;
use crate::transit::network::Itinerary;

/// Japanese fares are multiples of this.
const COIN: u32 = 10;

/// What one traveller pays to go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fare {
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
    neighbours.sort_by_cached_key(|&station| stops_to(station).map(|n| n.abs_diff(distance)));
    let look_alikes =
        look_alikes(right.to, edition, content, rng).into_iter().take(tuning.look_alikes);
    let here = trains.first().map(|train| train.origin.station);

    let mut fares = vec![right];
    for to in look_alikes.chain(neighbours).filter(|&station| Some(station) != here) {
        let is_new =
            fares.iter().all(|it| content.dictionary[it.to].en != content.dictionary[to].en);
        if is_new && fares.len() < tuning.fare_board_size {
            let stops = stops_to(to).unwrap_or(distance);
            let [these, those] =
                [stops, distance].map(|n| u32::from(n) + u32::from(tuning.base_fare_stops));
            let price = ((right.price * these).0 / those).next_multiple_of(COIN);
            fares.push(Fare { to, price: Yen(price) });
        }
    }
    rng.shuffle(&mut fares);
    fares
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
    others.sort_by_key(|&(_, common, difference)| (difference, Reverse(common)));
    others.into_iter().map(|(id, ..)| id).collect()
}
