//! The mixer without a device: ticks in, samples out.

use std::convert::Infallible;
use std::path::Path;

use anyhow::Context;
use hound::{SampleFormat, WavSpec, WavWriter};
use kira::backend::{Backend, Renderer};
use sim::settings::Volumes;
use sim::{Ambience, Event};
use store::Resources;

use super::mixer::Mixer;

/// Samples a second in what [`render`] returns.
pub const SAMPLE_RATE: u32 = voice::SAMPLE_RATE;
const SAMPLES_PER_TICK: usize = SAMPLE_RATE as usize / 60;

/// Mixes what a player would hear, in mono, from each tick's events and ambience.
pub fn render(
    resources: &Resources,
    volumes: Volumes,
    ticks: impl IntoIterator<Item = (Vec<Event>, Ambience)>,
) -> anyhow::Result<Vec<f32>> {
    let mut mixer = Mixer::<Tape>::open(resources.clone()).context("the mixer did not open")?;
    let mut samples = Vec::new();
    let mut previous = None;
    for (events, ambience) in ticks {
        if previous.replace(ambience) != Some(ambience) {
            mixer.update(ambience, volumes)?;
        }
        events.iter().try_for_each(|event| mixer.play(event))?;
        mixer.keep_speaking();
        samples.extend(mixer.backend().next_tick());
    }
    Ok(samples)
}

/// Writes one channel at [`SAMPLE_RATE`] as 16-bit PCM.
pub fn write_wav(file: &Path, samples: impl IntoIterator<Item = f32>) -> anyhow::Result<()> {
    let format = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::create(file, format)?;
    for sample in samples {
        wav.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    Ok(wav.finalize()?)
}

pub struct Tape(Option<Renderer>);

impl Tape {
    pub fn next_tick(&mut self) -> [f32; SAMPLES_PER_TICK] {
        let mut samples = [0.0; SAMPLES_PER_TICK];
        if let Some(renderer) = &mut self.0 {
            renderer.on_start_processing();
            renderer.process(&mut samples, 1);
        }
        samples
    }
}

impl Backend for Tape {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
