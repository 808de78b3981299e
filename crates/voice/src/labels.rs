//! Full-context labels: each phoneme with its place in the mora, the phrase, the breath and the
//! sentence, which is what the model picks its sounds by. Parts of speech are left blank.

use jbonsai::Condition;
use jbonsai::label::{LabelError, Labels, ToLabels};
use jlabel::{
    AccentPhraseCurrent, AccentPhrasePrevNext, BreathGroupCurrent, BreathGroupPrevNext, Label,
    Mora, Phoneme,
};
use sim::units::Ticks;
use sim::utterance::{AccentPhrase, Breath, Speaker, Utterance};

use crate::phonemes;

/// The silence before a sentence. The model would leave half a second.
const LEAD_IN: Ticks = Ticks(2);
/// The model hurries these at the start of a word, until 小宮 is heard as ゴミ屋. The teacher dwells on them.
const WEAK: [&str; 11] = ["k", "ky", "t", "p", "ch", "ts", "h", "sh", "s", "m", "n"];
const USUAL_CONSONANT: Ticks = Ticks(3);
const CLEAR_CONSONANT: Ticks = Ticks(6);

/// One breath and the silence round it, with the times at which they end.
#[derive(Default)]
pub struct TimedLabels {
    pub labels: Vec<Label>,
    ends: Vec<Option<Ticks>>,
}

impl TimedLabels {
    /// The model shares the time out among the labels.
    fn add(&mut self, labels: impl IntoIterator<Item = Label>, lasts: Ticks) {
        let start = self.ends.last().copied().flatten().unwrap_or_default();
        self.labels.extend(labels);
        self.ends.resize(self.labels.len() - 1, None);
        self.ends.push(Some(start + lasts));
    }
}

impl ToLabels for TimedLabels {
    fn to_labels(self, condition: &Condition) -> Result<Labels, LabelError> {
        const OPEN: f64 = -1.0;
        let frames_a_second =
            condition.get_sampling_frequency() as f64 / condition.get_fperiod() as f64;
        let frame = |end: Ticks| f64::from(end) * frames_a_second;
        let times = self.ends.into_iter().map(|end| (OPEN, end.map_or(OPEN, frame)));
        Labels::new(self.labels, Some(times.collect()))
    }
}

pub fn of(utterance: &Utterance) -> Vec<TimedLabels> {
    let sentences = utterance.breaths().split_inclusive(|breath| breath.ends_sentence);
    sentences.flat_map(|breaths| Sentence(breaths).timed(utterance.speaker())).collect()
}

#[derive(Clone, Copy)]
struct Sentence<'a>(&'a [Breath]);

impl Sentence<'_> {
    fn timed(self, speaker: Speaker) -> Vec<TimedLabels> {
        let mut opening = Some(self.silence(0));
        let mut breaths = Vec::new();
        for (index, breath) in self.0.iter().enumerate() {
            let mut timed = TimedLabels::default();
            let mut rest = breath.rest();
            if let Some(silence) = opening.take() {
                timed.add([silence], LEAD_IN);
                rest = rest - LEAD_IN;
            }
            let (mut labels, mut lasts) = (self.breath(index), breath.lasts(speaker));
            if speaker == Speaker::Teacher && labels.first().is_some_and(is_weak) {
                timed.add([labels.remove(0)], CLEAR_CONSONANT);
                lasts = lasts - USUAL_CONSONANT;
                rest = rest - (CLEAR_CONSONANT - USUAL_CONSONANT);
            }
            timed.add(labels, lasts);
            timed.add([self.silence(index + 1)], rest);
            breaths.push(timed);
        }
        name_neighbours(breaths.iter_mut().flat_map(|timed| &mut timed.labels).collect());
        breaths
    }

    /// The silence before a breath, or after the last.
    fn silence(self, index: usize) -> Label {
        let before = self.0[..index].last();
        let after = self.0.get(index);
        let name = if before.is_some() && after.is_some() { "pau" } else { "sil" };
        Label {
            phoneme: phoneme(name),
            mora: None,
            word_prev: None,
            word_curr: None,
            word_next: None,
            accent_phrase_prev: neighbour(before.and_then(|it| it.phrases.last()), None),
            accent_phrase_curr: None,
            accent_phrase_next: neighbour(after.and_then(|it| it.phrases.first()), None),
            breath_group_prev: before.map(neighbouring_breath),
            breath_group_curr: None,
            breath_group_next: after.map(neighbouring_breath),
            utterance: jlabel::Utterance {
                breath_group_count: small(self.0.len()),
                accent_phrase_count: small(phrase_count(self.0)),
                mora_count: small(mora_count(self.0)),
            },
        }
    }

    fn breath(self, index: usize) -> Vec<Label> {
        let breath = &self.0[index];
        let mut sounds = phonemes::of(breath).into_iter();
        let mut labels = Vec::new();
        for (place, phrase) in breath.phrases.iter().enumerate() {
            let context = self.phrase(index, place);
            for (at, sounds) in (0..phrase.moras.len()).zip(&mut sounds) {
                labels.extend(sounds.phonemes().map(|name| Label {
                    phoneme: phoneme(name),
                    mora: Some(mora(phrase, at)),
                    ..context.clone()
                }));
            }
        }
        labels
    }

    /// What the phonemes of one accent phrase have in common.
    fn phrase(self, index: usize, place: usize) -> Label {
        let (earlier, later) = (&self.0[..index], &self.0[index + 1..]);
        let phrases = &self.0[index].phrases;
        let previous = neighbour(phrases[..place].last(), Some(false))
            .or(neighbour(earlier.last().and_then(|it| it.phrases.last()), Some(true)));
        let next = neighbour(phrases.get(place + 1), Some(false))
            .or(neighbour(later.first().and_then(|it| it.phrases.first()), Some(true)));
        Label {
            accent_phrase_prev: previous,
            accent_phrase_curr: Some(current_phrase(phrases, place)),
            accent_phrase_next: next,
            breath_group_curr: Some(self.current_breath(index)),
            breath_group_next: later.first().map(neighbouring_breath),
            ..self.silence(index)
        }
    }

    fn current_breath(self, index: usize) -> BreathGroupCurrent {
        let (earlier, from_here) = self.0.split_at(index);
        BreathGroupCurrent {
            accent_phrase_count: small(self.0[index].phrases.len()),
            mora_count: small(self.0[index].mora_count()),
            breath_group_position_forward: small(earlier.len() + 1),
            breath_group_position_backward: small(from_here.len()),
            accent_phrase_position_forward: small(phrase_count(earlier) + 1),
            accent_phrase_position_backward: small(phrase_count(from_here)),
            mora_position_forward: small(mora_count(earlier) + 1),
            mora_position_backward: small(mora_count(from_here)),
        }
    }
}

