use std::collections::BTreeSet;

use chrono::{Days, Months, NaiveDate};

use super::question::Question;
use super::*;
use crate::Event;
use crate::base::input::{Input, Key};
use crate::base::rng::{Seed, stable_hash};
use crate::base::text::Lang;
use crate::base::utterance::Speaker;
use crate::language::{Mastery, Word, WordId};
use crate::profile::reviews::Reviews;
use crate::testing::{Bench, content};

fn id(ja: &str) -> WordId {
    content().dictionary.find(ja).unwrap()
}

fn word(ja: &str) -> &'static Word {
    &content().dictionary[id(ja)]
}

fn having_met(words: &[&str]) -> Bench {
    let mut bench = Bench::new();
    words.iter().for_each(|ja| _ = bench.save.japanese.meet(word(ja)));
    bench
}

fn press(screen: &mut Screen, bench: &mut Bench, keys: &[Key]) {
    for input in keys.iter().flat_map(|&key| [key.into(), Input::default()]) {
        let _ = screen.step(&mut bench.tick(input));
    }
}

/// Plays a review to its end, wrong about the words in `misses`. Returns what was asked.
fn review(bench: &mut Bench, misses: &[&str]) -> Vec<String> {
    let (mut screen, mut asked) = (Screen::review(&mut bench.tick(Input::default())), Vec::new());
    while let View::Review(ReviewView { stage: Stage::Question(question), .. }) =
        screen.view(bench.viewing())
    {
        let wanted = |answer: &Answer| {
            (answer.meaning == word(question.ja).en) != misses.contains(&question.ja)
        };
        let moves = vec![Key::Right; question.answers.iter().position(wanted).unwrap()];
        asked.push(question.ja.to_owned());
        press(&mut screen, bench, &[moves, vec![Key::Enter; 2]].concat());
    }
    asked
}

fn list<'a>(screen: &'a Screen, bench: &'a Bench) -> WordListView<'a> {
    let View::WordList(view) = screen.view(bench.viewing()) else { panic!("not the word list") };
    view
}

#[test]
fn a_word_that_is_remembered_comes_back_ever_more_seldom_and_is_mastered() {
    let bench = &mut having_met(&["出口"]);
    let mut days = Vec::new();
    for day in 0..60 {
        if !review(bench, &[]).is_empty() {
            days.push((day, bench.save.reviews.is_mastered(word("出口"))));
        }
        bench.session.today = bench.session.today + Days::new(1);
    }
    assert_eq!(days, [(0, false), (3, true), (14, true), (50, true)]);
}

#[test]
fn a_miss_is_asked_once_more_now_and_again_tomorrow() {
    let bench = &mut having_met(&["出口", "入口"]);
    let asked = review(bench, &["入口"]);
    assert_eq!((asked.len(), asked[2].as_str()), (3, "入口"));
    bench.session.today = bench.session.today + Days::new(1);
    assert_eq!(review(bench, &[]), ["入口"]);
}

#[test]
fn only_the_first_review_of_a_day_earns_a_point() {
    let bench = &mut Bench::new();
    assert!(review(bench, &[]).is_empty() && bench.save.japanese.points == 0);
    content().dictionary.iter().for_each(|(_, word)| _ = bench.save.japanese.meet(word));
    assert_eq!([review(bench, &[]).len(), review(bench, &[]).len()], [12, 12]);
    assert_eq!(bench.save.japanese.points, 1);
    bench.session.today = bench.session.today + Days::new(1);
    review(bench, &[]);
    assert_eq!(bench.save.japanese.points, 2);
}

#[test]
fn a_clock_that_jumps_either_way_loses_no_word_and_no_mastery() {
    let today = Bench::new().session.today;
    for wrong in
        [NaiveDate::MIN, today - Months::new(600), today + Months::new(900), NaiveDate::MAX]
    {
        let bench = &mut having_met(&["出口"]);
        for day in [today, today + Days::new(3), wrong, today + Days::new(4)] {
            bench.session.today = day;
            assert_eq!(review(bench, &[]), ["出口"], "{wrong} {day}");
        }
        assert!(bench.save.reviews.is_mastered(word("出口")));
        assert_eq!(bench.save.japanese.points, 4);
        assert!(
            bench.save.reviews.days_until_next(&content().dictionary, bench.session.today).unwrap()
                < 100
        );
    }
}

#[test]
fn the_schedule_survives_the_save_and_its_floats_stay_out_of_the_hash() {
    let bench = &mut having_met(&["出口", "入口"]);
    review(bench, &["入口"]);
    let saved = serde_json::to_string(&bench.save.reviews).unwrap();
    assert_eq!(serde_json::from_str::<Reviews>(&saved).unwrap(), bench.save.reviews);

    let edited: Reviews =
        serde_json::from_str(&saved.replace("\"stability\":", "\"stability\":-")).unwrap();
    assert_ne!(edited, bench.save.reviews);
    assert_eq!(stable_hash(&edited), stable_hash(&bench.save.reviews));
    bench.save.reviews = edited;
    bench.session.today = bench.session.today + Days::new(5);
    assert_eq!(review(bench, &[]).len(), 2);
    assert_eq!(bench.viewing().words_to_review(), []);
}

