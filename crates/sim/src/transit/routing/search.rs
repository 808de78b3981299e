//! Finds a station by any way of writing its name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::Railways;
use crate::language::WordId;

/// No name is this long, so the rest of a query is not looked at.
pub(crate) const LONGEST_QUERY: usize = 48;
const MOST_SUGGESTIONS: usize = 5;
/// What people write after a name without meaning another place.
const SUFFIXES: [&str; 5] = ["駅", "えき", "station", "eki", "sta"];
/// Spellings that stand for the same sound, and the one that they are compared as.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 19] = [
    ("mb", "nb"), ("mp", "np"), ("mm", "nm"),
    ("ou", "o"), ("oo", "o"), ("oh", "o"), ("uu", "u"), ("aa", "a"),
    ("sy", "sh"), ("ty", "ch"), ("zy", "j"), ("jy", "j"),
    ("si", "shi"), ("ti", "chi"), ("tu", "tsu"), ("zi", "ji"), ("fu", "hu"),
    ("ゖ", "け"), ("か\u{3099}", "け"),
];

/// A name without its case, accents, spaces and punctuation, and with katakana as hiragana.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Spelling {
    letters: String,
    /// With the usual variants made one. Half-typed names need `letters` too: "shim" is not yet "shin".
    sounds: String,
}

impl Spelling {
    fn of(text: &str) -> Self {
        let is_voicing_mark = |c| matches!(c, '\u{3099}' | '\u{309a}');
        let kept = text.nfkd().filter(|&c| c.is_alphanumeric() || is_voicing_mark(c));
        let letters: String = kept.flat_map(char::to_lowercase).map(hiragana).collect();
        let sounds = SPELLINGS.iter().fold(letters.clone(), |text, (from, to)| {
            if text.contains(from) { text.replace(from, to) } else { text }
        });
        Self { letters, sounds }
    }

    fn fit(&self, query: &Self) -> Fit {
        let either = |holds: fn(&str, &str) -> bool| {
            holds(&self.letters, &query.letters) || holds(&self.sounds, &query.sounds)
        };
        if self.letters == query.letters {
            Fit::Exact
        } else if self.sounds == query.sounds {
            Fit::SoundsTheSame
        } else if either(|name, query| name.starts_with(query)) {
            Fit::Begins
        } else if either(|name, query| name.contains(query)) {
            Fit::Contains
        } else {
            Fit::None
        }
    }
}

fn hiragana(c: char) -> char {
    let place = ('ァ'..='ヶ').contains(&c).then(|| c as usize - 'ァ' as usize);
    place.and_then(|place| ('ぁ'..).nth(place)).unwrap_or(c)
}

/// How well a name fits what was asked for, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    SoundsTheSame,
    Begins,
    Contains,
    None,
}

/// Why a name gave no one station.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Several(Vec<WordId>),
    Unknown { nearest: Vec<WordId> },
}

/// Every station with all its spellings, the best known first.
#[derive(Clone, Debug)]
pub struct Gazetteer(Vec<(WordId, Vec<Spelling>)>);

impl Gazetteer {
    pub fn new(Railways { dictionary, network, connections }: Railways) -> Self {
        let mut names = BTreeMap::<WordId, Vec<&String>>::new();
        for (id, station) in network.stations() {
            let word = &dictionary[station.name];
            let stops = station.lines.iter().flat_map(|&line| &network[line].stops);
            let numbers =
                stops.filter(|stop| stop.id == id).filter_map(|stop| stop.number.as_ref());
            let own = [&word.ja, &word.kana, &word.romaji, &word.en, &word.sv];
            let all = own.into_iter().chain(numbers).chain(&connections[id].aliases);
            names.entry(station.name).or_default().extend(all);
        }
        let entry = |(id, mut names): (WordId, Vec<&String>)| {
            names.dedup();
            (id, names.into_iter().map(|name| Spelling::of(name)).collect())
        };
        let mut entries: Vec<_> = names.into_iter().map(entry).collect();
        entries.sort_by_key(|&(id, _)| Reverse(dictionary[id].common));
        Self(entries)
    }

    /// The one station that a whole name means.
    pub fn find(&self, name: &str) -> Result<WordId, Miss> {
        let fits = self.fits(name);
        let best = fits.first().map(|&(fit, _)| fit).filter(|&fit| fit <= Fit::SoundsTheSame);
        let meant = fits.iter().filter(|&&(fit, _)| best.is_none_or(|best| fit == best));
        let stations: Vec<_> = meant.map(|&(_, station)| station).collect();
        match stations[..] {
            [station] if best.is_some() => Ok(station),
            [] => Err(Miss::Unknown { nearest: self.nearest(name) }),
            [_] => Err(Miss::Unknown { nearest: stations }),
            _ => Err(Miss::Several(stations)),
        }
    }

    /// The stations that have this in their name, the likeliest first.
    pub fn matches(&self, part: &str) -> Vec<WordId> {
        self.fits(part).into_iter().map(|(_, station)| station).collect()
    }

    /// The stations that a misspelt name is fewest slips away from.
    pub fn nearest(&self, name: &str) -> Vec<WordId> {
        let queries = queries(name);
        let slips = |spellings: &[Spelling]| {
            let pairs = spellings.iter().flat_map(|name| queries.iter().map(move |q| (name, q)));
            pairs.map(|(name, query)| strsim::osa_distance(&name.sounds, &query.sounds)).min()
        };
        let mut ranked: Vec<_> =
            self.0.iter().filter_map(|(station, names)| Some((slips(names)?, *station))).collect();
        ranked.sort_by_key(|&(slips, _)| slips);
        let fewest = ranked.first().map_or(0, |&(slips, _)| slips);
        let close = ranked.into_iter().take_while(|&(slips, _)| slips <= fewest + 1);
        close.take(MOST_SUGGESTIONS).map(|(_, station)| station).collect()
    }

    fn fits(&self, text: &str) -> Vec<(Fit, WordId)> {
        let queries = queries(text);
        let best = |names: &[Spelling]| {
            names.iter().flat_map(|name| queries.iter().map(|query| name.fit(query))).min()
        };
        let fits = self.0.iter().filter_map(|(station, names)| Some((best(names)?, *station)));
        let mut fits: Vec<_> = fits.filter(|&(fit, _)| fit != Fit::None).collect();
        fits.sort_by_key(|&(fit, _)| fit);
        fits
    }
}

/// What was typed, and the same without a word for "station". Both are tried, as Kasumigaseki ends in "eki".
fn queries(text: &str) -> Vec<Spelling> {
    let whole = Spelling::of(&text.trim().chars().take(LONGEST_QUERY).collect::<String>());
    let bare = SUFFIXES.iter().find_map(|suffix| whole.letters.strip_suffix(suffix));
    let both = bare.map(Spelling::of).into_iter().chain([whole]);
    both.filter(|query| !query.letters.is_empty()).collect()
}
