use super::*;
use crate::language::Grasp;

fn meanings(trial: &Trial) -> Vec<Option<String>> {
    let line = trial.view().reading.unwrap().lines.remove(0);
    line.phrase.pieces.into_iter().map(|piece| piece.meaning.map(String::from)).collect()
}

fn knowing(words: usize) -> Bench {
    let mut bench = Bench::new();
    let names = content()
        .dictionary
        .iter()
        .map(|(_, word)| word)
        .filter(|word| word.is_name() && word.common < 30);
    names.take(words).for_each(|word| assert!(bench.save.japanese.learn(word)));
    bench
}

#[test]
fn a_sign_is_read_by_standing_on_it_and_has_english_only_on_easy_levels() {
    let english = |share: u32| {
        let mut trial = Trial::new(|file| file["english"] = json!(share));
        assert!(trial.view().reading.is_none());
        trial.walk("u").view().reading.unwrap().lines.remove(0).translation
    };
    assert_eq!(english(100).unwrap(), "Track 1: Yamanote Line inner loop for Shibuya");
    assert_eq!(english(0), None);
}

#[test]
fn asking_takes_five_seconds_translates_the_sign_and_teaches_one_word() {
    let mut trial = Trial::new(|_| {});
    trial.walk("u").press(Key::H).wait(4);
    assert!(meanings(&trial).iter().all(Option::is_none));
    assert_eq!(trial.view().hud.destination.ja, None);
    trial.wait(1);
    assert!(meanings(&trial).iter().all(Option::is_some));
    assert_eq!(trial.view().hud.destination.ja, Some("渋谷"));
    assert_eq!(trial.bench.save.japanese.known_count(), 1);
}

#[test]
fn walking_away_cancels_the_question() {
    let mut trial = Trial::new(|_| {});
    trial.walk("u").press(Key::H).wait(4).walk("du").wait(2);
    assert_eq!(trial.bench.save.japanese.known_count(), 0);
}

#[test]
fn language_levels_show_the_destination_then_readings_and_shorten_asking() {
    let at_level = |words| {
        let mut bench = knowing(words);
        bench.save.japanese.learn(&content().dictionary[word("方面")]);
        let mut trial = Trial::on(bench, 1, |_| {});
        let asking = learning::asking_time(&trial.run.effects, trial.bench.viewing());
        let view = trial.walk("u").view();
        let reading =
            view.reading.unwrap().lines[0].phrase.pieces.last().unwrap().reading.is_some();
        (view.hud.destination.ja.is_some(), reading, asking.0)
    };
    assert_eq!(
        [2, 3, 11].map(at_level),
        [(false, false, 300), (true, false, 264), (true, true, 228)]
    );
}

#[test]
fn stopping_at_a_sign_gives_about_a_third_of_its_words_a_step_once_a_run() {
    let steps = |trial: &Trial| {
        content()
            .dictionary
            .iter()
            .map(|(_, word)| u32::from(trial.bench.save.japanese.steps(word)))
            .sum::<u32>()
    };
    let gained = (0..40).map(|seed| {
        let mut trial = Trial::on(Bench::new(), seed, |_| {});
        let first = steps(trial.walk("u").wait(1));
        assert_eq!(steps(trial.walk("du").wait(1)), first);
        first
    });
    // Five words, forty times over, at 35 %.
    assert!((50..=90).contains(&gained.sum::<u32>()));
}

#[test]
fn a_guess_stops_the_clock_and_pays_or_costs() {
    let outcomes = (0..3).map(|downs| {
        let mut trial = Trial::new(|_| {});
        trial.walk("u").press(Key::Enter);
        let before = trial.run.clock;
        trial.wait(3);
        (0..downs).for_each(|_| _ = trial.press(Key::Down));
        trial.press(Key::Enter).wait(2).press(Key::Enter).until(|view| view.minigame.is_none());
        assert_ne!(trial.run.deed_at_hand(trial.bench.viewing()), Some(Deed::Guess));
        let line = trial.view().reading.unwrap().lines.remove(0);
        let explained = line
            .phrase
            .pieces
            .iter()
            .filter(|piece| piece.grasp == Grasp::Explained { steps: 1 })
            .count();
        (explained, (trial.run.clock - before).whole_seconds())
    });
    let mut outcomes: Vec<_> = outcomes.collect();
    outcomes.sort_unstable();
    assert_eq!(outcomes, [(0, 3), (0, 3), (1, 0)]);
}

#[test]
fn a_platform_lists_twelve_stops() {
    let mut trial = Trial::new(|_| {});
    trial.walk("uuuu");
    let lines =
        ReadingSpot::at_hand(&trial.run.station).unwrap().lines(&trial.run.station, content());
    let stops: Vec<_> = lines[2..].iter().flat_map(|line| line.text.words()).skip(1).collect();
    assert_eq!((stops.len(), stops[2]), (12, word("渋谷")));
}

#[test]
fn tips_come_once_each_and_mark_the_destination() {
    let mut trial = Trial::new(|file| file["tips"] = json!(true));
    trial.walk("u").wait(1);
    assert!(trial.view().tip.unwrap().starts_with("Follow the arrow"));
    assert!(
        trial.view().reading.unwrap().lines[0]
            .phrase
            .pieces
            .iter()
            .any(|piece| piece.marked && piece.ja == "渋谷")
    );
    assert_eq!(trial.wait(10).walk("du").wait(1).view().tip, None);
    assert_eq!(Trial::new(|_| {}).view().tip, None);
}

#[test]
fn a_tip_leaves_with_its_sign_and_comes_again_if_there_was_no_time_to_read_it() {
    let comes_again = |seconds| {
        let mut trial = Trial::new(|file| {
            file["tips"] = json!(true);
            set_row(file, 6, "#........@.a......#");
        });
        assert_eq!(trial.walk("u").wait(seconds).walk("d").view().tip, None);
        trial.walk("rr").wait(1).view().tip.is_some()
    };
    assert_eq!([1, 4].map(comes_again), [true, false]);
}

#[test]
fn the_first_sign_sends_a_short_card_to_the_machine() {
    let mut trial = Trial::new(|file| (file["tips"], file["card"]) = (json!(true), json!(0)));
    assert!(trial.walk("u").wait(1).view().tip.unwrap().starts_with("Your card needs money"));
}

#[test]
fn with_tips_the_clock_waits_for_the_first_step() {
    let clock = |tips: bool| Trial::new(|file| file["tips"] = json!(tips)).wait(3).run.clock;
    assert_eq!([true, false].map(clock), [Ticks::ZERO, Ticks::seconds(3)]);
}

#[test]
fn stopping_one_tile_too_late_still_reads_the_sign() {
    let mut trial = Trial::new(|_| {});
    assert!(trial.walk("ud").view().reading.is_some());
    assert!(trial.walk("r").view().reading.is_none());
}
