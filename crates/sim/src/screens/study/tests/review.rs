use std::collections::BTreeSet;

use chrono::{Days, Months, NaiveDate};

use super::super::agenda::{days_until_next, words_to_review};
use super::super::lookalikes::{Sense, with_lookalikes};
use super::super::method::Method;
use super::super::question::{Question, Subject};
use super::super::{Exhibit, QuizView, Stage, View};
use super::*;
use crate::base::rng::{Rng, Seed, stable_hash};
use crate::base::text::Lang;
use crate::language::{Mastery, Role, Topic};
use crate::profile::reviews::Reviews;
use crate::scenario::reading_test::ANSWERS;

const WAYS_OUT: [&str; 8] = ["出口", "入口", "東口", "西口", "南口", "北口", "改札", "階段"];

fn open(bench: &mut Bench) -> Screen {
    Screen::review(&mut bench.tick(Input::default()))
}

fn question(screen: &Screen) -> Option<(Method, Question)> {
    let Screen::Review(review) = screen else { panic!("not a review") };
    review.question().map(|(method, question)| (method, question.clone()))
}

pub(super) fn stage<'a>(screen: &'a Screen, bench: &'a Bench) -> Stage<'a> {
    let View::Review(QuizView { stage, .. }) = screen.view(bench.viewing()) else {
        panic!("not a review")
    };
    stage
}

/// Plays a review to its end, wrong about the words in `misses`. Returns what was asked, and how.
pub(super) fn play(
    screen: &mut Screen,
    bench: &mut Bench,
    misses: &[&str],
) -> Vec<(&'static str, Method)> {
    let mut asked = Vec::new();
    while let Some((method, question)) = question(screen) {
        let ja = content().dictionary[question.word].ja.as_str();
        asked.push((ja, method));
        answer(screen, bench, (question.right + usize::from(misses.contains(&ja))) % ANSWERS);
    }
    asked
}

fn review(bench: &mut Bench, misses: &[&str]) -> Vec<&'static str> {
    play(&mut open(bench), bench, misses).into_iter().map(|(ja, _)| ja).collect()
}

fn methods(bench: &mut Bench) -> Vec<Method> {
    play(&mut open(bench), bench, &[]).into_iter().map(|(_, method)| method).collect()
}

/// A review that has come to its first question by ear.
fn listening(bench: &mut Bench) -> (Screen, Question) {
    let mut screen = open(bench);
    loop {
        match question(&screen).unwrap() {
            (Method::Ear, question) => return (screen, question),
            (_, question) => answer(&mut screen, bench, question.right),
        }
    }
}

#[test]
fn a_word_that_is_remembered_comes_back_ever_more_seldom_and_is_mastered() {
    let bench = &mut knowing(&["出口"]);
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
    let bench = &mut knowing(&["出口", "入口"]);
    let asked = review(bench, &["入口"]);
    assert_eq!((asked.len(), asked[2]), (3, "入口"));
    bench.session.today = bench.session.today + Days::new(1);
    assert_eq!(review(bench, &[]), ["入口"]);
}

#[test]
fn only_the_first_review_of_a_day_earns_a_point() {
    let bench = &mut Bench::new();
    assert!(review(bench, &[]).is_empty() && bench.save.japanese.points == 0);
    content().dictionary.iter().for_each(|(_, word)| _ = bench.save.japanese.learn(word));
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
        let bench = &mut knowing(&["出口"]);
        for day in [today, today + Days::new(3), wrong, today + Days::new(4)] {
            bench.session.today = day;
            assert_eq!(review(bench, &[]), ["出口"], "{wrong} {day}");
        }
        assert!(bench.save.reviews.is_mastered(word("出口")));
        assert_eq!(bench.save.japanese.points, 4);
        assert!(days_until_next(bench.viewing()).unwrap() < 100);
    }
}

