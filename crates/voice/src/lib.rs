//! The game's voice: statistical speech synthesis from what `sim` wants said.
//!
//! [`Voice::speak`] returns the samples as an iterator that makes them as they are taken, so the
//! caller decides on which thread and how far ahead.

mod labels;
mod phonemes;
#[cfg(test)]
mod tests;

use std::vec;

use jbonsai::Engine;
use jbonsai::speech::SpeechGenerator;
use sim::utterance::{Speaker, Utterance};

use labels::TimedLabels;

/// The model, among the game's resources.
pub const FILE: &str = "voice/tohoku-f01-neutral.htsvoice";
/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 48_000;

/// The model's CRC-32. The synthesiser trusts its file, and a damaged one can make it panic or shriek.
const CHECKSUM: u32 = 0xe7f9_a258;
/// The synthesiser's samples are scaled by this, which leaves the loudest just inside -1 to 1.
const GAIN: f64 = 1.0 / 40_000.0;
/// Samples before the first one this large are left out: -54 dBFS.
const ONSET: f32 = 0.002;

#[derive(Debug, thiserror::Error)]
#[error("it is damaged, or is not the voice that the game came with")]
pub struct Damaged;

pub struct Voice(Engine);

impl Voice {
    /// Takes the bytes of [`FILE`].
    pub fn load(model: &[u8]) -> Result<Self, Damaged> {
        if crc32fast::hash(model) != CHECKSUM {
            return Err(Damaged);
        }
        let mut engine = Engine::load_from_bytes([model]).map_err(|_| Damaged)?;
        engine.condition.set_phoneme_alignment_flag(true);
        Ok(Self(engine))
    }

    /// The sound begins with the first sample, and is over when the utterance says that it is.
    pub fn speak(&self, utterance: &Utterance) -> Samples {
        // The copy shares the model.
        let mut engine = self.0.clone();
        engine.condition.set_additional_half_tone(semitones(utterance.speaker()));
        let frame = vec![0.0; engine.condition.get_fperiod()];
        let breaths = labels::of(utterance).into_iter();
        Samples { engine, breaths, generator: None, taken: frame.len(), frame, has_begun: false }
    }
}

/// How far above the model's own pitch each speaker is.
fn semitones(speaker: Speaker) -> f64 {
    match speaker {
        Speaker::Teacher | Speaker::Carriage => 0.0,
        Speaker::Person => -3.0,
        Speaker::Platform => 1.0,
    }
}

/// Speech from -1 to 1. It is planned a breath at a time, so a long text starts as soon as a short one.
pub struct Samples {
    engine: Engine,
    breaths: vec::IntoIter<TimedLabels>,
    generator: Option<SpeechGenerator>,
    /// The five milliseconds that were made last, and how many of their samples have been taken.
    frame: Vec<f64>,
    taken: usize,
    has_begun: bool,
}

impl Samples {
    fn next_frame(&mut self) -> Option<()> {
        while self.generator.as_mut().is_none_or(|it| it.generate_step(&mut self.frame) == 0) {
            self.generator = Some(self.engine.generator(self.breaths.next()?).ok()?);
        }
        self.taken = 0;
        Some(())
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        loop {
            if self.taken == self.frame.len() {
                self.next_frame()?;
            }
            let sample = (self.frame[self.taken] * GAIN).clamp(-1.0, 1.0) as f32;
            self.taken += 1;
            self.has_begun |= sample.abs() >= ONSET;
            if self.has_begun {
                return Some(sample);
            }
        }
    }
}
