//! What the player has written in the notebook: where each word was met, and the pages so far.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::order::Order;
use crate::base::rng::stable_hash;
use crate::language::kana::Learnt;
use crate::language::{Dictionary, Knowledge, Pictogram, Word, WordId};
use crate::scenario::notebook::{Evidence, LEAST_DECOYS, Page, PageId, Pages, Slip, Surface};

/// After so many failures a page waits for one of its words to be seen again.
const TRIES: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    /// The first of each word.
    sightings: BTreeMap<String, Sighting>,
    drafts: BTreeMap<String, Draft>,
    inked: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sighting {
    /// How many words the notebook had by then.
    #[serde(default)]
    pub number: usize,
    pub station: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    pub surface: Surface,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub emblem: Option<Pictogram>,
    /// The words around it, with spaces between them.
    pub line: String,
}

/// A page that has been begun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
struct Draft {
    /// The text of the slip in each blank that has one.
    placed: BTreeMap<usize, String>,
    failures: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It lacks words.
    Unfound {
        met: usize,
        needed: usize,
    },
    /// It has its words, but this page comes first.
    Follows(PageId),
    Open,
    /// For one of its words to be seen again.
    Waiting,
    Inked,
}

impl Standing {
    pub fn has_appeared(self) -> bool {
        matches!(self, Self::Open | Self::Waiting | Self::Inked)
    }
}

impl Notebook {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn sighting(&self, word: &Word) -> Option<&Sighting> {
        self.sightings.get(word.saved_as())
    }

    /// Keeps a word's first sighting, and says whether this was it.
    pub(crate) fn note(&mut self, word: &Word, sighting: impl FnOnce() -> Sighting) -> bool {
        let is_first = self.sighting(word).is_none();
        if is_first {
            let sighting = Sighting { number: self.sightings.len(), ..sighting() };
            self.sightings.insert(word.saved_as().into(), sighting);
        }
        is_first
    }

    /// Lets the pages that wait for this word be tried again, and says whether there were any.
    pub(crate) fn see_again(&mut self, word: WordId, pages: &Pages) -> bool {
        let mut any = false;
        for (name, draft) in self.drafts.iter_mut().filter(|(_, draft)| draft.failures >= TRIES) {
            if pages.with(word).any(|page| page.name == *name) {
                draft.failures = 0;
                any = true;
            }
        }
        any
    }

    pub fn is_inked(&self, page: &Page) -> bool {
        self.inked.contains(&page.name)
    }

    /// Inks a page without its being worked out.
    pub(crate) fn take_as_read(&mut self, page: &Page) {
        self.drafts.remove(&page.name);
        self.inked.insert(page.name.clone());
    }

    /// The words of the pages that are inked.
    pub fn words(&self, pages: &Pages) -> BTreeSet<WordId> {
        let inked = pages.iter().filter(|(_, page)| self.is_inked(page));
        inked.flat_map(|(_, page)| page.words_taught()).collect()
    }

    pub fn kana(&self, pages: &Pages) -> Learnt {
        let inked = pages.iter().filter(|(_, page)| self.is_inked(page));
        inked.flat_map(|(_, page)| page.kana_taught()).collect()
    }

    pub(crate) fn tries_left(&self, page: &Page) -> u8 {
        TRIES.saturating_sub(self.drafts.get(&page.name).map_or(0, |draft| draft.failures))
    }

    pub(crate) fn placed<'a>(&self, page: &'a Page, blank: usize) -> Option<&'a Slip> {
        let text = self.drafts.get(&page.name)?.placed.get(&blank)?;
        page.slips().find(|slip| slip.text == *text)
    }

    /// Puts a slip in a blank, or takes it out if it is there already. Two that are placed change places.
    pub(crate) fn place(&mut self, page: &Page, blank: usize, slip: &Slip) {
        let placed = &mut self.drafts.entry(page.name.clone()).or_default().placed;
        let from = placed.iter().find(|(_, text)| **text == slip.text).map(|(&at, _)| at);
        let displaced = placed.remove(&blank);
        if from != Some(blank) {
            placed.retain(|_, text| *text != slip.text);
            placed.extend(from.zip(displaced));
            placed.insert(blank, slip.text.clone());
        }
    }

    /// Inks a page if every blank is right, and otherwise uses up a try.
    pub(crate) fn try_to_ink(&mut self, page: &Page) -> bool {
        let is_right = page.answers().enumerate().all(|(at, it)| self.placed(page, at) == Some(it));
        if is_right {
            self.take_as_read(page);
        } else {
            let failures = &mut self.drafts.entry(page.name.clone()).or_default().failures;
            *failures = failures.saturating_add(1);
        }
        is_right
    }
}

/// The pages, as far as one player has got with them.
#[derive(Clone, Copy)]
pub struct Leafing<'a> {
    pub pages: &'a Pages,
    pub dictionary: &'a Dictionary,
    pub notebook: &'a Notebook,
    pub knowledge: &'a Knowledge,
}

impl<'a> Leafing<'a> {
    pub fn standing(self, page: &Page) -> Standing {
        let answers = page.answers().filter(|slip| self.has(slip, page)).count();
        let decoys = page.decoys.iter().filter(|slip| self.has(slip, page)).count();
        let (met, needed) = (answers + decoys.min(LEAST_DECOYS), page.blanks.len() + LEAST_DECOYS);
        let first = page.after.iter().find(|&&id| !self.notebook.is_inked(&self.pages[id]));
        match first {
            _ if self.notebook.is_inked(page) => Standing::Inked,
            _ if met < needed => Standing::Unfound { met, needed },
            Some(&id) => Standing::Follows(id),
            None if self.notebook.tries_left(page) == 0 => Standing::Waiting,
            None => Standing::Open,
        }
    }

    /// Whether it can be inked now. Most pages lack an answer, and that is soon found out.
    pub(crate) fn is_open(self, page: &Page) -> bool {
        page.answers().all(|slip| self.has(slip, page)) && self.standing(page) == Standing::Open
    }

    /// Those that can be inked now.
    pub fn open(self) -> impl Iterator<Item = PageId> {
        self.pages.iter().filter(move |(_, page)| self.is_open(page)).map(|(id, _)| id)
    }

    /// What there is to choose from, in an order that gives nothing away.
    pub fn slips(self, page: &'a Page) -> Vec<&'a Slip> {
        let mut slips: Vec<_> = page.slips().filter(|slip| self.has(slip, page)).collect();
        slips.order_by(|slip| stable_hash(&(&page.name, &slip.text)));
        slips
    }

    /// A word that is built from its parts need not have been met.
    fn has(self, slip: &Slip, page: &Page) -> bool {
        page.evidence == Evidence::Parts || self.knowledge.has_met(&self.dictionary[slip.word])
    }
}
