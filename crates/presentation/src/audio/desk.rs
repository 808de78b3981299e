//! The mixer without a device: requests in, samples out.

use std::convert::Infallible;

use anyhow::Context;
use kira::backend::{Backend, Renderer};
use store::{ResourceError, Resources};

use super::Request;
use super::mixer::Mixer;

/// Samples a second in what a [`Desk`] gives.
pub const SAMPLE_RATE: u32 = voice::SAMPLE_RATE;
const SAMPLES_PER_TICK: usize = SAMPLE_RATE as usize / 60;

/// Mixes in mono, as fast as the samples are taken.
pub struct Desk(Mixer<Tape>);

impl Desk {
    pub fn open(resources: &Resources) -> anyhow::Result<Self> {
        Mixer::open(resources.clone()).map(Self).context("the mixer did not open")
    }

    /// Reads the voice ahead of need, so that the first words are not late.
    pub fn prepare_speech(&mut self) -> Result<(), ResourceError> {
        self.0.prepare_speech()
    }

    pub fn obey(&mut self, request: &Request) -> Result<(), ResourceError> {
        self.0.obey(request)
    }

    pub fn next_tick(&mut self) -> [f32; SAMPLES_PER_TICK] {
        self.0.keep_speaking();
        self.0.backend().next_tick()
    }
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
