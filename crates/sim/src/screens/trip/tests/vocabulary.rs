//! Every word of the dictionary can be met somewhere in play.

use std::collections::BTreeSet;

use super::{all_stations, ja, one_stop_from};
use crate::language::{Venue, WordId};
use crate::place::leg::Leg;
use crate::play::minigame::{Load, on_board};
use crate::testing::{content, files};
use crate::transit::network::StationId;

/// The screens that spell their Japanese in their own code, and the announcements.
const SCREENS: [&str; 7] = [
    include_str!("../../../place/train/board.rs"),
    include_str!("../../../play/minigame/car.rs"),
    include_str!("../../../play/minigame/kiosk.rs"),
    include_str!("../../../play/minigame/machine/view.rs"),
    include_str!("../../../play/minigame/ride/view.rs"),
    include_str!("../../../play/minigame/seats/view.rs"),
    include_str!("../../../../../../resources/data/announcements.json"),
];

/// The words in the string literals of a screen's code, leaving out its comments and tests.
fn words_on_screen(code: &str) -> Vec<WordId> {
    let lines = code.lines().take_while(|line| !line.starts_with("#[cfg(test)]"));
    let literals = lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|line| line.split('"').skip(1).step_by(2));
    literals
        .flat_map(|text| content().dictionary.phrase(text).words().collect::<Vec<_>>())
        .collect()
}

fn machine_buttons() -> Vec<WordId> {
    let file: serde_json::Value = files().json("data/minigames.json").unwrap();
    let words = &file["words"];
    let buttons =
        words["decoys"].as_array().unwrap().iter().chain([&words["top_up"], &words["ticket"]]);
    buttons.map(|ja| content().dictionary.find(ja.as_str().unwrap()).unwrap()).collect()
}

/// What can be read in a station, and on the rides out of it.
fn words_of(leg: &Leg) -> Vec<WordId> {
    let content = content();
    let signs = leg.signs.values().flat_map(|sign| &sign.lines);
    let boards = leg.platforms.iter().map(|platform| &platform.heading);
    let mut words: Vec<_> = signs.chain(boards).flat_map(|line| line.text.words()).collect();
    let adverts = content.notices.at(Venue::Advert);
    let mut notices: Vec<_> = if leg.ticker { adverts.collect() } else { Vec::new() };
    notices.retain(|notice| leg.edition.has(notice.since));
    for platform in leg.departures() {
        let listed = platform.train.calls().iter().take(leg.most_stops(platform).into());
        words.extend(listed.map(|call| call.station));
        let (venue, here) = on_board(&content.network[platform.train.line()], Load::Busy);
        notices.extend(content.notices.true_ones(leg.edition, venue, 0, &here));
    }
    words.extend(notices.iter().flat_map(|notice| notice.text.words()));
    words
}

/// What can be read in a generated station.
fn words_at(station: StationId) -> Vec<WordId> {
    words_of(&one_stop_from(station).rehearsal(content()).unwrap().legs()[0])
}

#[test]
fn every_word_is_met_somewhere() {
    let content = content();
    let mut unmet: BTreeSet<_> = content.dictionary.iter().map(|(id, _)| id).collect();
    let story = content.levels.iter().flat_map(|level| level.legs()).flat_map(|leg| words_of(leg));
    let screens = SCREENS.into_iter().flat_map(words_on_screen).chain(machine_buttons());
    // Any railway can be ridden, from its company's gates, and any of its stations be the stop to get off at.
    let railways = content.network.railways().flat_map(|(_, line)| {
        let company = content.dictionary.phrase(&content.network[line.company].name);
        company.then(line.name).words().collect::<Vec<_>>()
    });
    let names = content.network.stations().map(|(_, station)| station.name);
    // The trip card shows each train's kind and terminus.
    let trains = content.network.services().iter().flat_map(|service| {
        service.calls().filter_map(|call| call.kind).chain(service.terminus(&content.network))
    });
    for word in story.chain(screens).chain(railways).chain(names).chain(trains) {
        unmet.remove(&word);
    }
    let mut stations = all_stations();
    stations.sort_by_key(|id| content.connections[*id].theme.is_some());
    while !unmet.is_empty()
        && let Some(station) = stations.pop()
    {
        words_at(station).iter().for_each(|word| _ = unmet.remove(word));
    }
    assert_eq!(unmet.into_iter().map(ja).collect::<Vec<_>>(), [""; 0]);
}
