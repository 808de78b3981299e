//! Finds a station or a place by any way of writing its name.

use std::fmt;

use super::entry::{self, Entry};
use super::names::{Fit, Query, Words};
use super::places::{Guidebook, Spot};
use crate::base::order::Order;
use crate::language::Dictionary;
use crate::language::spelling::{self, Form, Spelling};
use crate::transit::network::{Network, StationId};

/// An error lists no more names than this.
const MOST_LISTED: usize = 12;
/// In bytes, so two kanji will do. Less is part of a name only by chance: Nara is not Narashino.
const SHORTEST_PART: usize = 5;
/// What opens a subtitle: 押上〈スカイツリー前〉.
const BRACKETS: &str = "(（[［<＜〈《【";

/// Every station and place, the best known first.
#[derive(Clone, Debug)]
pub struct Gazetteer {
    entries: Vec<Entry>,
    fillers: Words,
}

/// What a list shows for something typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The likeliest first.
    Matches(Vec<Spot>),
    /// Nothing fits. These are near in spelling, if any is.
    Guesses(Vec<Spot>),
}

/// Why a name gave no one station or place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Miss {
    #[error("`{name}` fits several stations: {all}. Any other is not covered")]
    Several { name: String, all: Labels },
    #[error("no station is called `{name}`; the nearest: {nearest}. Any other is not covered")]
    Near { name: String, nearest: Labels },
    #[error(
        "`{0}` is not covered: it is not a station's name, such as Shinjuku or 新宿, \
         nor a place that `metro-cli places` lists"
    )]
    NotCovered(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Vec<String>);

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (shown, more) = self.0.split_at(self.0.len().min(MOST_LISTED));
        write!(f, "{}", shown.join(", "))?;
        if more.is_empty() { Ok(()) } else { write!(f, ", and {} more", more.len()) }
    }
}

impl Gazetteer {
    pub(super) fn new(book: &Guidebook, network: &Network, dictionary: &Dictionary) -> Self {
        let fillers = entry::words(&book.fillers);
        Self { entries: entry::all(book, &fillers, network, dictionary), fillers }
    }

    /// The one station or place that a whole name means.
    pub fn find(&self, name: &str) -> Result<Spot, Miss> {
        self.find_among(name, |_| true)
    }

    /// The same, where a place will not do.
    pub fn station(&self, name: &str) -> Result<StationId, Miss> {
        match self.find_among(name, |spot| matches!(spot, Spot::Station(_)))? {
            Spot::Station(id) => Ok(id),
            Spot::Place(_) => Err(Miss::NotCovered(name.into())),
        }
    }

    /// For a name that may be half typed.
    pub fn search(&self, text: &str) -> Found {
        let mut fits = self.fits(text, |_| true);
        // Latin letters turn up inside other names by chance: Kyoto is in "Tokyo Tower".
        if text.is_ascii() && fits.first().is_some_and(|(best, _)| best.is_whole()) {
            fits.retain(|&(fit, _)| fit != Fit::Contains);
        }
        if !fits.is_empty() {
            return Found::Matches(fits.iter().map(|(_, entry)| entry.spot).collect());
        }
        let mut guesses = self.nearest(text, |_| true);
        if guesses.is_empty() {
            let typed = Spelling::typed(text);
            let is_near = |names: &[Spelling]| names.iter().any(|name| typed.nearly_begins(name));
            guesses.extend(self.entries.iter().filter(|entry| is_near(&entry.names.spellings)));
        }
        Found::Guesses(guesses.iter().map(|entry| entry.spot).collect())
    }

    /// Such as `Shibuya (渋谷)`.
    pub fn label(&self, spot: Spot) -> &str {
        let entry = self.entries.iter().find(|entry| entry.spot == spot);
        entry.map_or("", |entry| &entry.label)
    }

