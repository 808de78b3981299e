//! No screen has text that is cut off, overlaps or lacks a letter, in either language.

use std::collections::BTreeSet;

use bots::campaign::Goal;
use bots::{Bot, Player};
use frontend::gfx::{Painter, Style, palette};
use sim::rng::Seed;
use sim::settings::Mode;

use super::*;

/// Every distinct fault in every `nth` frame of a bot's play.
fn faults(session: &mut Session, mut bot: Bot, ticks: u32, nth: u32) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for tick in 0..ticks {
        let Some(input) = bot.decide(session.game()) else { break };
        session.step(input);
        if tick % nth == 0 {
            let screen = session.game().view().screen.name();
            faults
                .extend(session.paint().faults().iter().map(|fault| format!("{screen}: {fault}")));
        }
    }
    faults
}

fn story_and_monkey(lang: Lang, seed: u64, nth: u32) -> BTreeSet<String> {
    let mode = Some(if seed.is_multiple_of(2) { Mode::Sign } else { Mode::List });
    let options = Options { lang: Some(lang), seed: Seed(seed), mode, ..options(Start::Title) };
    let mut story = session(Save::default(), &options);
    let mut found = faults(&mut story, Bot::new(Player::Tourist, &options), 400_000, nth);
    assert!(
        story.game().tally().is_some_and(|tally| tally.stars >= 10),
        "the story was not finished"
    );
    let monkey = Bot::new(Player::Monkey, &options).with_goal(Goal::Story);
    found.extend(faults(&mut session(story.game().save().clone(), &options), monkey, 15_000, nth));
    found
}

#[test]
fn the_story_has_no_faults_in_english() {
    assert_eq!(story_and_monkey(Lang::En, 0, 47), BTreeSet::new());
}

#[test]
fn the_story_has_no_faults_in_swedish() {
    assert_eq!(story_and_monkey(Lang::Sv, 1, 47), BTreeSet::new());
}

#[test]
#[ignore = "a quarter of a million frames"]
fn nor_over_more_seeds_and_frames() {
    let runs = (2..8).flat_map(|seed| Lang::ALL.map(|lang| story_and_monkey(lang, seed, 5)));
    assert_eq!(runs.flatten().collect::<BTreeSet<_>>(), BTreeSet::new());
}

fn trip_and_monkey(lang: Lang, seed: u64, [from, to]: [&str; 2], nth: u32) -> BTreeSet<String> {
    let mode = Some(if seed.is_multiple_of(2) { Mode::Sign } else { Mode::List });
    let start = Start::Trip { from: from.into(), to: to.into() };
    let options = Options { lang: Some(lang), seed: Seed(seed), mode, ..options(start) };
    let mut trip = session(Save::default(), &options);
    let mut found = faults(&mut trip, Bot::new(Player::Stray, &options), 100_000, nth);
    trip.play("wait 120").unwrap();
    let diary = trip.look();
    assert_eq!(diary.screen, "result", "{from} to {to}");
    found.extend(diary.faults);
    let mut lost = session(Save::default(), &options);
    lost.play("press enter").unwrap();
    found.extend(faults(&mut lost, Bot::new(Player::Monkey, &options), 10_000, nth));
    found
}

#[test]
fn a_trip_has_no_faults_in_either_language() {
    let english = trip_and_monkey(Lang::En, 0, ["Shinjuku", "Gotokuji"], 31);
    let swedish = trip_and_monkey(Lang::Sv, 1, ["Haneda", "Senso-ji"], 31);
    assert_eq!(&english | &swedish, BTreeSet::new());
}

#[test]
#[ignore = "fifty thousand frames"]
fn nor_have_forty_trips_between_places() {
    let places: Vec<_> = CONTENT.guide.places().map(|(_, place)| place.ja.as_str()).collect();
    let ends = places.iter().zip(places.iter().rev()).step_by(7);
    let ends = ends.filter(|(from, to)| sim::trip::Trip::named(from, to, &CONTENT).is_ok());
    let trips = (0..40).zip(ends).map(|(seed, (from, to))| {
        trip_and_monkey(Lang::ALL[seed as usize / 2 % 2], seed, [from, to], 23)
    });
    assert_eq!(trips.flatten().collect::<BTreeSet<_>>(), BTreeSet::new());
}

#[test]
fn the_font_has_every_character_of_every_text_and_word() {
    let texts =
        Lang::ALL.into_iter().flat_map(|lang| CONTENT.texts.all(lang).map(|(_, text)| text));
    let words = CONTENT
        .dictionary
        .iter()
        .flat_map(|(_, word)| [&word.ja, &word.kana, &word.romaji, &word.en, &word.sv]);
    let notices = CONTENT
        .notices
        .iter()
        .flat_map(|notice| [&notice.ja, &notice.translation.en, &notice.translation.sv]);
    let levels = CONTENT
        .levels
        .iter()
        .flat_map(|level| [&level.blurb, &level.advice])
        .flat_map(|text| [&text.en, &text.sv]);
    let characters: BTreeSet<_> = texts
        .chain(words.chain(notices).chain(levels).map(String::as_str))
        .flat_map(str::chars)
        .collect();
    let mut painter = Painter::new(ART.clone());
    let mut is_missing = |character: char| {
        painter.begin();
        painter.text(&character.to_string(), 20, 20, Style::new(palette::WHITE));
        !painter.faults().is_empty()
    };
    assert!(is_missing('🚃'));
    assert_eq!(
        characters.into_iter().filter(|&c| c != '\n' && is_missing(c)).collect::<String>(),
        ""
    );
}
