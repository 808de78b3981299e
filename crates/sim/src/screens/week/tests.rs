use std::sync::Arc;

use serde_json::{Value, json};

use super::{Leaf, View};
use crate::base::text::Lang;
use crate::play::skit::{AnswerView, Familiarity, SkitView};
use crate::profile::diary::ErrandReport;
use crate::scenario::skit::{Answer, Beat, Label, Question, Stake};
use crate::testing::{content, files, files_with};
use crate::{Content, Game, Input, Key, Options, Save, ScreenView, Start};

const DAY_1: &str = "data/week/day-1.json";

fn begin(content: &Arc<Content>, save: Save, day: u8) -> Game {
    let options = Options { start: Start::Day(day), lang: Some(Lang::En), ..Options::default() };
    Game::new(Arc::clone(content), save, &options).unwrap()
}

/// Each after a pause that is long enough to have seen a question in.
fn press(game: &mut Game, keys: &[Key]) {
    for &key in keys {
        (0..40).for_each(|_| _ = game.step(Input::default()));
        game.step(key.into());
    }
    (0..2).for_each(|_| _ = game.step(Input::default()));
}

fn skip_to(screen: &str, game: &mut Game, on_the_way: impl Fn(&Game)) {
    for _ in 0..100 {
        if game.view().screen.name() == screen {
            return;
        }
        on_the_way(game);
        let is_held_up = |game: &Game| match game.view().screen {
            ScreenView::Run(run) => run.skit.is_some_and(|skit| skit.nudged.is_some()),
            _ => game.view().screen.name() == "scene" && scene(game).nudged.is_some(),
        };
        press(game, if is_held_up(game) { &[Key::Right, Key::Enter] } else { &[Key::Esc] });
    }
    panic!("Esc leads to the {}, and not to the {screen}", game.view().screen.name());
}

fn scene(game: &Game) -> SkitView<'_> {
    let ScreenView::Week(view) = game.view().screen else { panic!("not in the week") };
    let View::Scene(skit) = *view else { panic!("not in a scene") };
    *skit
}

fn line(game: &Game) -> (String, Vec<String>) {
    let skit = scene(game);
    let label = |answer: &AnswerView| answer.label().to_owned();
    (skit.line.unwrap().text.into(), skit.answers.iter().map(label).collect())
}

fn with_day_1(change: impl FnOnce(&mut Value)) -> Result<Content, String> {
    let mut day: Value = serde_json::from_str(files().text(DAY_1).unwrap()).unwrap();
    change(&mut day);
    Content::load(&files_with(&[(DAY_1, &day.to_string())])).map_err(|faults| faults.to_string())
}

fn with_morning(beats: Value) -> Result<Content, String> {
    let beats = [vec![json!({"cut": {"picture": "doors"}})], beats.as_array().unwrap().clone()];
    with_day_1(|day| day["morning"] = beats.concat().into())
}

fn says(text: &str) -> Value {
    json!({"who": "omar", "en": text, "sv": text})
}

fn which_door() -> Value {
    json!({"who": "maja", "en": "Which?", "sv": "Vilken?", "pick": "出口", "kindness": true, "answers": [
        {"sign": "入口", "at": [100, 50], "then": [says("No.")]},
        {"sign": "出口", "at": [200, 50], "then": [says("Yes.")]},
    ]})
}

#[test]
fn the_week_has_no_fault() {
    assert_eq!(content().week_faults(), []);
    assert!(content().week.outings().count() >= 22 && content().hubs.ids().count() >= 8);
}

#[test]
fn a_wrong_pick_is_answered_and_asked_again_without_it() {
    let content = Arc::new(with_morning(json!([which_door(), says("On.")])).unwrap());
    let mut game = begin(&content, Save::default(), 1);
    press(&mut game, &[Key::Enter, Key::Enter]);
    assert_eq!(line(&game).1, ["入口", "出口"], "Enter alone answers no question");
    press(&mut game, &[Key::Left, Key::Enter]);
    assert_eq!(line(&game).0, "No.");
    press(&mut game, &[Key::Enter]);
    assert_eq!(line(&game).1, ["出口"]);
    assert!(matches!(&scene(&game).ruled_out[..], [(0, answer)] if answer.label() == "入口"));
    press(&mut game, &[Key::Left, Key::Enter, Key::Enter]);
    assert_eq!(line(&game).0, "On.");
    assert!(game.save().week.today.as_ref().unwrap().has_fumbled);
}