#[test]
fn the_schedule_survives_the_save_and_its_floats_stay_out_of_the_hash() {
    let bench = &mut knowing(&["出口", "入口"]);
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
    assert_eq!(words_to_review(bench.viewing()), []);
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
fn wrong_answers_look_alike_never_mean_the_same_and_change_places() {
    let rng = &mut Seed(1).rng("test");
    let options_for = |word, rng: &mut Rng| with_lookalikes(word, Sense::Sight, content(), rng);
    let (mut places, mut taken_for_shimbashi) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..30 {
        let options = options_for(id("入口"), rng);
        assert!(options.contains(&id("出口")));
        places.insert(options.iter().position(|&option| option == id("入口")));
        assert!(!options_for(id("注意"), rng).contains(&id("ご注意")));
        assert!(!options_for(id("化粧室"), rng).contains(&id("お手洗い")));
        let options = options_for(id("新橋"), rng);
        taken_for_shimbashi.extend(options.iter().map(|&id| content().dictionary[id].ja.as_str()));
    }
    assert!(taken_for_shimbashi.contains("新宿"), "{taken_for_shimbashi:?}");
    assert!(taken_for_shimbashi.iter().all(|ja| ja.contains(['新', '橋'])));
    assert_eq!(places.len(), 4);
    let (stations, others): (Vec<_>, Vec<_>) =
        content().dictionary.iter().partition(|(_, word)| word.topic == Topic::Station);
    let names: BTreeSet<_> = stations.iter().map(|(_, word)| &word.en).collect();
    assert_eq!(names.len(), stations.len());
    for (word, _) in others.into_iter().chain(stations.into_iter().step_by(20)) {
        let options = options_for(word, rng);
        for lang in Lang::ALL {
            let meanings = options.iter().map(|&option| content().dictionary[option].meaning(lang));
            assert_eq!(meanings.collect::<BTreeSet<_>>().len(), 4, "{word:?}");
        }
    }
}

#[test]
fn one_review_asks_by_sight_in_signs_by_ear_and_for_readings() {
    let methods = methods(&mut knowing(&WAYS_OUT));
    for method in [Method::Sight, Method::InASign, Method::Ear, Method::Reading] {
        assert_eq!(methods.iter().filter(|&&it| it == method).count(), 2, "{methods:?}");
    }
}

#[test]
fn a_written_word_is_spoken_only_once_it_is_answered() {
    let bench = &mut knowing(&["出口"]);
    let screen = &mut open(bench);
    press(screen, bench, &[Key::Right]);
    assert_eq!(bench.said(), [""; 0]);
    press(screen, bench, &[Key::Enter]);
    assert_eq!(bench.said(), ["デ'グチ"]);
}

#[test]
fn a_word_asked_by_ear_is_not_shown_and_can_be_heard_again() {
    let bench = &mut knowing(&WAYS_OUT);
    let (mut screen, _) = listening(bench);
    let Stage::Question(view) = stage(&screen, bench) else { panic!("no question") };
    assert!(matches!(view.exhibit, Exhibit::Sound { .. }));
    assert!(view.answers.iter().all(|it| it.text.is_ascii() && it.note.is_none()));
    let said = bench.said();
    press(&mut screen, bench, &[Key::Up, Key::Enter]);
    assert_eq!(bench.said(), [&said[..], &said[said.len() - 1..]].concat());
}

#[test]
fn whoever_cannot_hear_is_shown_the_word_at_no_cost_and_is_not_asked_by_ear_again() {
    let bench = &mut knowing(&WAYS_OUT);
    let (mut screen, unheard) = listening(bench);
    let before = bench.save.clone();
    press(&mut screen, bench, &[Key::Left, Key::Enter]);
    assert_eq!(bench.save, before);
    assert_eq!(question(&screen).unwrap().1.word, unheard.word);
    assert!(play(&mut screen, bench, &[]).iter().all(|&(_, method)| method != Method::Ear));
}

#[test]
fn with_the_voice_or_all_sound_turned_off_nothing_is_asked_by_ear() {
    let (mut voiceless, mut silent) = (knowing(&WAYS_OUT), knowing(&WAYS_OUT));
    voiceless.save.settings.speech_volume.0 = 0;
    silent.save.settings.volumes.master = 0;
    for bench in [&mut voiceless, &mut silent] {
        let methods = methods(bench);
        assert!(methods.len() == WAYS_OUT.len() && !methods.contains(&Method::Ear));
    }
}

#[test]
fn neither_a_particle_nor_a_word_that_was_only_met_is_asked() {
    let bench = &mut knowing(&["出口", "は", "を", "から"]);
    bench.save.japanese.meet(word("入口"));
    assert_eq!(review(bench, &[]), ["出口"]);
}

#[test]
fn a_word_that_cannot_stand_alone_waits_for_a_whole_sentence() {
    let bench = &mut knowing(&["おつかまり"]);
    assert_eq!(review(bench, &[]), [""; 0]);
    for ja in ["つり革", "手すり"] {
        bench.save.japanese.learn(word(ja));
    }
    assert!(play(&mut open(bench), bench, &[]).contains(&("おつかまり", Method::Sentence)));
}

#[test]
fn words_that_were_peeked_at_come_first_even_before_they_are_due() {
    let bench = &mut knowing(&WAYS_OUT);
    review(bench, &[]);
    bench.session.today = bench.session.today + Days::new(1);
    for (_, word) in content().dictionary.iter().take(100) {
        bench.save.japanese.learn(word);
    }
    bench.save.japanese.peek_at(word("北口"));
    assert_eq!(review(bench, &[])[0], "北口");
    assert_eq!(bench.save.japanese.peeks(word("北口")), 0);
}

#[test]
fn every_way_of_asking_every_word_has_four_different_answers() {
    let (bench, rng) = (&mut Bench::new(), &mut Seed(2).rng("test"));
    let words = || content().dictionary.iter().filter(|(_, word)| !word.is_name());
    for (_, word) in words() {
        bench.save.japanese.learn(word);
    }
    for (id, word) in words().filter(|(_, word)| word.role != Role::Particle) {
        for method in Method::for_word(id, true, bench.viewing()) {
            let question = method.ask(id, bench.viewing(), rng);
            let answers: BTreeSet<_> = question.answers.iter().map(|it| &it.text).collect();
            assert_eq!(answers.len(), ANSWERS, "{} {method:?}", word.ja);
            let is_a_sign = matches!(question.subject, Subject::Sign(_));
            assert!(is_a_sign || method != Method::InASign, "{}", word.ja);
        }
    }
}

#[test]
fn another_spelling_is_asked_only_beside_the_usual_one() {
    let (word, entry) = content().dictionary.iter().find(|(_, it)| !it.also.is_empty()).unwrap();
    let mut bench = knowing(&[&entry.ja]);
    let today = bench.viewing().session.today;
    bench.save.reviews.record(entry.saved_as(), true, today);
    let (mut rng, mut others) = (Seed(0).rng("spellings"), 0);
    for method in [Method::Sight, Method::Reading].repeat(20) {
        let question = method.ask(word, bench.viewing(), &mut rng);
        let Subject::Written(spelling) = &question.subject else { panic!("{question:?}") };
        assert_eq!(question.ask.contains(&entry.ja), *spelling != entry.ja, "{question:?}");
        others += usize::from(*spelling != entry.ja);
    }
    assert!(others > 0);
}
