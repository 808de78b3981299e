//! The voices that a score can name. Times are in seconds.

pub struct Instrument {
    name: &'static str,
    pub tone: Tone,
    pub attack: f32,
    /// The time in which a held note falls to 37 %.
    pub decay: f32,
    /// The same, once it is let go.
    pub release: f32,
}

#[derive(Clone, Copy)]
pub enum Tone {
    /// Sines, as (ratio to the note, strength, extra fading a second).
    Partials(&'static [(f32, f32, f32)]),
    /// A chip's pulse wave, high for this share of each cycle.
    Pulse(f32),
    /// A chip's triangle wave, in sixteen levels.
    Triangle,
    /// A chip's noise, which takes a new level at the note's frequency.
    Crunch,
    /// Noise in a band around the note. A higher sharpness narrows it.
    Noise { sharpness: f32 },
    /// Somebody talking in no language, around the note.
    Talk,
}

use Tone::{Crunch, Noise, Partials, Pulse, Talk, Triangle};

const HELD: f32 = f32::INFINITY;

/// Two sines a hair apart beat slowly, which makes a bell shimmer and a pad breathe.
#[rustfmt::skip]
const INSTRUMENTS: &[Instrument] = &[
    // Name, attack, decay, release, tone.
    voice("bell",     0.004, 0.70, 0.30, Partials(&[(1.0, 0.8, 0.0), (1.003, 0.2, 0.0), (2.0, 0.3, 2.0), (3.01, 0.12, 5.0), (4.2, 0.07, 10.0), (5.43, 0.04, 18.0)])),
    voice("musicbox", 0.002, 0.45, 0.25, Partials(&[(1.0, 1.0, 0.0), (2.0, 0.1, 3.0), (3.0, 0.16, 7.0), (6.27, 0.1, 28.0)])),
    voice("vibes",    0.005, 0.90, 0.22, Partials(&[(1.0, 0.85, 0.0), (1.007, 0.15, 0.0), (4.0, 0.22, 6.0), (10.0, 0.03, 25.0)])),
    voice("marimba",  0.003, 0.20, 0.12, Partials(&[(1.0, 1.0, 0.0), (3.93, 0.3, 24.0), (9.2, 0.06, 60.0)])),
    voice("piano",    0.005, 0.90, 0.12, Partials(&[(1.0, 0.9, 0.0), (2.002, 0.38, 1.5), (3.0, 0.14, 3.0), (4.005, 0.07, 5.0), (7.0, 0.03, 14.0)])),
    voice("koto",     0.002, 0.45, 0.22, Partials(&[(1.0, 0.8, 0.0), (2.0, 0.5, 3.0), (3.005, 0.4, 6.0), (4.01, 0.2, 9.0), (5.02, 0.16, 14.0), (7.04, 0.08, 22.0)])),
    voice("flute",    0.035, 2.50, 0.07, Partials(&[(1.0, 0.8, 0.0), (1.006, 0.08, 0.0), (2.0, 0.16, 0.0), (3.0, 0.07, 1.0)])),
    voice("pad",      0.250, HELD, 0.25, Partials(&[(0.998, 0.2, 0.0), (1.0, 0.5, 0.0), (2.004, 0.14, 0.0), (3.0, 0.05, 0.0)])),
    voice("bass",     0.008, 0.80, 0.08, Partials(&[(1.0, 0.9, 0.0), (2.0, 0.45, 1.5), (3.0, 0.18, 4.0), (4.0, 0.06, 7.0)])),
    voice("beep",     0.004, HELD, 0.015, Partials(&[(1.0, 1.0, 0.0), (3.0, 0.06, 0.0)])),
    voice("reed",     0.012, 1.50, 0.03, Partials(&[(1.0, 0.7, 0.0), (2.0, 0.3, 0.0), (3.0, 0.35, 0.0), (4.0, 0.1, 0.0), (5.0, 0.14, 0.0), (7.0, 0.05, 0.0)])),
    voice("coin",     0.001, 0.09, 0.09, Partials(&[(1.0, 0.8, 0.0), (1.47, 0.5, 6.0), (2.09, 0.4, 12.0), (2.56, 0.25, 20.0)])),
    voice("drop",     0.004, 0.06, 0.02, Partials(&[(1.0, 1.0, 0.0)])),
    voice("thud",     0.003, 0.06, 0.03, Partials(&[(1.0, 1.0, 0.0), (1.6, 0.45, 15.0), (2.7, 0.25, 30.0)])),
    voice("motor",    0.500, HELD, 0.30, Partials(&[(1.0, 0.6, 0.0), (2.0, 0.35, 0.0), (3.01, 0.2, 0.0), (5.0, 0.06, 0.0)])),
    voice("tap",      0.001, 0.02, 0.02, Noise { sharpness: 2.5 }),
    voice("hiss",     0.030, 0.45, 0.10, Noise { sharpness: 1.5 }),
    voice("rush",     0.500, HELD, 0.35, Noise { sharpness: 1.2 }),
    voice("talk",     0.100, HELD, 0.08, Talk),
    voice("square",   0.003, 0.60, 0.025, Pulse(0.5)),
    voice("pulse",    0.003, 0.50, 0.025, Pulse(0.25)),
    voice("thin",     0.002, 0.12, 0.02, Pulse(0.125)),
    voice("triangle", 0.003, 1.50, 0.012, Triangle),
    voice("kick",     0.001, 0.06, 0.015, Triangle),
    voice("snare",    0.001, 0.04, 0.03, Crunch),
    voice("blast",    0.002, 0.18, 0.05, Crunch),
];

const fn voice(
    name: &'static str,
    attack: f32,
    decay: f32,
    release: f32,
    tone: Tone,
) -> Instrument {
    Instrument { name, tone, attack, decay, release }
}

pub fn find(name: &str) -> Option<&'static Instrument> {
    INSTRUMENTS.iter().find(|instrument| instrument.name == name)
}

impl Instrument {
    /// How long a note that is held for so long can be heard.
    pub fn ring(&self, held: f32) -> f32 {
        const TO_INAUDIBLE: f32 = 7.0;
        (held + TO_INAUDIBLE * self.release).min(TO_INAUDIBLE * self.decay)
    }

    pub fn envelope(&self, time: f32, held: f32) -> f32 {
        let rise = (time / self.attack).min(1.0);
        let fall =
            (time / self.decay).max(time.min(held) / self.decay + (time - held) / self.release);
        rise * rise * (3.0 - 2.0 * rise) * (-fall).exp()
    }
}