#[test]
fn a_misread_sign_at_the_end_costs_the_reading_stamp_even_across_a_restart() {
    let mut not_a_favour = which_door();
    not_a_favour["kindness"] = false.into();
    let there = json!([{"cut": {"picture": "doors"}}, not_a_favour, which_door()]);
    let content = Arc::new(with_day_1(|day| day["errands"][0]["there"] = there).unwrap());
    let errand = ErrandReport { first_try: true, ..ErrandReport::new("hotel".into()) };
    let save = json!({"week": {
        "album": {"hotel": {"time": "09:00", "wrong_turns": [], "was_read": false, "was_kind": false}},
        "today": {"day": 1, "seed": 0, "is_again": false, "done": [errand], "played": 0, "time": "09:00",
            "stage": {"there": "hotel"}, "beat": 0, "has_fumbled": false, "interludes": []}}});
    let (wrong, right) =
        ([Key::Left, Key::Enter, Key::Enter], [Key::Right, Key::Enter, Key::Enter]);
    for (tries, was_read) in [(&[right][..], true), (&[wrong, right], false)] {
        let mut game = begin(&content, serde_json::from_value(save.clone()).unwrap(), 1);
        press(&mut game, tries.as_flattened());
        let mut game = begin(&content, game.save().clone(), 1);
        press(&mut game, &right);
        let photo = &game.save().week.album["hotel"];
        assert_eq!((photo.was_read, photo.was_kind), (was_read, true));
    }
}

#[test]
fn esc_skips_to_the_next_pick_which_has_to_be_answered() {
    let content = Arc::new(with_morning(json!([says("A."), says("B."), which_door()])).unwrap());
    let mut game = begin(&content, Save::default(), 1);
    press(&mut game, &[Key::Esc]);
    assert!(line(&game).0 == "Which?" && scene(&game).nudged.is_none());
    press(&mut game, &[Key::Esc, Key::Enter]);
    assert!(line(&game).0 == "Which?" && scene(&game).nudged.is_some());
    press(&mut game, &[Key::Right, Key::Enter, Key::Esc]);
    assert_eq!(game.view().screen.name(), "station");
}

#[test]
fn esc_passes_a_reply_by_but_not_in_one_flurry() {
    let reply = json!({"who": "omar", "en": "Well?", "sv": "Nå?",
        "answers": [{"en": "Yes", "sv": "Ja"}, {"en": "No", "sv": "Nej"}]});
    let content = Arc::new(with_morning(json!([says("A."), reply, says("B.")])).unwrap());
    let mut game = begin(&content, Save::default(), 1);
    press(&mut game, &[Key::Esc]);
    game.step(Key::Esc.into());
    assert_eq!(line(&game).0, "Well?");
    press(&mut game, &[Key::Esc]);
    assert_eq!(line(&game).0, "B.");
}

#[test]
fn esc_gives_no_other_answer_than_the_one_that_is_chosen() {
    let answer = |text| json!({"en": text, "sv": text, "then": [says(text)]});
    let reply =
        json!({"who": "omar", "en": "Well?", "sv": "Nå?", "answers": [answer("A."), answer("B.")]});
    let content = Arc::new(with_morning(json!([reply])).unwrap());
    let mut game = begin(&content, Save::default(), 1);
    press(&mut game, &[Key::Right, Key::Esc]);
    assert_eq!(line(&game).0, "B.");
}

#[test]
fn esc_at_a_bluff_answers_nothing() {
    let answer = |word| json!({"means": word, "then": [says(word)]});
    let bluff = json!({"who": "omar", "en": "What?", "sv": "Va?", "bluff": "改札",
        "answers": [answer("階段"), answer("改札"), answer("売店")]});
    let content = Arc::new(with_morning(json!([bluff, says("Anyway.")])).unwrap());
    let gate = &content.dictionary[content.dictionary.find("改札").unwrap()];
    for keys in [&[Key::Esc][..], &[Key::Left, Key::Esc]] {
        let mut game = begin(&content, Save::default(), 1);
        press(&mut game, keys);
        assert_eq!(line(&game).0, "Anyway.");
        assert_eq!(game.save().japanese.pencilled(gate), None);
    }
}

