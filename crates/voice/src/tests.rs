//! The labels against Open JTalk's, and the sound against the times that `sim` counts on.

use std::sync::LazyLock;

use sim::Content;
use sim::units::Ticks;
use store::Resources;

use super::*;

static CONTENT: LazyLock<Content> = LazyLock::new(|| resources().content().unwrap());
static VOICE: LazyLock<Voice> = LazyLock::new(|| Voice::load(&model()).unwrap());

fn resources() -> Resources {
    Resources::locate().unwrap()
}

fn model() -> Vec<u8> {
    resources().read(FILE).unwrap()
}

fn utter(text: &str) -> Utterance {
    CONTENT.utter(&CONTENT.dictionary.split(text).unwrap(), Speaker::Platform)
}

fn labels(utterance: &Utterance) -> impl Iterator<Item = jlabel::Label> + use<> {
    labels::of(utterance).into_iter().flat_map(|breath| breath.labels)
}

fn phonemes(utterance: &Utterance) -> String {
    labels(utterance).filter_map(|label| label.phoneme.c).collect::<Vec<_>>().join(" ")
}

/// `open-jtalk.lab` is from Open JTalk 1.11, with the parts of speech blanked.
#[test]
fn the_labels_are_those_of_open_jtalk() {
    let ours: Vec<_> =
        labels(&utter("次は、渋谷、出口は 左側です")).map(|it| it.to_string()).collect();
    assert_eq!(ours, include_str!("open-jtalk.lab").lines().collect::<Vec<_>>());
}

#[test]
fn small_kana_long_vowels_and_whispers_become_phonemes() {
    for (word, expected) in [
        ("特急", "t o cl ky u u"),
        ("チェックイン", "ch e cl k u i N"),
        ("高輪ゲートウェイ", "t a k a n a w a g e e t o w e i"),
        ("北口", "k I t a g u ch i"),
        ("地下", "ch i k a"),
        ("あります", "a r i m a s U"),
    ] {
        assert_eq!(phonemes(&utter(word)), format!("sil {expected} sil"));
    }
}

#[test]
fn no_kana_of_any_word_is_lost() {
    for (id, word) in CONTENT.dictionary.iter() {
        let stops = phonemes(&CONTENT.utter(&id.into(), Speaker::Teacher)).matches("cl").count();
        assert_eq!(stops, word.kana.matches(['っ', 'ッ']).count(), "{}", word.ja);
    }
}

#[test]
fn speech_starts_at_once_and_lasts_as_long_as_the_rules_think() {
    const TICK: usize = SAMPLE_RATE as usize / 60;
    for text in ["駅", "まもなく、3番線に、快速、東京行きがまいります。ご注意ください"]
    {
        let utterance = utter(text);
        let samples: Vec<_> = VOICE.speak(&utterance).collect();
        let ticks = Ticks((samples.len() / TICK) as u32);
        assert!((utterance.lasts() - Ticks(6)..=utterance.lasts()).contains(&ticks), "{text}");
        let onset = samples.iter().position(|sample| sample.abs() > 0.01).unwrap();
        assert!(onset < TICK, "{text} starts at {onset}");
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak), "{text} peaks at {peak}");
    }
}

#[test]
fn a_damaged_model_is_refused() {
    let whole = model();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&[], &whole[..900], &whole[..whole.len() - 1], &flipped] {
        assert!(Voice::load(damaged).is_err());
    }
}
