//! A clip being played, once or round and round.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::clip::Clip;

const LOOP_FADE_SECONDS: f32 = 0.8;
const CUT_SECONDS: f32 = 0.15;
/// Two starts of one sound that are closer than this are heard as one, twice as loud.
const ONSET_SECONDS: f64 = 0.03;

pub struct Playback {
    clip: Arc<Clip>,
    looping: bool,
    speed: f64,
    /// In samples of the clip.
    position: f64,
    /// How far it has faded in, from 0 to 1.
    presence: f32,
    handle: Playing,
}

/// The game's hold on a playback. Dropping it lets the clip play on.
#[derive(Clone, Default)]
pub struct Playing(Arc<Flags>);

#[derive(Default)]
struct Flags {
    under_way: AtomicBool,
    stopping: AtomicBool,
}

impl Playing {
    pub fn has_just_begun(&self) -> bool {
        !self.0.under_way.load(Relaxed)
    }

    pub fn fade_out(&self) {
        self.0.stopping.store(true, Relaxed);
    }

    fn is_stopping(&self) -> bool {
        self.0.stopping.load(Relaxed)
    }
}

impl Playback {
    pub fn once(clip: Arc<Clip>, speed: f64) -> Self {
        Self {
            clip,
            looping: false,
            speed,
            position: 0.0,
            presence: 1.0,
            handle: Playing::default(),
        }
    }

    pub fn looping(clip: Clip) -> Self {
        Self { looping: true, presence: 0.0, ..Self::once(clip.into_loop().into(), 1.0) }
    }

    fn frame(&self, index: isize) -> Frame {
        let samples = &self.clip.samples;
        let index = if self.looping { index.rem_euclid(samples.len() as isize) } else { index };
        let sample = usize::try_from(index).ok().and_then(|index| samples.get(index));
        Frame::from_mono(sample.map_or(0.0, |&sample| f32::from(sample) / 32_768.0))
    }
}

impl Sound for Playback {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let sample_rate = f64::from(self.clip.sample_rate);
        let fade = dt as f32 / if self.looping { LOOP_FADE_SECONDS } else { CUT_SECONDS };
        let fade = if self.handle.is_stopping() { -fade } else { fade };
        for frame in out {
            let [a, b, c, d] =
                [-1, 0, 1, 2].map(|offset| self.frame(self.position as isize + offset));
            *frame = interpolate_frame(a, b, c, d, self.position.fract() as f32) * self.presence;
            self.position += sample_rate * self.speed * dt;
            self.presence = (self.presence + fade).clamp(0.0, 1.0);
        }
        if self.position > ONSET_SECONDS * sample_rate || self.finished() {
            self.handle.0.under_way.store(true, Relaxed);
        }
    }

    fn finished(&self) -> bool {
        let played_out = !self.looping && self.position >= self.clip.samples.len() as f64;
        let faded_out = self.handle.is_stopping() && self.presence == 0.0;
        played_out || faded_out
    }
}

impl SoundData for Playback {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let handle = self.handle.clone();
        Ok((Box::new(self), handle))
    }
}
