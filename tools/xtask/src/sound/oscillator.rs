//! The raw waves of the instruments' tones.

use std::f32::consts::{PI, TAU};

use super::RATE;
use super::instruments::Tone;

/// Nothing is made above this, where it would fold back as a false note.
const HIGHEST_HZ: f32 = 0.45 * RATE;
/// The first two resonances of the mouth for a, i, u, e and o.
const VOWELS_HZ: [(f32, f32); 5] =
    [(750.0, 1200.0), (300.0, 2300.0), (350.0, 1300.0), (480.0, 1900.0), (480.0, 850.0)];

/// One note's wave.
pub struct Oscillator {
    tone: Tone,
    cycles: f64,
    noise: Noise,
    level: f32,
    bands: [Band; 2],
    syllable: Syllable,
}

#[derive(Default)]
struct Syllable {
    start: f32,
    seconds: f32,
    vowel_hz: (f32, f32),
    intonation: f32,
    stress: f32,
}

impl Oscillator {
    pub fn new(tone: Tone, seed: u32) -> Self {
        let noise = Noise(seed.wrapping_mul(0x9e37_79b9) | 1);
        Self {
            tone,
            cycles: 0.0,
            noise,
            level: 0.0,
            bands: Default::default(),
            syllable: Syllable::default(),
        }
    }

    pub fn next(&mut self, time: f32, hz: f32) -> f32 {
        let stride = hz / RATE;
        let phase = self.cycles.fract() as f32;
        self.cycles += f64::from(stride);
        match self.tone {
            Tone::Partials(partials) => partials
                .iter()
                .filter(|(ratio, ..)| ratio * hz < HIGHEST_HZ)
                .map(|&(ratio, strength, fading)| {
                    let phase = (self.cycles * f64::from(ratio)).fract() as f32;
                    (TAU * phase).sin() * strength * (-fading * time).exp()
                })
                .sum(),
            Tone::Pulse(duty) => (saw(phase, stride) - saw((phase + duty).fract(), stride)) / 2.0,
            Tone::Triangle => ((phase - 0.5).abs() * 30.0).round() / 7.5 - 1.0,
            Tone::Crunch => {
                if phase < stride {
                    self.level = self.noise.signed();
                }
                self.level
            }
            Tone::Noise { sharpness } => {
                // Twice filtered for steep sides, and scaled so that a narrow band is no quieter.
                let white = self.noise.signed() * (sharpness / stride).sqrt() / 2.0;
                self.bands.iter_mut().fold(white, |sample, band| band.pass(sample, hz, sharpness))
            }
            Tone::Talk => self.talk(time, phase, stride),
        }
    }

    fn talk(&mut self, time: f32, phase: f32, stride: f32) -> f32 {
        if time >= self.syllable.start + self.syllable.seconds {
            self.syllable = Syllable {
                start: time,
                seconds: 0.1 + 0.16 * self.noise.unit(),
                vowel_hz: VOWELS_HZ[(self.noise.unit() * VOWELS_HZ.len() as f32) as usize],
                intonation: 0.18 * self.noise.signed(),
                stress: self.noise.unit(),
            };
        }
        let Syllable { start, seconds, vowel_hz: (low, high), intonation, stress } = self.syllable;
        let progress = (time - start) / seconds;
        self.cycles += f64::from(stride * (intonation - 0.1 * progress));
        let throat =
            (saw(phase, stride) + 0.5 * self.noise.signed()) * (PI * progress).sin() * stress;
        self.bands[0].pass(throat, low, 4.0) + 0.5 * self.bands[1].pass(throat, high, 6.0)
    }
}

/// A sawtooth with its edge rounded over one sample each side, against aliasing.
fn saw(phase: f32, stride: f32) -> f32 {
    let after_edge = (1.0 - phase / stride).max(0.0);
    let before_edge = (1.0 - (1.0 - phase) / stride).max(0.0);
    2.0 * phase - 1.0 + after_edge * after_edge - before_edge * before_edge
}

/// Xorshift, so that every run makes the same noise.
struct Noise(u32);

impl Noise {
    /// From 0 up to, but never, 1.
    fn unit(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }

    fn signed(&mut self) -> f32 {
        2.0 * self.unit() - 1.0
    }
}

/// A state-variable band-pass filter, which stays stable while its centre moves.
#[derive(Default)]
struct Band {
    band: f32,
    low: f32,
}

impl Band {
    fn pass(&mut self, sample: f32, hz: f32, sharpness: f32) -> f32 {
        let gain = (PI * hz.min(HIGHEST_HZ) / RATE).tan();
        let band =
            (self.band + gain * (sample - self.low)) / (1.0 + gain * (gain + 1.0 / sharpness));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * gain * band;
        band / sharpness
    }
}
