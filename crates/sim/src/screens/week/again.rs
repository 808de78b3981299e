//! A day that is played again has other exits and other clues, so that memory does not replace reading.

use std::collections::BTreeSet;

use crate::base::rng::Seed;
use crate::base::text::{Localised, Text, fill};
use crate::base::units::Percent;
use crate::content::Content;
use crate::language::WordId;
use crate::scenario::brief::{Gap, Given, Subject};
use crate::scenario::skit::Lesson;
use crate::scenario::week::{Day, DayNumber, Outing};

pub(super) fn rearrange(outing: &mut Outing, day: DayNumber, seed: Seed, content: &Content) {
    // They tell the story of the first time.
    outing.brief.interludes.clear();
    outing.disruptions.clear();
    let choices = exits_to_be_read(outing, day, content);
    if let Some((exit, gap)) = seed.rng("exit").pick(&choices) {
        outing.goal.exit = Some(exit.clone());
        outing.brief.gaps.retain(|gap| gap.subject != Subject::Exit);
        outing.brief.gaps.push(gap.clone());
    }
}

/// Each exit of the goal that a word of the week tells from all the others, with that word as a gap.
fn exits_to_be_read(outing: &Outing, day: DayNumber, content: &Content) -> Vec<(String, Gap)> {
    let Ok(leg) = content.station(outing.goal.station, Percent::ZERO) else { return Vec::new() };
    let exits = content.exits_as_signed(&leg);
    let is_the_doorstep = |sign: &String| {
        outing.from == outing.goal.station && outing.entrance.as_ref() == Some(sign)
    };
    let only_exit_with = |word: WordId| {
        let gap = gap(word, content);
        let fits = |wording: &String| gap.fits(wording, &content.dictionary);
        let mut fitting = exits.iter().filter(|(_, wordings)| wordings.iter().any(fits));
        match (fitting.next(), fitting.next()) {
            (Some((sign, _)), None) if !is_the_doorstep(sign) => Some((sign.clone(), gap)),
            _ => None,
        }
    };
    words_by_the_end_of(day, content).into_iter().filter_map(only_exit_with).collect()
}

fn words_by_the_end_of(last: DayNumber, content: &Content) -> BTreeSet<WordId> {
    let days = content.week.days().iter().filter(|day| day.number <= last);
    let lessons = days.flat_map(Day::skits).flat_map(|skit| &skit.lessons);
    let pages = lessons.filter_map(|lesson| match lesson {
        Lesson::Page(page) => Some(&content.pages[*page]),
        _ => None,
    });
    pages.flat_map(|page| page.words_taught()).collect()
}

fn gap(word: WordId, content: &Content) -> Gap {
    let clue = Localised::from_fn(|lang| {
        let meaning = content.dictionary[word].meaning(lang);
        fill(content.texts.say(lang, Text::WeekClueAgain), &[("word", &meaning)])
    });
    let (has, lacks) = (vec![word], Vec::new());
    Gap { subject: Subject::Exit, has, lacks, given: Given::Meaning, clue, hints: None }
}