    fn find_among(&self, name: &str, wanted: fn(Spot) -> bool) -> Result<Spot, Miss> {
        let mut fits = self.fits(name, wanted);
        let is_telling = name.trim().len() >= SHORTEST_PART;
        fits.retain(|&(fit, _)| fit.is_whole() || (is_telling && fit != Fit::Contains));
        // What a refusal lists can be typed back.
        let as_listed = || fits.iter().find(|(_, it)| it.label == name.trim()).map(|it| it.1.spot);
        if let Some(spot) = meant(&fits).or_else(as_listed) {
            return Ok(spot);
        }
        let labels = |all: &[&Entry]| Labels(all.iter().map(|it| it.label.clone()).collect());
        if fits.first().is_some_and(|&(best, _)| best < Fit::Mentioned) {
            fits.retain(|&(fit, _)| fit < Fit::Mentioned);
        }
        let is_ambiguous = fits.len() > 1;
        let mut candidates: Vec<_> = fits.into_iter().map(|(_, entry)| entry).collect();
        if candidates.is_empty() {
            candidates = self.nearest(name, wanted);
        }
        let name = spelling::beginning(name).to_owned();
        Err(if is_ambiguous {
            Miss::Several { name, all: labels(&candidates) }
        } else if candidates.is_empty() {
            Miss::NotCovered(name)
        } else {
            Miss::Near { name, nearest: labels(&candidates) }
        })
    }

    /// The best first. What is in brackets counts if it can: "Kasumigaseki (Tojo Line)".
    fn fits(&self, text: &str, wanted: fn(Spot) -> bool) -> Vec<(Fit, &Entry)> {
        let fits = self.fits_of(&Spelling::typed(text), wanted);
        let is_whole = fits.first().is_some_and(|(best, _)| best.is_whole());
        match spelling::beginning(text).split_once(|c| BRACKETS.contains(c)) {
            Some((name, _)) if !is_whole => self.fits_of(&Spelling::of(name), wanted),
            _ => fits,
        }
    }

    fn fits_of(&self, typed: &Spelling, wanted: fn(Spot) -> bool) -> Vec<(Fit, &Entry)> {
        if typed.as_str(Form::Letters).is_empty() {
            return Vec::new();
        }
        let query = Query::new(typed, &self.fillers);
        let says_nothing = query.is_only_fillers();
        let mut fits: Vec<_> = (self.entries.iter().filter(|entry| wanted(entry.spot)))
            .filter_map(|entry| Some((entry.names.fit(&query)?, entry)))
            .filter(|&(fit, _)| !(says_nothing && fit == Fit::Mentioned))
            .collect();
        fits.order_by(|&(fit, entry)| (fit, fit.is_whole().then_some(entry.claim)));
        fits
    }

    /// Those that the whole text may be a misspelling of, or else that some of its words name.
    fn nearest(&self, text: &str, wanted: fn(Spot) -> bool) -> Vec<&Entry> {
        let entries = || self.entries.iter().filter(|entry| wanted(entry.spot));
        let words = entry::words(spelling::beginning(text).split([' ', ',', '　']));
        let telling: Vec<_> = words.iter().filter(|word| !self.fillers.contains(word)).collect();
        let bare = telling.iter().map(|word| word.as_str(Form::Letters)).collect::<String>();
        for typed in [Spelling::typed(text), Spelling::of(&bare)] {
            let names = entries().map(|entry| (entry, &entry.names.spellings[..]));
            let near = spelling::nearest(&typed, names);
            if !near.is_empty() {
                return near;
            }
        }
        // The longest first: "Yanaka Ginza cats" is about Yanaka Ginza, and less about Ginza.
        let runs = (1..words.len()).rev().flat_map(|length| words.windows(length));
        let mut named: Vec<&Entry> = Vec::new();
        for run in runs.filter(|run| run.iter().any(|word| telling.contains(&word))) {
            let name =
                Spelling::of(&String::from_iter(run.iter().map(|it| it.as_str(Form::Letters))));
            for entry in entries().filter(|entry| entry.names.spellings.contains(&name)) {
                if named.iter().all(|other| other.spot != entry.spot) {
                    named.push(entry);
                }
            }
        }
        named
    }
}

/// The first of the fits, if it is whole and has no equal.
fn meant(fits: &[(Fit, &Entry)]) -> Option<Spot> {
    let (&(best, first), others) = fits.split_first()?;
    let is_rival = |&(fit, other): &(Fit, &Entry)| match best {
        // "Palace" describes the Palace Hotel, but other places have the word too.
        Fit::Described => true,
        _ => fit == best && other.claim == first.claim,
    };
    let is_meant = best.is_whole() && !others.iter().any(is_rival);
    is_meant.then_some(first.spot)
}
