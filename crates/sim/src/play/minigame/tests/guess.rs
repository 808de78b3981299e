//! Working words out.

use super::*;

fn guess(word: WordId, known: &[&str]) -> Trial {
    let mut save = Save::default();
    for &ja in known {
        save.japanese.learn(&content().dictionary[super::word(ja)]);
    }
    Trial::new(content().clone(), save, Setup::Guess(GuessSetup { seed: SEED, word }), Yen(0), &[])
}

impl Trial {
    fn card(&self) -> GuessView<'_> {
        let MinigameView::Guess(view) = self.view() else { panic!("not a guess") };
        view
    }
}

#[test]
fn the_clues_are_the_known_words_that_share_a_kanji() {
    let trial = guess(word("東口"), &["東京", "出口", "改札"]);
    let clues: Vec<_> =
        trial.card().clues.into_iter().map(|it| (it.ja, it.shared, it.gloss)).collect();
    assert_eq!(clues, [("出口", vec!['口'], Some("opening")), ("東京", vec!['東'], Some("east"))]);
    assert!(guess(word("東口"), &[]).card().clues.is_empty());
}

#[test]
fn one_of_the_three_meanings_is_right_and_the_answer_is_final() {
    let mut trial = guess(word("東口"), &[]);
    assert!(trial.game.stops_clock());
    assert_eq!(trial.clone().tap(Key::Esc), Progress::BackedOut);
    for meaning in trial.clone().card().choices {
        let (mut answered, right) = (trial.clone(), meaning == "east exit");
        answered.tap(Key::Enter);
        let reveal = answered.card().reveal.unwrap();
        assert_eq!((reveal.right, reveal.steps), (right, u8::from(right)));
        assert_eq!(reveal.parts.as_deref(), Some("東 east + 口 opening"));
        let outcome = Outcome::Guessed { word: word("東口"), right };
        assert_eq!(answered.tap(Key::Esc), Progress::Done(outcome));
        trial.tap(Key::Down);
    }
}

#[test]
fn every_word_gets_three_different_meanings_and_a_name_is_never_read_aloud() {
    for (id, word) in content().dictionary.iter() {
        let trial = guess(id, &[]);
        let GuessView { choices, hint, .. } = trial.card();
        let different: std::collections::BTreeSet<_> = choices.iter().copied().collect();
        assert!(different.len() == 3 && different.contains(word.en.as_str()), "{choices:?}");
        assert_eq!(hint.contains(&format!("\"{}\"", word.romaji)), !word.is_name(), "{hint}");
    }
}

#[test]
fn a_synonym_is_never_a_wrong_answer() {
    for (asked, synonym) in [("遅れ", "遅延"), ("発車", "出発"), ("通路", "連絡通路")]
    {
        let meaning = content().dictionary[word(synonym)].en.as_str();
        for seed in (0..40).map(Seed) {
            let trial = start(Setup::Guess(GuessSetup { seed, word: word(asked) }), 0, &[]);
            assert!(!trial.card().choices.contains(&meaning));
        }
    }
}

#[test]
fn with_no_known_word_to_help_there_is_still_a_clue_and_no_near_miss() {
    assert!(guess(word("番線"), &[]).card().hint.ends_with("線 means \"line\"."));
    for seed in (0..40).map(Seed) {
        let trial = start(Setup::Guess(GuessSetup { seed, word: word("新宿") }), 0, &[]);
        let GuessView { hint, choices, .. } = trial.card();
        assert!(hint.ends_with("\"shi...\""), "{hint}");
        assert_eq!(choices.iter().filter(|name| name.starts_with("Shi")).count(), 1, "{choices:?}");
    }
}
