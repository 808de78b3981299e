//! The rules of a journey from door to door, played with keys through generated stations.

mod amenities;
mod chance;
mod help;
mod mishaps;
mod money;
mod sight;
mod time;
mod traveller;

use traveller::{Target, Traveller};

use super::*;
use crate::base::clock::TimeOfDay;
use crate::base::units::Yen;
use crate::language::WordId;
use crate::play::happening::{Hindrance, Mistake, Refusal};
use crate::play::minigame::Ride;
use crate::play::trip::Trip;
use crate::profile::diary::Entry;
use crate::scenario::journey::{Disruption, Journey};
use crate::transit::network::{Itinerary, LineId};

fn journey(from: &str, to: &str) -> Journey {
    Trip::named(from, to, content()).unwrap().journey(Mode::Sign, content())
}

fn line(id: &str) -> LineId {
    content().network.find(id).unwrap()
}

fn ja(word: WordId) -> &'static str {
    &content().dictionary[word].ja
}

fn is_a(kind: &str) -> impl Fn(&Itinerary) -> bool {
    move |train| train.kind().map(ja) == Some(kind)
}

fn stations_got_off_at(report: &Report) -> Vec<&str> {
    let entries = report.diary.entries.iter();
    entries
        .filter_map(|(_, it)| {
            if let Entry::GotOff { station, .. } = it { Some(station.as_str()) } else { None }
        })
        .collect()
}

#[test]
fn a_journey_goes_from_the_street_to_the_street_and_is_paid_for_on_the_way_out() {
    let mut traveller = Traveller::new(journey("Shinjuku", "Gotokuji"));
    assert!(traveller.run.leg().exits.iter().any(|exit| exit.pavement == traveller.run.leader()));
    traveller.until_it(Happening::Alighted);
    assert_eq!((traveller.here(), traveller.run.wallet.spent()), ("豪徳寺", Yen::ZERO));
    let report = traveller.arrive();
    let fare = crate::trip::route("Shinjuku", "Gotokuji", content())
        .unwrap()
        .fare(content().world().railways());
    assert_eq!(report.spent, fare.total());
    assert!(report.diary.errands[0].first_try);
    let travels = &traveller.bench.save.travels;
    assert_eq!((travels.card, &travels.bookmark), (Some(Yen(1_000) - fare.total()), &None));
}

#[test]
fn errands_are_done_one_after_the_other() {
    let mut there_and_back = journey("梅ヶ丘", "経堂");
    there_and_back.goals.extend(journey("経堂", "豪徳寺").goals);
    let mut traveller = Traveller::new(there_and_back);
    traveller.until_it(Happening::ErrandDone);
    assert_eq!(traveller.run.errands().iter().map(|it| it.done).collect::<Vec<_>>(), [true, false]);
    assert_eq!(stations_got_off_at(&traveller.arrive()), ["経堂", "豪徳寺"]);
}
