//! Plays a score into samples.

use super::oscillator::Oscillator;
use super::score::{Note, Part, Score};
use super::{RATE, room};

/// A tail is cut where it falls this far below the sound's peak.
const TAIL_DECIBELS: f32 = -42.0;
const FADE_SECONDS: f32 = 0.03;

pub fn render(score: &Score) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut seed = 0;
    for part in &score.parts {
        let rounds = if score.looping { score.steps() / part.steps } else { 1 };
        for round in 0..rounds {
            for note in &part.notes {
                seed += 1;
                let start = count((round * part.steps + note.start) as f32 * score.step_seconds);
                mix(&mut samples, start, &play(part, note, score.step_seconds, seed));
            }
        }
    }
    samples.resize(samples.len() + count(room::TAIL_SECONDS), 0.0);
    room::add_echo(&mut samples, score.echo);
    let mut samples =
        if score.looping { wrap(&samples, count(score.seconds())) } else { trim(samples) };
    let gain = amplitude(score.peak_decibels) / peak(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

fn play(part: &Part, note: &Note, step_seconds: f32, seed: u32) -> Vec<f32> {
    let held = (note.end - note.start) as f32 * step_seconds;
    let mut oscillator = Oscillator::new(part.instrument.tone, seed);
    let sample = |index| {
        let time = index as f32 / RATE;
        let pitch = note.from + (note.to - note.from) * (time / held).min(1.0);
        let hz = 440.0 * ((pitch - 69.0) / 12.0).exp2();
        oscillator.next(time, hz) * part.instrument.envelope(time, held) * part.gain
    };
    (0..count(part.instrument.ring(held))).map(sample).collect()
}

fn mix(samples: &mut Vec<f32>, start: usize, added: &[f32]) {
    samples.resize(samples.len().max(start + added.len()), 0.0);
    for (sample, added) in samples[start..].iter_mut().zip(added) {
        *sample += added;
    }
}

/// Lays whatever rings past a loop's end over its start, which leaves no seam.
fn wrap(samples: &[f32], length: usize) -> Vec<f32> {
    let mut wrapped = vec![0.0; length];
    for round in samples.chunks(length) {
        mix(&mut wrapped, 0, round);
    }
    wrapped
}

fn trim(mut samples: Vec<f32>) -> Vec<f32> {
    let floor = peak(&samples) * amplitude(TAIL_DECIBELS);
    let fade = count(FADE_SECONDS);
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0) + fade);
    for (from_end, sample) in samples.iter_mut().rev().take(fade).enumerate() {
        *sample *= from_end as f32 / fade as f32;
    }
    samples
}

fn count(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
