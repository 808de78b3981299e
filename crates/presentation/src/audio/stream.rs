//! Sound that is played while it is still being made.

use std::convert::Infallible;

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use rtrb::{Consumer, Producer, RingBuffer};

/// Long enough not to click, and too short to be heard over what comes next.
const CUT_SECONDS: f32 = 0.03;

/// The playing end. It fades out when the making end is dropped.
pub struct Stream {
    samples: Consumer<f32>,
    sample_rate: f64,
    /// The last four samples, and how far it is from the second to the third.
    recent: [Frame; 4],
    between: f64,
    /// From 1, down to 0 when it has faded out.
    presence: f32,
}

impl Stream {
    /// Both ends, with room for a second between them.
    pub fn open(sample_rate: u32) -> (Producer<f32>, Self) {
        let (producer, samples) = RingBuffer::new(sample_rate as usize);
        let (sample_rate, recent) = (sample_rate.into(), [Frame::ZERO; 4]);
        (producer, Self { samples, sample_rate, recent, between: 0.0, presence: 1.0 })
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let fade = if self.samples.is_abandoned() { dt as f32 / CUT_SECONDS } else { 0.0 };
        for frame in out {
            self.between += self.sample_rate * dt;
            while self.between >= 1.0 {
                self.between -= 1.0;
                self.recent.rotate_left(1);
                self.recent[3] = Frame::from_mono(self.samples.pop().unwrap_or(0.0));
            }
            let [a, b, c, d] = self.recent;
            *frame = interpolate_frame(a, b, c, d, self.between as f32) * self.presence;
            self.presence = (self.presence - fade).max(0.0);
        }
    }

    fn finished(&self) -> bool {
        self.presence == 0.0
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
