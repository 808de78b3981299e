//! Which words a review would ask now.

use std::cmp::Reverse;

use crate::base::text::Text;
use crate::language::{Notice, Role, Word, WordId};
use crate::play::context::Viewing;
use crate::profile::save::Save;

/// The most words in one review, which keeps it to a minute or two.
const REVIEW_SIZE: usize = 12;
/// The most of them that have to be taught first. More would not stick.
const MOST_LESSONS: usize = 6;

/// Why a word should be asked, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    PeekedAt(Reverse<u32>),
    MissedInTheTest,
    /// In so many days, which is none or fewer.
    Due(i64),
    New,
}

/// Whether a word can wait for those of the kept trips, how pressing it is, and how common.
type Rank = (bool, Urgency, Reverse<u8>);

fn candidates(cx: Viewing<'_>) -> impl Iterator<Item = (Rank, WordId)> {
    cx.content.dictionary.iter().filter_map(move |(id, word)| {
        if !was_taught(word, cx.save) && lesson(word, cx.save).is_none() {
            return None;
        }
        let urgency = urgency(word, cx)?;
        let can_wait = !cx.save.trips.needs(word);
        can_be_asked(id, word, cx).then_some(((can_wait, urgency, Reverse(word.common)), id))
    })
}

/// It stops at the first, since the board asks in every frame.
pub(crate) fn has_words_to_review(cx: Viewing) -> bool {
    candidates(cx).next().is_some()
}

/// The words of the kept trips first, then the most pressing, and then the most common.
pub(crate) fn words_to_review(cx: Viewing) -> Vec<WordId> {
    let mut ranked: Vec<_> = candidates(cx).collect();
    ranked.sort();

    let (mut words, mut lessons) = (Vec::new(), 0);
    for (_, id) in ranked {
        let is_new = !was_taught(&cx.content.dictionary[id], cx.save);
        if words.len() < REVIEW_SIZE && (!is_new || lessons < MOST_LESSONS) {
            lessons += usize::from(is_new);
            words.push(id);
        }
    }
    words
}

/// Whether the player has been told what it means, in play or in a review.
fn was_taught(word: &Word, save: &Save) -> bool {
    save.japanese.knows(word) || save.reviews.has_asked(word)
}

/// Why a review should teach this word, if play has not.
pub(super) fn lesson(word: &Word, save: &Save) -> Option<Text> {
    if was_taught(word, save) || !word.stands_alone() {
        None
    } else if save.reading_tests.has_missed(word) {
        Some(Text::ReviewLessonTest)
    } else if save.trips.needs(word) && save.japanese.has_met(word) {
        Some(Text::ReviewLessonTrip)
    } else {
        None
    }
}

/// Nothing if the word can wait.
fn urgency(word: &Word, cx: Viewing) -> Option<Urgency> {
    let (save, today) = (cx.save, cx.session.today);
    let peeks = save.japanese.peeks(word);
    if peeks > 0 && !save.reviews.was_asked_on(word, today) {
        return Some(Urgency::PeekedAt(Reverse(peeks)));
    }
    if save.reading_tests.has_missed(word) {
        return Some(Urgency::MissedInTheTest);
    }
    match save.reviews.days_until_due(word, today) {
        Some(1..) => None,
        Some(days) => Some(Urgency::Due(days)),
        None => Some(Urgency::New),
    }
}

fn can_be_asked(id: WordId, word: &Word, cx: Viewing) -> bool {
    match word.role {
        Role::Free => true,
        Role::Bound => sentences_with(id, cx).next().is_some(),
        Role::Particle => false,
    }
}

/// The short notices that have this word, and none that would first have to be taught.
pub(super) fn sentences_with(word: WordId, cx: Viewing<'_>) -> impl Iterator<Item = &Notice> {
    let is_fair = move |id: WordId| {
        let word = &cx.content.dictionary[id];
        !word.stands_alone() || was_taught(word, cx.save)
    };
    cx.content.notices.iter().filter(move |notice| {
        let words = || notice.text.words();
        words().any(|it| it == word) && words().all(is_fair) && notice.is_short()
    })
}

/// Nothing if no word has been reviewed.
pub(super) fn days_until_next(cx: Viewing) -> Option<i64> {
    let days = cx.content.dictionary.iter().filter_map(|(id, word)| {
        let days = cx.save.reviews.days_until_due(word, cx.session.today)?;
        can_be_asked(id, word, cx).then_some(days)
    });
    days.min()
}
