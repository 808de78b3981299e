use std::collections::{BTreeMap, BTreeSet};

use super::super::question::{Question, Subject};
use super::super::reading_test::set;
use super::super::sign::Body;
use super::super::{Stage, TestReport, View};
use super::*;
use crate::base::input::Direction;
use crate::base::rng::{Rng, Seed};
use crate::scenario::reading_test::{ANSWERS, Ability};
use crate::screens::go::{Go, To};
use crate::testing::{files, files_with};

/// Takes a test, giving the answers that `choose` does. Returns its end, and its questions.
fn take(
    bench: &mut Bench,
    mut choose: impl FnMut(Ability, &Question) -> usize,
) -> (Screen, Vec<Question>) {
    let (mut screen, mut questions) = (Screen::reading_test(), Vec::new());
    press(&mut screen, bench, &[Key::Enter]);
    while let Screen::ReadingTest(test) = &screen
        && let Some((ability, question)) = test.question().cloned()
    {
        answer(&mut screen, bench, choose(ability, &question));
        questions.push(question);
    }
    (screen, questions)
}

fn report<'a>(screen: &'a Screen, bench: &'a Bench) -> TestReport<'a> {
    let View::ReadingTest(view) = screen.view(bench.viewing()) else { panic!("not the test") };
    let Stage::Report(report) = view.stage else { panic!("not its end") };
    report
}

fn wrong(question: &Question) -> usize {
    (question.right + 1) % ANSWERS
}

fn many_questions() -> Vec<Question> {
    let (bench, rng) = (Bench::new(), &mut Seed(3).rng("test"));
    (0..200).flat_map(|_| set(bench.viewing(), rng)).map(|(_, question)| question).collect()
}

#[test]
fn no_sign_comes_twice_in_twenty_tests_though_the_game_starts_on_one_seed() {
    let (mut save, mut signs) = (String::from("{}"), BTreeSet::new());
    for _ in 0..20 {
        let bench = &mut Bench::new();
        bench.save = serde_json::from_str(&save).unwrap();
        let (_, questions) = take(bench, |_, _| 0);
        signs.extend(questions.iter().map(|question| format!("{:?}", question.subject)));
        save = serde_json::to_string(&bench.save).unwrap();
    }
    assert_eq!(signs.len(), 20 * 20);
}

