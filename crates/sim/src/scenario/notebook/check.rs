//! Proof that each page can appear, and that it has the evidence to be worked out from.

use std::collections::{BTreeMap, BTreeSet};

use super::file::PAGES;
use super::{Evidence, Page, PageId, Pages, Slip};
use crate::base::files::Fault;
use crate::language::kana::{self, Beat, Learnt, Syllabary};
use crate::language::{Dictionary, Knowledge, WordId, parts};

impl Pages {
    pub(crate) fn faults(&self, dictionary: &Dictionary, never_met: &[WordId]) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (_, page) in self.iter() {
            let unmet = page.slips().filter(|slip| never_met.contains(&slip.word));
            let unmet = unmet.map(|slip| format!("{} is met nowhere", dictionary[slip.word].ja));
            let causes = unmet.chain(self.lack_of_evidence(page, dictionary));
            let place = format!("page `{}`", page.name);
            faults.extend(causes.map(|cause| Fault::new(PAGES, &place, cause)));
        }
        let taught: Learnt = self.iter().flat_map(|(_, page)| page.kana_taught()).collect();
        let cells = Syllabary::ALL.into_iter().flat_map(Syllabary::chart).flatten();
        let untaught: String = cells.filter(|&cell| !taught.has(cell)).collect();
        if !untaught.is_empty() {
            faults.push(Fault::new(
                PAGES,
                "the charts",
                format_args!("no page teaches {untaught}"),
            ));
        }
        faults
    }

    fn lack_of_evidence(&self, page: &Page, dictionary: &Dictionary) -> Vec<String> {
        let earlier = self.inked_before(page);
        let earlier = earlier.iter().map(|&id| &self[id]);
        match page.evidence {
            Evidence::Sights => {
                let bare =
                    page.slips().filter(|slip| self.sketch(&dictionary[slip.word]).is_none());
                bare.map(|slip| format!("{} has no sketch", slip.text)).collect()
            }
            Evidence::Parts => {
                let mut known = Knowledge::default();
                earlier
                    .flat_map(Page::words_taught)
                    .for_each(|it| _ = known.learn(&dictionary[it]));
                let is_strange =
                    |slip: &&Slip| parts(&dictionary[slip.word], dictionary, &known).is_empty();
                let cause = |slip: &Slip| format!("no page in `after` has a part of {}", slip.text);
                page.answers().filter(is_strange).map(cause).collect()
            }
            Evidence::Sounds => {
                match readings(page, &earlier.flat_map(Page::kana_taught).collect()) {
                    1 => Vec::new(),
                    ways => vec![format!("the sounds fit the words in {ways} ways")],
                }
            }
            // Its slips come with their word's sound.
            Evidence::Letters => Vec::new(),
        }
    }

    fn inked_before(&self, page: &Page) -> BTreeSet<PageId> {
        page.after
            .iter()
            .flat_map(|&id| self.inked_before(&self[id]).into_iter().chain([id]))
            .collect()
    }
}

/// Which sound each kana is taken to have.
type Key = BTreeMap<String, String>;

/// In how many ways the slips can fill the blanks, if a kana always has the same sound.
fn readings(page: &Page, learnt: &Learnt) -> usize {
    let slips: Vec<_> = page.slips().map(|slip| kana::beats(&slip.text)).collect();
    let known = slips.iter().flatten().filter(|beat| learnt.reads(beat) && !beat.is_borrowed());
    let key = known.map(|beat| (beat.kana.clone(), beat.sound.clone())).collect();
    let slips: Vec<_> = slips.iter().map(Vec::as_slice).collect();
    ways_to_fill(&slips[..page.blanks.len()], &slips, &key)
}

fn ways_to_fill(blanks: &[&[Beat]], slips: &[&[Beat]], key: &Key) -> usize {
    let Some((blank, later)) = blanks.split_first() else { return 1 };
    let with = |&slip: &&[Beat]| {
        let others: Vec<_> = slips.iter().copied().filter(|&other| other != slip).collect();
        Some(ways_to_fill(later, &others, &key_with(slip, blank, key.clone())?))
    };
    slips.iter().filter_map(with).sum()
}

/// The key with what follows from reading these kana as those sounds, if they can be.
fn key_with(written: &[Beat], heard: &[Beat], mut key: Key) -> Option<Key> {
    let fits = |(written, heard): (&Beat, &Beat)| {
        if written.is_borrowed() || heard.is_borrowed() {
            return written.kana == heard.kana;
        }
        let is_taken =
            key.iter().any(|(kana, sound)| *sound == heard.sound && *kana != written.kana);
        !is_taken && *key.entry(written.kana.clone()).or_insert(heard.sound.clone()) == heard.sound
    };
    (written.len() == heard.len() && written.iter().zip(heard).all(fits)).then_some(key)
}