#[test]
fn wrong_answers_look_alike_never_mean_the_same_and_change_places() {
    let rng = &mut Seed(1).rng("test");
    let (mut places, mut taken_for_shimbashi) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..30 {
        let options = Question::new(id("入口"), content(), rng).options;
        assert!(options.contains(&id("出口")));
        places.insert(options.iter().position(|&option| option == id("入口")));
        assert!(!Question::new(id("注意"), content(), rng).options.contains(&id("ご注意")));
        let options = Question::new(id("新橋"), content(), rng).options;
        taken_for_shimbashi.extend(options.iter().map(|&id| content().dictionary[id].ja.as_str()));
    }
    assert!(taken_for_shimbashi.contains("新宿"), "{taken_for_shimbashi:?}");
    assert!(taken_for_shimbashi.iter().all(|ja| ja.contains(['新', '橋'])));
    assert_eq!(places.len(), 4);
    let (stations, others): (Vec<_>, Vec<_>) = content()
        .dictionary
        .iter()
        .partition(|(_, word)| word.topic == crate::language::Topic::Station);
    let names: BTreeSet<_> = stations.iter().map(|(_, word)| &word.en).collect();
    assert_eq!(names.len(), stations.len());
    for (word, _) in others.into_iter().chain(stations.into_iter().step_by(20)) {
        let options = Question::new(word, content(), rng).options;
        for lang in Lang::ALL {
            let meanings = options.iter().map(|&option| content().dictionary[option].meaning(lang));
            assert_eq!(meanings.collect::<BTreeSet<_>>().len(), 4, "{word:?}");
        }
    }
}

#[test]
fn a_mastered_word_loses_its_translation_only_with_the_training_wheels_off() {
    let bench = &mut Bench::new();
    bench.save.japanese.learn(word("出口"));
    let translated = |bench: &Bench| bench.viewing().reader().word(id("出口")).meaning.is_some();
    bench.save.settings.assists.training_wheels_off = true;
    review(bench, &[]);
    assert!(translated(bench));
    bench.session.today = bench.session.today + Days::new(3);
    review(bench, &[]);
    assert!(!translated(bench));
    bench.save.settings.assists.training_wheels_off = false;
    assert!(translated(bench));
}

#[test]
fn the_pages_hold_every_word_once_the_most_common_first() {
    let bench = &mut Bench::new();
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    let (mut words, all) = (Vec::new(), content().dictionary.iter().len());
    for _ in 0..all.div_ceil(WordListView::PAGE) {
        words.extend(list(screen, bench).entries.iter().map(|entry| word(entry.ja)));
        press(screen, bench, &[Key::Right]);
    }
    assert!(words.len() == all && words.is_sorted_by(|a, b| a.common >= b.common));
    assert_eq!(words.iter().map(|word| &word.ja).collect::<BTreeSet<_>>().len(), all);
}

#[test]
fn points_buy_a_word_which_then_shows_its_meaning_and_passes_the_known_filter() {
    let bench = &mut Bench::new();
    bench.save.japanese.points = 3;
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    assert_eq!(list(screen, bench).entries[0].meaning, None);
    press(screen, bench, &[Key::Enter, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(bench.save.japanese.points, 1);
    press(screen, bench, &[Key::Up, Key::Up, Key::Right]);
    let meanings: Vec<_> = list(screen, bench).entries.iter().map(|entry| entry.meaning).collect();
    assert_eq!(meanings, [Some("station")]);
}

#[test]
fn the_export_has_a_note_for_each_word_met() {
    let bench = &mut having_met(&["出口"]);
    let screen = &mut Screen::word_list(&mut bench.tick(Input::default()));
    press(screen, bench, &[Key::Up, Key::Up, Key::Enter]);
    let text = bench.events().iter().find_map(|event| match event {
        Event::ExportText { text, .. } => Some(text),
        _ => None,
    });
    let notes: Vec<_> = text.unwrap().lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(
        notes,
        [
            "出口\texit – でぐち (deguchi)\tmetro-puzzle-jp::way\tmetro-puzzle-jp:出口\tMetro Puzzle JP"
        ]
    );
}

#[test]
fn the_export_names_its_note_type_in_the_languages_of_anki_and_its_deck_in_a_column() {
    let file = anki_file(content(), None, Lang::Sv);
    let note_types: Vec<_> = file.lines().filter_map(|it| it.strip_prefix("#notetype:")).collect();
    assert!(["Grundläggande", "Einfach", "基本"].iter().all(|name| note_types.contains(name)));
    assert_eq!(note_types.last(), Some(&"Basic"), "earlier imports used it, so it must win");
    assert!(file.contains("\n#deck column:5\n"));
    let mut notes = file.lines().filter(|line| !line.starts_with('#'));
    assert!(notes.all(|note| note.split('\t').nth(4) == Some("Metro Puzzle JP")));
}

#[test]
fn a_word_is_spoken_when_it_is_chosen_in_the_list_and_once_it_is_answered_in_a_review() {
    let mut bench = having_met(&["出口"]);
    let mut screen = Screen::review(&mut bench.tick(Input::default()));
    press(&mut screen, &mut bench, &[Key::Right]);
    assert_eq!(bench.said(), [""; 0]);
    press(&mut screen, &mut bench, &[Key::Enter]);
    assert_eq!(bench.said(), ["デ'グチ"]);

    let mut bench = Bench::new();
    let mut screen = Screen::word_list(&mut bench.tick(Input::default()));
    press(&mut screen, &mut bench, &[Key::Down, Key::Up, Key::Up]);
    press(&mut screen, &mut bench, &[Key::Down]);
    let View::WordList(list) = screen.view(bench.viewing()) else { panic!("not the list") };
    let sound = |row: usize| {
        content().utter(&id(list.entries[row].ja).into(), Speaker::Teacher).to_string()
    };
    assert_eq!(bench.said(), [1, 0, 0].map(sound));
}
