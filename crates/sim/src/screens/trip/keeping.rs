//! A trip as the save keeps it: by the names of its ends, with the words that it takes.

use std::collections::BTreeSet;

use crate::base::units::Percent;
use crate::content::Content;
use crate::language::{Pictogram, WordId};
use crate::place::leg::{Emblem, SignLine};
use crate::play::trip::Trip;
use crate::profile::save::Save;
use crate::profile::trips::{KeptTrip, SpotName};
use crate::transit::guide::Spot;

/// What the card puts after the names that signs and boards show.
const ENDINGS: &str = "方面 行き";

pub(super) fn ends(trip: &Trip, content: &Content) -> [SpotName; 2] {
    [trip.from, trip.to].map(|spot| match spot {
        Spot::Station(id) => SpotName::Station(content.network.key(id).into()),
        Spot::Place(id) => SpotName::Place(content.guide[id].ja.clone()),
    })
}

/// Nothing if it names something that this version lacks.
pub(super) fn find(kept: &KeptTrip, content: &Content) -> Option<Trip> {
    let [from, to] = kept.ends.each_ref().map(|name| match name {
        SpotName::Station(key) => content.network.station(key).map(Spot::Station),
        SpotName::Place(ja) => {
            let mut places = content.guide.places();
            places.find(|(_, place)| place.ja == *ja).map(|(id, _)| Spot::Place(id))
        }
    });
    Trip::find(from?, to?, content)
}

/// The card's words have been seen with their meanings, so reviews can teach them at once. Those on the
/// signs wait until they are met.
pub(super) fn keep(trip: &Trip, save: &mut Save, content: &Content) {
    let on_the_card = words_on_the_card(trip, content);
    for &word in &on_the_card {
        save.japanese.meet(&content.dictionary[word]);
    }
    let all = on_the_card.into_iter().chain(words_on_the_way(trip, content));
    let words = all.map(|word| content.dictionary[word].saved_as().into()).collect();
    save.trips.keep(KeptTrip { ends: ends(trip, content), words });
}

fn words_on_the_card(trip: &Trip, content: &Content) -> BTreeSet<WordId> {
    let mut words: BTreeSet<_> = content.dictionary.phrase(ENDINGS).words().collect();
    for ride in trip.route.rides() {
        let boarding = &ride.boarding;
        words.extend([content.network[ride.train.line()].name, ride.from(), ride.to()]);
        words.extend(ride.bound_for(content));
        words.extend(boarding.take.iter().chain(&boarding.let_go).chain(boarding.termini.first()));
    }
    let place = content.guide.place(trip.to);
    let way_out = place.map(|place| place.way_out_after(&trip.route, &content.network));
    if let Some(exit) = way_out.and_then(|way_out| way_out.exit.as_ref()) {
        words.extend(content.dictionary.phrase(exit.sign()).words());
    }
    words
}

/// What shows the way in the trip's stations, without the names of places that it does not go to.
fn words_on_the_way(trip: &Trip, content: &Content) -> BTreeSet<WordId> {
    let stops = trip.route.rides().iter().flat_map(|it| [it.train.origin.id, it.last_call().id]);
    let mut words = BTreeSet::new();
    for id in stops.collect::<BTreeSet<_>>() {
        let Ok(station) = content.station(id, Percent::ZERO) else { continue };
        let lines = station.signs.values().flat_map(|sign| &sign.lines);
        words.extend(lines.filter(|line| shows_the_way(line)).flat_map(|line| line.text.words()));
    }
    words.retain(|&word| !content.dictionary[word].is_name());
    words
}

fn shows_the_way(line: &SignLine) -> bool {
    use Pictogram::{Exit, Gate, Ticket};
    let is_for_travelling =
        matches!(line.emblem, Emblem::Line(_) | Emblem::Pictogram(Exit | Gate | Ticket));
    is_for_travelling && line.arrow.is_some()
}
