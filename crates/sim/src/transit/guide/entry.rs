//! Gathers all that each station and place is called.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::names::{Names, Words};
use super::places::{Guidebook, Place, PlaceId, PlaceKind, Spot};
use crate::base::edition::Edition;
use crate::base::order::Order;
use crate::language::Dictionary;
use crate::language::spelling::{Form, Spelling};
use crate::transit::network::{Line, LineId, Network, StationId};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub spot: Spot,
    pub claim: Claim,
    /// What an error calls it.
    pub label: String,
    pub names: Names,
}

/// Who gets a name that several have, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// Version 1.0.0 took the name for this one.
    Released,
    Station,
    Place,
}

/// The best known first: the larger stations, then the places, then the other stations.
pub(super) fn all(
    book: &Guidebook,
    fillers: &[Spelling],
    network: &Network,
    dictionary: &Dictionary,
) -> Vec<Entry> {
    let line_words = |(id, line)| (id, line_words(line, network, dictionary));
    let sources = Sources {
        line_words: network.lines().map(line_words).collect(),
        kind_words: book.kind_words.iter().map(|(&kind, all)| (kind, words(all))).collect(),
        fillers,
        book,
        network,
        dictionary,
    };
    let mut stations: Vec<_> = network.stations().map(|(id, _)| id).collect();
    stations.order_by(|&id| Reverse(dictionary[network[id].name].common));
    let (larger, smaller): (Vec<_>, Vec<_>) = stations
        .into_iter()
        .partition(|&id| sources.is_released(id) || network[id].lines.len() > 1);
    let station = |id| sources.station(id);
    let places = (0..).zip(&book.places).map(|(id, place)| sources.place(PlaceId(id), place));
    larger.into_iter().map(station).chain(places).chain(smaller.into_iter().map(station)).collect()
}

/// Without those that have no letters, or are the same as an earlier one.
pub(super) fn words(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Words {
    let mut texts: Vec<_> = texts.into_iter().collect();
    texts.dedup_by(|a, b| a.as_ref() == b.as_ref());
    let mut words = Vec::new();
    for word in texts.iter().map(|text| Spelling::of(text.as_ref())) {
        if !word.as_str(Form::Letters).is_empty() && !words.contains(&word) {
            words.push(word);
        }
    }
    words.into()
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', '-', '・'])
}

/// What tells a station from its namesake: 東武東上線, 東上, Tobu, Tojo.
fn line_words(line: &Line, network: &Network, dictionary: &Dictionary) -> Words {
    let (name, company) = (&dictionary[line.name], network[line.company].name.as_str());
    let bare = name.ja.trim_end_matches('線');
    let japanese = [bare, bare.trim_start_matches(company), company];
    let company = dictionary.find(company).ok().map(|id| &dictionary[id].en);
    let latin = [&name.en, &name.sv].into_iter().chain(company).flat_map(|name| name.split(' '));
    words(japanese.into_iter().chain(latin))
}

struct Sources<'a> {
    line_words: BTreeMap<LineId, Words>,
    kind_words: BTreeMap<PlaceKind, Words>,
    fillers: &'a [Spelling],
    book: &'a Guidebook,
    network: &'a Network,
    dictionary: &'a Dictionary,
}

impl Sources<'_> {
    fn is_released(&self, id: StationId) -> bool {
        let name = self.network[id].name;
        Edition::FIRST.has(self.dictionary[name].since) && !self.network.is_namesake(id)
    }

    fn station(&self, id: StationId) -> Entry {
        let station = &self.network[id];
        let word = &self.dictionary[station.name];
        let stops = station.lines.iter().flat_map(|&line| &self.network[line].stops);
        let numbers = stops.filter(|stop| stop.id == id).filter_map(|stop| stop.number.as_ref());
        let nicknames = self.book.nicknames.get(&id).into_iter().flatten();
        let names = [&word.ja, &word.kana, &word.romaji, &word.en, &word.sv];
        let lines = station.lines.iter().map(|line| self.line_words[line].clone());
        let mut label = format!("{} ({})", word.en, word.ja);
        if self.network.named(station.name).count() > 1 {
            let line = self.network[station.lines[0]].name;
            label = format!("{label} on the {}", self.dictionary[line].en);
        }
        Entry {
            spot: Spot::Station(id),
            claim: if self.is_released(id) { Claim::Released } else { Claim::Station },
            label,
            names: Names {
                spellings: words(names.into_iter().chain(numbers).chain(nicknames)),
                keys: Vec::new(),
                words: lines.chain([words(parts(&word.en))]).collect(),
            },
        }
    }

    fn place(&self, id: PlaceId, place: &Place) -> Entry {
        let Place { ja, kana, en, sv, aliases, .. } = place;
        let names = || [ja, kana, en, sv].into_iter().chain(aliases);
        let kind_words = &self.kind_words[&place.kind];
        let keys = |name: &String| {
            let mut keys = words(parts(name)).to_vec();
            keys.retain(|word| !self.fillers.contains(word) && !kind_words.contains(word));
            keys
        };
        let station = &self.dictionary[self.network[place.station].name];
        let own_words = names().flat_map(|name| parts(name));
        let own_words = words(own_words.chain(parts(&station.en)).chain([station.ja.as_str()]));
        Entry {
            spot: Spot::Place(id),
            claim: if place.is_released { Claim::Released } else { Claim::Place },
            label: format!("{en} ({ja})"),
            names: Names {
                spellings: words(names()),
                keys: names().map(keys).filter(|keys| !keys.is_empty()).collect(),
                words: vec![own_words, kind_words.clone()],
            },
        }
    }
}
