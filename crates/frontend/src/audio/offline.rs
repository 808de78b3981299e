//! The mixer without a device: ticks in, samples out.

use std::convert::Infallible;

use anyhow::Context;
use kira::backend::{Backend, Renderer};
use sim::settings::Volumes;
use sim::{Ambience, Event};
use store::Resources;

use super::mixer::Mixer;

/// Samples a second in what [`render`] returns.
pub const SAMPLE_RATE: u32 = 48_000;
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
        samples.extend(mixer.backend().next_tick());
    }
    Ok(samples)
}

struct Tape(Option<Renderer>);

impl Tape {
    fn next_tick(&mut self) -> [f32; SAMPLES_PER_TICK] {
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