#[test]
fn a_hundred_tests_in_a_row_all_differ_and_have_twenty_questions() {
    let bench = &mut Bench::new();
    let sets = (0..100).map(|_| take(bench, |_, _| 0).1);
    let sets = sets.inspect(|questions| assert_eq!(questions.len(), 20));
    let words = sets.map(|questions| BTreeSet::from_iter(questions.iter().map(|it| it.word)));
    assert_eq!(words.collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn no_way_of_answering_without_reading_does_much_better_than_one_in_four() {
    type Guess = fn(&Question, &mut Rng) -> usize;
    fn by_length(question: &Question) -> Vec<usize> {
        let mut places: Vec<_> = (0..ANSWERS).collect();
        places.sort_by_key(|&place| question.answers[place].text.len());
        places
    }
    fn top_row(question: &Question) -> usize {
        let Subject::Sign(sign) = &question.subject else { panic!("not a sign") };
        let Body::List(entries) = &sign.body else { return 0 };
        let ways = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
        ways.into_iter().position(|way| entries[0].arrow == Some(way)).unwrap_or(0)
    }
    let guesses: [(&str, Guess); 6] = [
        ("at random", |_, rng| rng.index(ANSWERS)),
        ("the first", |_, _| 0),
        ("the last", |_, _| ANSWERS - 1),
        ("the shortest", |question, _| by_length(question)[0]),
        ("the longest", |question, _| by_length(question)[ANSWERS - 1]),
        ("the sign's top row", |question, _| top_row(question)),
    ];
    let (questions, rng) = (many_questions(), &mut Seed(4).rng("test"));
    for (name, guess) in guesses {
        let right = questions.iter().filter(|it| guess(it, rng) == it.right).count();
        println!("{name}: {right} of {}", questions.len());
        assert!((22..=27).contains(&(100 * right / questions.len())), "{name}: {right}");
    }
}

#[test]
fn the_right_answer_is_what_the_sign_has_beside_the_word() {
    let arrows = BTreeMap::from([
        ("Left", Direction::Left),
        ("Right", Direction::Right),
        ("Straight on", Direction::Up),
        ("Back", Direction::Down),
    ]);
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    for Question { word, subject, answers, right, .. } in many_questions() {
        let (word, answer) = (&content().dictionary[word], answers[right].text.as_str());
        let has_it = |text: &String| word.spellings().any(|it| text.contains(it));
        let Subject::Sign(sign) = subject else { panic!("not a sign") };
        let is_true = match &sign.body {
            Body::Message(text) => has_it(text),
            Body::List(entries) => entries.iter().any(|entry| {
                let agrees = match entry.arrow {
                    Some(arrow) => arrow == arrows[answer],
                    None => digits(&entry.columns[1]) == digits(answer),
                };
                agrees && entry.columns.iter().any(has_it)
            }),
        };
        assert!(is_true, "{} {answer} {sign:?}", word.ja);
    }
}

#[test]
fn the_report_says_what_you_can_do_and_what_to_practise() {
    let bench = &mut Bench::new();
    let (screen, _) =
        take(bench, |ability, it| if ability == Ability::Trains { wrong(it) } else { it.right });
    let report = report(&screen, bench);
    assert_eq!(report.score, "16 of 20 right");
    let found = report.abilities.iter().map(|it| (it.verdict, it.missed.len()));
    assert_eq!(
        Vec::from_iter(found),
        [
            ("You can find your way by the signs", 0),
            ("You can buy tickets and top up", 0),
            ("Practise boards and kinds of train", 4),
            ("You can follow announcements", 0),
            ("You can manage shops, lifts and notices", 0),
        ]
    );
}

#[test]
fn the_best_score_is_kept() {
    let bench = &mut Bench::new();
    take(bench, |_, question| question.right);
    let (screen, _) = take(bench, |_, question| wrong(question));
    assert_eq!(report(&screen, bench).comparison, "Your best: 20");
}

#[test]
fn missed_words_lead_to_a_review_that_teaches_six_and_then_asks_them() {
    let bench = &mut Bench::new();
    let (mut screen, questions) = take(bench, |_, question| wrong(question));
    assert!(matches!(screen.step(&mut bench.tick(Key::Enter)), Go::Replace(To::Review)));

    let (screen, mut taught) = (&mut Screen::review(&mut bench.tick(Input::default())), Vec::new());
    while let Stage::Lesson { ja, .. } = review::stage(screen, bench) {
        taught.push(id(ja));
        press(screen, bench, &[Key::Enter]);
    }
    let asked: BTreeSet<_> = review::play(screen, bench, &[]).iter().map(|it| id(it.0)).collect();
    assert_eq!((taught.len(), BTreeSet::from_iter(taught)), (6, asked.clone()));
    assert!(asked.is_subset(&questions.iter().map(|question| question.word).collect()));
    assert!(
        asked.iter().all(|&it| !bench.save.reading_tests.has_missed(&content().dictionary[it]))
    );
}

#[test]
fn an_announcement_is_spoken_as_well_as_written() {
    let bench = &mut Bench::new();
    let (_, questions) = take(bench, |_, question| question.right);
    // Each question's word is pronounced when it is answered.
    assert_eq!(bench.said().len(), questions.len() + 4);
}

#[test]
fn a_task_with_a_word_that_the_dictionary_lacks_is_refused_with_its_place() {
    let name = "data/reading-test.json";
    let changed = files().text(name).unwrap().replacen("東口", "麒麟", 1);
    let faults = crate::Content::load(&files_with(&[(name, &changed)])).unwrap_err().to_string();
    assert!(faults.contains("task 1") && faults.contains("`麒麟` is not in"), "{faults}");
}