#[test]
fn a_bluff_is_pencilled_and_a_wrong_one_is_rubbed_out_when_the_truth_has_been_seen() {
    let bluff = json!({"who": "omar", "en": "What?", "sv": "Va?", "bluff": "改札",
        "answers": [{"means": "ホテル"}, {"means": "改札"}]});
    let content = Arc::new(with_morning(json!([bluff, says("Ah.")])).unwrap());
    let gate = &content.dictionary[content.dictionary.find("改札").unwrap()];
    for (keys, stays) in [(&[Key::Left, Key::Enter], false), (&[Key::Right, Key::Enter], true)] {
        let mut game = begin(&content, Save::default(), 1);
        press(&mut game, keys);
        assert!(game.save().japanese.pencilled(gate).is_some());
        press(&mut game, &[Key::Enter]);
        assert_eq!(game.save().japanese.pencilled(gate).is_some(), stays);
    }
}

#[test]
fn friends_remember_and_a_scene_goes_on_from_its_line() {
    let reply = json!({"who": "maja", "en": "Well?", "sv": "Nå?", "answers": [
        {"en": "Yes", "sv": "Ja", "then": [{"remember": "said yes"}]}, {"en": "No", "sv": "Nej"}]});
    let beats =
        json!([reply, says("So."), {"if": "said yes", "then": [says("You did.")]}, says("End.")]);
    let content = Arc::new(with_morning(beats).unwrap());
    for (keys, next) in
        [(&[Key::Left, Key::Enter], "You did."), (&[Key::Right, Key::Enter], "End.")]
    {
        let mut game = begin(&content, Save::default(), 1);
        press(&mut game, keys);
        let mut game = begin(&content, game.save().clone(), 1);
        assert_eq!(line(&game).0, "So.");
        press(&mut game, &[Key::Enter]);
        assert_eq!(line(&game).0, next);
    }
}

/// The answers of each question in the errands that has a right one, and its place among them.
fn quizzes() -> impl Iterator<Item = (&'static [Answer], usize)> {
    let skits = content().week.outings().flat_map(|(_, outing)| {
        let on_the_way = outing.brief.interludes.iter().map(|it| &it.skit);
        [&outing.before, &outing.there].into_iter().chain(on_the_way)
    });
    skits.flat_map(|skit| skit.beats()).filter_map(|beat| {
        let Beat::Question(Question { stake, answers, .. }) = beat else { return None };
        let is_true = |answer: &Answer| match (stake, &answer.label) {
            (Stake::Bluff(word), Label::MeaningOf(guess)) => word == guess,
            _ => matches!(stake, Stake::Pick { .. }) && answer.is_right,
        };
        Some((answers.as_slice(), answers.iter().position(is_true)?))
    })
}

#[test]
fn the_longest_meaning_is_right_in_at_most_two_questions_of_five() {
    for lang in [Lang::En, Lang::Sv] {
        let length = |answer: &Answer| match answer.label {
            Label::MeaningOf(word) => {
                Some(content().dictionary[word].meaning(lang).chars().count())
            }
            _ => None,
        };
        let is_longest = |(answers, right): (&[Answer], usize)| {
            let of_the_right_one = length(&answers[right])?;
            Some(answers.iter().filter(|it| length(it) >= Some(of_the_right_one)).count() == 1)
        };
        let all: Vec<_> = quizzes().filter_map(is_longest).collect();
        let given_away = all.iter().filter(|&&it| it).count();
        assert!(given_away * 5 <= all.len() * 2, "{lang:?}: {given_away} of {}", all.len());
    }
}

#[test]
fn no_place_among_the_answers_is_right_much_more_often_than_another() {
    let [mut first, mut between, mut last] = [0; 3];
    for (answers, right) in quizzes() {
        match right {
            0 => first += 1,
            place if place + 1 < answers.len() => between += 1,
            _ => last += 1,
        }
    }
    let all = first + between + last;
    assert!(
        all >= 40 && [first, between, last].iter().all(|it| it * 4 >= all),
        "{first} {between} {last}"
    );
}