fn current_phrase(phrases: &[AccentPhrase], place: usize) -> AccentPhraseCurrent {
    let (earlier, from_here) = phrases.split_at(place);
    let moras = |phrases: &[AccentPhrase]| phrases.iter().map(|it| it.moras.len()).sum::<usize>();
    AccentPhraseCurrent {
        mora_count: small(phrases[place].moras.len()),
        accent_position: accent(&phrases[place]),
        is_interrogative: false,
        accent_phrase_position_forward: small(earlier.len() + 1),
        accent_phrase_position_backward: small(from_here.len()),
        mora_position_forward: small(moras(earlier) + 1),
        mora_position_backward: small(moras(from_here)),
    }
}

fn neighbour(phrase: Option<&AccentPhrase>, paused: Option<bool>) -> Option<AccentPhrasePrevNext> {
    phrase.map(|phrase| AccentPhrasePrevNext {
        mora_count: small(phrase.moras.len()),
        accent_position: accent(phrase),
        is_interrogative: false,
        is_pause_insertion: paused,
    })
}

fn neighbouring_breath(breath: &Breath) -> BreathGroupPrevNext {
    BreathGroupPrevNext {
        accent_phrase_count: small(breath.phrases.len()),
        mora_count: small(breath.mora_count()),
    }
}

fn mora(phrase: &AccentPhrase, at: usize) -> Mora {
    Mora {
        relative_accent_position: small(at + 1) as i8 - accent(phrase) as i8,
        position_forward: small(at + 1),
        position_backward: small(phrase.moras.len() - at),
    }
}

/// The model was trained with flat phrases marked on their last mora.
fn accent(phrase: &AccentPhrase) -> u8 {
    small(phrase.accent.unwrap_or(phrase.moras.len()))
}

fn is_weak(label: &Label) -> bool {
    label.phoneme.c.as_deref().is_some_and(|name| WEAK.contains(&name))
}

fn phoneme(name: &str) -> Phoneme {
    Phoneme { p2: None, p1: None, c: Some(name.into()), n1: None, n2: None }
}

/// Tells each label of the two phonemes on either side of it.
fn name_neighbours(labels: Vec<&mut Label>) {
    let names: Vec<_> = labels.iter().map(|label| label.phoneme.c.clone()).collect();
    for (at, label) in labels.into_iter().enumerate() {
        let name = |offset| names.get(at.checked_add_signed(offset)?)?.clone();
        let [p2, p1, c, n1, n2] = [-2, -1, 0, 1, 2].map(name);
        label.phoneme = Phoneme { p2, p1, c, n1, n2 };
    }
}

fn phrase_count(breaths: &[Breath]) -> usize {
    breaths.iter().map(|breath| breath.phrases.len()).sum()
}

fn mora_count(breaths: &[Breath]) -> usize {
    breaths.iter().map(Breath::mora_count).sum()
}

/// A count that fits any field of a label. The model tells no larger ones apart.
fn small(count: usize) -> u8 {
    count.min(99) as u8
}
