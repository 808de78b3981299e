//! Goes through the week as a player would, and holds that nothing is needed before it has been met.

use std::collections::BTreeSet;

use super::Content;
use crate::base::files::Fault;
use crate::language::kana::{self, Learnt};
use crate::language::{Japanese, WordId};
use crate::scenario::brief::{Gap, Given, Moment, Subject};
use crate::scenario::notebook::PageId;
use crate::scenario::skit::{Lesson, Skit};
use crate::scenario::week::{Day, Outing};

/// More new words than this in one skit are a lesson, and not a scene.
const MOST_NEW_WORDS: usize = 3;

/// What a player has been shown so far.
#[derive(Clone)]
struct Pupil<'a> {
    content: &'a Content,
    told: BTreeSet<WordId>,
    pages: BTreeSet<PageId>,
}

impl Content {
    /// A fault for each word that the week needs before it has been met in a telling place.
    pub fn syllabus_faults(&self) -> Vec<Fault> {
        let mut pupil = Pupil { content: self, told: BTreeSet::new(), pages: BTreeSet::new() };
        self.week.days().iter().flat_map(|day| pupil.spend(day)).collect()
    }
}

impl Pupil<'_> {
    fn spend(&mut self, day: &Day) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut report = |place: &str, causes: Vec<String>| {
            faults.extend(causes.into_iter().map(|cause| Fault::new(&day.file, place, cause)));
        };
        report("morning", self.watch(&day.morning));
        for round in day.rounds() {
            // Any of them may be the first.
            let before = self.clone();
            for outing in round {
                let mut pupil = before.clone();
                report(outing.id(), pupil.go_on(outing));
                self.told.extend(pupil.told);
                self.pages.extend(pupil.pages);
            }
        }
        report("evening", self.watch(&day.evening));
        faults
    }

    fn go_on(&mut self, outing: &Outing) -> Vec<String> {
        let mut causes = self.watch(&outing.before);
        let mut gaps: Vec<_> = outing.brief.gaps.iter().collect();
        for interlude in outing.brief.interludes.iter().filter(|it| it.moment.is_certain()) {
            for gap in gaps.extract_if(.., |gap| is_settled_by(gap.subject, &interlude.moment)) {
                causes.extend(self.fill(gap));
            }
            causes.extend(self.watch(&interlude.skit));
        }
        causes.extend(gaps.into_iter().flat_map(|gap| self.fill(gap)));
        causes.extend(self.watch(&outing.there));
        causes
    }

    fn watch(&mut self, skit: &Skit) -> Vec<String> {
        let (mut causes, before) = (Vec::new(), self.told.len());
        for lesson in &skit.lessons {
            match lesson {
                Lesson::Tells(word) => _ = self.told.insert(*word),
                Lesson::Tests { word, others } if !self.can_pick(*word, others) => {
                    causes.push(self.untold(*word, "is to be picked"));
                }
                Lesson::Tests { .. } => {}
                Lesson::Page(page) => causes.extend(self.ink(*page)),
            }
        }
        let new = self.told.len() - before;
        if new > MOST_NEW_WORDS {
            causes.push(format!("a skit tells of {new} new words, and {MOST_NEW_WORDS} is enough"));
        }
        causes
    }

    fn ink(&mut self, id: PageId) -> Vec<String> {
        let page = &self.content.pages[id];
        let untold = page.words_taught().filter(|word| !self.told.contains(word));
        let on_the_page = format!("is on page `{}`", page.name);
        let mut causes: Vec<_> = untold.map(|word| self.untold(word, &on_the_page)).collect();
        if !page.after.iter().all(|earlier| self.pages.contains(earlier)) {
            causes.push(format!("page `{}` comes before one that it builds on", page.name));
        }
        self.pages.insert(id);
        causes
    }

    fn fill(&self, gap: &Gap) -> Vec<String> {
        let can_use = |&word: &WordId| match gap.given {
            Given::Meaning | Given::Count => self.told.contains(&word),
            Given::Sound => self.has_heard(word) || self.can_sound_out(word),
        };
        let words = gap.has.iter().chain(&gap.lacks).copied();
        words.filter(|word| !can_use(word)).map(|word| self.untold(word, "fills a gap")).collect()
    }

    /// A word can be found by itself, by its sound, or as the one that is left.
    fn can_pick(&self, word: WordId, others: &[Japanese]) -> bool {
        let dictionary = &self.content.dictionary;
        let is_ruled_out = |other: &Japanese| {
            let sign = dictionary.spelt(other);
            self.told.iter().any(|&told| sign.contains(&dictionary[told].ja))
        };
        self.told.contains(&word)
            || self.can_sound_out(word)
            || (!others.is_empty() && others.iter().all(is_ruled_out))
    }

    /// A page's words are read out as it is inked.
    fn has_heard(&self, word: WordId) -> bool {
        self.pages.iter().any(|&id| self.content.pages[id].words_taught().any(|it| it == word))
    }

    /// More than half of it is kana that the charts have.
    fn can_sound_out(&self, word: WordId) -> bool {
        let word = &self.content.dictionary[word];
        let pages = self.pages.iter().map(|&id| &self.content.pages[id]);
        let learnt: Learnt = pages.flat_map(|page| page.kana_taught()).collect();
        let beats = kana::beats(&word.ja);
        word.is_all_kana() && 2 * beats.iter().filter(|it| learnt.reads(it)).count() > beats.len()
    }

    fn untold(&self, word: WordId, need: &str) -> String {
        let ja = &self.content.dictionary[word].ja;
        format!("{ja} {need} before it has been met in a telling place")
    }
}

/// Whether a gap has had to be filled by the time that a moment comes.
fn is_settled_by(subject: Subject, moment: &Moment) -> bool {
    match subject {
        Subject::Train { .. } => matches!(moment, Moment::Aboard | Moment::Alighted),
        Subject::Stop => *moment == Moment::Alighted,
        Subject::Exit => false,
    }
}