#[test]
fn a_faulty_skit_is_refused_with_its_cause() {
    for (beat, cause) in [
        (json!({"who": "anton", "en": "Hi", "sv": "Hej"}), "`anton` is nobody in the week"),
        (json!({"who": "omar", "en": "Hi"}), "a line has `en` and `sv`"),
        (says(&"word ".repeat(40)), "does not fit on 3 rows"),
        (
            json!({"who": "omar", "en": "Hi", "sv": "Hej", "tells": ["出口"]}),
            "has not been written",
        ),
        (json!({"page": "nowhere"}), "there is no page `nowhere`"),
        (
            json!({"who": "omar", "en": "Hi", "sv": "Hej", "pick": "東", "answers": [
                {"means": "西"}, {"means": "南"}]}),
            "0 of its answers have the word",
        ),
    ] {
        let fault = with_morning(json!([beat])).unwrap_err();
        assert!(fault.contains(cause) && fault.contains(DAY_1), "{fault}");
    }
}

#[test]
fn a_word_that_is_needed_before_it_is_told_is_a_fault() {
    let causes =
        |content: Content| Vec::from_iter(content.syllabus_faults().into_iter().map(|it| it.cause));
    let early_page = causes(with_morning(json!([{"page": "morning"}])).unwrap());
    assert!(early_page.iter().any(|it| it.starts_with("出口 is on page `morning` before")));
    assert!(
        causes(with_morning(json!([which_door()])).unwrap())[0].starts_with("出口 is to be picked")
    );
    let silent = with_day_1(|day| {
        day["morning"] = json!([{"cut": {"picture": "doors"}}, says("Hush.")]);
        day["errands"][0]["on_the_way"] = json!([]);
    });
    assert!(causes(silent.unwrap()).iter().any(|it| it.starts_with("東 fills a gap before")));
}

#[test]
fn a_clue_that_misleads_or_spells_its_word_is_a_fault() {
    for (field, value, cause) in [
        ("has", json!(["北"]), "its gap fits [北口]"),
        ("clue", json!({"en": "Find 西", "sv": "Hitta 西"}), "a clue spells its word"),
    ] {
        let content = with_day_1(|day| day["errands"][2]["gaps"][0][field] = value).unwrap();
        assert!(content.week_faults().iter().any(|it| it.cause.starts_with(cause)), "{cause}");
    }
}

#[test]
fn a_locked_day_lends_the_earlier_words_and_leaves_the_save_alone() {
    let mut game = begin(content(), Save::default(), 4);
    let express = &content().dictionary[content().dictionary.find("急行").unwrap()];
    assert!(game.save_in_play().japanese.knows(express));
    skip_to("title", &mut game, |game| assert_eq!(*game.save(), Save::default()));
    assert_eq!(*game.save_in_play(), Save::default());
}

#[test]
fn a_day_that_is_not_in_the_week_is_refused() {
    for day in [0, 8] {
        let options = Options { start: Start::Day(day), ..Options::default() };
        let error = Game::new(Arc::clone(content()), Save::default(), &options).unwrap_err();
        assert_eq!(error.to_string(), format!("there is no day {day}: choose from 1 to 7"));
    }
}

#[test]
fn yukis_card_grows_more_readable_from_day_to_day() {
    let familiar = |day| {
        let mut game = begin(content(), Save::default(), day);
        skip_to("binder", &mut game, |_| {});
        press(&mut game, &[Key::Up]);
        let ScreenView::Week(view) = game.view().screen else { panic!("not in the week") };
        let View::Binder(binder) = *view else { panic!("not in the binder") };
        let Leaf::YukisCard(rows) = binder.leaf else { panic!("not at the card") };
        rows.iter().flatten().filter(|word| word.familiarity != Familiarity::Strange).count()
    };
    let counts = [2, 4, 6].map(familiar);
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn a_save_with_an_errand_that_is_no_more_goes_on_from_the_binder() {
    for stage in [json!({"there": "gone"}), json!({"on_the_way": "gone"}), json!({"photo": "gone"})]
    {
        let save = json!({"week": {"today": {"day": 1, "seed": 0, "is_again": false, "done": [], "played": 0,
            "time": "08:00", "stage": stage, "beat": 999, "has_fumbled": false, "interludes": []}}});
        let mut game = begin(content(), serde_json::from_value(save).unwrap(), 1);
        assert_eq!(game.view().screen.name(), "binder");
        press(&mut game, &[Key::Enter]);
        assert_eq!(game.view().screen.name(), "station");
    }
}
