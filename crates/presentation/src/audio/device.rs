//! The loudspeaker, through miniaudio, which finds the sound server at run time and so builds
//! without ALSA's headers. Windows uses the mixer's own back end instead.

use std::path::Path;

use kira::backend::{Backend, Renderer};
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as System;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const CHANNELS: u16 = 2;
const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;
/// Much shorter, and the sound crackles on a machine that is busy drawing.
const PERIOD_MILLIS: u32 = 40;

pub struct Device(Option<maudio::device::Device<f32>>);

impl Backend for Device {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _: usize) -> Result<(Self, u32), MaudioError> {
        Ok((Self(None), SAMPLE_RATE.into()))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let context = ContextBuilder::new().preferred_backends(systems()).build()?;
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SAMPLE_RATE)
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, out| {
                renderer.on_start_processing();
                renderer.process(out, CHANNELS);
            })?;
        self.0.insert(device).device_start()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // Closing a running device hangs if its sound server has died.
        if let Some(device) = &mut self.0 {
            let _ = device.device_stop();
        }
    }
}

/// The systems to try, in order. Left to choose, miniaudio would end on a dummy that plays to nobody.
fn systems() -> impl Iterator<Item = System> {
    // Without a sound card, ALSA fills the terminal with complaints.
    let alsa = Path::new("/dev/snd").exists().then_some(System::Alsa);
    [System::PulseAudio, System::CoreAudio].into_iter().chain(alsa)
}
