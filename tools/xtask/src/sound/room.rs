//! The echo of a station hall.

use super::RATE;

/// How long the hall takes to die away.
pub const TAIL_SECONDS: f32 = 2.0;

/// Between the walls, as (seconds, feedback). The times share no factor, so that no pitch rings.
const WALLS: [(f32, f32); 4] = [(0.0371, 0.77), (0.0437, 0.74), (0.0533, 0.70), (0.0619, 0.66)];
const WALL_GAIN: f32 = 0.22;
/// From the far end of the platform.
const FAR_END: (f32, f32) = (0.19, 0.3);
const SCATTER_SECONDS: [f32; 2] = [0.0051, 0.0127];
/// The share of each new sample that a reflection follows. Less is duller.
const BRIGHTNESS: f32 = 0.6;

pub fn add_echo(samples: &mut [f32], amount: f32) {
    let mut echo = reflect(samples, FAR_END);
    for wall in WALLS {
        for (sum, reflection) in echo.iter_mut().zip(reflect(samples, wall)) {
            *sum += WALL_GAIN * reflection;
        }
    }
    for (sample, echo) in samples.iter_mut().zip(SCATTER_SECONDS.into_iter().fold(echo, scatter)) {
        *sample += amount * echo;
    }
}

/// A comb filter: repeats, each duller and quieter than the last.
fn reflect(dry: &[f32], (seconds, feedback): (f32, f32)) -> Vec<f32> {
    let delay = (seconds * RATE) as usize;
    let mut wet = vec![0.0; dry.len()];
    for i in delay..dry.len() {
        let returning = dry[i - delay] + feedback * wet[i - delay];
        wet[i] = wet[i - 1] + BRIGHTNESS * (returning - wet[i - 1]);
    }
    wet
}

/// An all-pass filter: smears the repeats without colouring them.
fn scatter(dry: Vec<f32>, seconds: f32) -> Vec<f32> {
    const SMEAR: f32 = 0.5;
    let delay = (seconds * RATE) as usize;
    let mut wet: Vec<f32> = dry.iter().map(|sample| -SMEAR * sample).collect();
    for i in delay..dry.len() {
        wet[i] += dry[i - delay] + SMEAR * wet[i - delay];
    }
    wet
}
