//! Sound for files and tests, mixed with nobody waiting for it.

use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use sim::settings::Volumes;
use sim::{Ambience, Event};
use store::Resources;

use super::{Desk, Request, SAMPLE_RATE};

/// Mixes what a player would hear, in mono, from each tick's events and ambience.
pub fn render(
    resources: &Resources,
    volumes: Volumes,
    ticks: impl IntoIterator<Item = (Vec<Event>, Ambience)>,
) -> anyhow::Result<Vec<f32>> {
    let mut desk = Desk::open(resources)?;
    let mut samples = Vec::new();
    let mut previous = None;
    for (events, ambience) in ticks {
        if previous.replace(ambience) != Some(ambience) {
            desk.obey(&Request::Update(ambience, volumes))?;
        }
        events.into_iter().try_for_each(|event| desk.obey(&Request::Play(event)))?;
        samples.extend(desk.next_tick());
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
